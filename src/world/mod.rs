//! The cave and its rules, with no reasoning and no words about them.
//!
//! `grid` has squares and routes, `cave` has what lies on them and the settings of a game, and
//! `engine` makes the moves. Each of those uses only the ones before it. This wing uses no other.

pub mod cave;
pub mod engine;
pub mod grid;
