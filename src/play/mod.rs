//! A game being played, whichever it is: opening it, its moves, its timeline.

pub mod fair;
mod open;
mod position;
mod session;
pub mod walk;

pub use open::open;
pub use position::{Exploration, Position};
pub use session::Session;
