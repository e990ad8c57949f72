//! Sets of squares as 64-bit numbers. They must be fast, since the generator tries thousands of
//! caves for each puzzle.

use crate::world::{
    cave::Random,
    grid::{Size, Square, SquareSet},
};

/// Holds a set of squares as a bit for each square, in the order of `Size::squares`.
pub type Bits = u64;

/// Each member, as a set by itself.
pub fn each(mut set: Bits) -> impl Iterator<Item = Bits> + Clone {
    std::iter::from_fn(move || {
        let first = set & set.wrapping_neg();
        set ^= first;
        (first != 0).then_some(first)
    })
}

/// Picks one member of the set at random.
pub fn pick(squares: Bits, random: &mut Random) -> Bits {
    let place = random.below(squares.count_ones() as usize);
    each(squares).nth(place).expect("the place is below the count")
}

/// Describes a board of at most 64 squares, whose sets of squares fit in `Bits`.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub size: Size,
    pub all: Bits,
    west_edge: Bits,
}

impl Grid {
    /// Makes the grid for a board of this size.
    pub fn new(size: Size) -> Self {
        let west_edge = (1..=size.height()).map(|y| 1 << size.index(Square::new(1, y))).sum();
        Self { size, all: Bits::MAX >> (64 - size.area()), west_edge }
    }

    pub fn bit(self, square: Square) -> Bits {
        1 << self.size.index(square)
    }

    pub fn bits(self, squares: &SquareSet) -> Bits {
        squares.iter().map(|square| self.bit(square)).sum()
    }

    /// Lists the squares of the set.
    pub fn squares(self, set: Bits) -> impl Iterator<Item = Square> + Clone {
        each(set).map(move |bit| self.size.square(bit.trailing_zeros() as usize))
    }

    /// Returns every square that is adjacent to a member of the set.
    pub fn beside(self, set: Bits) -> Bits {
        let sideways = (set << 1) & !self.west_edge | (set & !self.west_edge) >> 1;
        (sideways | set << self.size.width() | set >> self.size.width()) & self.all
    }
}
