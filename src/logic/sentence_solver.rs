//! One SAT solver that takes sentences one by one, and keeps what it learns between questions.

use super::{Budget, Lit, Sentence, Solver, TooHard};

/// The work that one question may take, which is a few seconds.
const STEPS_FOR_A_QUESTION: usize = 300_000_000;
/// A conflict among more sentences than this is not made smaller.
const LARGEST_SHRUNK: usize = 100;

/// Its symbols are numbers from 0.
#[derive(Default)]
pub struct SentenceSolver {
    solver: Solver,
    /// The solver's variable for each symbol.
    variables: Vec<Lit>,
    /// Whether the solver's last model makes all the sentences true.
    is_model_current: bool,
}

impl SentenceSolver {
    pub fn add(&mut self, sentence: &Sentence<usize>) {
        let sentence = self.in_variables(sentence);
        self.solver.require(&sentence);
        self.is_model_current = false;
    }

    /// Whether some model makes this sentence true as well as all that were added. If there is one,
    /// [`Self::value`] reads it.
    pub fn has_model_with(&mut self, sentence: &Sentence<usize>) -> Result<bool, TooHard> {
        let sentence = self.in_variables(sentence);
        let literal = self.solver.encode(&sentence);
        // Most questions need no search: the answer is fixed, or the last model gives it.
        if self.solver.fixed_value(literal) == Some(false) {
            return Ok(false);
        }
        if !(self.is_model_current && self.solver.is_true(literal)) {
            self.is_model_current = false;
            self.is_model_current = self.solve(&[literal])?;
        }
        Ok(self.is_model_current)
    }

    /// The symbol's truth in the model that was found.
    pub fn value(&self, symbol: usize) -> bool {
        self.solver.is_true(self.variables[symbol])
    }

    /// The indexes of a few of these sentences that are unsatisfiable together. The whole list must
    /// be unsatisfiable.
    pub fn conflict_among(sentences: &[Sentence<usize>]) -> Result<Vec<usize>, TooHard> {
        // Each sentence is only assumed, so that the solver can say which assumptions it needed.
        let mut own = Self::default();
        let mut assume = |sentence| {
            let (sentence, switch) = (own.in_variables(sentence), own.solver.fresh());
            own.solver.require(&Sentence::Or(vec![Sentence::Symbol(!switch), sentence]));
            switch
        };
        let switches: Vec<Lit> = sentences.iter().map(&mut assume).collect();
        own.solve(&switches)?;
        let mut needed: Vec<usize> =
            (0..switches.len()).filter(|&index| own.solver.was_needed(switches[index])).collect();
        let candidates = if needed.len() <= LARGEST_SHRUNK { needed.clone() } else { Vec::new() };
        let budget = &mut Budget::of(STEPS_FOR_A_QUESTION);
        for candidate in candidates {
            let others = needed.iter().filter(|&&index| index != candidate);
            let others: Vec<Lit> = others.map(|&index| switches[index]).collect();
            match own.solver.is_satisfiable_assuming(&others, budget) {
                Ok(true) => {}
                Ok(false) => needed.retain(|&index| index != candidate),
                Err(TooHard) => break,
            }
        }
        Ok(needed)
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<bool, TooHard> {
        self.solver.is_satisfiable_assuming(assumptions, &mut Budget::of(STEPS_FOR_A_QUESTION))
    }

    fn in_variables(&mut self, sentence: &Sentence<usize>) -> Sentence<Lit> {
        let needed = sentence.symbols().into_iter().max().map_or(0, |last| last + 1);
        if needed > self.variables.len() {
            self.variables.resize_with(needed, || self.solver.fresh());
            self.is_model_current = false;
        }
        sentence.substitute(&|&symbol| Sentence::Symbol(self.variables[symbol]))
    }
}
