//! The rules in motion. Classic, Wumplus and Duel are one engine; Chase has its own.

mod action;
mod briefing;
mod chase;
mod engine;
mod expedition;
mod percept;
mod step;

pub use action::{Action, Move};
pub use briefing::Briefing;
pub use chase::{Chase, Sight};
pub use engine::Engine;
pub use expedition::Expedition;
pub use percept::{Percept, Percepts};
pub use step::{Effect, Outcome, Player, Step};
