//! The frontier: the squares that the unexplained percepts point to.
//!
//! It falls into independent [`Part`]s, and a [`Sweep`] holds all the layouts of one part in
//! little room. The odds add weights along a sweep, and the logic looks for its smallest cover.

mod cover;
mod parts;
mod sweep;

pub use cover::Covers;
pub use parts::{OneOf, Part};
pub use sweep::{Branch, Sweep};
