//! A wrapper round the SAT solver. It adds constraints on how many literals are true, and a limit
//! on the solver's work.

pub use batsat::Lit;
use batsat::{Callbacks, ClauseKind, SolverInterface, SolverOpts, lbool};

use super::{Budget, TooHard};

/// What the solver's work costs, in a [`Budget`]'s steps.
const STEPS_A_CLAUSE: usize = 20;
const STEPS_A_PROPAGATION: usize = 12;
const STEPS_A_CONFLICT: usize = 300;
/// The search first pauses after this many conflicts, to charge its work to the budget. Later
/// pauses are further and further apart.
const FIRST_PAUSE: usize = 100;

/// Decides whether a set of clauses is satisfiable, using the `batsat` SAT solver.
pub struct Solver {
    solver: batsat::Solver<Pause>,
    truth: Lit,
    clauses: usize,
    /// batsat wants each clause in a vector, and this one is used again and again.
    buffer: Vec<Lit>,
}

/// Stops the search after some conflicts. It keeps what it has learnt, and can go on.
struct Pause {
    conflicts_left: usize,
}

impl Callbacks for Pause {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0
    }
}

impl Default for Solver {
    fn default() -> Self {
        let mut solver = batsat::Solver::new(SolverOpts::default(), Pause { conflicts_left: 0 });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        Self { solver, truth, clauses: 1, buffer: Vec::new() }
    }
}

impl Solver {
    /// Makes a new variable, and returns its positive literal.
    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Counts the variables so far.
    pub fn variables(&self) -> usize {
        self.solver.num_vars() as usize
    }

    /// Gives a literal that always has this value.
    pub fn constant(&self, value: bool) -> Lit {
        if value { self.truth } else { !self.truth }
    }

    /// Adds a clause that every model must satisfy.
    pub fn add(&mut self, clause: &[Lit]) {
        clause.clone_into(&mut self.buffer);
        self.solver.add_clause_reuse(&mut self.buffer);
        self.clauses += 1;
    }

    /// Requires that between `least` and `most` of the inputs are true. Inputs that share clauses
    /// should be next to each other, which keeps a wrong count easy to refute.
    pub fn add_count(
        &mut self,
        inputs: &[Lit],
        least: usize,
        most: usize,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        if least == 0 && most >= inputs.len() {
            return Ok(());
        }
        // The clauses are paid for before they are made, since they could fill the memory.
        let clauses = inputs.len() * inputs.len().min(2 * (most + 1));
        budget.spend(clauses.saturating_mul(STEPS_A_CLAUSE))?;
        let at_least = self.totalize(inputs, most + 1);
        let never = self.constant(false);
        let reaches = |count: usize| at_least.get(count).copied().unwrap_or(never);
        self.add(&[reaches(least)]);
        self.add(&[!reaches(most + 1)]);
        Ok(())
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

    /// Tests whether the clauses have a model, or fails if the budget runs out first.
    pub fn is_satisfiable(&mut self, budget: &mut Budget) -> Result<bool, TooHard> {
        budget.spend(self.clauses * STEPS_A_CLAUSE)?;
        self.is_satisfiable_assuming(&[], budget)
    }

    /// The assumptions count for this question only, and what is learnt stays for the next.
    pub fn is_satisfiable_assuming(
        &mut self,
        assumptions: &[Lit],
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        let mut conflicts = FIRST_PAUSE;
        loop {
            self.solver.cb_mut().conflicts_left = conflicts;
            let before = self.steps_taken();
            let answer = self.solver.solve_limited(assumptions);
            let paid = budget.spend((self.steps_taken() - before) as usize);
            if answer != lbool::UNDEF {
                return Ok(answer == lbool::TRUE);
            }
            paid?;
            conflicts += conflicts / 4;
        }
    }

    /// Returns the literal's truth value in the model that was found.
    pub fn is_true(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// The literal's truth, if the clauses have already fixed it with no search.
    pub fn fixed_value(&self, literal: Lit) -> Option<bool> {
        let value = self.solver.value_lvl_0(literal);
        (value != lbool::UNDEF).then_some(value == lbool::TRUE)
    }

    /// Whether the assumption had a part in the last answer that there is no model.
    pub fn was_needed(&self, assumption: Lit) -> bool {
        self.solver.unsat_core_contains_var(assumption.var())
    }

    fn steps_taken(&self) -> u64 {
        self.solver.num_propagations() * STEPS_A_PROPAGATION as u64
            + self.solver.num_conflicts() * STEPS_A_CONFLICT as u64
    }
}
