//! The scene of the slippery cave, where all is seen.

use crate::{
    full_wasm::needs_full_wasm,
    game::{
        narrate::Said,
        scene::{Appearance, Board, Piece, Scene, Shown, Tile},
    },
    words::{counted, points, signed},
    world::{
        cave::{Prices, Thing},
        engine::{Effect, Engine, Outcome, Slippery, Step},
    },
};

pub fn scene(game: &Slippery, last: Option<&Step>) -> Scene {
    needs_full_wasm();
    let (cave, player) = (game.cave(), game.player());
    let look = |square| {
        let is_taken =
            |thing| thing == Thing::Gold && player.gold > 0 && square == player.pose.square;
        let things = Shown::Seen.wherever(|thing| cave.has(thing, square) && !is_taken(thing));
        Appearance { lit: true, things, ..Appearance::default() }
    };
    // A wall fills its square, and leaves no room for a word.
    let tile = |look: Appearance| match look.things[Thing::Wall as usize] {
        Shown::Nothing => look.tile(),
        _ => Tile { caption: String::new(), ..look.tile() },
    };
    let mut board = Board::new(cave.rules.game, cave.size(), look, tile);
    board.pieces.push(Piece::player(player, 0, cave.rules.game));
    board.show_last(last, |_, _| true);
    let Prices { forward, gold, death, .. } = cave.rules.prices();
    let goal = format!(
        "Reach the gold. Each move scores {}, and may slip to one side, with chance {}.",
        signed(forward),
        cave.rules.slip
    );
    Scene {
        board,
        standing: vec![counted(player.actions, "move").into()],
        message: news(game, last),
        goal: if player.outcome.is_over() { String::new() } else { goal },
        briefing: format!("The gold scores {}, and death {}.", signed(gold), signed(death)),
    }
}

fn news(game: &Slippery, last: Option<&Step>) -> Said {
    let player = game.player();
    let event = match last.map(|last| last.effect) {
        Some(Effect::Slipped(way)) => format!("The move slipped {way}."),
        Some(Effect::Bumped) => "The way is blocked.".to_owned(),
        _ => String::new(),
    };
    let lead = match player.outcome {
        Outcome::Playing => return Said::new(event, ""),
        Outcome::Won => "The gold is reached!",
        Outcome::Fell => "A fall into a pit.",
        Outcome::Eaten => "Eaten by the wumpus.",
        _ => "Time is up.",
    };
    let score = format!(
        "The score is {}, after {}.",
        points(player.score),
        counted(player.actions, "move")
    );
    Said::new(lead, format!(" {}", format!("{event} {score}").trim_start()))
}
