//! Reads a formula. From tightest to loosest the connectives are ¬, ∧, ∨, ⇒ and ⇔.

use super::Formula;
use crate::{
    cave::Thing,
    error::{Error, Place, Result, error, quoted, require},
    grid::Square,
    knowledge::History,
};

const LONGEST: usize = 5000;
const DEEPEST: usize = 200;

const NOT: &[&str] = &["~", "!", "¬", "not"];
const AND: &[&str] = &["&&", "&", "∧", "and"];
const OR: &[&str] = &["||", "|", "∨", "or"];
const IMPLIES: &[&str] = &["=>", "->", "⇒", "→"];
const IFF: &[&str] = &["<=>", "<->", "⇔", "↔"];

/// What a symbol says about its square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Atom {
    Thing(Thing),
    /// A breeze, a stench or a moo, named by its cause.
    Sign(Thing),
    Safe,
}

impl Atom {
    /// Those that a formula may use.
    const TYPED: [Self; 8] = [
        Self::Thing(Thing::Pit),
        Self::Thing(Thing::Wumpus),
        Self::Thing(Thing::Gold),
        Self::Sign(Thing::Pit),
        Self::Sign(Thing::Wumpus),
        Self::Safe,
        Self::Thing(Thing::Supmuw),
        Self::Thing(Thing::Wall),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Thing(thing) => ["P", "W", "G", "M", "Wall"][thing as usize],
            Self::Sign(Thing::Pit) => "B",
            Self::Sign(Thing::Wumpus) => "S",
            Self::Sign(_) => "Moo",
            Self::Safe => "OK",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub formula: Formula,
    /// If the formula is a single symbol.
    pub subject: Option<(Atom, Square)>,
    /// The symbols that it mentions, in order.
    pub symbols: Vec<(Atom, Square)>,
}

impl Question {
    pub fn about(atom: Atom, square: Square, history: &History) -> Self {
        Self {
            formula: Formula::of_atom(atom, square, history),
            subject: Some((atom, square)),
            symbols: vec![(atom, square)],
        }
    }

    pub fn read(text: &str, history: &History) -> Result<Self> {
        require!(
            text.chars().count() <= LONGEST,
            TooLarge,
            "a formula is at most {LONGEST} characters long"
        );
        let mut parser =
            Parser { text, rest: text.trim_start(), history, depth: 0, atoms: Vec::new() };
        let formula = parser.equivalence()?;
        if !parser.rest.is_empty() {
            return Err(parser.fail(if parser.rest.starts_with(')') {
                "this \")\" closes nothing"
            } else {
                "expected a connective such as &, | or =>"
            }));
        }
        let is_whole =
            |&(atom, square): &(Atom, Square)| Formula::of_atom(atom, square, history) == formula;
        let subject = parser.atoms.first().copied().filter(is_whole);
        Ok(Self { formula, subject, symbols: parser.atoms })
    }
}

struct Parser<'a> {
    text: &'a str,
    /// It never begins with white space.
    rest: &'a str,
    history: &'a History,
    depth: usize,
    atoms: Vec<(Atom, Square)>,
}

impl<'a> Parser<'a> {
    fn equivalence(&mut self) -> Result<Formula> {
        let left = self.implication()?;
        // It is associative, so grouping to the right means the same.
        if self.eat(IFF) {
            Ok(Formula::Iff(Box::new([left, self.nested(Self::equivalence)?])))
        } else {
            Ok(left)
        }
    }

    fn implication(&mut self) -> Result<Formula> {
        let left =
            self.series(OR, Formula::Or, |parser| parser.series(AND, Formula::And, Self::unary))?;
        if self.eat(IMPLIES) {
            Ok(Formula::Or(vec![!left, self.nested(Self::implication)?]))
        } else {
            Ok(left)
        }
    }

    fn series(
        &mut self,
        between: &[&str],
        join: fn(Vec<Formula>) -> Formula,
        part: fn(&mut Self) -> Result<Formula>,
    ) -> Result<Formula> {
        let mut parts = vec![part(self)?];
        while self.eat(between) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn unary(&mut self) -> Result<Formula> {
        if self.eat(NOT) {
            Ok(!self.nested(Self::unary)?)
        } else if self.eat(&["("]) {
            let inner = self.nested(Self::equivalence)?;
            if self.eat(&[")"]) {
                Ok(inner)
            } else {
                Err(self.fail("expected a connective or \")\""))
            }
        } else if self.eat(&["true"]) {
            Ok(Formula::And(Vec::new()))
        } else if self.eat(&["false"]) {
            Ok(Formula::Or(Vec::new()))
        } else {
            self.symbol()
        }
    }

    fn nested(&mut self, part: fn(&mut Self) -> Result<Formula>) -> Result<Formula> {
        if self.depth == DEEPEST {
            return Err(self.fail(format!("a formula is nested at most {DEEPEST} deep")));
        }
        self.depth += 1;
        let formula = part(self);
        self.depth -= 1;
        formula
    }

    fn symbol(&mut self) -> Result<Formula> {
        let start = self.rest;
        let name = self.take(char::is_ascii_alphabetic);
        let atom = Atom::TYPED.into_iter().find(|atom| atom.name().eq_ignore_ascii_case(name));
        let read = match atom {
            None if name.is_empty() => Err(error!(Syntax, "expected a symbol such as P2,2")),
            None => Err(error!(
                Syntax,
                "unknown symbol {}: use P, W, G, B, S, OK, M or Wall",
                quoted(name)
            )),
            Some(atom) => self.square(atom).map(|square| (atom, square)),
        };
        let (atom, square) = read.map_err(|cause| {
            self.rest = start;
            self.fail(cause)
        })?;
        self.atoms.push((atom, square));
        Ok(Formula::of_atom(atom, square, self.history))
    }

    fn square(&mut self, atom: Atom) -> Result<Square> {
        let malformed = || {
            error!(
                Syntax,
                "give the square as in {0}22, {0}2,2 or {0}[2,2]; without a comma, two digits only",
                atom.name()
            )
        };
        self.eat(&["_"]);
        let closer = [("[", "]"), ("(", ")"), ("{", "}")]
            .into_iter()
            .find(|&(opener, _)| self.eat(&[opener]));
        let first = self.take(char::is_ascii_digit);
        let (x, y) = match first.len() {
            _ if self.eat(&[","]) => (first, self.take(char::is_ascii_digit)),
            2 => first.split_at(1),
            _ => return Err(malformed()),
        };
        if x.is_empty() || y.is_empty() || closer.is_some_and(|(_, closer)| !self.eat(&[closer])) {
            return Err(malformed());
        }
        let size = self.history.size();
        match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => size.check(Square::new(x, y)),
            _ => Err(error!(Invalid, "that square is off the {size} board")),
        }
    }

    fn take(&mut self, belongs: fn(&char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !belongs(&c)).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        taken
    }

    /// Steps over one of the spellings, if it comes next.
    fn eat(&mut self, spellings: &[&str]) -> bool {
        let next = spellings.iter().find(|word| {
            self.rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        });
        next.map(|word| self.rest = self.rest[word.len()..].trim_start()).is_some()
    }

    fn fail(&self, cause: impl std::fmt::Display) -> Error {
        let column = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        error!(Syntax, "{cause}").at(Place { line: None, column })
    }
}
