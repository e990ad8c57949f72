//! The smallest number of pits, or of another thing, that can explain a part of the frontier.
//!
//! A cover is a set of squares that would satisfy all the part's clauses if each held the thing.
//! Adding a square to a cover leaves it a cover, so a part can hold any number of things from the
//! size of its smallest cover up to its number of squares.

use super::{Branch, Part, Sweep};
use crate::{
    reasoning::knowledge::CaveLiteral,
    world::{cave::Thing, grid::Square},
};

/// More than any board holds. Sums of a few of these still fit a `usize`.
const IMPOSSIBLE: usize = 1 << 24;

#[derive(Debug, Clone)]
pub struct Covers {
    thing: Thing,
    squares: Vec<Square>,
    sweep: Sweep,
    smallest: Vec<Square>,
}

impl Covers {
    /// `None` if the part is too wide.
    pub fn of(part: &Part, thing: Thing) -> Option<Self> {
        let (squares, sweep) = (part.squares.clone(), Sweep::of(part)?);
        let mut covers = Self { thing, squares, sweep, smallest: Vec::new() };
        covers.smallest = covers.smallest_with(&[])?;
        Some(covers)
    }

    pub fn smallest(&self) -> &[Square] {
        &self.smallest
    }

    /// The work of one pass over the sweep.
    pub fn steps(&self) -> usize {
        self.sweep.branches.len()
    }

    /// A smallest cover among those that make the assumptions true.
    pub fn smallest_with(&self, assumptions: &[CaveLiteral]) -> Option<Vec<Square>> {
        let is_allowed = |branch: Branch| !assumptions.contains(&!self.literal(branch));
        let still_needed = self.fewest_after(is_allowed);
        let (mut cover, mut state) = (Vec::new(), 0);
        for &branch in self.sweep.branches.iter().filter(|&&branch| is_allowed(branch)) {
            let is_best = still_needed[state] == cost(branch) + still_needed[branch.to()];
            if branch.from() == state && is_best {
                cover.extend(branch.present.then(|| self.squares[branch.place()]));
                state = branch.to();
            }
        }
        (still_needed[0] < IMPOSSIBLE).then_some(cover)
    }

    /// The literals that hold in every cover of at most this many squares.
    pub fn entailed_by_at_most(&self, most: usize) -> Vec<CaveLiteral> {
        let (placed, still_needed) = (self.fewest_before(), self.fewest_after(|_| true));
        let fits = |branch: Branch| {
            placed[branch.from()] + cost(branch) + still_needed[branch.to()] <= most
        };
        let mut entailed = Vec::new();
        for branches in self.sweep.branches.chunk_by(|a, b| a.place() == b.place()) {
            let square = self.squares[branches[0].place()];
            for present in [false, true] {
                if !branches.iter().any(|&branch| branch.present == present && fits(branch)) {
                    entailed.push(!CaveLiteral::new(self.thing, square, present));
                }
            }
        }
        entailed
    }

    fn literal(&self, branch: Branch) -> CaveLiteral {
        CaveLiteral::new(self.thing, self.squares[branch.place()], branch.present)
    }

    /// For each state, the fewest of the thing on a path that leads to it.
    fn fewest_before(&self) -> Vec<usize> {
        let mut fewest = vec![IMPOSSIBLE; self.sweep.states];
        fewest[0] = 0;
        for &branch in &self.sweep.branches {
            fewest[branch.to()] = fewest[branch.to()].min(fewest[branch.from()] + cost(branch));
        }
        fewest
    }

    /// For each state, the fewest of the thing on a path from it to the end.
    fn fewest_after(&self, is_allowed: impl Fn(Branch) -> bool) -> Vec<usize> {
        let mut fewest = vec![IMPOSSIBLE; self.sweep.states];
        fewest[self.sweep.last_state()] = 0;
        for &branch in self.sweep.branches.iter().rev().filter(|&&branch| is_allowed(branch)) {
            fewest[branch.from()] = fewest[branch.from()].min(cost(branch) + fewest[branch.to()]);
        }
        fewest
    }
}

fn cost(branch: Branch) -> usize {
    usize::from(branch.present)
}
