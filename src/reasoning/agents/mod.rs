//! The agents. An explorer gets what was sensed and never the cave, so it cannot cheat.
//!
//! Each is a function of the position alone, so it can take over a game at any point. Only where the
//! size is hidden does an explorer remember anything: the sizes that are still possible.

pub mod chaser;
mod costs;
mod decision;
pub mod expectiminimax;
mod gamble;
pub mod hybrid;
pub mod logic;
pub mod optimal;
mod planner;
pub mod probabilistic;
pub mod random;
mod shot;
mod supmuw;
mod timekeeping;
mod unsized_cave;

pub use costs::GoldSearch;
pub use decision::{Decision, Leaving, Reason};
pub use gamble::Gamble;
pub use shot::Shot;
pub use unsized_cave::{Sides, UnsizedExplorer};

use crate::{error::Result, named::named_enum};

named_enum! {
    /// A built-in player.
    #[non_exhaustive]
    pub enum Agent as "agent" {
        Logic = "logic",
        Random = "random",
        Probabilistic = "probabilistic",
        Optimal = "optimal",
        /// Perfect on up to 16 squares, and 12 plies deep on more.
        Expectiminimax = "expectiminimax",
        ExpectiminimaxStrong = "expectiminimax-strong",
        ExpectiminimaxWeak = "expectiminimax-weak",
        /// The book's own agent, [`HybridAgent`](crate::textbook::HybridAgent).
        Hybrid = "hybrid",
    }
}

impl Agent {
    /// Its name in a menu.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Logic => "Logic",
            Self::Random => "Random",
            Self::Probabilistic => "Probabilistic",
            Self::Optimal => "Optimal",
            Self::Expectiminimax => "Perfect",
            Self::ExpectiminimaxStrong => "Strong",
            Self::ExpectiminimaxWeak => "Weak",
            Self::Hybrid => "Hybrid",
        }
    }

    /// Reads an agent's name, or `person`.
    #[doc(hidden)]
    pub fn or_person(name: &str) -> Result<Option<Self>> {
        (!name.eq_ignore_ascii_case("person")).then(|| name.parse()).transpose()
    }
}
