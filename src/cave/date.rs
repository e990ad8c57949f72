//! The date of a daily cave.

use std::{fmt, str::FromStr};

use super::Seed;
use crate::error::{Error, error, quoted};

/// Daily seeds are this plus the date as YYYYMMDD, so a cave tells its own date.
const FIRST_SEED: u64 = 7_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    year: u64,
    month: u64,
    day: u64,
}

impl Date {
    fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        ((1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days).contains(&day))
            .then_some(Self { year, month, day })
    }

    pub fn of_seed(seed: Seed) -> Option<Self> {
        let digits = seed.0.checked_sub(FIRST_SEED)?;
        Self::new(digits / 10_000, digits / 100 % 100, digits % 100)
    }

    pub fn seed(self) -> Seed {
        Seed(FIRST_SEED + self.year * 10_000 + self.month * 100 + self.day)
    }

    pub fn day_of_month(self) -> u64 {
        self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers: Option<Vec<u64>> = text.split('-').map(|number| number.parse().ok()).collect();
        let date = numbers
            .and_then(|numbers| numbers.try_into().ok())
            .and_then(|[year, month, day]: [u64; 3]| Self::new(year, month, day));
        date.ok_or_else(|| error!(Syntax, "{} is not a date: write it as YYYY-MM-DD", quoted(text)))
    }
}
