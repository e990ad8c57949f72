use std::ops::Not;

use smallvec::SmallVec;

use crate::{cave::Thing, grid::Square};

/// What a symbol says of its square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Predicate {
    /// The thing was dealt there.
    Has(Thing),
    /// The wumpus that this scream came from lies there. Screams count from 0.
    Victim(u8),
}

impl Predicate {
    /// Those of a knowledge base that has symbols for this number of victims, in the order of [`Self::index`].
    pub fn all(victims: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Thing::ALL.iter().copied().map(Self::Has).chain((0..victims as u8).map(Self::Victim))
    }

    pub fn index(self) -> usize {
        match self {
            Self::Has(thing) => thing as usize,
            Self::Victim(scream) => Thing::ALL.len() + usize::from(scream),
        }
    }

    pub fn is_victim(self) -> bool {
        matches!(self, Self::Victim(_))
    }

    /// The thing that it speaks of.
    pub fn thing(self) -> Thing {
        match self {
            Self::Has(thing) => thing,
            Self::Victim(_) => Thing::Wumpus,
        }
    }
}

impl From<Thing> for Predicate {
    fn from(thing: Thing) -> Self {
        Self::Has(thing)
    }
}

impl PartialEq<Thing> for Predicate {
    fn eq(&self, thing: &Thing) -> bool {
        *self == Self::Has(*thing)
    }
}

/// A symbol such as `P2,2`, or its negation. No symbol ever changes its truth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    pub square: Square,
    pub what: Predicate,
    pub present: bool,
}

impl Literal {
    pub fn yes(what: impl Into<Predicate>, square: Square) -> Self {
        Self { square, what: what.into(), present: true }
    }

    pub fn no(what: impl Into<Predicate>, square: Square) -> Self {
        !Self::yes(what, square)
    }

    /// A number of its own, to sort by.
    pub fn number(self) -> usize {
        let Self { square, what, present } = self;
        u32::from_be_bytes([square.x, square.y, what.index() as u8, present.into()]) as usize
    }

    /// The literal without its sign.
    pub fn symbol(self) -> Self {
        Self { present: true, ..self }
    }

    /// The other literals that this one forces, because a wall holds nothing.
    pub fn excludes(self) -> impl Iterator<Item = Self> {
        let clashes = move |other: Thing| {
            self.present && (other == Thing::Wall) != (self.what == Thing::Wall)
        };
        let others = Thing::ALL.iter().copied().filter(move |&other| clashes(other));
        others.map(move |other| Self::no(other, self.square))
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { present: !self.present, ..self }
    }
}

/// A disjunction.
pub type Clause = SmallVec<[Literal; 4]>;
