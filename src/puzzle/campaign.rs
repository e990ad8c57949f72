//! The campaign. Links and stored stars name its caves, so a cave never changes.

use super::Idea;
use crate::{cave::Cave, error::Result, formats::cave_file};

pub const CAVES_A_CHAPTER: usize = 7;

pub struct Chapter {
    pub title: &'static str,
    /// What its first cave says: a lead, and the rest.
    pub lesson: [&'static str; 2],
    /// What its other caves say.
    pub reminder: &'static str,
    /// The ideas that its caves may need.
    pub ideas: &'static [Idea],
    files: [&'static str; CAVES_A_CHAPTER],
}

macro_rules! files {
    ($chapter:literal) => {
        files!($chapter: 1 2 3 4 5 6 7)
    };
    ($chapter:literal: $($cave:literal)+) => {
        [$(include_str!(concat!("campaign/", $chapter, "-", $cave, ".cave"))),+]
    };
}

pub const CHAPTERS: [Chapter; 5] = [
    Chapter {
        title: "Two warnings",
        lesson: [
            "A breeze means a pit next to it, and a stench means the wumpus.",
            " Find a dark square that is next to a square with no breeze, and next to one with no \
             stench. It is safe: tap it.",
        ],
        reminder: "Look for a dark square with one neighbour that has no breeze, and one that has no stench.",
        ideas: &[Idea::Cross],
        files: files!(1),
    },
    Chapter {
        title: "Cornering the wumpus",
        lesson: [
            "There is only one wumpus, so it must be beside every stench.",
            " Work out where it is. Then tap a dark square where it cannot be, and that can hold \
             no pit.",
        ],
        reminder: "The one wumpus is beside every stench, and so nowhere else.",
        ideas: &[Idea::Cross, Idea::Wumpus],
        files: files!(2),
    },
    Chapter {
        title: "The arrow",
        lesson: [
            "When the wumpus bars the way, shoot it.",
            " Prove its square, press Shoot, and tap it. Its stench stays after it dies, and so \
             would a pit beneath it.",
        ],
        reminder: "Tap a square that you can prove safe, or shoot the wumpus once its square is proved.",
        ideas: &[Idea::Cross, Idea::Wumpus, Idea::Shot],
        files: files!(3),
    },
    Chapter {
        title: "Counting pits",
        lesson: [
            "The number of pits is above the board.",
            " If it takes all of them to explain the breezes, there are no others. Tap a dark \
             square where a pit would be one too many.",
        ],
        reminder: "When the breezes need every pit, there is none to spare for other squares.",
        ideas: Idea::ALL,
        files: files!(4),
    },
    Chapter {
        title: "The pack",
        lesson: [
            "Now there are several wumpuses, and an arrow for each.",
            " Two stenches may come from two of them. Count them as you counted pits, the dead \
             ones too.",
        ],
        reminder: "Count the wumpuses as you count the pits. A dead one still explains its stenches.",
        ideas: Idea::ALL,
        files: files!(5),
    },
];

impl Chapter {
    /// Counted from 1.
    pub(super) fn cave(&self, number: usize) -> Result<Cave> {
        cave_file::read(self.files[number - 1])
    }
}
