//! A game being played, whichever it is: opening it, its moves, its timeline.

pub mod daily;
pub mod editor;
pub mod fair;
mod open;
mod position;
pub mod review;
mod session;
mod solution;
pub mod walk;

pub use open::open;
pub use position::{Exploration, Position};
pub use session::Session;
pub use solution::Solution;
