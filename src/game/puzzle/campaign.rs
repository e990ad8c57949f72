//! The campaign. Links and stored stars name its caves, so a cave never changes.

use super::Idea;
use crate::{
    error::Result,
    game::{formats::cave_file, scene::Art},
    world::cave::Cave,
};

pub const CAVES_A_CHAPTER: usize = 7;

pub struct Chapter {
    pub title: &'static str,
    /// The picture beside its title.
    pub emblem: Art,
    /// What its first cave says, a line at a time: a lead, and the rest.
    pub lesson: &'static [[&'static str; 2]],
    /// What each of its other caves says. The last serves for all that follow.
    pub reminders: &'static [&'static str],
    /// The idea that its first cave works through.
    pub new_idea: Idea,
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

pub const CHAPTERS: [Chapter; 6] = [
    Chapter {
        title: "Two warnings",
        emblem: Art::Breeze,
        lesson: &[[
            "Find the gold, without a guess.",
            "Your explorer walks wherever it is plainly safe. When it stops, you must prove which \
             dark square to open next.",
        ]],
        reminders: &[
            "Look for a dark square with one neighbour that has no breeze, and one that has no \
             stench. Only a proof counts: a guess is a slip, even if it is lucky.",
            "Tap a lit square to see what its warnings rule out. That costs nothing.",
            "Marks help you think, and cost nothing. Flick down on a dark square to mark a pit, and \
             up to mark a wumpus.",
            "Look for a dark square with one neighbour that has no breeze, and one that has no stench.",
        ],
        new_idea: Idea::Cross,
        files: files!(1),
    },
    Chapter {
        title: "Cornering the wumpus",
        emblem: Art::Wumpus,
        lesson: &[[
            "There is only one wumpus.",
            "So it must be beside every stench. A square that is not beside them all cannot hold it.",
        ]],
        reminders: &["A square that is not beside every stench cannot hold the one wumpus."],
        new_idea: Idea::Wumpus,
        files: files!(2),
    },
    Chapter {
        title: "The arrow",
        emblem: Art::DeadWumpus,
        lesson: &[[
            "When the wumpus bars the way, shoot it.",
            "You must prove its square first. Its stench stays after it dies. If it hung over a \
             pit, the pit stays too.",
        ]],
        reminders: &[
            "Tap a square that you can prove safe, or shoot the wumpus once its square is proved.",
        ],
        new_idea: Idea::Shot,
        files: files!(3),
    },
    Chapter {
        title: "Counting pits",
        emblem: Art::Pit,
        lesson: &[[
            "The pits are counted for you, at the top.",
            "If it takes all of them to explain some breezes, there can be no pit anywhere else.",
        ]],
        reminders: &["When the breezes need every pit, there is none to spare for other squares."],
        new_idea: Idea::Pits,
        files: files!(4),
    },
    Chapter {
        title: "The pack",
        emblem: Art::Stench,
        lesson: &[[
            "Now there are several wumpuses.",
            "You have an arrow for each. Two stenches may come from two of them, so count them as \
             you counted pits.",
        ]],
        reminders: &[
            "Count the wumpuses as you count the pits. A dead one still explains its stenches.",
        ],
        new_idea: Idea::Wumpus,
        files: files!(5),
    },
    Chapter {
        title: "The supmuw",
        emblem: Art::Supmuw,
        lesson: &[
            [
                "The supmuw lives down here.",
                "Its moo, a pink note, is heard on all eight squares around it, diagonals too.",
            ],
            [
                "Beside the wumpus it is wild, and eats you.",
                "Anywhere else it is a friend. A friend in a pit catches you, so that you can cross.",
            ],
        ],
        reminders: &[
            "You need not know where the supmuw is. If no wumpus can be on or beside a square, the \
             supmuw would be a friend there.",
            "The supmuw is near every moo, and near no lit square without one. This one is wild.",
            "Find the supmuw. If it is sure to be a friend, a pit beneath it is a bridge.",
            "A bridge holds only if the supmuw is a friend, so corner the wumpus first.",
            "A dead wumpus still stinks, so a supmuw beside it stays wild.",
            "The pit beneath the supmuw is one of the pits that you count.",
        ],
        new_idea: Idea::Moo,
        files: files!(6),
    },
];

impl Chapter {
    /// Counted from 1.
    pub(super) fn cave(&self, number: usize) -> Result<Cave> {
        cave_file::read(self.files[number - 1])
    }
}
