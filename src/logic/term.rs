//! The terms of first-order sentences, and the comparisons between them.

use super::{
    Scanner,
    scanner::{is_subscript, plain_digits},
};
use crate::error::Result;

/// It bounds the recursion of everything that walks a term.
const DEEPEST: usize = 20;
/// These words are in lower case, but are no variables.
const KEYWORDS: [&str; 10] =
    ["not", "and", "or", "xor", "implies", "iff", "true", "false", "forall", "exists"];

/// Something that a first-order sentence speaks of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Term {
    Number(i32),
    Variable(String),
    /// It has a capital, as `Agent` does.
    Constant(String),
    /// `[x,y]`.
    Pair(Box<[Self; 2]>),
    Sum(Box<[Self; 2]>),
    Difference(Box<[Self; 2]>),
    /// `|a - b|`.
    Absolute(Box<Self>),
}

/// How two terms are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// A longer spelling stands before any that it begins with. The last of each row is the book's.
const RELATIONS: [(Relation, &[&str]); 6] = [
    (Relation::Unequal, &["!=", "<>", "/=", "~=", r"\neq", r"\ne", r"\not=", "≠"]),
    (Relation::AtMost, &["<=", r"\leq", r"\le", "≤"]),
    (Relation::AtLeast, &[">=", r"\geq", r"\ge", "≥"]),
    (Relation::Equal, &["==", "="]),
    (Relation::Less, &["<"]),
    (Relation::Greater, &[">"]),
];

impl Relation {
    /// Gives its sign in the book's notation.
    pub fn sign(self) -> &'static str {
        let row = RELATIONS.iter().find(|(relation, _)| *relation == self);
        row.and_then(|(_, spellings)| spellings.last()).expect("every relation has a row")
    }

    /// Whether it holds between these two.
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    fn read(text: &mut Scanner) -> Option<Self> {
        let arrows =
            ["=>", "==>", "=⇒", "<=>", "<==", "<->", "<-->", "<<", ">>", r"\neg", r"\left"];
        if arrows.iter().any(|arrow| text.sees(arrow)) {
            return None;
        }
        RELATIONS.iter().find(|(_, all)| all.iter().any(|sign| text.eat(sign))).map(|row| row.0)
    }
}

impl Term {
    /// Lists its variables.
    pub fn variables(&self) -> Vec<&str> {
        match self {
            Self::Number(_) | Self::Constant(_) => Vec::new(),
            Self::Variable(name) => vec![name],
            Self::Pair(both) | Self::Sum(both) | Self::Difference(both) => {
                both.iter().flat_map(Self::variables).collect()
            }
            Self::Absolute(inner) => inner.variables(),
        }
    }

    /// Reads a term that stands within `depth` others.
    pub(super) fn read(text: &mut Scanner, mut depth: usize) -> Result<Self> {
        let mut term = Self::read_simple(text, depth)?;
        loop {
            let is_arrow = ["->", "-->", "−>", "−→"].iter().any(|arrow| text.sees(arrow));
            let join = match () {
                _ if text.eat("+") => Self::Sum,
                _ if !is_arrow && (text.eat("-") || text.eat("−")) => Self::Difference,
                _ => return Ok(term),
            };
            depth += 1;
            term = join(Box::new([term, Self::read_simple(text, depth)?]));
        }
    }

    fn read_simple(text: &mut Scanner, depth: usize) -> Result<Self> {
        if depth > DEEPEST {
            return Err(text.error(format!("a term is nested at most {DEEPEST} deep")));
        }
        let brackets = [("(", ")"), ("[", "]"), ("|", "|")];
        if let Some((_, closer)) = brackets.into_iter().find(|(opener, _)| text.eat(opener)) {
            let mut term = Self::read(text, depth + 1)?;
            if closer == "|" {
                term = Self::Absolute(Box::new(term));
            } else if text.eat(",") {
                term = Self::Pair(Box::new([term, Self::read(text, depth + 1)?]));
            }
            return if text.eat(closer) {
                Ok(term)
            } else {
                Err(text.error(format!("expected \"{closer}\"")))
            };
        }
        let start = *text;
        let term = if text.rest().starts_with(|next: char| next.is_ascii_digit()) {
            let number = text.take_digits().parse::<u16>();
            Self::Number(number.map_err(|_| start.error("this number is too large"))?.into())
        } else if let Some(name) = read_variable(text) {
            Self::Variable(name)
        } else {
            match text.take_name(char::is_ascii_alphanumeric) {
                "" => {
                    return Err(
                        text.error("expected a variable, a number, or a square such as [1,2]")
                    );
                }
                name => Self::Constant(name.to_owned()),
            }
        };
        if text.is_close() && text.sees("(") {
            return Err(start.error(
                "there are no functions here, as every sentence is about the squares and the times of one cave",
            ));
        }
        Ok(term)
    }
}

/// Reads a variable, such as `s`, `x'` or `t_1`, if one comes next.
pub(super) fn read_variable(text: &mut Scanner) -> Option<String> {
    let mut ahead = *text;
    let mut name = ahead.take(char::is_ascii_lowercase).to_owned();
    if name.is_empty() || KEYWORDS.contains(&&*name) {
        return None;
    }
    if ahead.is_close() {
        ahead.eat("_");
        let mut digits = ahead;
        let number = digits.take_name(|&next| next.is_ascii_digit() || is_subscript(next));
        if !number.is_empty() {
            (name, ahead) = (name + &plain_digits(number), digits);
        }
    }
    while ahead.is_close() && ["'", "′", "’"].iter().any(|prime| ahead.eat(prime)) {
        name.push('\'');
    }
    *text = ahead;
    Some(name)
}

/// Reads a comparison, if one comes next. Otherwise it leaves the text where it was.
pub(super) fn read_comparison(text: &mut Scanner) -> Result<Option<(Term, Relation, Term)>> {
    let mut ahead = *text;
    let Ok(left) = Term::read(&mut ahead, 0) else { return Ok(None) };
    let Some(relation) = Relation::read(&mut ahead) else { return Ok(None) };
    let right = Term::read(&mut ahead, 0)?;
    *text = ahead;
    Ok(Some((left, relation, right)))
}
