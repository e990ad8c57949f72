//! Many games, and their statistics.

mod belief;
mod contest;
mod guest_game;
mod page_contest;
mod result;
mod sheet;
mod standings;
mod tally;
mod wording;

pub use belief::{BeliefCheck, Beliefs, Unsound};
pub use contest::{Caves, Contest, Fixture};
pub use guest_game::{GuestGame, Message};
pub use page_contest::PageContest;
pub use result::{Forfeit, GameResult};
pub use sheet::{GamesCsv, as_text, csv_writer};
pub use standings::{AgentReport, Report, Standings};
pub use tally::Estimate;
pub use wording::{WordedAgent, WordedGame, WordedReport, unread_beliefs};
