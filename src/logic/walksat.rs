//! WalkSAT, the book's local search for a model. It never proves that there is none.

use super::Clause;

/// One symbol changes its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flip {
    /// The index of the false clause that was picked.
    pub clause: usize,
    pub symbol: usize,
    /// Whether the symbol was picked at random, and not as the clause's best.
    pub is_random: bool,
    /// How many clauses are false afterwards.
    pub false_clauses: usize,
}

/// Records a run of WalkSAT: the first assignment, the flips, and the model if one was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WalkSat {
    /// The random values that it began with.
    pub start: Vec<bool>,
    pub flips: Vec<Flip>,
    /// `None` if it gave up.
    pub model: Option<Vec<bool>>,
}

/// Runs WalkSAT, with half of the flips random as the book suggests. Symbols are numbers below
/// `symbols`, and `random(n)` gives a random number below `n`.
pub fn walksat(
    clauses: &[Clause<usize>],
    symbols: usize,
    most_flips: usize,
    random: &mut dyn FnMut(usize) -> usize,
) -> WalkSat {
    let start: Vec<bool> = (0..symbols).map(|_| random(2) == 1).collect();
    let (mut values, mut flips) = (Assignment::new(clauses, start.clone()), Vec::new());
    // The empty clause has no symbol to flip.
    let is_hopeless = clauses.iter().any(Vec::is_empty);
    while !values.false_clauses.is_empty() && flips.len() < most_flips && !is_hopeless {
        let clause = values.false_clauses[random(values.false_clauses.len())];
        let literals = &clauses[clause];
        let is_random = random(2) == 1;
        let picked = match literals.iter().max_by_key(|literal| values.gain(literal.symbol)) {
            Some(best) if !is_random => best,
            _ => &literals[random(literals.len())],
        };
        values.flip(picked.symbol);
        let false_clauses = values.false_clauses.len();
        flips.push(Flip { clause, symbol: picked.symbol, is_random, false_clauses });
    }
    WalkSat { start, flips, model: values.false_clauses.is_empty().then_some(values.values) }
}

/// A value for each symbol, with the counts that make a flip cost only the clauses that it touches.
struct Assignment {
    values: Vec<bool>,
    /// For each symbol, each clause that has it, and whether without a negation.
    occurrences: Vec<Vec<(usize, bool)>>,
    /// For each clause, how many of its literals are true.
    true_literals: Vec<usize>,
    /// In rising order.
    false_clauses: Vec<usize>,
}

impl Assignment {
    fn new(clauses: &[Clause<usize>], values: Vec<bool>) -> Self {
        let (mut occurrences, mut true_literals) =
            (vec![Vec::new(); values.len()], vec![0; clauses.len()]);
        for (index, clause) in clauses.iter().enumerate() {
            for literal in clause {
                occurrences[literal.symbol].push((index, literal.holds));
                true_literals[index] += usize::from(values[literal.symbol] == literal.holds);
            }
        }
        let false_clauses = (0..clauses.len()).filter(|&index| true_literals[index] == 0).collect();
        Self { values, occurrences, true_literals, false_clauses }
    }

    /// How many more clauses would be true if the symbol were flipped.
    fn gain(&self, symbol: usize) -> isize {
        let change = |&(clause, holds): &(usize, bool)| match self.true_literals[clause] {
            0 => 1,
            1 if holds == self.values[symbol] => -1,
            _ => 0,
        };
        self.occurrences[symbol].iter().map(change).sum()
    }

    fn flip(&mut self, symbol: usize) {
        self.values[symbol] ^= true;
        for &(clause, holds) in &self.occurrences[symbol] {
            let count = &mut self.true_literals[clause];
            *count = if holds == self.values[symbol] { *count + 1 } else { *count - 1 };
            match self.false_clauses.binary_search(&clause) {
                Ok(place) => _ = self.false_clauses.remove(place),
                Err(place) if *count == 0 => self.false_clauses.insert(place, clause),
                Err(_) => {}
            }
        }
    }
}
