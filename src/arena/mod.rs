//! Many games, and their statistics.

mod result;
mod tally;

pub use result::GameResult;
pub use tally::{Summary, Tally};
