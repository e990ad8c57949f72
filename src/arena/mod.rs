//! Many games, and their statistics.

mod contest;
mod guest_game;
mod result;
mod standings;
mod tally;

pub use contest::{Caves, Contest, Fixture};
pub use guest_game::{GuestGame, Message};
pub use result::GameResult;
pub use standings::{CSV_HEADER, Report, Standings, csv_row};
pub use tally::Estimate;
