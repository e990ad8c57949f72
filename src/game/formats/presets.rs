//! Caves that have a name. Links and scripts use the names, so a preset never changes.

use super::{Record, moves, settings};
use crate::{
    error::Result,
    named,
    world::{
        cave::{Cave, Setup, Thing},
        grid::{Facing, Pose, Size},
    },
};

/// Describes a built-in cave that can be opened by name, perhaps with some moves already made.
pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    pub text: &'static str,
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

/// This table lists all the built-in caves.
pub const PRESETS: &[Preset] = &[
    preset!("book", "The textbook’s cave"),
    preset!("book-breeze", "Textbook: a breeze", "book" after "F"),
    preset!("book-proof", "Textbook: a proof", "book" after "FLLFRF"),
    preset!("book-odds", "Textbook: the odds", "book-odds" after "FLLFRF"),
    preset!("supmuw-friend", "The supmuw feeds you"),
    preset!("supmuw-pit", "The supmuw saves you"),
    preset!("supmuw-foe", "The supmuw eats you"),
    preset!("slippery-book", "The textbook’s 4×3 world"),
];

impl Preset {
    /// Finds the preset with this name, or fails if there is none.
    pub fn named(name: &str) -> Result<&'static Self> {
        let names: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
        Ok(&PRESETS[named::find("preset", &names, name)?])
    }

    /// Returns the preset's cave and moves as a record.
    pub fn record(&self) -> Result<Record> {
        let cave = self.cave()?;
        let moves = moves::read(self.actions, &cave)?;
        Ok(Record::with_moves(cave, moves))
    }

    /// Our own files need none of the general reader, which would weigh on the page's first load.
    fn cave(&self) -> Result<Cave> {
        let lines = self.text.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
        let keys: Vec<_> = lines.clone().filter_map(|line| line.split_once(": ")).collect();
        let rows = lines.skip(keys.len());
        let cells: Vec<_> =
            rows.clone().flat_map(|row| row.split_ascii_whitespace().rev()).collect();
        let height = rows.count();
        let size = Size::new(cells.len() / height, height)?;
        let mut setup = Setup::empty(settings::read(&keys)?.rules, size);
        for (square, cell) in size.squares().zip(cells.into_iter().rev()) {
            for &thing in Thing::ALL.iter().filter(|thing| cell.contains(thing.letter())) {
                setup.all_mut(thing).insert(square);
            }
            if let Some(&facing) = Facing::ALL.iter().find(|facing| cell.contains(facing.arrow())) {
                setup.starts[0] = Some(Pose { square, facing });
            }
        }
        Ok(setup.validate()?)
    }
}
