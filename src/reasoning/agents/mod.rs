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
mod table;
mod timekeeping;
mod unsized_cave;

pub use costs::GoldSearch;
pub use decision::{Decision, Leaving, Reason};
pub use gamble::Gamble;
pub use shot::Shot;
pub use unsized_cave::{Sides, UnsizedExplorer};

use super::{knowledge::Reasoner, solver::duel::SearchDepth};
use crate::error::Result;

/// Says how an agent finds its move. Each game decides what it does with each method.
#[derive(Clone, Copy)]
pub enum Method {
    /// It picks any legal move.
    Random,
    /// It explores by this function of its knowledge base.
    Explorer(fn(&Reasoner) -> Decision),
    /// It plays by the game's exact values.
    Exact,
    /// It is the book's own agent.
    Textbook,
    /// It searches the game's tree to this depth.
    Lookahead(SearchDepth),
}

// Links store an agent's name, so that is final. The first of a game's agents is its usual one.
table::agents! {
    Logic = "logic", titled "Logic", plays ["classic", "wumplus"], by Method::Explorer(logic::decide);
    Random = "random", titled "Random", plays ["classic", "wumplus", "duel", "chase", "slippery"], by Method::Random;
    Probabilistic = "probabilistic", titled "Probabilistic", plays ["classic", "wumplus"],
        by Method::Explorer(probabilistic::decide);
    Optimal = "optimal", titled "Optimal", plays ["classic", "chase", "slippery"], by Method::Exact;
    /// Perfect on up to 16 squares, and 12 plies deep on more.
    Expectiminimax = "expectiminimax", titled "Perfect", plays ["duel"],
        by Method::Lookahead(SearchDepth::ToTheEnd);
    ExpectiminimaxStrong = "expectiminimax-strong", titled "Strong", plays ["duel"],
        by Method::Lookahead(SearchDepth::Plies(6));
    ExpectiminimaxWeak = "expectiminimax-weak", titled "Weak", plays ["duel"],
        by Method::Lookahead(SearchDepth::Plies(2));
    /// The book's own agent, [`HybridAgent`](crate::textbook::HybridAgent).
    Hybrid = "hybrid", titled "Hybrid", plays ["classic"], by Method::Textbook;
}

impl Agent {
    /// Lists the agents that play the game of this name, with `random` last.
    pub(crate) fn all_for(game: &str) -> Vec<Self> {
        let others = Self::ALL.iter().copied().filter(|&agent| agent != Self::Random);
        others.chain([Self::Random]).filter(|agent| agent.games().contains(&game)).collect()
    }

    /// Reads an agent's name, and gives `None` for `person`.
    #[doc(hidden)]
    pub fn or_person(name: &str) -> Result<Option<Self>> {
        (!name.eq_ignore_ascii_case("person")).then(|| name.parse()).transpose()
    }
}
