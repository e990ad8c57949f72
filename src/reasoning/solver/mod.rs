//! Exact values, and the searches that approach them.

pub mod chase;
pub mod classic;
pub mod duel;
pub mod slippery;
mod solution;

pub use solution::Solution;

/// No board with more squares is solved exactly.
pub const LARGEST_SOLVED: usize = 16;
