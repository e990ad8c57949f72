//! A set of clauses and counts, and the verdict it gives on every symbol.
//!
//! A literal is proved when its negation has no model. Three means decide that, cheapest first:
//! unit resolution and counting, here; bending the model in hand, in `witness`; and the SAT solver.

use super::{Clause, Evidence, Facts, Literal, facts::Model, sat, witness::Witness};
use crate::{
    cave::Thing,
    engine::Briefing,
    grid::{Size, SquareSet},
};

#[derive(Debug, Clone)]
pub struct Theory {
    /// How many of each thing there are, where that is told.
    counts: [Option<usize>; 5],
    facts: Facts,
    /// The clauses that the facts do not satisfy yet, less their false literals.
    clauses: Vec<Clause>,
    contradictory: bool,
    /// Whether `facts`, `clauses` and `witness` take in everything that was told.
    prepared: bool,
    witness: Witness,
}

impl Theory {
    /// The rules, with the counts that the briefing tells.
    pub fn new(briefing: &Briefing) -> Self {
        Self::with_counts(
            briefing.size,
            std::array::from_fn(|thing| briefing.count(Thing::ALL[thing])),
        )
    }

    fn with_counts(size: Size, counts: [Option<usize>; 5]) -> Self {
        let mut facts = Facts::unknown(size);
        for &thing in Thing::ALL.iter().filter(|&&thing| counts[thing as usize] == Some(0)) {
            facts.open[thing] = SquareSet::empty(size);
        }
        let witness = Witness::new(size);
        Self { counts, facts, clauses: Vec::new(), contradictory: false, prepared: false, witness }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    pub fn count(&self, thing: Thing) -> Option<usize> {
        self.counts[thing as usize]
    }

    pub fn learn(&mut self, evidence: Evidence) {
        evidence.clauses(self.facts.size(), |clause| self.tell(clause));
    }

    pub fn tell(&mut self, clause: &[Literal]) {
        if clause.iter().any(|&literal| self.facts.value(literal) == Some(true)) {
            return;
        }
        self.prepared = false;
        let open = clause.iter().copied().filter(|&literal| self.facts.value(literal).is_none());
        let open: Clause = open.collect();
        match open[..] {
            [] => self.contradictory = true,
            [unit] => self.facts.settle(unit),
            _ => self.clauses.push(open),
        }
    }

    /// A cave that fits the theory and the assumptions, if there is one.
    pub fn model_with(&mut self, assumptions: &[Literal]) -> Option<&Model> {
        self.prepare();
        let refuted = assumptions.iter().any(|&literal| self.facts.value(literal) == Some(false));
        if self.contradictory || refuted {
            return None;
        }
        if !self.witness.bend(&self.facts, &self.clauses, &self.counts, assumptions) {
            self.witness.model = sat::solve(self, assumptions)?;
        }
        Some(&self.witness.model)
    }

    pub fn allows(&mut self, assumptions: &[Literal]) -> bool {
        self.model_with(assumptions).is_some()
    }

    /// Settles every symbol that can be settled.
    pub fn conclude(&mut self) {
        self.prepare();
        let mut proved: Vec<(Thing, SquareSet, bool)> = Vec::new();
        let size = self.facts.size();
        let touched = self.touched();
        let alone = touched.iter().map(|square| (square, None));
        let classes = self.untouched_classes(&touched);
        let together = classes.iter().filter_map(|class| Some((class.first()?, Some(class))));
        for (square, class) in alone.chain(together) {
            for &thing in Thing::ALL {
                if !self.facts.open[thing].contains(square) {
                    continue;
                }
                // The model in hand already shows one side to be possible.
                let present = self.witness.model[thing].contains(square);
                if !self.allows(&[Literal { square, thing, present: !present }]) {
                    let squares = class.cloned().unwrap_or_else(|| SquareSet::of(size, [square]));
                    proved.push((thing, squares, present));
                }
            }
        }
        for (thing, squares, present) in proved {
            self.facts.settle_all(thing, &squares, present);
            self.prepared = false;
        }
        self.prepare();
    }

    /// The squares that an open clause mentions.
    pub fn touched(&self) -> SquareSet {
        SquareSet::of(
            self.facts.size(),
            self.clauses.iter().flatten().map(|literal| literal.square),
        )
    }

    /// Squares that no clause mentions, and that have the same symbols open, can trade places in
    /// any model: one answers for all.
    fn untouched_classes(&self, touched: &SquareSet) -> Vec<SquareSet> {
        let open = &self.facts.open;
        let any_open = Thing::ALL
            .iter()
            .fold(SquareSet::empty(touched.size()), |any, &thing| any | &open[thing]);
        let mut rest = any_open - touched;
        let mut classes = Vec::new();
        while let Some(square) = rest.first() {
            let class = Thing::ALL.iter().fold(rest.clone(), |class, &thing| {
                if open[thing].contains(square) {
                    class & &open[thing]
                } else {
                    class - &open[thing]
                }
            });
            rest -= &class;
            classes.push(class);
        }
        classes
    }

    fn prepare(&mut self) {
        if self.prepared || self.contradictory {
            return;
        }
        self.propagate();
        if !self.contradictory && !self.witness.refit(&self.facts, &self.clauses, &self.counts) {
            match sat::solve(self, &[]) {
                Some(model) => self.witness.model = model,
                None => self.contradictory = true,
            }
        }
        self.prepared = true;
    }

    /// Unit resolution and counting, until neither gives more.
    fn propagate(&mut self) {
        loop {
            let mut changed = self.resolve_units();
            changed |= self.keep_walls_empty();
            for &thing in Thing::ALL {
                changed |= self.apply_count(thing);
            }
            if !changed || self.contradictory {
                return;
            }
        }
    }

    fn resolve_units(&mut self) -> bool {
        let Self { facts, clauses, contradictory, .. } = self;
        let mut changed = false;
        clauses.retain_mut(|clause| {
            if clause.iter().any(|&literal| facts.value(literal) == Some(true)) {
                return false;
            }
            clause.retain(|literal| facts.value(*literal).is_none());
            match clause[..] {
                [] => *contradictory = true,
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
            self.contradictory |= !(&filled & &walls).is_empty();
            changed |= self.facts.settle_all(thing, &walls, false);
            changed |= self.facts.settle_all(Thing::Wall, &filled, false);
        }
        changed
    }

    fn apply_count(&mut self, thing: Thing) -> bool {
        let Some(count) = self.count(thing) else { return false };
        let (found, open) = (self.facts.yes[thing].len(), self.facts.open[thing].clone());
        if found > count || found + open.len() < count {
            self.contradictory = true;
            return false;
        }
        if found == count || found + open.len() == count {
            return self.facts.settle_all(thing, &open, found < count);
        }
        if found + 1 < count {
            return false;
        }
        // The last one must answer every clause that asks for one.
        let wants_one = |literal: &Literal| {
            literal.thing == thing && literal.present && open.contains(literal.square)
        };
        let asks = |clause: &&Clause| clause.iter().all(wants_one);
        let candidates =
            self.clauses.iter().filter(asks).fold(open.clone(), |candidates, clause| {
                candidates
                    & &SquareSet::of(open.size(), clause.iter().map(|literal| literal.square))
            });
        self.facts.settle_all(thing, &(open - &candidates), false)
    }
}
