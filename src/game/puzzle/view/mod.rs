//! What the page draws of a puzzle, and of the list of puzzles.

mod board;
mod list;
mod turn;

pub use list::PuzzleList;
pub use turn::{LessonPage, PuzzleTurn};
