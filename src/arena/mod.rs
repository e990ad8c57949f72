//! Many games, and their statistics.

mod bout;
mod contest;
mod result;
mod standings;
mod tally;

pub use bout::{Bout, Message};
pub use contest::{Caves, Contest, Fixture};
pub use result::GameResult;
pub use standings::{CSV_HEADER, Report, Standings, csv_row};
pub use tally::Estimate;
