//! Many games, and their statistics.

mod belief;
mod contest;
mod games_csv;
mod guest_game;
mod mistakes;
mod page_contest;
mod result;
mod round;
mod standings;
mod tally;
mod wording;

pub use belief::{BeliefCheck, Beliefs, Unsound};
pub use contest::{Caves, Contest, Fixture};
pub use games_csv::GamesCsv;
pub use guest_game::{GuestGame, Message};
pub use mistakes::Mistakes;
pub use page_contest::PageContest;
pub use result::{Forfeit, GameResult};
pub use round::Round;
pub use standings::{AgentReport, Report, Standings};
pub use tally::Estimate;
pub use wording::{WordedAgent, WordedGame, WordedReport, unread_beliefs};
