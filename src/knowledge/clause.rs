use std::ops::Not;

use smallvec::SmallVec;

use crate::{cave::Thing, grid::Square};

/// A symbol such as `P2,2`, or its negation.
///
/// Symbols speak of the cave as it was dealt, so none ever changes its truth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    pub square: Square,
    pub thing: Thing,
    pub present: bool,
}

impl Literal {
    pub fn yes(thing: Thing, square: Square) -> Self {
        Self { square, thing, present: true }
    }

    pub fn no(thing: Thing, square: Square) -> Self {
        Self { square, thing, present: false }
    }

    /// A number of its own, to sort by.
    pub fn number(self) -> usize {
        u32::from_be_bytes([self.square.x, self.square.y, self.thing as u8, self.present.into()])
            as usize
    }

    /// The literal without its sign.
    pub fn symbol(self) -> Self {
        Self { present: true, ..self }
    }

    /// The other literals that this one forces, because a wall holds nothing.
    pub fn excludes(self) -> impl Iterator<Item = Self> {
        let clashes = move |other: Thing| {
            self.present && (other == Thing::Wall) != (self.thing == Thing::Wall)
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
