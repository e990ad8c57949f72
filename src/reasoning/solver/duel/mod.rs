//! Expectiminimax for Duel. Player 1 is the max player, player 2 the min player, and a shot at
//! the wumpus is a chance node.
//!
//! Values are what is still to be added to player 1's lead, in hundredths of a point. A line of
//! play has at most two shots, so whole hundredths are exact.

mod analysis;
mod model;
mod perfect;
mod race;
mod search;

pub use analysis::{Analysis, SearchDepth, Valued};
pub use model::{DuelState, Next, TransitionModel};
pub use race::Race;
pub use search::AlphaBeta;

/// A well-aimed shot kills with this probability. Values are exact only if it is in whole tenths.
pub const HIT_CHANCE: crate::world::cave::Chance = crate::world::cave::Chance::percent(70);

pub type Value = i32;

/// One point.
pub const POINT: Value = 100;
