//! What a lesson is given, as it was typed or as its link says.

use super::map::Map;
use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    error::{Result, error, quoted, require},
    game::{
        formats::Record,
        kinds::{Exploration, GameKind},
        play,
    },
    world::{
        cave::Seed,
        engine::{Engine, Move},
        grid::{Size, Square},
    },
};

/// Holds the text of each setting, by its key in the lesson's link.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify), tsify(type = "Record<string, string>"))]
pub struct Settings(pub BTreeMap<String, String>);

impl Settings {
    /// Gives a setting without the spaces round it. One that is missing is empty.
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    /// Writes the link that opens a lesson with these settings.
    pub fn link(lesson: &str, settings: &[(&str, &str)]) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        format!("#{}", link.append_pair("learn", lesson).extend_pairs(settings).finish())
    }

    /// Gives a setting that must be a number in this range.
    pub(super) fn number(&self, key: &str, range: RangeInclusive<f64>) -> Result<f64> {
        let number = self.text(key).parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| {
            error!(
                Invalid,
                "the {key} is a number from {least} to {most}, and not {}",
                quoted(self.text(key))
            )
        })
    }

    /// Gives the square that a setting names, unless it is empty.
    pub(super) fn square(&self, key: &str, size: Size) -> Result<Option<Square>> {
        let typed = Some(self.text(key)).filter(|typed| !typed.is_empty());
        typed.map(|typed| size.check(typed.parse()?)).transpose()
    }

    /// Reads the setting `map`, which may hold these letters.
    pub(super) fn map(&self, letters: &str, longest_side: usize) -> Result<Map> {
        Map::read(self.text("map"), letters, longest_side)
    }

    /// Opens the setting `cave`, which is a link or the name of a preset.
    pub(super) fn record(&self) -> Result<Record> {
        play::open(self.text("cave"), Seed(0))
    }

    /// Gives that game of Classic at the position that its link names.
    pub(super) fn position(&self) -> Result<Exploration> {
        let record = self.record()?;
        let mut game = start_of(&record)?;
        for &made in record.moves.iter().take(record.at) {
            if let (Move::Act(action), false) = (made, game.outcome().is_over()) {
                game.act(action);
            }
        }
        let is_over = game.outcome().is_over();
        require!(!is_over, Unsupported, "that game is over: take a move back, and try again");
        Ok(game)
    }
}

/// Gives a game of Classic before its first move.
pub(super) fn start_of(record: &Record) -> Result<Exploration> {
    let is_classic = GameKind::of(record.cave.rules.game) == GameKind::Classic;
    require!(is_classic, Unsupported, "this lesson needs a game of Classic, as the book has it");
    Ok(Exploration::new(record.cave.clone()))
}
