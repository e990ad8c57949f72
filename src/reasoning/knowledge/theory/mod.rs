//! A set of clauses and counts, which can be told more and asked what it entails.
//!
//! A literal is entailed when the theory and its negation have no model. Four means decide that,
//! the cheapest first: unit resolution and counting (`propagation`), the smallest covers of the
//! frontier's parts (`split`), a local search from the model in hand (`local_search`), and the SAT
//! solver (`problem`).

mod local_search;
mod problem;
mod propagation;
mod split;
mod verdicts;

use std::cell::OnceCell;

pub use problem::SatProblem;

use self::{local_search::LocalSearch, split::Split};
use super::{Background, CaveClause, CaveLiteral, Evidence, Facts, History, Model, Predicate};
use crate::{
    full_wasm::needs_full_wasm,
    logic::{Budget, Lit, TooHard},
    world::{cave::Thing, grid::SquareSet},
};

const STEPS_A_COPY: usize = 200;
const STEPS_A_CLAUSE: usize = 8;

/// How many of each thing there are, where that is told.
#[derive(Debug, Clone, Copy)]
struct Counts([Option<usize>; Thing::ALL.len()]);

impl Counts {
    fn of(&self, what: Predicate) -> Option<usize> {
        match what {
            Predicate::Has(thing) => self.0[thing as usize],
            Predicate::Victim(_) => Some(1),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Theory {
    counts: Counts,
    facts: Facts,
    /// The clauses that the facts do not satisfy yet, less their false literals.
    clauses: Vec<CaveClause>,
    stage: Readiness,
    search: LocalSearch,
    /// Made when first needed, after propagation.
    split: OnceCell<Split>,
}

/// How much reasoning has been done since the theory was last told something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Told,
    /// Unit resolution and counting give no more.
    Propagated,
    /// Propagation is finished, and the local search holds a model of the theory.
    Satisfiable,
    Unsatisfiable,
}

impl Theory {
    /// The rules, with the counts that the briefing tells.
    pub fn new(background: &Background) -> Self {
        let briefing = &background.briefing;
        let (size, counts) =
            (briefing.size, std::array::from_fn(|i| briefing.count(Thing::ALL[i])));
        let mut facts = Facts::unknown(size);
        for &thing in Thing::ALL.iter().filter(|&&thing| counts[thing as usize] == Some(0)) {
            facts.open[thing] = SquareSet::empty(size);
        }
        let mut theory = Self {
            counts: Counts(counts),
            facts,
            clauses: Vec::new(),
            stage: Readiness::Told,
            search: LocalSearch::new(size),
            split: OnceCell::new(),
        };
        theory.name_victims(background);
        theory
    }

    /// Adds the symbols of the victims that it does not know of yet.
    fn name_victims(&mut self, background: &Background) {
        let size = self.facts.size();
        for _ in self.facts.yes.victims()..background.named_victims() {
            self.facts.yes.add_victim(SquareSet::empty(size));
            self.facts.open.add_victim(SquareSet::full(size));
            self.search.add_victim(size);
            self.note_change();
        }
    }

    /// The rules and all the evidence so far.
    pub fn of_history(history: &History) -> Self {
        Self::of(&history.evidence, &history.background())
    }

    /// The rules and this evidence.
    pub fn of(evidence: &[Evidence], background: &Background) -> Self {
        let mut theory = Self::new(background);
        theory.tell(evidence, background);
        theory
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// The squares that an open clause mentions.
    pub fn touched(&self) -> SquareSet {
        let squares = self.clauses.iter().flatten().map(|literal| literal.symbol.square);
        SquareSet::of(self.facts.size(), squares)
    }

    /// The work of copying it and propagating in the copy, in a [`Budget`]'s steps.
    pub fn steps_to_copy(&self) -> usize {
        STEPS_A_COPY + self.clauses.len() * STEPS_A_CLAUSE
    }

    pub fn tell(&mut self, evidence: &[Evidence], background: &Background) {
        self.name_victims(background);
        for evidence in evidence {
            evidence.clauses(background, |clause| self.tell_clause(clause));
        }
    }

    fn tell_clause(&mut self, clause: &[CaveLiteral]) {
        if clause.iter().any(|&literal| self.facts.value(literal) == Some(true)) {
            return;
        }
        self.note_change();
        let open = clause.iter().copied().filter(|&literal| self.facts.value(literal).is_none());
        let open: CaveClause = open.collect();
        match open[..] {
            [] => self.stage = Readiness::Unsatisfiable,
            [unit] => self.facts.settle(unit),
            _ => self.clauses.push(open),
        }
    }

    /// Tells that the thing is on all of these open squares, or on none of them.
    fn tell_all(&mut self, thing: Thing, squares: &SquareSet, present: bool) {
        if self.facts.settle_all(thing, squares, present) {
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        if matches!(self.stage, Readiness::Propagated | Readiness::Satisfiable) {
            self.stage = Readiness::Told;
            self.split.take();
        }
    }

    pub fn entails(&mut self, literal: CaveLiteral, budget: &mut Budget) -> Result<bool, TooHard> {
        Ok(!self.is_satisfiable_with(&[!literal], budget)?)
    }

    pub fn is_satisfiable_with(
        &mut self,
        assumptions: &[CaveLiteral],
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        Ok(self.model_with(assumptions, budget)?.is_some())
    }

    /// A cave that fits the theory and the assumptions, if there is one.
    pub fn model_with(
        &mut self,
        assumptions: &[CaveLiteral],
        budget: &mut Budget,
    ) -> Result<Option<&Model>, TooHard> {
        self.propagate();
        let is_refuted = |&literal: &CaveLiteral| self.facts.value(literal) == Some(false);
        if assumptions.iter().any(is_refuted) || !self.is_satisfiable(budget)? {
            return Ok(None);
        }
        // If the assumptions alone make a clause false, there is no model. This is common after
        // many shots, and the SAT solver would be slow to see it, as it must count all the
        // wumpuses.
        if self.search.breaks_a_clause(assumptions, &self.clauses) {
            return Ok(None);
        }
        if !self.search.assume(assumptions, &self.facts, &self.clauses, &self.counts, budget)? {
            let Some(model) = self.problem(budget)?.solve(assumptions, budget)? else {
                return Ok(None);
            };
            self.search.model = model;
        }
        Ok(Some(&self.search.model))
    }

    /// A cave that fits the theory and a sentence, which `encode` gives to the SAT solver.
    pub(super) fn model_of(
        &mut self,
        encode: impl FnOnce(&mut SatProblem) -> Lit,
        budget: &mut Budget,
    ) -> Result<Option<Model>, TooHard> {
        self.propagate();
        if self.stage == Readiness::Unsatisfiable {
            return Ok(None);
        }
        let mut problem = self.problem(budget)?;
        let sentence = encode(&mut problem);
        problem.solver.add(&[sentence]);
        problem.solve(&[], budget)
    }

    /// Whether the theory has a model. If so, the local search holds one afterwards. The theory
    /// must have been propagated first.
    fn is_satisfiable(&mut self, budget: &mut Budget) -> Result<bool, TooHard> {
        if self.stage == Readiness::Propagated {
            if !self.search.restart(&self.facts, &self.clauses, &self.counts, budget)? {
                let Some(model) = self.problem(budget)?.solve(&[], budget)? else {
                    self.stage = Readiness::Unsatisfiable;
                    return Ok(false);
                };
                self.search.model = model;
            }
            self.stage = Readiness::Satisfiable;
        }
        Ok(self.stage == Readiness::Satisfiable)
    }

    fn problem(&self, budget: &mut Budget) -> Result<SatProblem<'_>, TooHard> {
        if self.split.get().is_none() {
            budget.spend(self.split().steps())?;
        }
        Ok(SatProblem::new(self, self.split()))
    }

    /// Few positions get this far, or on to the SAT solver, unless the pits are counted or there
    /// are several wumpuses.
    fn split(&self) -> &Split {
        needs_full_wasm();
        self.split.get_or_init(|| Split::of(self))
    }

    fn count(&self, what: impl Into<Predicate>) -> Option<usize> {
        self.counts.of(what.into())
    }

    /// How many of the thing are still to find, if its count is told.
    fn missing(&self, thing: Thing) -> Option<usize> {
        Some(self.count(thing)?.saturating_sub(self.facts.yes[thing].len()))
    }
}
