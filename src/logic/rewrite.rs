//! Conjunctive normal form as it is done by hand: one named rewrite at a time.

use super::{
    Clause, Literal,
    Sentence::{self, And, Constant, Iff, Implies, Not, Or, Symbol, Xor},
};
use crate::{
    error::{Result, require},
    named::named_enum,
};

const MOST_REWRITES: usize = 500;
/// The most symbols that a sentence may grow to, counting each occurrence.
const MOST_SYMBOLS: usize = 5000;

named_enum! {
    /// Lists the laws that convert a sentence to CNF. Each is used only if no earlier law applies.
    pub enum Law as "law" {
        Xor = "eliminate xor",
        Iff = "eliminate iff",
        Implies = "eliminate implies",
        DoubleNegation = "double negation",
        DeMorgan = "de morgan",
        Constant = "constant",
        Repeat = "repeat",
        Tautology = "tautology",
        Distribute = "distribute",
    }
}

/// Records one use of a logical equivalence in converting a sentence to CNF.
#[derive(Debug, Clone)]
pub struct Rewrite<S> {
    pub law: Law,
    /// The part that was rewritten, and what it became.
    pub from: Sentence<S>,
    pub to: Sentence<S>,
    /// The whole sentence afterwards.
    pub whole: Sentence<S>,
}

/// The rewrites that bring a sentence to CNF, and the clauses of the result.
pub type Conversion<S> = (Vec<Rewrite<S>>, Vec<Clause<S>>);

impl<S: Copy + Eq> Sentence<S> {
    /// Converts the sentence to CNF one law at a time, and records each step.
    pub fn rewrites(&self) -> Result<Conversion<S>> {
        let (mut whole, mut rewrites) = (self.clone(), Vec::new());
        whole.flatten();
        while let Some((law, (from, to))) =
            Law::ALL.iter().find_map(|&law| Some((law, whole.rewrite_once(law)?)))
        {
            whole.flatten();
            require!(
                rewrites.len() < MOST_REWRITES && whole.symbols().len() <= MOST_SYMBOLS,
                TooLarge,
                "its CNF takes more than {MOST_REWRITES} rewrites or {MOST_SYMBOLS} literals, as \
                 each distribution may double a sentence"
            );
            rewrites.push(Rewrite { law, from, to, whole: whole.clone() });
        }
        Ok((rewrites, whole.read_clauses()))
    }

    /// Rewrites the outermost and leftmost part that the law fits.
    fn rewrite_once(&mut self, law: Law) -> Option<(Self, Self)> {
        match self.by(law) {
            Some(to) => Some((std::mem::replace(self, to.clone()), to)),
            None => self.parts_mut().into_iter().find_map(|part| part.rewrite_once(law)),
        }
    }

    /// What the law makes of the whole sentence, if it fits.
    fn by(&self, law: Law) -> Option<Self> {
        let copy = Self::clone;
        let negated = |parts: &[Self]| parts.iter().map(|part| !copy(part)).collect();
        Some(match (law, self) {
            (Law::Xor, Xor(left, right)) => {
                And(vec![Or(vec![copy(left), copy(right)]), Or(vec![!copy(left), !copy(right)])])
            }
            (Law::Iff, Iff(left, right)) => {
                And(vec![copy(left).implies(copy(right)), copy(right).implies(copy(left))])
            }
            (Law::Implies, Implies { premise, conclusion }) => {
                Or(vec![!copy(premise), copy(conclusion)])
            }
            (_, Not(inner)) => match (law, &**inner) {
                (Law::DoubleNegation, Not(twice)) => copy(twice),
                (Law::DeMorgan, And(parts)) => Or(negated(parts)),
                (Law::DeMorgan, Or(parts)) => And(negated(parts)),
                (Law::Constant, Constant(value)) => Constant(!value),
                _ => return None,
            },
            (Law::Constant, And(parts) | Or(parts)) => {
                let deciding = Constant(matches!(self, Or(_)));
                if parts.contains(&deciding) {
                    return Some(deciding);
                }
                self.keeping(|place| !matches!(parts[place], Constant(_)))?
            }
            (Law::Repeat, And(parts) | Or(parts)) => {
                self.keeping(|place| !parts[..place].contains(&parts[place]))?
            }
            (Law::Tautology, Or(parts)) => {
                let is_opposed = |part: &Self| matches!(part, Not(inner) if parts.contains(inner));
                parts.iter().any(is_opposed).then_some(Constant(true))?
            }
            (Law::Distribute, Or(parts)) => {
                let place = parts.iter().position(|part| matches!(part, And(_)))?;
                let with = |conjunct: &Self| {
                    Or([&parts[..place], &[copy(conjunct)], &parts[place + 1..]].concat())
                };
                And(parts[place].parts().into_iter().map(with).collect())
            }
            _ => return None,
        })
    }

    /// A conjunction or disjunction with only some of its parts, if that leaves any out.
    fn keeping(&self, is_kept: impl Fn(usize) -> bool) -> Option<Self> {
        let parts = self.parts();
        let places = (0..parts.len()).filter(|&place| is_kept(place));
        let kept: Vec<Self> = places.map(|place| parts[place].clone()).collect();
        let join = if matches!(self, And(_)) { And } else { Or };
        (kept.len() < parts.len()).then(|| join(kept))
    }

    /// Drops the brackets that ∧ and ∨ do not need, which takes no step.
    fn flatten(&mut self) {
        self.parts_mut().into_iter().for_each(Self::flatten);
        let is_and = matches!(self, And(_));
        let (And(parts) | Or(parts)) = self else { return };
        let spread = |part| match (part, is_and) {
            (And(inner), true) | (Or(inner), false) => inner,
            (other, _) => vec![other],
        };
        *parts = std::mem::take(parts).into_iter().flat_map(spread).collect();
        if parts.len() < 2 {
            *self = parts.pop().unwrap_or(Constant(is_and));
        }
    }

    fn parts_mut(&mut self) -> Vec<&mut Self> {
        match self {
            Constant(_) | Symbol(_) => Vec::new(),
            Not(inner) => vec![inner],
            And(parts) | Or(parts) => parts.iter_mut().collect(),
            Xor(left, right) | Iff(left, right) => vec![left, right],
            Implies { premise, conclusion } => vec![premise, conclusion],
        }
    }

    /// The clauses of a sentence that is already in CNF, so that no law applies to it.
    fn read_clauses(&self) -> Vec<Clause<S>> {
        let literal =
            |part: &Self| Literal { symbol: *part.symbols()[0], holds: !matches!(part, Not(_)) };
        match self {
            Constant(true) => Vec::new(),
            And(parts) => parts.iter().flat_map(Self::read_clauses).collect(),
            Constant(false) | Or(_) => vec![self.parts().into_iter().map(literal).collect()],
            _ => vec![vec![literal(self)]],
        }
    }
}
