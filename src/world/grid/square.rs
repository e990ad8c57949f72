use std::{fmt, str::FromStr};

use crate::error::{Error, error, quoted};

/// A square `[x,y]`, counted from 1, with `[1,1]` at the bottom left.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Square {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the bottom.
    pub y: u8,
}

impl Square {
    /// Makes the square in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Returns the Manhattan distance between the two squares.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// Steps between two squares, with diagonals.
    pub(crate) fn king_distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.x, self.y)
    }
}

impl FromStr for Square {
    type Err = Error;

    /// Reads `2,3`, `[2,3]`, `(2, 3)` or `2 3`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let bare = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']).trim();
        let (x, y) = bare.split_once(',').or_else(|| bare.split_once(' ')).unwrap_or((bare, ""));
        match (x.trim().parse(), y.trim().parse()) {
            (Ok(x), Ok(y)) => Ok(Self { x, y }),
            _ => Err(error!(
                Syntax,
                "{} is not a square: write it as x,y, such as 2,3",
                quoted(text)
            )),
        }
    }
}
