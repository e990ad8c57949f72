//! The SAT solver, behind one file. Each question gets a solver of its own with only the symbols
//! that open clauses mention; the others take up the slack in the counts.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use rustc_hash::FxHashMap;

use super::{Clause, Literal, Theory, facts::Model};
use crate::cave::Thing;

/// A model of the theory and the assumptions.
pub fn solve(theory: &Theory, assumptions: &[Literal]) -> Option<Model> {
    let mut problem = Problem::new(theory);
    for &assumption in assumptions {
        let literal = problem.literal(assumption);
        problem.add(&[literal]);
    }
    problem.solve()
}

pub struct Problem<'a> {
    theory: &'a Theory,
    solver: BasicSolver,
    truth: Lit,
    variables: FxHashMap<Literal, Lit>,
    /// The keys of `variables`, in the order they were made.
    symbols: Vec<Literal>,
}

impl<'a> Problem<'a> {
    pub fn new(theory: &'a Theory) -> Self {
        let mut solver = BasicSolver::default();
        let truth = Lit::new(solver.new_var_default(), true);
        let mut problem =
            Self { theory, solver, truth, variables: FxHashMap::default(), symbols: Vec::new() };
        problem.add(&[truth]);
        for clause in linked_together(theory.clauses()) {
            let literals: Vec<Lit> =
                clause.iter().map(|&literal| problem.literal(literal)).collect();
            problem.add(&literals);
        }
        problem
    }

    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    pub fn add(&mut self, clause: &[Lit]) {
        self.solver.add_clause_reuse(&mut clause.to_vec());
    }

    pub fn constant(&self, value: bool) -> Lit {
        if value { self.truth } else { !self.truth }
    }

    pub fn literal(&mut self, literal: Literal) -> Lit {
        if let Some(value) = self.theory.facts().value(literal) {
            return self.constant(value);
        }
        let symbol = literal.symbol();
        let variable = self.variables.get(&symbol).copied().unwrap_or_else(|| self.declare(symbol));
        if literal.present { variable } else { !variable }
    }

    fn declare(&mut self, symbol: Literal) -> Lit {
        let variable = self.fresh();
        self.variables.insert(symbol, variable);
        self.symbols.push(symbol);
        // A wall that nothing mentions can be left out, and then excludes nothing.
        if symbol.thing == Thing::Wall {
            for excluded in symbol.excludes() {
                let excluded = self.literal(excluded);
                self.add(&[!variable, excluded]);
            }
        }
        variable
    }

    pub fn solve(mut self) -> Option<Model> {
        let facts = self.theory.facts();
        let mut spare = facts.open.clone();
        self.symbols.iter().for_each(|&symbol| spare.assign(!symbol));
        for &thing in Thing::ALL {
            if let Some(count) = self.theory.count(thing) {
                let missing = count - facts.yes[thing].len();
                self.bound(thing, missing.saturating_sub(spare[thing].len()), missing);
            }
        }
        if self.solver.solve_limited(&[]) != lbool::TRUE {
            return None;
        }
        let mut model = facts.yes.clone();
        for &symbol in &self.symbols {
            if self.solver.value_lit(self.variables[&symbol]) == lbool::TRUE {
                model.assign(symbol);
            }
        }
        for &thing in Thing::ALL {
            let missing = self.theory.count(thing).map_or(0, |count| count - model[thing].len());
            model[thing].extend(spare[thing].iter().take(missing));
        }
        Some(model)
    }

    /// Between `least` and `most` of the thing's variables are true.
    fn bound(&mut self, thing: Thing, least: usize, most: usize) {
        let symbols = self.symbols.iter().filter(|symbol| symbol.thing == thing);
        let inputs: Vec<Lit> = symbols.map(|symbol| self.variables[symbol]).collect();
        if least == 0 && most >= inputs.len() {
            return;
        }
        let at_least = self.totalize(&inputs, most + 1);
        let never = self.constant(false);
        let reaches = |count: usize| at_least.get(count).copied().unwrap_or(never);
        self.add(&[reaches(least)]);
        self.add(&[!reaches(most + 1)]);
    }

    /// A totalizer: output `n` says that at least `n` inputs are true, for `n` up to `cap`.
    fn totalize(&mut self, inputs: &[Lit], cap: usize) -> Vec<Lit> {
        if inputs.len() <= 1 {
            return [&[self.truth], inputs].concat();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let (left, right) = (self.totalize(left, cap), self.totalize(right, cap));
        let mut sum = vec![self.truth];
        sum.extend((0..inputs.len().min(cap)).map(|_| self.fresh()));
        let never = self.constant(false);
        let above =
            |outputs: &[Lit], count: usize| outputs.get(count + 1).copied().unwrap_or(never);
        for i in 0..left.len() {
            for j in 0..right.len().min(sum.len() - i) {
                self.add(&[!left[i], !right[j], sum[i + j]]);
                self.add(&[above(&left, i), above(&right, j), !above(&sum, i + j)]);
            }
        }
        sum
    }
}

/// The clauses, with those that share symbols next to each other. A totalizer then counts each
/// group by itself, and refuting a count stays easy.
fn linked_together(clauses: &[Clause]) -> Vec<&Clause> {
    let mut holders: FxHashMap<Literal, Vec<usize>> = FxHashMap::default();
    for (index, clause) in clauses.iter().enumerate() {
        clause.iter().for_each(|literal| holders.entry(literal.symbol()).or_default().push(index));
    }
    let mut placed = vec![false; clauses.len()];
    let mut pending: Vec<usize> = (0..clauses.len()).rev().collect();
    let mut order = Vec::with_capacity(clauses.len());
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut placed[index], true) {
            order.push(&clauses[index]);
            pending.extend(
                clauses[index]
                    .iter()
                    .filter_map(|literal| holders.remove(&literal.symbol()))
                    .flatten(),
            );
        }
    }
    order
}
