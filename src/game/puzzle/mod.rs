//! Puzzles: fair caves in which only thought counts. `docs/reference/rules.md` has the rules.

mod argument;
mod attempt;
mod bits;
mod campaign;
mod clues;
pub mod diagram;
mod generator;
mod name;
mod play;
mod progress;
mod slip;
mod solving;
pub mod teaching;
mod thinker;
pub mod view;
mod warnings;
pub mod words;

pub use argument::{Absence, Argument, Group, Presence, SupmuwGround};
pub use attempt::{Attempt, Claim, Cost, Mark, Penalty, Replay, Solved, Spoiler};
pub(crate) use bits::{Bits, Grid, pick};
pub use campaign::{CAVES_A_CHAPTER, CHAPTERS};
pub use generator::{DEEPEST, Goal};
pub use name::Name;
pub use play::{PuzzlePlay, PuzzleRequest, Reply, shown_mark};
pub use progress::{Progress, Streak};
pub use slip::Slip;
pub use solving::Solving;
pub(crate) use thinker::Thinker;
pub use thinker::{Depth, Idea};

use crate::{
    error::{Result, error, require},
    game::kinds::classic,
    world::cave::{Cave, Pits, Rules, Setup, Thing},
};

/// The longest side of a puzzle. Squares are then large enough to tap on a phone, and a set of
/// squares fits in 64 bits.
pub const LONGEST_SIDE: u8 = 8;

/// A puzzle is a named cave in which all the gold can be reached by inference, with no guess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub name: Name,
    pub cave: Cave,
    pub depth: Depth,
}

impl Puzzle {
    /// Builds the puzzle with this name.
    pub fn named(name: Name) -> Result<Self> {
        let cave = match &name {
            Name::Campaign { chapter, cave } => CHAPTERS[chapter - 1].cave(*cave)?,
            Name::Dated(date) => Goal::of_date(*date).cave(date.seed())?,
            Name::Fresh { depth, seed } => Goal::of_depth(*depth).cave(*seed)?,
            Name::Drawn(cave) => under_puzzle_rules(cave)?,
        };
        let depth =
            if cave.supmuw().is_some() { depth_by_solving(&cave) } else { Depth::of(&cave) };
        let depth =
            depth.ok_or_else(|| error!(Invalid, "some gold cannot be reached without a guess"))?;
        require!(!depth.is_empty(), Invalid, "the gold can be reached without a thought");
        Ok(Self { name, cave: cave.promised_fair(), depth })
    }

    /// The puzzle that somebody's own cave makes.
    pub fn drawn(cave: &Cave) -> Result<Self> {
        Self::named(Name::Drawn(Box::new(under_puzzle_rules(cave)?)))
    }
}

fn depth_by_solving(cave: &Cave) -> Option<Depth> {
    let mut solving = Solving::begin(cave, &mut |_, _| {});
    while let Some((claim, idea)) = solving.next_thought() {
        solving.carry_out(claim, idea, &mut |_, _| {});
    }
    solving.is_solved().then_some(Depth(solving.ideas))
}

/// The same cave with its pits counted, and an arrow for each wumpus. With fewer arrows, the choice
/// of a wumpus would be a guess.
fn under_puzzle_rules(like: &Setup) -> Result<Cave> {
    let size = like.size();
    require!(like.rules.game == &classic::RULEBOOK, Unsupported, "a puzzle is a Classic cave");
    require!(
        size.width().max(size.height()) <= LONGEST_SIDE,
        Unsupported,
        "a puzzle has at most {LONGEST_SIDE} squares a side"
    );
    let pits = Pits::Exactly(like.all(Thing::Pit).len());
    let mut setup = like.clone();
    (setup.rules, setup.fair) = (Rules { pits, ..Rules::of(&classic::RULEBOOK) }, false);
    Ok(setup.validate()?)
}
