//! The daily cave: one fair cave for each calendar date, the same for everyone.

use super::fair;
use crate::{
    error::Result,
    game::kinds::classic,
    named::named_enum,
    words::{counted, listed, points},
    world::{
        cave::{Cave, Date},
        engine::{Outcome, Player},
    },
};

named_enum! {
    /// What a player may lean on. The day's result owns up to it.
    pub enum Help as "help" {
        Knowledge = "knowledge",
        Hint = "hint",
        Undo = "undo",
        Reveal = "reveal",
        Agent = "agent",
    }
}

impl Help {
    fn words(self) -> &'static str {
        match self {
            Self::Knowledge => "the knowledge base",
            Self::Hint => "hints",
            Self::Undo => "moves taken back",
            Self::Reveal => "a look at the cave",
            Self::Agent => "an agent",
        }
    }
}

/// Returns the date on which this is the daily cave, if there is such a date.
pub fn date_of(cave: &Cave) -> Option<Date> {
    Date::of_seed(cave.rules.seed).filter(|&date| self::cave(date).as_ref() == Ok(cave))
}

/// Generates the daily cave for this date.
pub fn cave(date: Date) -> Result<Cave> {
    fair::deal(&classic::daily(date))
}

/// Writes a result to share, which says how the game went and nothing about the cave.
pub fn result(date: Date, player: &Player, logic_score: i32, helps: &[Help]) -> String {
    let fate = match player.outcome {
        Outcome::Escaped if player.gold > 0 => "out with the gold",
        Outcome::Escaped => "out alive, without the gold",
        _ => "never came back",
    };
    let used = Help::ALL.iter().filter(|help| helps.contains(help)).map(|help| help.words());
    let helped = if helps.is_empty() {
        String::new()
    } else {
        format!(" Helped by {}.", listed(used, "and"))
    };
    format!(
        "Wumpus World {date}: {fate}.{helped} Score {} in {}; the logic agent gets {}.",
        points(player.score),
        counted(player.actions, "action"),
        points(logic_score)
    )
}
