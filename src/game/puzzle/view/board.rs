//! A puzzle's board. It never shows what was inferred, since that is the player's to find.

use crate::{
    game::{
        puzzle::{Attempt, Mark, Solving, shown_mark},
        scene::{Appearance, Board, Piece, Shown},
    },
    world::{
        cave::Thing,
        engine::{Engine, Percept, Step},
        grid::{Square, SquareSet},
    },
};

/// What was sensed, and the player's marks. `last` is the step that led here.
pub fn known(solving: &Solving, attempt: &Attempt, last: Option<&Step>) -> Board {
    let mut board = board(solving, |square| {
        let Mark { pit, wumpus, .. } = shown_mark(solving, attempt, square);
        let is_marked = |thing| (thing == Thing::Pit && pit) || (thing == Thing::Wumpus && wumpus);
        sensed_with(square, solving, Shown::Marked, is_marked)
    });
    board.show_last(last, |_, _| true);
    board
}

/// A whole cave, true or not, that has each thing on these squares.
pub fn uncovered<'a>(solving: &Solving, all: impl Fn(Thing) -> &'a SquareSet) -> Board {
    board(solving, |square| Appearance {
        uncovered: true,
        supmuw_wild: all(Thing::Wumpus).contains(square) || all(Thing::Wumpus).borders(square),
        ..sensed_with(square, solving, Shown::Revealed, |thing| all(thing).contains(square))
    })
}

/// The true cave, in which every square that would not kill is lit.
pub fn lit_up(solving: &Solving) -> Board {
    let game = &solving.exploration.environment;
    board(solving, |square| {
        let (lit, percepts) = (!game.fate_on(square).is_death(), game.sense(square));
        let lies_there = |thing| thing != Thing::Gold && game.cave().has(thing, square);
        let is_bare = lit && !Thing::ALL.iter().copied().any(lies_there);
        Appearance {
            lit,
            breeze: is_bare && percepts.has(Percept::Breeze),
            stench: is_bare && percepts.has(Percept::Stench),
            moo: is_bare && percepts.has(Percept::Moo),
            supmuw_wild: game.cave().smells(square),
            ..sensed_with(square, solving, Shown::Seen, lies_there)
        }
    })
}

/// What was sensed and met on the square. Whatever else it `has` is shown in the way given.
fn sensed_with(
    square: Square,
    solving: &Solving,
    way: Shown,
    has: impl Fn(Thing) -> bool,
) -> Appearance {
    let history = solving.history();
    let shown = |thing| match thing {
        Thing::Pit | Thing::Wumpus if solving.found(thing).contains(square) => Shown::Seen,
        Thing::Supmuw if history.supmuw == Some(square) => Shown::Seen,
        Thing::Gold if history.glitters.contains(square) => Shown::Seen,
        _ if has(thing) => way,
        _ => Shown::Nothing,
    };
    Appearance {
        things: std::array::from_fn(|thing| shown(Thing::ALL[thing])),
        wumpus_dead: solving.dead.contains(square),
        ..Appearance::sensed(square, history)
    }
}

fn board(solving: &Solving, look: impl Fn(Square) -> Appearance) -> Board {
    let history = solving.history();
    let mut board = Board::new(history.briefing.game, history.size(), look, Appearance::tile);
    board.pieces.push(Piece::player(&history.player, 0, history.briefing.game));
    board
}
