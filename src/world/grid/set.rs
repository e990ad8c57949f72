use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
};

use smallvec::SmallVec;

use super::{Size, Square};
use crate::words::listed;

/// Holds a set of the squares of one board, as a bit each in the order of `Size::squares`.
#[derive(PartialEq, Eq, Hash)]
pub struct SquareSet {
    size: Size,
    words: SmallVec<[u64; 2]>,
}

impl SquareSet {
    /// Names the squares if they are few, and otherwise counts them. The conjunction is "and" or "or".
    pub fn in_words(&self, conjunction: &str) -> String {
        match (self.len(), conjunction) {
            (..=4, _) => listed(self.iter(), conjunction),
            (count, "or") => format!("one of {count} squares"),
            (count, _) => format!("{count} squares"),
        }
    }

    /// Makes the set of no squares.
    pub fn empty(size: Size) -> Self {
        Self { size, words: SmallVec::from_elem(0, size.area().div_ceil(64)) }
    }

    /// Makes the set of all the board's squares.
    pub fn full(size: Size) -> Self {
        let mut words = SmallVec::from_elem(u64::MAX, size.area().div_ceil(64));
        let spare_bits = words.len() * 64 - size.area();
        words[(size.area() - 1) / 64] >>= spare_bits;
        Self { size, words }
    }

    /// Makes the set of these squares.
    pub fn of(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut set = Self::empty(size);
        set.extend(squares);
        set
    }

    /// Returns the size of the board, not the number of members.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Tests whether the square is in the set.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let index = self.size.index(square);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds the square if `member` is true, and otherwise removes it.
    pub fn set(&mut self, square: Square, member: bool) {
        let index = self.size.index(square);
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(member) << (index % 64);
    }

    /// Adds the square, and returns whether it is new to the set.
    pub fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        self.set(square, true);
        new
    }

    /// Removes the square, and returns whether it was in the set.
    pub fn remove(&mut self, square: Square) -> bool {
        let present = self.contains(square);
        self.set(square, false);
        present
    }

    /// Counts the squares in the set.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Tests whether the set has no squares.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Returns the leftmost member of the lowest row that has any.
    pub fn first(&self) -> Option<Square> {
        self.iter().next()
    }

    /// Returns the rightmost member of the highest row that has any.
    pub fn last(&self) -> Option<Square> {
        let word = self.words.iter().rposition(|&word| word != 0)?;
        Some(self.size.square(word * 64 + self.words[word].ilog2() as usize))
    }

    /// Lists the members, row by row from the bottom.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        let (mut next_word, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *self.words.get(next_word)?;
                next_word += 1;
            }
            let index = (next_word - 1) * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(self.size.square(index))
        })
    }

    /// Returns the set of the members that pass the test.
    pub fn filter(&self, mut keep: impl FnMut(Square) -> bool) -> Self {
        Self::of(self.size, self.iter().filter(|&square| keep(square)))
    }

    /// Tests whether any member is adjacent to the square.
    pub fn borders(&self, square: Square) -> bool {
        // Every step of a game asks this twice, so it is spelt out, and without a branch to guess.
        let Square { x, y } = square;
        let (left, right) = ((x - 1).max(1), (x + 1).min(self.size.width()));
        let (below, above) = ((y - 1).max(1), (y + 1).min(self.size.height()));
        ((left != x) & self.contains(Square::new(left, y)))
            | ((right != x) & self.contains(Square::new(right, y)))
            | ((below != y) & self.contains(Square::new(x, below)))
            | ((above != y) & self.contains(Square::new(x, above)))
    }
}

// Written by hand because the derived `Clone` copies word by word, which is measurably slower.
impl Clone for SquareSet {
    fn clone(&self) -> Self {
        Self { size: self.size, words: SmallVec::from_slice(&self.words) }
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            self.set(square, true);
        }
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|square| write!(f, "{square}"))
    }
}

macro_rules! set_operator {
    ($Operator:ident $method:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl $Assign<&SquareSet> for SquareSet {
            fn $assign(&mut self, other: &SquareSet) {
                for (word, &other) in self.words.iter_mut().zip(&other.words) {
                    *word = $combine(*word, other);
                }
            }
        }

        impl $Operator<&SquareSet> for SquareSet {
            type Output = SquareSet;

            fn $method(mut self, other: &SquareSet) -> SquareSet {
                self.$assign(other);
                self
            }
        }

        impl $Operator<&SquareSet> for &SquareSet {
            type Output = SquareSet;

            fn $method(self, other: &SquareSet) -> SquareSet {
                self.clone().$method(other)
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(Sub sub, SubAssign sub_assign, without);

fn without(word: u64, other: u64) -> u64 {
    word & !other
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_borders_its_neighbours_and_no_other() {
        for size in
            [(2, 2), (5, 3), (9, 8)].map(|(width, height)| Size::new(width, height).unwrap())
        {
            for member in size.squares() {
                let set = SquareSet::of(size, [member]);
                let bordered = SquareSet::full(size).filter(|square| set.borders(square));
                assert_eq!(bordered, SquareSet::of(size, size.beside(member)));
            }
        }
    }
}
