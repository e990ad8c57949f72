//! The thinker, a perfect player of puzzles. It decides which steps are free (need no inference)
//! and which idea each other step needs. The number of ideas that it uses is the cave's depth.
//!
//! The generator picks caves by their depth, so a change here would change the puzzle of every
//! date. Golden tests guard against that.

use super::{
    Claim, LONGEST_SIDE,
    bits::{Bits, Grid, each},
    clues::Dangers,
};
use crate::{
    named::named_enum,
    world::{
        cave::{Cave, Thing},
        engine::Briefing,
        grid::Square,
    },
};

named_enum! {
    /// Lists the kinds of inference that a puzzle may need, from the simplest.
    pub enum Idea as "idea" {
        Cross = "cross",
        Wumpus = "wumpus",
        Pits = "pits",
        Shot = "shot",
        /// Where the supmuw is, or that it would be a friend.
        Moo = "moo",
        /// The supmuw would catch a fall.
        Bridge = "bridge",
    }
}

impl Idea {
    /// Those of a cave with no supmuw.
    const CLASSIC: &[Self] = &[Self::Cross, Self::Wumpus, Self::Pits, Self::Shot];
}

/// The ideas that a perfect player uses, in order. Their number is the depth.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Depth(pub Vec<Idea>);

impl Depth {
    /// Measures the puzzle, or returns `None` if some gold takes a guess or the board is too large.
    pub fn of(cave: &Cave) -> Option<Self> {
        let size = cave.size();
        if size.width().max(size.height()) > LONGEST_SIDE {
            return None;
        }
        let mut thinker = Thinker::in_cave(cave);
        let gold = thinker.grid.bits(cave.all(Thing::Gold));
        let mut depth = Self::default();
        thinker.roam();
        while gold & !thinker.visited != 0 {
            depth.0.push(thinker.think()?);
        }
        Some(depth)
    }

    /// Each idea that is used, once, from the simplest.
    pub fn kinds(&self) -> impl Iterator<Item = Idea> {
        Idea::ALL.iter().copied().filter(|idea| self.contains(idea))
    }
}

impl std::ops::Deref for Depth {
    type Target = [Idea];

    fn deref(&self) -> &[Idea] {
        &self.0
    }
}

/// Holds a perfect player's knowledge. `breezes` and `stenches` cover the whole cave, but are
/// looked at only on visited squares.
#[derive(Debug, Clone)]
pub struct Thinker {
    pub grid: Grid,
    pub visited: Bits,
    breezes: Bits,
    stenches: Bits,
    /// The number of pits, if the player is told it.
    pub pits: Option<usize>,
    wumpuses: usize,
    /// Only a proved wumpus is shot, and from beside it, so the dead are known.
    pub dead: Bits,
    /// The squares that earlier counting has shown to hold no pit. The next field has those that
    /// counting or a kill has shown to hold no living wumpus.
    counted_pitless: Bits,
    counted_harmless: Bits,
}

impl Thinker {
    /// Makes a player who has visited only `start`, in a cave with these pits and wumpuses.
    pub fn new(grid: Grid, start: Bits, pits: Bits, wumpuses: Bits) -> Self {
        Self {
            grid,
            visited: start,
            breezes: grid.beside(pits),
            stenches: wumpuses | grid.beside(wumpuses),
            pits: Some(pits.count_ones() as usize),
            wumpuses: wumpuses.count_ones() as usize,
            dead: 0,
            counted_pitless: 0,
            counted_harmless: 0,
        }
    }

    pub fn in_cave(cave: &Cave) -> Self {
        let grid = Grid::new(cave.size());
        let [pits, wumpuses] = [Thing::Pit, Thing::Wumpus].map(|thing| grid.bits(cave.all(thing)));
        let start = grid.bit(cave.start(0).square);
        Self {
            pits: Briefing::of(cave).count(Thing::Pit),
            ..Self::new(grid, start, pits, wumpuses)
        }
    }

    /// Returns the frontier: the unvisited squares that are adjacent to a visited square.
    pub fn frontier(&self) -> Bits {
        self.grid.beside(self.visited) & !self.visited
    }

    /// The squares of the frontier that need no thought.
    pub fn free(&self) -> Bits {
        let beside_calm = self.grid.beside(self.visited & !self.breezes & !self.stenches);
        let no_pit = self.beside_no(self.breezes);
        let no_wumpus = self.beside_no(self.stenches) | self.counted_harmless;
        let counted = self.counted_pitless & no_wumpus | self.counted_harmless & no_pit;
        self.frontier() & (beside_calm | counted)
    }

    /// Takes every free step.
    pub fn roam(&mut self) {
        while let free @ 1.. = self.free() {
            self.visited |= free;
        }
    }

