//! Many games, and their statistics.

mod contest;
mod guest_game;
mod page_contest;
mod result;
mod sheet;
mod standings;
mod tally;
mod wording;

pub use contest::{Caves, Contest, Fixture};
pub use guest_game::{GuestGame, Message};
pub use page_contest::PageContest;
pub use result::GameResult;
pub use sheet::Sheet;
pub use standings::{Report, Standings};
pub use tally::Estimate;
pub use wording::{WordedAgent, WordedReport};
