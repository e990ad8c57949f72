use crate::{
    grid::{Motion, Square},
    named::named_enum,
};

named_enum! {
    /// What a player in a cave can do.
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
    /// Its letter in a list of actions such as `FLFG`.
    pub fn letter(self) -> char {
        ['F', 'L', 'R', 'G', 'S', 'C'][self as usize]
    }

    /// The action with that letter, in either case.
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

/// One turn of any game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// An action in a cave.
    Act(Action),
    /// A move in a chase.
    Go(Square),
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

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::Go(square)
    }
}
