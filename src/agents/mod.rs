//! The agents. An explorer gets a knowledge base and never the cave, so it cannot cheat.
//!
//! Each is a function of the position alone: it can take over a game at any point.

mod decision;
pub mod logic;
pub mod random;
mod shot;

pub use decision::{Decision, Leaving, Reason};
pub use shot::Shot;

use crate::{
    cave::GameKind,
    error::{Result, require},
    named::named_enum,
};

named_enum! {
    /// A built-in player.
    #[non_exhaustive]
    pub enum Agent as "agent" {
        Logic = "logic",
        Random = "random",
    }
}

impl Agent {
    /// Those that play the game, with the usual choice first.
    #[doc(hidden)]
    pub fn of_game(_game: GameKind) -> &'static [Self] {
        &[Self::Logic, Self::Random]
    }

    #[doc(hidden)]
    pub fn check_plays(self, game: GameKind) -> Result<()> {
        let players = Self::of_game(game);
        let names = || players.iter().map(|agent| agent.name()).collect::<Vec<_>>().join(", ");
        require!(players.contains(&self), "{self} does not play {game}: choose from {}", names());
        Ok(())
    }
}
