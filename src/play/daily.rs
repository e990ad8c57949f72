//! The daily cave: one fair cave for each calendar date, the same for everyone.

use super::fair;
use crate::{
    cave::{Cave, Date},
    engine::{Outcome, Player},
    error::Result,
    games::classic,
    narrate::words::{counted, points},
};

/// The date whose cave this is, if it is one's.
pub fn date_of(cave: &Cave) -> Option<Date> {
    Date::of_seed(cave.rules.seed).filter(|&date| self::cave(date).as_ref() == Ok(cave))
}

pub fn cave(date: Date) -> Result<Cave> {
    fair::deal(&classic::daily(date))
}

/// It says how the game went, and nothing about the cave.
pub fn result(date: Date, player: &Player, logic_score: i32) -> String {
    let fate = match player.outcome {
        Outcome::Escaped if player.gold > 0 => "out with the gold",
        Outcome::Escaped => "out alive, without the gold",
        _ => "never came back",
    };
    format!(
        "Wumpus World {date}: {fate}. Score {} in {}; the logic agent gets {}.",
        points(player.score),
        counted(player.actions, "action"),
        points(logic_score)
    )
}
