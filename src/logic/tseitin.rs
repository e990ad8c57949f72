//! Tseitin's encoding: each connective gets a variable of its own, and a few clauses that define
//! it. So any sentence reaches the SAT solver in linear size, which distribution cannot promise.

use smallvec::{SmallVec, smallvec};

use super::{Lit, Sentence, Solver};

type Literals = SmallVec<[Lit; 8]>;

impl Solver {
    /// Gives a literal that is true just when the sentence is. `variable` gives each symbol's. Parts
    /// whose truth is already fixed are left out, so most of an axiom about the past costs nothing.
    pub fn encode<S>(&mut self, sentence: &Sentence<S>, variable: &impl Fn(&S) -> Lit) -> Lit {
        match sentence {
            Sentence::Constant(value) => self.constant(*value),
            Sentence::Symbol(symbol) => variable(symbol),
            Sentence::Not(inner) => !self.encode(inner, variable),
            Sentence::And(parts) => !self.any_of(parts.iter().map(|part| (part, false)), variable),
            Sentence::Or(parts) => self.any_of(parts.iter().map(|part| (part, true)), variable),
            Sentence::Implies { premise, conclusion } => {
                self.any_of([(&**premise, false), (conclusion, true)], variable)
            }
            Sentence::Iff(left, right) | Sentence::Xor(left, right) => {
                let sides = [left, right].map(|side| self.encode(side, variable));
                self.same(sides[0], sides[1]) ^ matches!(sentence, Sentence::Xor(..))
            }
        }
    }

    /// Adds clauses that make the sentence true. Its outermost connective needs no variable.
    pub fn require<S>(&mut self, sentence: &Sentence<S>, variable: &impl Fn(&S) -> Lit) {
        let clause = match sentence {
            Sentence::And(parts) => {
                return parts.iter().for_each(|part| self.require(part, variable));
            }
            Sentence::Or(parts) => self.options(parts.iter().map(|part| (part, true)), variable),
            Sentence::Implies { premise, conclusion } => {
                self.options([(&**premise, false), (conclusion, true)], variable)
            }
            Sentence::Iff(left, right) => {
                let [left, right] = [left, right].map(|side| self.encode(side, variable));
                self.add(&[!left, right]);
                Some(smallvec![left, !right])
            }
            _ => Some(smallvec![self.encode(sentence, variable)]),
        };
        clause.inspect(|clause| self.add(clause));
    }

    /// Gives a literal for each way that is still open to make some part have the value beside it.
    /// It gives `None` as soon as one of the parts is sure to.
    fn options<'a, S: 'a>(
        &mut self,
        parts: impl IntoIterator<Item = (&'a Sentence<S>, bool)>,
        variable: &impl Fn(&S) -> Lit,
    ) -> Option<Literals> {
        let mut options = Literals::new();
        for (part, value) in parts {
            let option = self.encode(part, variable) ^ !value;
            match self.fixed_value(option) {
                Some(true) => return None,
                Some(false) => {}
                None => options.push(option),
            }
        }
        Some(options)
    }

    fn any_of<'a, S: 'a>(
        &mut self,
        parts: impl IntoIterator<Item = (&'a Sentence<S>, bool)>,
        variable: &impl Fn(&S) -> Lit,
    ) -> Lit {
        let Some(mut options) = self.options(parts, variable) else { return self.constant(true) };
        match options[..] {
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
