//! What the cave's symbols mean, and whether a cave fits a sentence over them.

mod question;
mod symbol;

use std::cell::RefCell;

pub use question::Question;
pub use symbol::{Atom, Symbol};

use super::{
    CaveClause, CaveLiteral, Evidence, History, Placement, Predicate, Theory, facts::Model,
    theory::SatProblem,
};
use crate::{
    logic::{Budget, Lit, Sentence, TooHard},
    world::cave::Thing,
};

/// A formula with no more ways to be true than this is tried one way at a time.
const FEW_WAYS: usize = 8;
/// What it costs to turn one connective or symbol into clauses, in a [`Budget`]'s steps.
const STEPS_A_CONNECTIVE: usize = 20;
const STEPS_FOR_A_CAVE: usize = 40_000_000;

/// A formula is a sentence about where things are, with percepts and safety written in those terms.
pub type Formula = Sentence<Placement>;

impl Symbol {
    /// Tests whether the symbol is true in this model of the cave.
    pub fn is_true_in(self, cave: &Model, history: &History) -> bool {
        Formula::meaning_of(self, history).is_true_in(cave)
    }
}

impl Formula {
    pub fn all(literals: impl IntoIterator<Item = CaveLiteral>) -> Self {
        Self::And(literals.into_iter().map(Self::from).collect())
    }

    /// The conjunction of the clauses.
    pub fn of_clauses(clauses: &[CaveClause]) -> Self {
        let disjunction = |clause: &CaveClause| match clause[..] {
            [unit] => unit.into(),
            _ => Self::Or(clause.iter().copied().map(Self::from).collect()),
        };
        Self::And(clauses.iter().map(disjunction).collect())
    }

    /// What a symbol means at this moment of the game.
    fn meaning_of(Symbol { atom, square }: Symbol, history: &History) -> Self {
        let there = |thing: Thing| Self::from(CaveLiteral::yes(thing, square));
        let sign = |of| {
            let sources = Evidence::sources(of, square, history.size());
            Self::Or(sources.into_iter().map(Self::from).collect())
        };
        match atom {
            Atom::Thing(Thing::Gold) if history.grabbed.contains(square) => Self::Constant(false),
            Atom::Thing(thing) => there(thing),
            Atom::Victim(scream) => Self::from(CaveLiteral::yes(Predicate::Victim(scream), square)),
            Atom::Sign(of) => sign(of),
            Atom::Safe => {
                // A living supmuw catches a fall, but it turns wild in a stench.
                let mut dangers = if history.supmuw_alive {
                    vec![
                        Self::And(vec![there(Thing::Pit), !there(Thing::Supmuw)]),
                        Self::And(vec![there(Thing::Supmuw), sign(Thing::Wumpus)]),
                    ]
                } else {
                    vec![there(Thing::Pit)]
                };
                let harmless = history.background().no_living_wumpus_now(square);
                dangers.extend(harmless.map(|ways| Self::all(ways.into_iter().map(|way| !way))));
                !Self::Or(dangers)
            }
        }
    }

    /// Tests whether the formula is true in this model of the cave.
    pub fn is_true_in(&self, cave: &Model) -> bool {
        self.value(&|&Placement { what, square }| cave[what].contains(square))
    }

    /// Finds a model that fits the history and makes the formula true. The model is made from the
    /// history alone, so it gives nothing of the true cave away.
    pub fn possible_cave(&self, history: &History) -> Result<Option<Model>, TooHard> {
        self.model_in(&mut Theory::of_history(history), &mut Budget::of(STEPS_FOR_A_CAVE))
    }

    /// A cave that fits the theory and makes this true.
    pub fn model_in(
        &self,
        theory: &mut Theory,
        budget: &mut Budget,
    ) -> Result<Option<Model>, TooHard> {
        budget.spend(self.size() * STEPS_A_CONNECTIVE)?;
        let Some(ways) = self.clauses(false, FEW_WAYS) else {
            return theory.model_of(|problem| self.encode(problem), budget);
        };
        // The formula is true exactly when some clause of its negation is false. So try making each
        // of those clauses false in turn.
        for way in ways {
            let assumptions: CaveClause = way.iter().map(|&literal| !literal).collect();
            if let Some(model) = theory.model_with(&assumptions, budget)? {
                return Ok(Some(model.clone()));
            }
        }
        Ok(None)
    }

    /// Tests whether the formula is true in every cave that fits the theory.
    pub fn is_entailed_by(
        &self,
        theory: &mut Theory,
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        Ok((!self.clone()).model_in(theory, budget)?.is_none())
    }

    /// Converts the formula, negated unless `holds`, to at most `most` clauses, or returns `None`.
    pub fn clauses(&self, holds: bool, most: usize) -> Option<Vec<CaveClause>> {
        Some(self.cnf(holds, most)?.into_iter().map(CaveClause::from).collect())
    }

    /// A literal of the SAT solver that is true just when the formula is.
    fn encode(&self, problem: &mut SatProblem) -> Lit {
        let problem = RefCell::new(problem);
        let sentence = self.substitute(&|&symbol| {
            Sentence::Symbol(problem.borrow_mut().literal(CaveLiteral { symbol, holds: true }))
        });
        problem.into_inner().solver.encode(&sentence, &|&literal| literal)
    }
}
