//! The parts from which a game makes its picture: the board, its tiles, and an agent's advice.

mod advice;
mod board;
mod tiles;

pub use advice::{Advice, Label, WeighedMove, Weighing};
pub use board::{Art, Board, Certainty, Figure, Ground, Piece, Tile, Tone};
pub use tiles::{Appearance, Shown};

use crate::{data::view_type, game::narrate::Said};

/// Says what the viewer has asked to see.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lens {
    pub knowledge: bool,
    pub reveal: bool,
    /// Whether an agent is the one playing.
    pub watching: bool,
}

/// The part of a view that each game makes in its own way.
pub struct Scene {
    pub board: Board,
    /// A line for each player.
    pub standing: Vec<Standing>,
    /// What has just happened, or how the game ended.
    pub message: Said,
    /// What to aim for.
    pub goal: String,
    /// What the player is told about the cave and the scoring.
    pub briefing: String,
}

view_type! {
    /// How one player stands.
    pub struct Standing {
        /// The square and the facing, which a small screen leaves to the board. It may be empty.
        pub pose: String,
        pub rest: String,
    }
}

impl From<String> for Standing {
    fn from(rest: String) -> Self {
        Self { pose: String::new(), rest }
    }
}
