//! The syntax tree of a sentence.

use std::ops::Not;

/// A sentence over symbols of type `S`, just as it was written: nothing in it is simplified.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sentence<S> {
    Constant(bool),
    Symbol(S),
    Not(Box<Self>),
    /// With no parts, it is true.
    And(Vec<Self>),
    /// With no parts, it is false.
    Or(Vec<Self>),
    Xor(Box<Self>, Box<Self>),
    Implies {
        premise: Box<Self>,
        conclusion: Box<Self>,
    },
    Iff(Box<Self>, Box<Self>),
}

impl<S> Not for Sentence<S> {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

impl<S> Sentence<S> {
    pub fn xor(self, other: Self) -> Self {
        Self::Xor(Box::new(self), Box::new(other))
    }

    pub fn implies(self, conclusion: Self) -> Self {
        Self::Implies { premise: Box::new(self), conclusion: Box::new(conclusion) }
    }

    pub fn iff(self, other: Self) -> Self {
        Self::Iff(Box::new(self), Box::new(other))
    }

    /// The sentences that its main connective joins.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) | Self::Symbol(_) => Vec::new(),
            Self::Not(inner) => vec![inner],
            Self::And(parts) | Self::Or(parts) => parts.iter().collect(),
            Self::Xor(left, right) | Self::Iff(left, right) => vec![left, right],
            Self::Implies { premise, conclusion } => vec![premise, conclusion],
        }
    }

    /// Its symbols from left to right, as often as they occur.
    pub fn symbols(&self) -> Vec<&S> {
        let mut symbols = Vec::new();
        self.for_each_symbol(&mut |symbol| symbols.push(symbol));
        symbols
    }

    /// Counts its connectives and its symbols.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Constant(_) | Self::Symbol(_) => 0,
            Self::Not(inner) => inner.size(),
            Self::And(parts) | Self::Or(parts) => parts.iter().map(Self::size).sum(),
            Self::Xor(left, right)
            | Self::Iff(left, right)
            | Self::Implies { premise: left, conclusion: right } => left.size() + right.size(),
        }
    }

    /// Visits its symbols without making a list, since every sentence that is told comes through here.
    pub fn for_each_symbol<'a>(&'a self, visit: &mut impl FnMut(&'a S)) {
        match self {
            Self::Constant(_) => {}
            Self::Symbol(symbol) => visit(symbol),
            Self::Not(inner) => inner.for_each_symbol(visit),
            Self::And(parts) | Self::Or(parts) => {
                parts.iter().for_each(|part| part.for_each_symbol(visit))
            }
            Self::Xor(left, right)
            | Self::Iff(left, right)
            | Self::Implies { premise: left, conclusion: right } => {
                left.for_each_symbol(visit);
                right.for_each_symbol(visit);
            }
        }
    }

    /// Its truth in the model that gives each symbol this value.
    pub fn value(&self, model: &impl Fn(&S) -> bool) -> bool {
        let of = |part: &Self| part.value(model);
        match self {
            Self::Constant(value) => *value,
            Self::Symbol(symbol) => model(symbol),
            Self::Not(inner) => !of(inner),
            Self::And(parts) => parts.iter().all(of),
            Self::Or(parts) => parts.iter().any(of),
            Self::Xor(left, right) => of(left) != of(right),
            Self::Implies { premise, conclusion } => !of(premise) || of(conclusion),
            Self::Iff(left, right) => of(left) == of(right),
        }
    }

    /// Its truth, if the symbols that have values settle that. Otherwise a symbol that it waits on.
    pub fn value_so_far(&self, model: &impl Fn(&S) -> Option<bool>) -> Result<bool, &S> {
        let of = |part| Self::value_so_far(part, model);
        let unless = |deciding: bool, values: Vec<_>| {
            let open = values.iter().copied().find(Result::is_err);
            let is_decided =
                values.iter().any(|value: &Result<bool, _>| value.ok() == Some(deciding));
            if is_decided { Ok(deciding) } else { open.unwrap_or(Ok(!deciding)) }
        };
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Symbol(symbol) => model(symbol).ok_or(symbol),
            Self::Not(inner) => of(inner).map(bool::not),
            Self::And(parts) => unless(false, parts.iter().map(of).collect()),
            Self::Or(parts) => unless(true, parts.iter().map(of).collect()),
            Self::Xor(left, right) => Ok(of(left)? != of(right)?),
            Self::Implies { premise, conclusion } => {
                unless(true, vec![of(premise).map(bool::not), of(conclusion)])
            }
            Self::Iff(left, right) => Ok(of(left)? == of(right)?),
        }
    }

    /// The same sentence, with each symbol replaced by what it stands for.
    pub fn substitute<T>(&self, meaning: &impl Fn(&S) -> Sentence<T>) -> Sentence<T> {
        let of = |part: &Self| part.substitute(meaning);
        match self {
            Self::Constant(value) => Sentence::Constant(*value),
            Self::Symbol(symbol) => meaning(symbol),
            Self::Not(inner) => !of(inner),
            Self::And(parts) => Sentence::And(parts.iter().map(of).collect()),
            Self::Or(parts) => Sentence::Or(parts.iter().map(of).collect()),
            Self::Xor(left, right) => of(left).xor(of(right)),
            Self::Implies { premise, conclusion } => of(premise).implies(of(conclusion)),
            Self::Iff(left, right) => of(left).iff(of(right)),
        }
    }
}

/// Gives the sentences that this one joins by "and", which might as well have had a line each.
pub fn conjuncts<S: Clone>(sentence: &Sentence<S>) -> Vec<Sentence<S>> {
    match sentence {
        Sentence::And(parts) => parts.iter().flat_map(conjuncts).collect(),
        Sentence::Not(inner) => match &**inner {
            Sentence::Or(parts) => {
                parts.iter().flat_map(|part| conjuncts(&!part.clone())).collect()
            }
            _ => vec![sentence.clone()],
        },
        _ => vec![sentence.clone()],
    }
}
