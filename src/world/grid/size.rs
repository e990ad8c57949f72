use std::{fmt, str::FromStr};

use super::{Facing, Pose, Square};
use crate::error::{Error, Result, error, quoted, require};

/// Holds a board's width and height, each from 2 to 64.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// No side of a board may have more squares than this.
    pub const LONGEST_SIDE: usize = 64;
    /// The book's cave has this size, 4×4.
    pub const BOOK: Self = Self::of_side(4);

    /// Makes the size of a square board, without checking the side's length.
    pub(crate) const fn of_side(side: u8) -> Self {
        Self { width: side, height: side }
    }

    /// Makes a size, or fails unless each side is from 2 to 64.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        let sides = 2..=Self::LONGEST_SIDE;
        require!(
            sides.contains(&width) && sides.contains(&height),
            Invalid,
            "each side of a cave is 2 to 64 squares, but this one is {width}x{height}"
        );
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// Returns the number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// Returns the number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// Returns the number of squares.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Tests whether the square is on the board.
    pub fn contains(self, square: Square) -> bool {
        (1..=self.width).contains(&square.x) && (1..=self.height).contains(&square.y)
    }

    /// Returns the square, or fails if it is off the board.
    pub fn check(self, square: Square) -> Result<Square> {
        require!(self.contains(square), Invalid, "{square} is off the {self} board");
        Ok(square)
    }

    /// Returns the square's number, counted from 0, row by row from the bottom left.
    pub fn index(self, square: Square) -> usize {
        usize::from(square.y - 1) * usize::from(self.width) + usize::from(square.x - 1)
    }

    /// Returns the square to which `index` gives this number.
    pub fn square(self, index: usize) -> Square {
        let width = usize::from(self.width);
        Square::new((index % width) as u8 + 1, (index / width) as u8 + 1)
    }

    /// Lists every square, row by row from the bottom.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (1..=self.height).flat_map(move |y| (1..=self.width).map(move |x| Square::new(x, y)))
    }

    /// Lists the adjacent squares, without diagonals, in the order of their coordinates.
    pub fn beside(self, square: Square) -> impl Iterator<Item = Square> + Clone {
        [Facing::West, Facing::South, Facing::North, Facing::East]
            .into_iter()
            .filter_map(move |facing| Pose::new(square, facing).ahead(self))
    }

    /// Lists the square and the adjacent squares, without diagonals.
    pub fn on_or_beside(self, square: Square) -> impl Iterator<Item = Square> + Clone {
        std::iter::once(square).chain(self.beside(square))
    }

    /// Lists the square and those of the eight around it that are on the board.
    pub fn on_or_around(self, square: Square) -> impl Iterator<Item = Square> + Clone {
        (square.x - 1..=square.x + 1)
            .flat_map(move |x| (square.y - 1..=square.y + 1).map(move |y| Square::new(x, y)))
            .filter(move |&near| self.contains(near))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `6x4`, or `6` for a square board.
    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        for (side, name) in [(width, "width"), (height, "height")] {
            require!(
                !side.trim().is_empty(),
                Syntax,
                "the {name} is missing: give 2 to 64 squares"
            );
        }
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => {
                Err(error!(Syntax, "{} is not a size: write it as WxH, such as 6x4", quoted(text)))
            }
        }
    }
}
