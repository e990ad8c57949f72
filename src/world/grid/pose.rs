use super::{Size, Square};
use crate::named::named_enum;

named_enum! {
    /// Names the direction that a player faces. North is up.
    pub enum Facing as "facing" {
        East = "east",
        North = "north",
        West = "west",
        South = "south",
    }
}

impl Facing {
    /// Returns the direction after a turn of 90° to the left.
    pub(crate) fn left(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Returns the direction after a turn of 90° to the right.
    pub(crate) fn right(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// Returns the character that shows this direction in a cave file or a terminal.
    #[doc(hidden)]
    pub fn arrow(self) -> char {
        ['>', '^', '<', 'v'][self as usize]
    }
}

/// Names one of the three actions that change a player's pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Forward,
    Left,
    Right,
}

/// A pose is a player's square and the direction that they face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    pub square: Square,
    pub facing: Facing,
}

impl Pose {
    /// This is the book's starting pose: the bottom left square, facing east.
    pub const CORNER: Self = Self::new(Square::new(1, 1), Facing::East);

    /// Makes a pose on this square, facing this way.
    pub const fn new(square: Square, facing: Facing) -> Self {
        Self { square, facing }
    }

    /// Returns the square in front, or `None` at the edge of the board.
    pub fn ahead(self, size: Size) -> Option<Square> {
        let Square { x, y } = self.square;
        match self.facing {
            Facing::East => (x < size.width()).then(|| Square::new(x + 1, y)),
            Facing::North => (y < size.height()).then(|| Square::new(x, y + 1)),
            Facing::West => (x > 1).then(|| Square::new(x - 1, y)),
            Facing::South => (y > 1).then(|| Square::new(x, y - 1)),
        }
    }

    /// Lists the squares straight ahead, from the next square to the edge.
    pub fn line(self, size: Size) -> impl Iterator<Item = Square> + Clone {
        std::iter::successors(self.ahead(size), move |&square| Self { square, ..self }.ahead(size))
    }

    /// Tests whether the square lies straight ahead, at any distance.
    pub fn faces(self, square: Square) -> bool {
        let Square { x, y } = self.square;
        match self.facing {
            Facing::East => square.y == y && square.x > x,
            Facing::North => square.x == x && square.y > y,
            Facing::West => square.y == y && square.x < x,
            Facing::South => square.x == x && square.y < y,
        }
    }

    /// Returns the pose after a motion. Walking into the edge changes nothing.
    pub fn after(self, motion: Motion, size: Size) -> Self {
        match motion {
            Motion::Forward => Self { square: self.ahead(size).unwrap_or(self.square), ..self },
            Motion::Left => Self { facing: self.facing.left(), ..self },
            Motion::Right => Self { facing: self.facing.right(), ..self },
        }
    }

    /// Returns the shortest sequence of turns that ends facing this way.
    pub fn turns_to(self, facing: Facing) -> &'static [Motion] {
        match (facing as usize + 4 - self.facing as usize) % 4 {
            0 => &[],
            1 => &[Motion::Left],
            2 => &[Motion::Left, Motion::Left],
            _ => &[Motion::Right],
        }
    }

    /// Returns a number for the pose that is unique and below four times the board's area.
    pub fn index(self, size: Size) -> usize {
        size.index(self.square) * 4 + self.facing as usize
    }

    /// Returns the pose to which `index` gives this number.
    pub fn from_index(index: usize, size: Size) -> Self {
        Self::new(size.square(index / 4), Facing::ALL[index % 4])
    }
}
