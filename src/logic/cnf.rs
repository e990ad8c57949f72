//! Conjunctive normal form, by distribution, so that it has no symbols but the sentence's own.

use std::ops::Not;

use super::Sentence;

/// A literal is a proposition symbol or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal<S> {
    pub symbol: S,
    pub holds: bool,
}

impl<S> Not for Literal<S> {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// A clause is a disjunction of literals. The empty clause is false.
pub type Clause<S> = Vec<Literal<S>>;

impl<S: Copy + Eq> Sentence<S> {
    /// Converts the sentence to CNF, or its negation if `holds` is false.
    ///
    /// Distribution can make exponentially many, so it gives `None` once there are over `most`.
    pub fn cnf(&self, holds: bool, most: usize) -> Option<Vec<Clause<S>>> {
        // Each level of ⇔ converts its sides twice, which doubles the work and as a rule the clauses.
        if 2_usize.saturating_pow(self.biconditional_depth()) > most {
            return None;
        }
        self.convert(holds, most)
    }

    /// Negations move inwards as `holds`, which by De Morgan's laws swaps ∧ and ∨.
    fn convert(&self, holds: bool, most: usize) -> Option<Vec<Clause<S>>> {
        let each = |parts: &[Self]| -> Option<Vec<_>> {
            parts.iter().map(|part| part.convert(holds, most)).collect()
        };
        let clauses = match (self, holds) {
            (Self::Constant(value), _) if *value == holds => Vec::new(),
            (Self::Constant(_), _) => vec![Clause::new()],
            (Self::Symbol(symbol), _) => vec![vec![Literal { symbol: *symbol, holds }]],
            (Self::Not(inner), _) => inner.convert(!holds, most)?,
            (Self::And(parts), true) | (Self::Or(parts), false) => each(parts)?.concat(),
            (Self::Or(parts), true) | (Self::And(parts), false) => distribute(&each(parts)?, most)?,
            (Self::Implies { premise, conclusion }, true) => {
                distribute(&[premise.convert(false, most)?, conclusion.convert(true, most)?], most)?
            }
            (Self::Implies { premise, conclusion }, false) => {
                [premise.convert(true, most)?, conclusion.convert(false, most)?].concat()
            }
            (Self::Iff(left, right), _) => left.compared_with(right, holds, most)?,
            (Self::Xor(left, right), _) => left.compared_with(right, !holds, most)?,
        };
        (clauses.len() <= most).then_some(clauses)
    }

    /// That two sentences agree is (¬α ∨ β) ∧ (α ∨ ¬β). That they differ is (¬α ∨ ¬β) ∧ (α ∨ β).
    fn compared_with(&self, other: &Self, agree: bool, most: usize) -> Option<Vec<Clause<S>>> {
        let either = |this: bool, that: bool| {
            distribute(&[self.convert(this, most)?, other.convert(that, most)?], most)
        };
        Some([either(false, agree)?, either(true, !agree)?].concat())
    }

    /// How deep ⇔ and ⊕ are nested in one another.
    fn biconditional_depth(&self) -> u32 {
        let deepest = self.parts().into_iter().map(Self::biconditional_depth).max().unwrap_or(0);
        deepest + u32::from(matches!(self, Self::Iff(..) | Self::Xor(..)))
    }
}

/// Distributes ∨ over ∧: a clause for each way to take one clause from every part.
fn distribute<S: Copy + Eq>(parts: &[Vec<Clause<S>>], most: usize) -> Option<Vec<Clause<S>>> {
    let mut clauses = vec![Clause::new()];
    for part in parts {
        let joined = |left| part.iter().filter_map(move |right| disjunction(left, right));
        clauses = clauses.iter().flat_map(joined).collect();
        if clauses.len() > most {
            return None;
        }
    }
    Some(clauses)
}

/// The literals of both clauses, once each; or `None` if that is a tautology, which says nothing.
fn disjunction<S: Copy + Eq>(left: &Clause<S>, right: &Clause<S>) -> Option<Clause<S>> {
    if right.iter().any(|&literal| left.contains(&!literal)) {
        return None;
    }
    let new = right.iter().filter(|literal| !left.contains(literal));
    Some(left.iter().chain(new).copied().collect())
}
