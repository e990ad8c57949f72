//! A cave with colours, numbers and arrows on its squares, as the lessons on search and values draw it.

use crate::{
    data::view_type,
    game::scene::Board,
    world::grid::{Facing, Square},
};

view_type! {
    /// Holds a board, and all that is drawn over it.
    pub struct Chart {
        pub title: String,
        pub caption: String,
        pub board: Board,
        /// Each square's tint, row by row from the bottom: from −100 for red to 100 for green.
        pub tints: Vec<i8>,
        pub marks: Vec<SquareMark>,
        pub path: Vec<Square>,
        pub selected: Option<Square>,
    }

    /// Says what is written on one square.
    pub struct SquareMark {
        pub square: Square,
        pub text: String,
        pub is_on_frontier: bool,
        pub arrow: Option<Facing>,
        /// A tint and a text for each of its sides: east, north, west and south. It may have none.
        pub sides: Vec<(i8, String)>,
    }
}

/// Gives the tint of a value. The gold's 1,000 points are the greenest.
pub fn tint(value: f64) -> i8 {
    (value / 10.0).clamp(-100.0, 100.0) as i8
}

impl Chart {
    /// Makes a chart with nothing on its board yet.
    pub(super) fn of(board: Board) -> Self {
        let tints = vec![0; board.cells.len()];
        let (title, caption) = Default::default();
        Self { title, caption, board, tints, marks: Vec::new(), path: Vec::new(), selected: None }
    }
}

impl SquareMark {
    pub(super) fn new(square: Square, text: String) -> Self {
        Self { square, text, is_on_frontier: false, arrow: None, sides: Vec::new() }
    }
}
