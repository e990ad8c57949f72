//! A validated cave, its rules, and dealing one from a seed.

mod arrows;
mod chance;
mod date;
mod deal;
mod random;
mod rulebook;
mod rules;
mod scoring;
mod setup;

pub use arrows::Arrows;
pub use chance::{Chance, Pits};
pub use date::Date;
pub use deal::{Deal, Effort, Fairness, Judged};
pub use random::{Random, Seed, Stream};
pub use rulebook::{MoveKind, Numbering, Rulebook};
pub use rules::{Field, Reach, Rules, Setting, yes_or_no};
pub use scoring::{OwnPrices, Prices, Scoring};
pub use setup::{Cave, Culprit, Flaw, Setup, Thing};
