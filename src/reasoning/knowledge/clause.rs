use smallvec::SmallVec;

use crate::{
    logic::Literal,
    world::{cave::Thing, grid::Square},
};

/// Says what a proposition symbol states about its square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Predicate {
    /// The thing was dealt there.
    Has(Thing),
    /// The wumpus that this scream came from lies there. Screams count from 0.
    Victim(u8),
}

impl Predicate {
    /// Every predicate of a knowledge base that has symbols for this many victims, in the order of
    /// [`Self::index`].
    pub fn all(victims: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Thing::ALL.iter().copied().map(Self::Has).chain((0..victims as u8).map(Self::Victim))
    }

    /// Returns the predicate's number: the things come first, and then the killed wumpuses.
    pub fn index(self) -> usize {
        match self {
            Self::Has(thing) => thing as usize,
            Self::Victim(scream) => Thing::ALL.len() + usize::from(scream),
        }
    }

    /// Tests whether the predicate is about the wumpus that a particular shot killed.
    pub fn is_victim(self) -> bool {
        matches!(self, Self::Victim(_))
    }

    /// Returns the thing that the predicate is about.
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

/// A placement is a proposition symbol which says that a predicate holds on a square, as `P2,2`
/// does. Every other symbol, such as a breeze, is defined in terms of placements. They are not
/// fluents: their truth does not change during a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub square: Square,
    pub what: Predicate,
}

/// A literal about the cave is a placement or its negation.
pub type CaveLiteral = Literal<Placement>;

impl CaveLiteral {
    pub fn new(what: impl Into<Predicate>, square: Square, holds: bool) -> Self {
        Self { symbol: Placement { square, what: what.into() }, holds }
    }

    /// Makes the positive literal, which says that the predicate holds on the square.
    pub fn yes(what: impl Into<Predicate>, square: Square) -> Self {
        Self::new(what, square, true)
    }

    pub fn no(what: impl Into<Predicate>, square: Square) -> Self {
        !Self::yes(what, square)
    }

    /// Returns a number that is different for each literal, for use as a sort key.
    pub fn number(self) -> usize {
        let Self { symbol: Placement { square, what }, holds } = self;
        u32::from_be_bytes([square.x, square.y, what.index() as u8, holds.into()]) as usize
    }

    /// The literal without its sign.
    pub fn positive(self) -> Self {
        Self { holds: true, ..self }
    }

    /// Lists the other literals that this literal implies because a wall holds nothing.
    pub fn excludes(self) -> impl Iterator<Item = Self> {
        let clashes = move |other: Thing| {
            self.holds && (other == Thing::Wall) != (self.symbol.what == Thing::Wall)
        };
        let others = Thing::ALL.iter().copied().filter(move |&other| clashes(other));
        others.map(move |other| Self::no(other, self.symbol.square))
    }
}

/// A clause about the cave is a disjunction of literals.
pub type CaveClause = SmallVec<[CaveLiteral; 4]>;
