//! First-order sentences about a cave.
//!
//! A cave has only so many squares and a game only so many times. So a sentence with quantifiers
//! means the propositions that it spells out, and the propositional provers can answer it. There is
//! no unification, and no other domain.

mod evaluation;
mod predicates;
mod sorts;
mod spelling_out;
mod writing;

pub use evaluation::{Evaluated, Pin};
pub use predicates::{Fact, Moments};
pub use spelling_out::Domain;

use self::sorts::Sorts;
use crate::{
    error::Result,
    logic::{self, Part, Predicates, Sentence},
};

/// A sentence that has been read, in which every variable has a quantifier and a known sort.
#[derive(Debug, Clone)]
pub struct FirstOrder {
    pub sentence: Sentence<Part>,
    /// The variables that were written with no quantifier, and are read as "for all".
    pub free: Vec<String>,
    sorts: Sorts,
}

impl FirstOrder {
    /// Reads one sentence.
    pub fn read(text: &str, moments: Moments) -> Result<Self> {
        let vocabulary = Predicates::default();
        Self::of(logic::parse(text, &vocabulary)?, &vocabulary, moments)
    }

    /// Reads a question, and gives its premises and then its conclusion.
    pub fn read_question(text: &str) -> Result<(Vec<Self>, Self)> {
        // The signs in `|x - y|=1` would be taken for a ⊨, so a plain sentence is tried first.
        let vocabulary = Predicates::default();
        let query = match logic::parse(text.trim_end().trim_end_matches('?'), &vocabulary) {
            Ok(conclusion) => logic::Query { premises: Vec::new(), conclusion },
            Err(_) => logic::parse_query(text, &vocabulary)?,
        };
        let of = |sentence| Self::of(sentence, &vocabulary, Moments::Present);
        Ok((query.premises.into_iter().map(of).collect::<Result<_>>()?, of(query.conclusion)?))
    }

    /// The same atoms and quantifiers, put together in another way.
    pub fn rearranged(&self, sentence: Sentence<Part>) -> Self {
        Self { sentence, ..self.clone() }
    }

    fn of(mut sentence: Sentence<Part>, vocabulary: &Predicates, moments: Moments) -> Result<Self> {
        let mut free: Vec<String> = Vec::new();
        for name in sentence.free_variables() {
            if !free.iter().any(|known| known == name) {
                free.push(name.to_owned());
            }
        }
        for name in free.iter().rev() {
            sentence = sentence.quantified(true, name.clone(), vocabulary.next_number());
        }
        let sorts = Sorts::of(&sentence, vocabulary.next_number(), moments)?;
        Ok(Self { sentence, free, sorts })
    }
}
