//! One question for the SAT solver, made as small as it can be.
//!
//! The solver gets only the symbols that some clause mentions. The other squares are called spare:
//! if a total is known, they hold whichever things the solver does not place. A part of the
//! frontier that no other clause mentions is also kept from the solver. The things are put on its
//! smallest cover, and its other squares become spare.

use rustc_hash::FxHashMap;

use super::{
    Theory,
    split::{CountedPart, Split},
};
use crate::{
    logic::{Budget, Lit, Solver, TooHard},
    reasoning::knowledge::{CaveLiteral, Facts, Model, Predicate},
    world::cave::Thing,
};

/// What it costs to set up a solver, in a budget's steps.
const STEPS_A_PROBLEM: usize = 1000;

pub struct SatProblem<'a> {
    theory: &'a Theory,
    split: &'a Split,
    pub solver: Solver,
    variables: FxHashMap<CaveLiteral, Lit>,
    /// The keys of `variables`, in the order they were made.
    symbols: Vec<CaveLiteral>,
    /// What is placed without the solver is in `yes`, and the spare squares are in `open`.
    outside: Facts,
}

impl<'a> SatProblem<'a> {
    pub(super) fn new(theory: &'a Theory, split: &'a Split) -> Self {
        let mut problem = Self {
            theory,
            split,
            solver: Solver::default(),
            variables: FxHashMap::default(),
            symbols: Vec::new(),
            outside: theory.facts.clone(),
        };
        split.other_clauses.iter().for_each(|clause| problem.add(clause.iter().copied()));
        problem
    }

    /// The solver's name for a literal.
    pub fn literal(&mut self, literal: CaveLiteral) -> Lit {
        if let Some(value) = self.theory.facts.value(literal) {
            return self.solver.constant(value);
        }
        let symbol = literal.positive();
        let variable = self.variables.get(&symbol).copied().unwrap_or_else(|| self.declare(symbol));
        if literal.holds { variable } else { !variable }
    }

    fn declare(&mut self, symbol: CaveLiteral) -> Lit {
        let variable = self.solver.fresh();
        self.variables.insert(symbol, variable);
        self.symbols.push(symbol);
        self.outside.settle(!symbol);
        // A wall that nothing mentions can be left out, and then excludes nothing.
        if symbol.symbol.what == Thing::Wall {
            symbol.excludes().for_each(|excluded| self.add([!symbol, excluded]));
        }
        variable
    }

    fn add(&mut self, clause: impl IntoIterator<Item = CaveLiteral>) {
        let clause: Vec<Lit> = clause.into_iter().map(|literal| self.literal(literal)).collect();
        self.solver.add(&clause);
    }

    /// A model of the theory, of what was added, and of the assumptions.
    pub(super) fn solve(
        mut self,
        assumptions: &[CaveLiteral],
        budget: &mut Budget,
    ) -> Result<Option<Model>, TooHard> {
        let split = self.split;
        let frontier: usize = split.parts.iter().map(|counted| counted.part.squares.len()).sum();
        budget.spend(STEPS_A_PROBLEM + frontier)?;
        // Assumptions about a part are left to `take_part`, which decides whether the solver needs
        // to see that part at all.
        for &assumption in assumptions {
            if !split.parts.iter().any(|part| part.has(assumption)) {
                self.add([assumption]);
            }
        }
        for part in &split.parts {
            if !self.take_part(part, assumptions, budget)? {
                return Ok(None);
            }
        }
        for what in self.outside.yes.predicates() {
            self.add_count(what, budget)?;
        }
        Ok(self.solver.is_satisfiable(budget)?.then(|| self.into_model()))
    }

    /// Places the part's smallest cover, or else gives the part to the solver. It says `false` if
    /// the assumptions leave the part no cover.
    fn take_part(
        &mut self,
        counted: &CountedPart,
        assumptions: &[CaveLiteral],
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        let CountedPart { thing, part, covers } = counted;
        let symbol = |square| CaveLiteral::yes(*thing, square);
        let own: Vec<CaveLiteral> =
            assumptions.iter().copied().filter(|&a| counted.has(a)).collect();
        let is_apart =
            part.squares.iter().all(|&square| self.outside.open.satisfies(symbol(square)));
        let Some(covers) = covers.as_ref().filter(|_| is_apart) else {
            for clause in &part.clauses {
                self.add(clause.iter().map(|&place| symbol(part.squares[place])));
            }
            own.into_iter().for_each(|assumption| self.add([assumption]));
            return Ok(true);
        };
        let cover = if own.is_empty() {
            Some(covers.smallest().to_vec())
        } else {
            budget.spend(covers.steps() * own.len())?;
            covers.smallest_with(&own)
        };
        let Some(cover) = cover else { return Ok(false) };
        cover.into_iter().map(symbol).chain(own).for_each(|literal| self.outside.settle(literal));
        Ok(true)
    }

    /// Adds the constraint on the thing's total. The solver may not place more than remain, and
    /// must place enough that the rest fit on the spare squares.
    fn add_count(&mut self, what: Predicate, budget: &mut Budget) -> Result<(), TooHard> {
        let Some(count) = self.theory.count(what) else { return Ok(()) };
        let Some(most) = count.checked_sub(self.outside.yes[what].len()) else {
            self.solver.add(&[]);
            return Ok(());
        };
        let least = most.saturating_sub(self.outside.open[what].len());
        let symbols = self.symbols.iter().filter(|symbol| symbol.symbol.what == what);
        let inputs: Vec<Lit> = symbols.map(|symbol| self.variables[symbol]).collect();
        self.solver.add_count(&inputs, least, most, budget)
    }

    fn into_model(self) -> Model {
        let Facts { yes: mut model, open: spare } = self.outside;
        for &symbol in &self.symbols {
            if self.solver.is_true(self.variables[&symbol]) {
                model.assign(symbol);
            }
        }
        for what in spare.predicates() {
            let missing = self.theory.count(what).map_or(0, |count| count - model[what].len());
            model[what].extend(spare[what].iter().take(missing));
        }
        model
    }
}
