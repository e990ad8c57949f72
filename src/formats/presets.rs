//! Caves that have a name. Links and scripts use the names, so a preset never changes.

use super::{Record, cave_file, moves};
use crate::{error::Result, named};

pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    text: &'static str,
    /// The moves to the position that it opens at.
    actions: &'static str,
}

pub const PRESETS: &[Preset] = &[Preset {
    name: "book",
    title: "The book’s cave",
    text: include_str!("presets/book.cave"),
    actions: "",
}];

impl Preset {
    pub fn named(name: &str) -> Result<&'static Self> {
        let names: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
        Ok(&PRESETS[named::find("preset", &names, name)?])
    }

    pub fn record(&self) -> Result<Record> {
        let cave = cave_file::read(self.text)?;
        let moves = moves::read(self.actions, &cave)?;
        Ok(Record::with_moves(cave, moves))
    }
}
