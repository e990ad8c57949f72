//! Tseitin's encoding: each connective gets a variable of its own, and a few clauses that define
//! it. So any sentence reaches the SAT solver in linear size, which distribution cannot promise.

use super::{Lit, Sentence, Solver};

impl Solver {
    /// A literal that is true just when the sentence is. Parts whose truth is already fixed are
    /// left out, so most of a successor-state axiom about the past costs nothing.
    pub fn encode(&mut self, sentence: &Sentence<Lit>) -> Lit {
        let mut parts: Vec<Lit> =
            sentence.parts().into_iter().map(|part| self.encode(part)).collect();
        match sentence {
            Sentence::Constant(value) => self.constant(*value),
            Sentence::Symbol(literal) => *literal,
            Sentence::Not(_) => !parts[0],
            Sentence::And(_) => {
                parts.iter_mut().for_each(|part| *part = !*part);
                !self.any_of(parts)
            }
            Sentence::Or(_) => self.any_of(parts),
            Sentence::Xor(..) => !self.same(parts[0], parts[1]),
            Sentence::Implies { .. } => self.any_of(vec![!parts[0], parts[1]]),
            Sentence::Iff(..) => self.same(parts[0], parts[1]),
        }
    }

    /// Adds clauses that make the sentence true. Its outermost connective needs no variable.
    pub fn require(&mut self, sentence: &Sentence<Lit>) {
        let parts = sentence.parts();
        if let Sentence::And(_) = sentence {
            return parts.into_iter().for_each(|part| self.require(part));
        }
        let mut encode_parts = || parts.iter().map(|part| self.encode(part)).collect::<Vec<_>>();
        let clauses = match sentence {
            Sentence::Or(_) => vec![encode_parts()],
            Sentence::Iff(..) => {
                let sides = encode_parts();
                vec![vec![!sides[0], sides[1]], vec![sides[0], !sides[1]]]
            }
            _ => vec![vec![self.encode(sentence)]],
        };
        clauses.iter().for_each(|clause| self.add(clause));
    }

    fn any_of(&mut self, mut options: Vec<Lit>) -> Lit {
        options.retain(|&option| self.fixed_value(option) != Some(false));
        match options[..] {
            _ if options.iter().any(|&option| self.fixed_value(option).is_some()) => {
                self.constant(true)
            }
            [] => self.constant(false),
            [only] => only,
            _ => {
                let any = self.fresh();
                options.iter().for_each(|&option| self.add(&[!option, any]));
                options.push(!any);
                self.add(&options);
                any
            }
        }
    }

    fn same(&mut self, left: Lit, right: Lit) -> Lit {
        match (self.fixed_value(left), self.fixed_value(right)) {
            (Some(value), _) => right ^ !value,
            (_, Some(value)) => left ^ !value,
            _ => {
                let same = self.fresh();
                self.add(&[!same, !left, right]);
                self.add(&[!same, left, !right]);
                self.add(&[same, left, right]);
                self.add(&[same, !left, !right]);
                same
            }
        }
    }
}
