//! Tells when two sentences say the same of different times.

use super::symbols::Symbols;
use crate::logic::Sentence;

/// A sentence with its negations moved in to the symbols and its parts in order, so that neither
/// the order of the parts, nor brackets, nor `A => B` for `~A | B` makes a difference.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern<S> {
    Literal(S, bool),
    All(Vec<Self>),
    Any(Vec<Self>),
    /// Whether the two sides are the same.
    Same(Vec<Self>, bool),
}

impl Pattern<usize> {
    /// The same only for sentences that say the same of the same times.
    pub fn exact(sentence: &Sentence<usize>) -> Self {
        Self::new(sentence, true, &|symbol| symbol)
    }

    /// The same for a sentence and for that sentence at any other time.
    pub fn of(sentence: &Sentence<usize>, symbols: &Symbols) -> Self {
        let first = symbols.first_time(sentence).unwrap_or(0);
        Self::new(sentence, true, &|symbol| symbols.earlier(symbol, first))
    }
}

impl Pattern<&'static str> {
    /// The same also for that sentence about any other squares and ways.
    pub fn for_any_square(sentence: &Sentence<usize>, symbols: &Symbols) -> Self {
        Self::new(sentence, true, &|symbol| symbols.kind(symbol))
    }
}

impl<S: Ord> Pattern<S> {
    fn new(sentence: &Sentence<usize>, holds: bool, rename: &impl Fn(usize) -> S) -> Self {
        let of = |part, holds| Self::new(part, holds, rename);
        let each = |parts: &[_]| parts.iter().map(|part| Self::new(part, holds, rename)).collect();
        match sentence {
            Sentence::Constant(value) => Self::joined(*value == holds, Vec::new()),
            Sentence::Symbol(symbol) => Self::Literal(rename(*symbol), holds),
            Sentence::Not(inner) => of(inner, !holds),
            Sentence::And(parts) => Self::joined(holds, each(parts)),
            Sentence::Or(parts) => Self::joined(!holds, each(parts)),
            Sentence::Implies { premise, conclusion } => {
                Self::joined(!holds, vec![of(premise, !holds), of(conclusion, holds)])
            }
            Sentence::Iff(left, right) | Sentence::Xor(left, right) => {
                let mut sides = vec![of(left, true), of(right, true)];
                sides.sort();
                Self::Same(sides, holds == matches!(sentence, Sentence::Iff(..)))
            }
        }
    }

    fn joined(is_all: bool, parts: Vec<Self>) -> Self {
        let mut flat = Vec::new();
        for part in parts {
            match part {
                Self::All(inner) if is_all => flat.extend(inner),
                Self::Any(inner) if !is_all => flat.extend(inner),
                _ => flat.push(part),
            }
        }
        flat.sort();
        if is_all { Self::All(flat) } else { Self::Any(flat) }
    }
}
