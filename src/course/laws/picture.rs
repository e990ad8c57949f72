//! Draws and describes a cave or a game that is given as propositions, whether or not it is possible.

use crate::{
    game::{
        kinds::classic,
        scene::{Appearance, Board, Piece, Shown},
    },
    reasoning::first_order::Fact,
    textbook::axioms,
    world::{
        cave::{Arrows, Thing},
        engine::Player,
        grid::{Facing, Pose, Size, Square},
    },
};

/// The words of the things that are drawn.
const THINGS: [(&str, Thing); 3] = [("P", Thing::Pit), ("W", Thing::Wumpus), ("Gold", Thing::Gold)];

/// Says what is true of a cave in which `holds` says where the things are. Times play no part.
pub fn facts_in_cave(size: Size, holds: impl Fn(Thing, Square) -> bool) -> impl Fn(&Fact) -> bool {
    move |&Fact { word, square, .. }| {
        square.is_some_and(|square| match word {
            "B" => size.beside(square).any(|near| holds(Thing::Pit, near)),
            "S" => size.on_or_beside(square).any(|near| holds(Thing::Wumpus, near)),
            "OK" => !holds(Thing::Pit, square) && !holds(Thing::Wumpus, square),
            _ => THINGS.iter().any(|&(name, thing)| name == word && holds(thing, square)),
        })
    }
}

/// Draws the cave uncovered. With a time, it also draws the explorer on every square where it then is.
pub fn picture_of(size: Size, truth: &dyn Fn(&Fact) -> bool, time: Option<usize>) -> Board {
    let on = |word, square| truth(&Fact { word, square: Some(square), time: None });
    let now = |word, square| time.is_some() && truth(&Fact { word, square, time });
    let look = |square| Appearance {
        lit: true,
        breeze: on("B", square),
        stench: on("S", square),
        wumpus_dead: time.is_some() && !now("WumpusAlive", None),
        things: Shown::Seen
            .wherever(|thing| THINGS.iter().any(|&(word, it)| it == thing && on(word, square))),
        ..Appearance::default()
    };
    let facing =
        Facing::ALL.iter().copied().find(|&facing| now(axioms::facing_symbol(facing), None));
    let explorer = |square| {
        let player = Player::at(Pose::new(square, Facing::East), Arrows::NONE);
        Piece { facing, ..Piece::player(&player, 0, &classic::RULEBOOK) }
    };
    Board {
        pieces: size.squares().filter(|&square| now("L", Some(square))).map(explorer).collect(),
        ..Board::new(&classic::RULEBOOK, size, look, Appearance::tile)
    }
}

/// Says in English that the proposition is true, or false. Its time is left out.
pub fn in_words(Fact { word, square, .. }: Fact, holds: bool) -> String {
    let (yes, no) = match word {
        "P" => ("§ has a pit", "§ has no pit"),
        "W" => ("§ has a wumpus", "§ has no wumpus"),
        "Gold" => ("§ has gold", "§ has no gold"),
        "B" => ("§ is breezy", "§ is not breezy"),
        "S" => ("§ stinks", "§ does not stink"),
        "OK" => ("§ is OK", "§ is not OK"),
        "L" => ("the explorer is in §", "the explorer is not in §"),
        "HaveArrow" => ("the explorer has the arrow", "the explorer has no arrow"),
        "HaveGold" => ("the explorer has the gold", "the explorer has no gold"),
        "WumpusAlive" => ("the wumpus is alive", "the wumpus is dead"),
        "Breeze" | "Stench" | "Glitter" | "Bump" | "Scream" => {
            ("the explorer senses a ¶", "the explorer senses no ¶")
        }
        _ if word.starts_with("Facing") => ("the explorer faces ¶", "the explorer does not face ¶"),
        _ => ("the explorer does †", "the explorer does not do †"),
    };
    let square = square.map(|square| square.to_string()).unwrap_or_default();
    let name = word.trim_start_matches("Facing").to_lowercase();
    (if holds { yes } else { no }).replace('§', &square).replace('¶', &name).replace('†', word)
}
