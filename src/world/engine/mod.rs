//! The rules in motion. Classic, Wumplus and Duel are one engine; Chase has its own.

mod action;
mod briefing;
mod chase;
mod environment;
mod percept;
mod step;
mod traits;

pub use action::{Action, Move};
pub use briefing::Briefing;
pub use chase::{Chase, Sight};
pub use environment::Environment;
pub use percept::{Percept, Percepts};
pub use step::{Effect, Outcome, Player, Step};
pub use traits::Engine;
