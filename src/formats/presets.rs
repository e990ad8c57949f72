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

macro_rules! preset {
    ($name:literal, $title:literal) => {
        preset!($name, $title, $name after "")
    };
    ($name:literal, $title:literal, $file:literal after $actions:literal) => {
        Preset { name: $name, title: $title, text: include_str!(concat!("presets/", $file, ".cave")), actions: $actions }
    };
}

pub const PRESETS: &[Preset] = &[
    preset!("book", "The textbook’s cave"),
    preset!("book-breeze", "Textbook: a breeze", "book" after "F"),
    preset!("book-proof", "Textbook: a proof", "book" after "FLLFRF"),
    preset!("book-odds", "Textbook: the odds", "book-odds" after "FLLFRF"),
    preset!("supmuw-friend", "The supmuw feeds you"),
    preset!("supmuw-pit", "The supmuw saves you"),
    preset!("supmuw-foe", "The supmuw eats you"),
];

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
