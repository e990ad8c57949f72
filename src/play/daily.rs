//! The daily cave: one fair cave for each calendar date, the same for everyone.

use super::fair;
use crate::{
    cave::{Cave, Date},
    error::Result,
};

/// The date whose cave this is, if it is one's.
pub fn date_of(cave: &Cave) -> Option<Date> {
    Date::of_seed(cave.rules.seed).filter(|&date| self::cave(date).as_ref() == Ok(cave))
}

pub fn cave(date: Date) -> Result<Cave> {
    fair::deal(&date.deal())
}
