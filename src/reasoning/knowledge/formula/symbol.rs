//! The cave's symbols, such as `P2,2` and `OK1,3`, and how they are read.

use crate::{
    error::{Result, error, quoted, require},
    logic::{Scanner, Vocabulary},
    reasoning::knowledge::Predicate,
    world::{
        cave::Thing,
        grid::{Size, Square},
    },
};

/// Says what a symbol states about its square, such as that it has a pit or a breeze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Atom {
    Thing(Thing),
    /// A breeze, a stench or a moo, named by its cause.
    Sign(Thing),
    Safe,
    /// The victim of a scream. Proofs use it, but a formula cannot.
    Victim(u8),
}

impl From<Predicate> for Atom {
    fn from(what: Predicate) -> Self {
        match what {
            Predicate::Has(thing) => Self::Thing(thing),
            Predicate::Victim(scream) => Self::Victim(scream),
        }
    }
}

impl Atom {
    /// Those that a formula may use.
    const TYPED: [Self; 9] = [
        Self::Thing(Thing::Pit),
        Self::Thing(Thing::Wumpus),
        Self::Thing(Thing::Gold),
        Self::Sign(Thing::Pit),
        Self::Sign(Thing::Wumpus),
        Self::Safe,
        Self::Thing(Thing::Supmuw),
        Self::Sign(Thing::Supmuw),
        Self::Thing(Thing::Wall),
    ];

    /// Returns the letters that begin a symbol's name, such as `P` for a pit.
    pub fn name(self) -> &'static str {
        match self {
            Self::Thing(thing) => ["P", "W", "G", "M", "Wall"][thing as usize],
            Self::Sign(Thing::Pit) => "B",
            Self::Sign(Thing::Wumpus) => "S",
            Self::Sign(_) => "Moo",
            Self::Safe => "OK",
            Self::Victim(_) => "K",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::TYPED.into_iter().find(|atom| atom.name().eq_ignore_ascii_case(name))
    }

    /// Makes the symbol that states this of the square.
    pub fn at(self, square: Square) -> Symbol {
        Symbol { atom: self, square }
    }
}

/// Names a proposition symbol as people write it, such as `P2,2` or `B1,2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub atom: Atom,
    pub square: Square,
}

/// The symbols of a cave of this size.
pub struct CaveSymbols(pub Size);

impl Vocabulary for CaveSymbols {
    type Symbol = Symbol;

    fn has_name(&self, word: &str) -> bool {
        Atom::named(word).is_some()
    }

    fn read(&self, text: &mut Scanner) -> Result<Symbol> {
        let name = text.take_name(char::is_ascii_alphabetic);
        require!(!name.is_empty(), Syntax, "expected a symbol such as P2,2");
        let atom = Atom::named(name).ok_or_else(|| {
            error!(Syntax, "unknown symbol {}: use P, W, G, B, S, OK, M, Moo or Wall", quoted(name))
        })?;
        let [x, y] = coordinates(text).ok_or_else(|| {
            error!(
                Syntax,
                "give the square as in {0}22, {0}2,2 or {0}[2,2]; without a comma, two digits only",
                atom.name()
            )
        })?;
        require!(
            text.take_time().is_none(),
            Syntax,
            "a game's symbols speak of this moment, so leave the time out, as in {}{x},{y}",
            atom.name()
        );
        let Self(size) = self;
        match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => Ok(atom.at(size.check(Square::new(x, y))?)),
            _ => Err(error!(Invalid, "that square is off the {size} board")),
        }
    }
}

/// The digits of x and of y, from `22`, `2,2`, `₂₂`, `_2,2`, `[2,2]`, `(2,2)` or `_{2,2}`.
fn coordinates(text: &mut Scanner) -> Option<[String; 2]> {
    text.eat("_");
    let brackets = [("[", "]"), ("(", ")"), ("{", "}")];
    let opened = brackets.into_iter().find(|(opener, _)| text.eat(opener));
    let first = text.take_digits();
    let [x, y] = match after_comma(text) {
        Some(second) => [first, second],
        None if first.len() == 2 => [&first[..1], &first[1..]].map(str::to_owned),
        None => return None,
    };
    let is_closed = opened.is_none_or(|(_, closer)| text.eat(closer));
    (!x.is_empty() && is_closed).then_some([x, y])
}

/// A comma is part of the square only if digits follow it: in `P22, P31` it is not.
fn after_comma(text: &mut Scanner) -> Option<String> {
    let mut ahead = *text;
    let digits = ahead.eat(",").then(|| ahead.take_digits())?;
    if digits.is_empty() {
        return None;
    }
    *text = ahead;
    Some(digits)
}
