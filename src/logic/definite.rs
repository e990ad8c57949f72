//! Definite clauses, which forward and backward chaining work on.

use smallvec::SmallVec;

use super::Sentence;

/// No sentence that is worth chaining makes more clauses than this.
const MOST_CLAUSES: usize = 1000;

/// A definite clause is an implication such as `L ∧ M ⇒ P`. With no premises it is a fact.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DefiniteClause {
    /// No symbol is here twice.
    pub premises: SmallVec<[usize; 2]>,
    pub conclusion: usize,
}

impl DefiniteClause {
    /// Returns the sentence's clauses, if each has exactly one positive literal.
    pub fn all_of(sentence: &Sentence<usize>) -> Option<Vec<Self>> {
        let definite = |clause: super::Clause<usize>| {
            let symbols = |holds| clause.iter().filter(move |literal| literal.holds == holds);
            let [conclusion] = symbols(true).collect::<Vec<_>>()[..] else { return None };
            let premises = symbols(false).map(|literal| literal.symbol).collect();
            Some(Self { premises, conclusion: conclusion.symbol })
        };
        sentence.cnf(true, MOST_CLAUSES)?.into_iter().map(definite).collect()
    }

    /// Returns the clause as an implication, or as a single symbol if it is a fact.
    pub fn to_sentence(&self) -> Sentence<usize> {
        let conclusion = Sentence::Symbol(self.conclusion);
        match self.premises[..] {
            [] => conclusion,
            _ => Sentence::And(self.premises.iter().copied().map(Sentence::Symbol).collect())
                .implies(conclusion),
        }
    }
}
