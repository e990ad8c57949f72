//! What follows `#puzzle=` in a link.

use std::{fmt, str::FromStr};

use super::{CAVES_A_CHAPTER, CHAPTERS, DEEPEST};
use crate::{
    error::{Error, Result, error, quoted, require},
    game::formats::{Record, link},
    world::cave::{Cave, Date, Seed},
};

/// Identifies a puzzle by its place in the campaign, its date, its seed or its cave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Name {
    /// `2-4`, both counted from 1.
    Campaign { chapter: usize, cave: usize },
    /// `2027-03-14`.
    Dated(Date),
    /// `d7-123`.
    Fresh { depth: usize, seed: Seed },
    /// `w1-…`, with the rest as in a packed link.
    Drawn(Box<Cave>),
}

impl Name {
    /// Every cave of the campaign, in order.
    pub fn campaign() -> impl Iterator<Item = Self> + Clone {
        (1..=CHAPTERS.len()).flat_map(|chapter| {
            (1..=CAVES_A_CHAPTER).map(move |cave| Self::Campaign { chapter, cave })
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Campaign { chapter, cave } => write!(f, "{chapter}-{cave}"),
            Self::Dated(date) => date.fmt(f),
            Self::Fresh { depth, seed } => write!(f, "d{depth}-{seed}"),
            Self::Drawn(cave) => {
                let link = link::write(&Record::of(Cave::clone(cave)));
                f.write_str(&link[1..].replacen('=', "-", 1))
            }
        }
    }
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unknown = || {
            error!(
                Syntax,
                "{} is not a puzzle: give a date such as 2027-03-14, or a chapter and a cave such \
                 as 2-4",
                quoted(text)
            )
        };
        let number = |digits: &str| digits.parse::<usize>().map_err(|_| unknown());
        let (head, tail) = text.trim().split_once('-').ok_or_else(unknown)?;
        if link::is_packed_key(head) {
            return Ok(Self::Drawn(Box::new(link::read_packed(head, tail)?.cave)));
        }
        if let Some(depth) = head.strip_prefix('d') {
            let depth = number(depth)?;
            require!((1..=DEEPEST).contains(&depth), Invalid, "a puzzle's depth is 1 to {DEEPEST}");
            let seed = tail.parse().map_err(|_| {
                error!(
                    Syntax,
                    "{} needs a whole number after the dash, as in d{depth}-123",
                    quoted(text)
                )
            })?;
            return Ok(Self::Fresh { depth, seed: Seed(seed) });
        }
        if tail.contains('-') {
            return text.trim().parse().map(Self::Dated);
        }
        let name = Self::Campaign { chapter: number(head)?, cave: number(tail)? };
        require!(
            Self::campaign().any(|known| known == name),
            Invalid,
            "there is no puzzle {name}: the campaign has {} chapters of {CAVES_A_CHAPTER} caves",
            CHAPTERS.len()
        );
        Ok(name)
    }
}
