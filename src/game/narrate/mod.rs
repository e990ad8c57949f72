//! Sentences about moves, caves and knowledge, for the page and the terminal alike.

pub mod briefing;
pub mod decision;
pub mod guide;
pub mod hybrid;
pub mod knowledge;
pub mod odds;
pub mod proof;
pub mod situation;
pub mod step;
pub mod symbols;

use std::fmt;

/// Holds a sentence or two, whose first words are emphasised.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Said {
    pub lead: String,
    /// It begins with its own space or punctuation.
    pub rest: String,
}

impl Said {
    /// Makes a message from its emphasised first words and the rest.
    pub fn new(lead: impl Into<String>, rest: impl Into<String>) -> Self {
        Self { lead: lead.into(), rest: rest.into() }
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.lead, self.rest)
    }
}
