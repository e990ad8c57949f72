use std::fmt;

use crate::{
    named::named_enum,
    world::grid::{Facing, Motion, Square},
};

named_enum! {
    /// Names an action that a player in a cave can take.
    pub enum Action as "action" {
        Forward = "forward",
        Left = "left",
        Right = "right",
        Grab = "grab",
        Shoot = "shoot",
        Climb = "climb",
    }
}

impl Action {
    /// Returns the action's letter in a list of actions such as `FLFG`.
    pub fn letter(self) -> char {
        ['F', 'L', 'R', 'G', 'S', 'C'][self as usize]
    }

    /// Returns the action with this letter, in upper or lower case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|action| action.letter().eq_ignore_ascii_case(&letter))
    }
}

impl From<Motion> for Action {
    fn from(motion: Motion) -> Self {
        match motion {
            Motion::Forward => Self::Forward,
            Motion::Left => Self::Left,
            Motion::Right => Self::Right,
        }
    }
}

/// A move is one turn of any game: an action, a square to go to, or a direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// An action in a cave.
    Act(Action),
    /// A move to a square, by the coordinates that the game's players use.
    Go(Square),
    /// A move in the slippery cave, which needs no turning.
    Head(Facing),
}

/// As a list of moves writes it: the letter of an action or a direction, or a square such as `1,2`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.letter().fmt(f),
            Self::Go(Square { x, y }) => f.pad(&format!("{x},{y}")),
            Self::Head(facing) => ['E', 'N', 'W', 'S'][*facing as usize].fmt(f),
        }
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Motion> for Move {
    fn from(motion: Motion) -> Self {
        Self::Act(motion.into())
    }
}
