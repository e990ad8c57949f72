use std::{fmt, str::FromStr};

use crate::error::{Error, Result, error, quoted};

/// Holds a probability in billionths, so that files and links store it exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Chance(u32);

impl Chance {
    const DIGITS: usize = 9;
    /// This is the probability 0.
    pub const NEVER: Self = Self(0);
    /// This is the probability 1.
    pub const ALWAYS: Self = Self::percent(100);

    /// Makes a probability from a percentage.
    pub const fn percent(percent: u32) -> Self {
        Self(percent * 10_000_000)
    }

    /// Makes a probability from billionths, or returns `None` if it would exceed 1.
    pub fn from_billionths(billionths: u64) -> Option<Self> {
        (billionths <= u64::from(Self::ALWAYS.0)).then_some(Self(billionths as u32))
    }

    /// Returns the probability in billionths.
    pub const fn billionths(self) -> u64 {
        self.0 as u64
    }

    /// Returns the probability that it does not happen.
    pub fn opposite(self) -> Self {
        Self(Self::ALWAYS.0 - self.0)
    }

    /// Returns the probability as a number from 0 to 1.
    pub fn value(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ALWAYS.0)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:09}", self.0 / Self::ALWAYS.0, self.0 % Self::ALWAYS.0);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl FromStr for Chance {
    type Err = Error;

    /// Reads `0.2`, `0,2`, `.2` or `20%`.
    fn from_str(text: &str) -> Result<Self> {
        let (number, places) = match text.trim().strip_suffix('%') {
            Some(number) => (number.trim(), Self::DIGITS - 2),
            None => (text.trim(), Self::DIGITS),
        };
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let has_digits = !(whole.is_empty() && fraction.is_empty());
        let fraction = fraction.trim_end_matches('0');
        let billionths = format!("{whole}{fraction:0<places$}").parse().ok();
        let exact = billionths.filter(|_| has_digits && fraction.len() <= places);
        exact.and_then(Self::from_billionths).ok_or_else(|| {
            error!(
                Syntax,
                "{} is not a probability: give 0 to 1, such as 0.2, in at most 9 decimals",
                quoted(text)
            )
        })
    }
}

/// Says whether each square has a pit with some probability, or the number of pits is fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pits {
    /// Each square holds a pit with this chance, independently of the others.
    Chance(Chance),
    Exactly(usize),
}

impl Pits {
    /// Returns the number of pits among this many squares, if that number is certain.
    pub fn count(self, squares: usize) -> Option<usize> {
        match self {
            Self::Exactly(count) => Some(count),
            Self::Chance(Chance::NEVER) => Some(0),
            Self::Chance(Chance::ALWAYS) => Some(squares),
            Self::Chance(_) => None,
        }
    }

    /// Reads an exact number of pits from text.
    pub fn parse_count(text: &str) -> Result<Self> {
        let count = text.trim().parse::<u16>().map(|count| Self::Exactly(count.into()));
        count.map_err(|_| error!(Syntax, "{} is not a number of pits", quoted(text.trim())))
    }
}

impl fmt::Display for Pits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chance(chance) => chance.fmt(f),
            Self::Exactly(count) => write!(f, "exactly {count}"),
        }
    }
}

impl FromStr for Pits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().strip_prefix("exactly") {
            Some(count) => Self::parse_count(count),
            None => text.parse().map(Self::Chance).map_err(|error: Error| {
                error.reworded(|cause| format!("{cause}, or a count, such as \"exactly 3\""))
            }),
        }
    }
}
