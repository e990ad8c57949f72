//! A game being played, whichever it is: opening it, its moves, its timeline.

pub mod daily;
pub mod editor;
pub mod fair;
mod game;
mod open;
pub mod review;
pub mod walk;

pub use game::Game;
pub use open::{open, open_at_once};
