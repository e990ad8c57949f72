//! The date of a daily cave or a dated puzzle.

use std::{fmt, str::FromStr};

use super::Seed;
use crate::error::{Error, error, quoted};

/// Daily seeds are this plus the date as YYYYMMDD, so a cave tells its own date.
const FIRST_SEED: u64 = 7_000_000_000;

/// Names a day of the Gregorian calendar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    year: u64,
    month: u64,
    day: u64,
}

impl Date {
    fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let days = days_in(year, month);
        ((1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days).contains(&day))
            .then_some(Self { year, month, day })
    }

    /// Returns the date that has this seed, if there is one.
    pub fn of_seed(seed: Seed) -> Option<Self> {
        let digits = seed.0.checked_sub(FIRST_SEED)?;
        Self::new(digits / 10_000, digits / 100 % 100, digits % 100)
    }

    /// Returns the seed from which this date's cave is made.
    pub fn seed(self) -> Seed {
        Seed(FIRST_SEED + self.year * 10_000 + self.month * 100 + self.day)
    }

    /// Returns the day of the month, counted from 1.
    pub fn day_of_month(self) -> u64 {
        self.day
    }

    /// Counts the days since the Monday that began the year 1.
    pub fn day_number(self) -> u64 {
        let years = self.year - 1;
        let months: u64 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day - 1
    }

    /// Returns the day of the week, from 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.day_number() % 7) as usize
    }

    /// Returns the previous day, if that is a valid date.
    pub fn day_before(self) -> Option<Self> {
        match (self.month, self.day) {
            (1, 1) => Self::new(self.year - 1, 12, 31),
            (month, 1) => Self::new(self.year, month - 1, days_in(self.year, month - 1)),
            (month, day) => Self::new(self.year, month, day - 1),
        }
    }
}

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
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
        let Some(&[year @ 1000..=9999, month, day]) = numbers.as_deref() else {
            return Err(error!(Syntax, "{} is not a date: write it as YYYY-MM-DD", quoted(text)));
        };
        Self::new(year, month, day).ok_or_else(|| {
            let cause = match month {
                1..=12 => format!("that month has {} days", days_in(year, month)),
                _ => "a year has 12 months".to_owned(),
            };
            error!(Syntax, "{} is not a date: {cause}", quoted(text))
        })
    }
}
