use std::{fmt, str::FromStr};

use crate::error::{Error, Result, error, quoted};

/// Says how many arrows a player has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Arrows {
    Count(u16),
    Unlimited,
}

impl Arrows {
    /// This value means that the player has no arrow.
    pub const NONE: Self = Self::Count(0);

    /// Gives one arrow for each wumpus, and at least one arrow.
    pub fn for_wumpuses(wumpuses: usize) -> Self {
        Self::Count(wumpuses.max(1) as u16)
    }

    /// Returns the number of arrows, or `None` if they are unlimited.
    pub fn count(self) -> Option<usize> {
        match self {
            Self::Count(count) => Some(count.into()),
            Self::Unlimited => None,
        }
    }

    /// What is left after a shot, if there is an arrow to shoot.
    pub fn less_one(self) -> Option<Self> {
        match self {
            Self::Count(count) => count.checked_sub(1).map(Self::Count),
            Self::Unlimited => Some(self),
        }
    }
}

impl fmt::Display for Arrows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Unlimited => f.pad("unlimited"),
        }
    }
}

impl FromStr for Arrows {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("unlimited") {
            return Ok(Self::Unlimited);
        }
        text.trim().parse().map(Self::Count).map_err(|_| {
            let text = quoted(text);
            error!(Syntax, "{text} is not a number of arrows: give 0 to 65535, or \"unlimited\"")
        })
    }
}

impl Arrows {
    /// Gives "no arrow", "1 arrow", "3 arrows" or "unlimited arrows".
    pub fn in_words(self) -> String {
        match self {
            Self::NONE => "no arrow".to_owned(),
            Self::Count(1) => "1 arrow".to_owned(),
            _ => format!("{self} arrows"),
        }
    }
}