    /// Uses the first idea that opens a square, and roams on. Of two wumpuses it shoots the one
    /// further west.
    pub fn think(&mut self) -> Option<Idea> {
        let (idea, squares) = self.openings()?;
        match idea {
            Idea::Cross => self.visited |= squares,
            _ => self.learn(idea, self.grid.bit(self.grid.squares(squares).min()?)),
        }
        self.roam();
        Some(idea)
    }

    /// The first idea that opens any squares, and those squares.
    pub fn openings(&self) -> Option<(Idea, Bits)> {
        let opened_by = |idea| match idea {
            Idea::Shot => {
                each(self.frontier() & self.pitless()).filter(|&lair| self.is_lair(lair)).sum()
            }
            _ => self.entered_by(idea),
        };
        Idea::CLASSIC.iter().map(|&idea| (idea, opened_by(idea))).find(|&(_, squares)| squares != 0)
    }

    /// Returns the simplest idea that proves a claim about a square of the frontier, if any does.
    pub fn idea_behind(&self, claim: Claim) -> Option<Idea> {
        let square = self.grid.bit(claim.square);
        if claim.shoots {
            return self.is_lair(square).then_some(Idea::Shot);
        }
        let mut ideas = [Idea::Cross, Idea::Wumpus, Idea::Pits].into_iter();
        ideas.find(|&idea| self.entered_by(idea) & square != 0)
    }

    /// Says whether a pit, or a living wumpus, is proved to be on the square: `None` if it is not,
    /// `Some(None)` if one warning proves it alone, and `Some(Some(idea))` if the proof needs
    /// counting.
    pub fn danger(&self, thing: Thing, square: Square) -> Option<Option<Idea>> {
        let (clues, idea) = match thing {
            Thing::Pit => (self.pit_clues(), Idea::Pits),
            _ => (self.wumpus_clues(), Idea::Wumpus),
        };
        let square = self.grid.bit(square);
        clues.proves(square).then(|| (!clues.warnings.contains(&square)).then_some(idea))
    }

    /// Remembers every square that the idea's counting rules out now, so that entering those
    /// squares later does not add to the depth. For a shot, it also records the wumpus on `square`
    /// as dead.
    pub fn learn(&mut self, idea: Idea, square: Bits) {
        if idea >= Idea::Wumpus {
            self.counted_harmless |= self.wumpus_clues().counted_out();
        }
        if idea >= Idea::Pits {
            self.counted_pitless |= self.pit_clues().counted_out();
        }
        if idea == Idea::Shot {
            self.dead |= square;
            self.counted_harmless |= square;
        }
    }

    /// The squares of the frontier that are safe by this idea and the simpler ones.
    fn entered_by(&self, idea: Idea) -> Bits {
        let (no_pit, no_wumpus) = (self.beside_no(self.breezes), self.beside_no(self.stenches));
        self.frontier()
            & match idea {
                Idea::Cross => no_pit & no_wumpus,
                Idea::Wumpus => (no_pit | self.counted_pitless) & self.harmless(),
                _ => self.pitless() & self.harmless(),
            }
    }

    /// Whether a living wumpus is proved to be there.
    fn is_lair(&self, square: Bits) -> bool {
        square & self.dead == 0 && self.wumpus_clues().proves(square)
    }

    /// The squares that are proved to hold no pit.
    fn pitless(&self) -> Bits {
        let clues = self.pit_clues();
        !clues.suspects | clues.counted_out()
    }

    /// The squares that are proved to hold no living wumpus.
    fn harmless(&self) -> Bits {
        let clues = self.wumpus_clues();
        !clues.suspects | clues.counted_out()
    }

    /// The squares beside a visited one that lacks the warning.
    fn beside_no(&self, warnings: Bits) -> Bits {
        self.grid.beside(self.visited & !warnings)
    }

    fn pit_clues(&self) -> Dangers {
        let suspects = self.grid.all & !self.visited & !self.beside_no(self.breezes);
        self.clues(suspects, self.breezes, self.pits)
    }

    /// What is known of the living wumpuses. A stench on or beside a dead one is already explained,
    /// so it is left out.
    fn wumpus_clues(&self) -> Dangers {
        let suspects = self.grid.all & !self.visited & !self.beside_no(self.stenches) & !self.dead;
        let living = self.wumpuses - self.dead.count_ones() as usize;
        self.clues(
            suspects,
            self.stenches & !self.dead & !self.grid.beside(self.dead),
            Some(living),
        )
    }

    fn clues(&self, suspects: Bits, warned: Bits, count: Option<usize>) -> Dangers {
        let warnings = each(self.visited & warned).map(|at| self.grid.beside(at) & suspects);
        Dangers { suspects, warnings: warnings.collect(), count }
    }
}
