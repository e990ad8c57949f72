//! The rules in motion. Classic, Wumplus and Duel are one engine; Chase and Slippery each have their own.

mod action;
mod briefing;
mod chase;
mod environment;
mod percept;
mod slippery;
mod step;
mod traits;

pub use action::{Action, Move};
pub use briefing::Briefing;
pub use chase::{Chase, Sight};
pub use environment::Environment;
pub use percept::{Percept, Percepts};
pub use slippery::Slippery;
pub use step::{Effect, Outcome, Player, Step};
pub use traits::Engine;
