//! Writing sentences down, so that the parser reads them back.

use super::{Literal, Sentence};

/// Holds the signs with which ¬, ∧, ∨, ⊕, ⇒ and ⇔ are written.
#[derive(Debug, Clone, Copy)]
pub struct Notation([&'static str; 6]);

impl Notation {
    /// This notation writes the connectives as the book does.
    pub const BOOK: Self = Self(["¬", " ∧ ", " ∨ ", " ⊕ ", " ⇒ ", " ⇔ "]);
    /// This notation writes the connectives in ASCII, as they are typed.
    pub const KEYBOARD: Self = Self(["~", " & ", " | ", " xor ", " => ", " <=> "]);

    /// Writes the sentence with brackets around every compound part, so precedence does not matter.
    pub fn sentence<S>(self, sentence: &Sentence<S>, name: &impl Fn(&S) -> String) -> String {
        let Self([not, and, or, xor, implies, iff]) = self;
        let part = |part: &Sentence<S>| {
            let written = self.sentence(part, name);
            if is_compound(part) { format!("({written})") } else { written }
        };
        let connective = match sentence {
            Sentence::Constant(value) => return value.to_string(),
            Sentence::Symbol(symbol) => return name(symbol),
            Sentence::Not(inner) => return format!("{not}{}", part(inner)),
            Sentence::And(parts) | Sentence::Or(parts) if parts.len() < 2 => {
                let nothing = matches!(sentence, Sentence::And(_)).to_string();
                return parts.first().map_or(nothing, |only| self.sentence(only, name));
            }
            Sentence::And(_) => and,
            Sentence::Or(_) => or,
            Sentence::Xor(..) => xor,
            Sentence::Implies { .. } => implies,
            Sentence::Iff(..) => iff,
        };
        sentence.parts().into_iter().map(part).collect::<Vec<_>>().join(connective)
    }

    /// Writes a symbol's name, with a negation sign before it unless `holds` is true.
    pub fn literal(self, holds: bool, name: &str) -> String {
        format!("{}{name}", if holds { "" } else { self.0[0] })
    }
}

fn is_compound<S>(sentence: &Sentence<S>) -> bool {
    match sentence {
        Sentence::And(parts) | Sentence::Or(parts) if parts.len() == 1 => is_compound(&parts[0]),
        _ => sentence.parts().len() > 1,
    }
}

impl<S> From<Literal<S>> for Sentence<S> {
    fn from(Literal { symbol, holds }: Literal<S>) -> Self {
        if holds { Self::Symbol(symbol) } else { !Self::Symbol(symbol) }
    }
}
