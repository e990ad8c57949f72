//! A puzzle's board. It never shows what was inferred, since that is the player's to find.

use crate::{
    cave::Thing,
    engine::Step,
    grid::{Square, SquareSet},
    puzzle::{Attempt, Mark, Solving, shown_mark},
    scene::{Appearance, Board, Piece, Shown},
};

/// What was sensed, and the player's marks. `last` is the step that led here.
pub fn known(solving: &Solving, attempt: &Attempt, last: Option<&Step>) -> Board {
    let mut board = board(solving, false, |thing, square| {
        let Mark { pit, wumpus, .. } = shown_mark(solving, attempt, square);
        (thing == Thing::Pit && pit) || (thing == Thing::Wumpus && wumpus)
    });
    board.show_last(last, |_, _| true);
    board
}

/// A whole cave, true or not, that has each thing on these squares.
pub fn uncovered<'a>(solving: &Solving, all: impl Fn(Thing) -> &'a SquareSet) -> Board {
    board(solving, true, |thing, square| all(thing).contains(square))
}

fn board(solving: &Solving, uncovered: bool, has: impl Fn(Thing, Square) -> bool) -> Board {
    let history = solving.history();
    let look = |square| {
        let wumpus_dead = solving.is_dead_wumpus(square);
        let shown = |thing| match thing {
            Thing::Wumpus if wumpus_dead => Shown::Seen,
            Thing::Gold if history.glitters.contains(square) => Shown::Seen,
            _ if !has(thing, square) => Shown::Nothing,
            _ if uncovered => Shown::Revealed,
            _ => Shown::Suspected,
        };
        let things = std::array::from_fn(|thing| shown(Thing::ALL[thing]));
        Appearance { uncovered, things, wumpus_dead, ..Appearance::sensed(square, history) }
    };
    let mut board = Board::new(history.briefing.game, history.size(), look, Appearance::tile);
    board.pieces.push(Piece::player(&history.player, 0, history.briefing.game));
    board
}
