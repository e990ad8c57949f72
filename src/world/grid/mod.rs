//! Squares, facings, sets of squares and routes. Nothing here knows about wumpuses.

mod pose;
mod route;
mod set;
mod size;
mod square;

pub use pose::{Facing, Motion, Pose};
pub use route::{BreadthFirst, Route};
pub use set::SquareSet;
pub use size::Size;
pub use square::Square;
