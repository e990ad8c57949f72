//! The agents. An explorer gets a knowledge base and never the cave, so it cannot cheat.
//!
//! Each is a function of the position alone: it can take over a game at any point.

pub mod chaser;
mod decision;
pub mod expectiminimax;
mod gamble;
pub mod logic;
pub mod optimal;
pub mod probabilistic;
pub mod random;
mod shot;
mod unsized_cave;

pub use decision::{Decision, Leaving, Reason};
pub use gamble::Gamble;
pub use shot::Shot;
pub use unsized_cave::{Sides, UnsizedExplorer};

use crate::{
    cave::{Cave, GameKind},
    error::{Result, require},
    named::named_enum,
};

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
    }
}

impl Agent {
    /// Those that play the game, with the usual choice first.
    #[doc(hidden)]
    pub fn of_game(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Classic => &[Self::Logic, Self::Probabilistic, Self::Optimal, Self::Random],
            GameKind::Wumplus => &[Self::Logic, Self::Probabilistic, Self::Random],
            GameKind::Duel => &[
                Self::Expectiminimax,
                Self::ExpectiminimaxStrong,
                Self::ExpectiminimaxWeak,
                Self::Random,
            ],
            GameKind::Chase => &[Self::Optimal, Self::Random],
        }
    }

    /// The one that plays by the exact values, where there are such.
    #[doc(hidden)]
    pub fn best_for(cave: &Cave) -> Self {
        if cave.rules.game == GameKind::Duel { Self::Expectiminimax } else { Self::Optimal }
    }

    /// The one to take advice from. In a fair cave no risk is worth taking.
    pub(crate) fn adviser_for(cave: &Cave, is_solved: bool) -> Self {
        match cave.rules.game {
            GameKind::Classic | GameKind::Wumplus if cave.fair => Self::Logic,
            GameKind::Classic | GameKind::Wumplus if !is_solved => Self::Probabilistic,
            _ => Self::best_for(cave),
        }
    }

    /// Whether a page must ask it off the main thread.
    pub(crate) fn is_slow_in(self, game: GameKind) -> bool {
        !matches!((self, game), (Self::Logic | Self::Random, _) | (_, GameKind::Chase))
    }

    /// Reads an agent's name, or `person`.
    #[doc(hidden)]
    pub fn or_person(name: &str) -> Result<Option<Self>> {
        (!name.eq_ignore_ascii_case("person")).then(|| name.parse()).transpose()
    }

    #[doc(hidden)]
    pub fn check_plays(self, game: GameKind) -> Result<()> {
        let players = Self::of_game(game);
        let names = || players.iter().map(|agent| agent.name()).collect::<Vec<_>>().join(", ");
        require!(
            players.contains(&self),
            Unsupported,
            "{self} does not play {game}: choose from {}",
            names()
        );
        Ok(())
    }
}
