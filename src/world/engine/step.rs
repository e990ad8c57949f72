use super::{Move, Percepts};
use crate::{
    named::named_enum,
    world::{
        cave::{Arrows, Thing},
        grid::{Facing, Pose, Square},
    },
};

named_enum! {
    /// Says whether a game, or one player's part in it, is still going, or how it ended.
    #[non_exhaustive]
    pub enum Outcome as "outcome" {
        Playing = "playing",
        Escaped = "escaped",
        Fell = "fell",
        Eaten = "eaten",
        Timeout = "timeout",
        /// The player caught the wumpus in a chase, or reached the gold in the slippery cave.
        Won = "won",
        /// Both players of a duel are out.
        Finished = "finished",
        /// A user's agent misbehaved, which counts as a death.
        Forfeit = "forfeit",
    }
}

impl Outcome {
    /// Tests whether the game has ended.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }

    /// Tests whether the player died. A forfeit counts as a death.
    pub fn is_death(self) -> bool {
        matches!(self, Self::Fell | Self::Eaten | Self::Forfeit)
    }
}

/// Holds one player's state, including their pose, score and latest percepts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Player {
    pub pose: Pose,
    pub arrows: Arrows,
    pub gold: usize,
    pub score: i32,
    pub actions: usize,
    pub outcome: Outcome,
    pub percepts: Percepts,
}

impl Player {
    /// Makes a player who has not yet acted, with this pose and these arrows.
    pub fn at(pose: Pose, arrows: Arrows) -> Self {
        Self {
            pose,
            arrows,
            gold: 0,
            score: 0,
            actions: 0,
            outcome: Outcome::Playing,
            percepts: Percepts::default(),
        }
    }

    /// Tests whether the player has an arrow left.
    pub fn has_arrow(&self) -> bool {
        self.arrows != Arrows::NONE
    }

    /// Under the largest prices a long game could pass the range of a score, so it stops there.
    pub fn earn(&mut self, points: i32) {
        self.score = self.score.saturating_add(points);
    }
}

/// Says what a move did, as far as its player can tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    Moved,
    Turned,
    Bumped,
    Grabbed,
    Shot {
        killed: Option<Thing>,
    },
    Climbed,
    /// There was no gold to grab, no arrow to shoot, or no exit to climb.
    Nothing,
    /// The player of a chase missed, and the wumpus jumped to this square.
    Jumped(Square),
    /// A move in the slippery cave went this way, and not as it was meant.
    Slipped(Facing),
}

/// Records one move and its result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    /// Who moved, from 0.
    pub seat: usize,
    pub made: Move,
    pub effect: Effect,
    /// The change in that player's score.
    pub reward: i32,
    /// That player afterwards.
    pub player: Player,
    /// The game's score afterwards.
    pub score: i32,
}
