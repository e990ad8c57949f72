//! Writes a first-order sentence with all its brackets, so that nobody need guess how it was read.

use std::fmt;

use super::{FirstOrder, spelling_out::Value};
use crate::logic::{Notation, Part, Sentence, Term};

impl fmt::Display for FirstOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.sentence, &[]))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Square(x, y) => write!(f, "[{x},{y}]"),
        }
    }
}

/// A variable that has one of these values is written as that.
pub(super) fn written(sentence: &Sentence<Part>, values: &[(&str, Value)]) -> String {
    let is_alone = matches!(sentence, Sentence::Symbol(_));
    Notation::BOOK.sentence(sentence, &|part| {
        let text = match part {
            Part::Atom(atom) => {
                let arguments: Vec<_> = atom.arguments.iter().map(|it| term(it, values)).collect();
                return format!("{}({})", atom.name, arguments.join(", "));
            }
            Part::Comparison(left, relation, right) => {
                format!("{} {} {}", term(left, values), relation.sign(), term(right, values))
            }
            Part::Quantified(it) => {
                let outer: Vec<_> =
                    values.iter().copied().filter(|&(name, _)| name != it.variable).collect();
                let (sign, body) =
                    (if it.is_universal { '∀' } else { '∃' }, written(&it.body, &outer));
                match it.body {
                    Sentence::Symbol(Part::Atom(_) | Part::Quantified(_)) | Sentence::Not(_) => {
                        format!("{sign}{} {body}", it.variable)
                    }
                    _ => format!("{sign}{} ({body})", it.variable),
                }
            }
        };
        if is_alone { text } else { format!("({text})") }
    })
}

fn term(whole: &Term, values: &[(&str, Value)]) -> String {
    let of = |part| term(part, values);
    match whole {
        Term::Number(number) => number.to_string(),
        Term::Constant(name) => name.clone(),
        Term::Variable(name) => match values.iter().rfind(|(known, _)| known == name) {
            Some((_, value)) => value.to_string(),
            None => name.clone(),
        },
        Term::Pair(both) => format!("[{},{}]", of(&both[0]), of(&both[1])),
        Term::Sum(both) => format!("{}+{}", of(&both[0]), of(&both[1])),
        Term::Difference(both) => match &both[1] {
            right @ (Term::Sum(_) | Term::Difference(_)) => {
                format!("{}−({})", of(&both[0]), of(right))
            }
            right => format!("{}−{}", of(&both[0]), of(right)),
        },
        Term::Absolute(inner) => format!("|{}|", of(inner)),
    }
}
