//! One SAT solver that takes sentences one by one, and keeps what it learns between questions.

use super::{Budget, Lit, Sentence, Solver, TooHard};

/// The work that one question may take, which is a few seconds.
const STEPS_FOR_A_QUESTION: usize = 300_000_000;
/// A conflict among more sentences than this is not made smaller.
const LARGEST_SHRUNK: usize = 100;

/// Questions may always leave this many variables behind before the solver is made afresh.
const MOST_LEFT_OVER: usize = 200;

/// Holds sentences whose symbols are numbers from 0, and finds their models.
#[derive(Default)]
pub struct SentenceSolver {
    sentences: Vec<Sentence<usize>>,
    solver: Solver,
    /// The solver's variable for each symbol that it has met.
    variables: Vec<Option<Lit>>,
    /// How many of the solver's variables were made only for questions.
    left_over: usize,
    /// Whether the solver's last model makes all the sentences true.
    is_model_current: bool,
}

impl SentenceSolver {
    /// Makes the sentence true in every model from now on.
    pub fn add(&mut self, sentence: Sentence<usize>) {
        self.make_variables(&sentence);
        self.solver.require(&sentence, &lookup(&self.variables));
        self.sentences.push(sentence);
        self.is_model_current = false;
    }

    /// Gives the sentences that were added.
    pub fn sentences(&self) -> &[Sentence<usize>] {
        &self.sentences
    }

    /// Whether some model makes this sentence true as well as all that were added. If there is one,
    /// [`Self::value`] reads it.
    pub fn has_model_with(&mut self, sentence: &Sentence<usize>) -> Result<bool, TooHard> {
        // Every search has to give a value to what earlier questions left behind. Clearing that out
        // whenever it has grown as large as the rest keeps the cost of a question level.
        if self.left_over > MOST_LEFT_OVER.max(self.solver.variables() / 2) {
            *self = Self::from_iter(std::mem::take(&mut self.sentences));
        }
        let before = self.solver.variables();
        self.make_variables(sentence);
        let literal = self.solver.encode(sentence, &lookup(&self.variables));
        self.left_over += self.solver.variables() - before;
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

    /// Finds a model of the sentence, if it has one, that also grants as many of the wishes as it can.
    /// An earlier wish comes before a later one.
    pub fn find_model_preferring(
        &mut self,
        sentence: Sentence<usize>,
        wishes: Vec<Sentence<usize>>,
    ) -> Result<bool, TooHard> {
        let mut wanted = vec![sentence];
        for wish in wishes {
            wanted.push(wish);
            if !self.has_model_with(&Sentence::And(wanted.clone()))? {
                wanted.pop();
            }
        }
        self.has_model_with(&Sentence::And(wanted))
    }

    /// Gives the symbol's truth in the model that was found. One that nothing speaks of is false.
    pub fn value(&self, symbol: usize) -> bool {
        self.variables.get(symbol).copied().flatten().is_some_and(|it| self.solver.is_true(it))
    }

    /// The indexes of a few of these sentences that are unsatisfiable together. The whole list must
    /// be unsatisfiable.
    pub fn conflict_among(sentences: &[Sentence<usize>]) -> Result<Vec<usize>, TooHard> {
        // Each sentence is only assumed, so that the solver can say which assumptions it needed.
        let mut own = Self::default();
        let mut assume = |sentence| {
            own.make_variables(sentence);
            let (holds, switch) =
                (own.solver.encode(sentence, &lookup(&own.variables)), own.solver.fresh());
            own.solver.add(&[!switch, holds]);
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

    fn make_variables(&mut self, sentence: &Sentence<usize>) {
        sentence.for_each_symbol(&mut |&symbol| {
            if symbol >= self.variables.len() {
                self.variables.resize(symbol + 1, None);
            }
            if self.variables[symbol].is_none() {
                self.variables[symbol] = Some(self.solver.fresh());
                self.is_model_current = false;
            }
        });
    }
}

fn lookup(variables: &[Option<Lit>]) -> impl Fn(&usize) -> Lit {
    |&symbol| variables[symbol].expect("a sentence's variables are made before it is encoded")
}

impl FromIterator<Sentence<usize>> for SentenceSolver {
    fn from_iter<I: IntoIterator<Item = Sentence<usize>>>(sentences: I) -> Self {
        let mut solver = Self::default();
        sentences.into_iter().for_each(|sentence| solver.add(sentence));
        solver
    }
}
