//! The inferences that take one clause or one count, and need no search.

use super::{Readiness, Theory};
use crate::{
    reasoning::knowledge::{CaveClause, CaveLiteral, Predicate},
    world::{cave::Thing, grid::SquareSet},
};

impl Theory {
    /// Unit resolution and counting, until neither gives more.
    pub(super) fn propagate(&mut self) {
        while self.stage == Readiness::Told {
            let mut changed = self.resolve_units();
            changed |= self.keep_walls_empty();
            for what in self.facts.yes.predicates() {
                changed |= self.apply_count(what);
            }
            if !changed && self.stage == Readiness::Told {
                self.stage = Readiness::Propagated;
            }
        }
    }

    fn resolve_units(&mut self) -> bool {
        let Self { facts, clauses, stage, .. } = self;
        let mut changed = false;
        clauses.retain_mut(|clause| {
            if clause.iter().any(|&literal| facts.value(literal) == Some(true)) {
                return false;
            }
            clause.retain(|literal| facts.value(*literal).is_none());
            match clause[..] {
                [] => *stage = Readiness::Unsatisfiable,
                [unit] => {
                    facts.settle(unit);
                    changed = true;
                }
                _ => return true,
            }
            false
        });
        changed
    }

    fn keep_walls_empty(&mut self) -> bool {
        if self.count(Thing::Wall) == Some(0) {
            return false;
        }
        let walls = self.facts.yes[Thing::Wall].clone();
        let mut changed = false;
        for thing in [Thing::Pit, Thing::Wumpus, Thing::Gold, Thing::Supmuw] {
            let filled = self.facts.yes[thing].clone();
            if !(&filled & &walls).is_empty() {
                self.stage = Readiness::Unsatisfiable;
            }
            changed |= self.facts.settle_all(thing, &walls, false);
            changed |= self.facts.settle_all(Thing::Wall, &filled, false);
        }
        changed
    }

    fn apply_count(&mut self, what: Predicate) -> bool {
        let Some(count) = self.count(what) else { return false };
        let (found, open) = (self.facts.yes[what].len(), self.facts.open[what].clone());
        if found > count || found + open.len() < count {
            self.stage = Readiness::Unsatisfiable;
            return false;
        }
        if found == count || found + open.len() == count {
            return self.facts.settle_all(what, &open, found < count);
        }
        if found + 1 < count {
            return false;
        }
        // Exactly one is left to find, so it must be on a square that is common to all the clauses
        // of the form "the thing is on one of these squares".
        let wants_one = |literal: &CaveLiteral| {
            literal.symbol.what == what && literal.holds && open.contains(literal.symbol.square)
        };
        let asks = |clause: &&CaveClause| clause.iter().all(wants_one);
        let candidates =
            self.clauses.iter().filter(asks).fold(open.clone(), |candidates, clause| {
                candidates
                    & &SquareSet::of(
                        open.size(),
                        clause.iter().map(|literal| literal.symbol.square),
                    )
            });
        self.facts.settle_all(what, &(open - &candidates), false)
    }
}
