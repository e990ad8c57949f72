//! What the agent knows of the cave before it senses anything.

use crate::{
    error::{Result, require},
    world::grid::{Facing, Pose, Size, Square},
};

/// `one_wumpus` needs a sentence for each pair of squares, so the caves stay small.
const LONGEST_SIDE: u8 = 10;

/// The size of a cave with one wumpus, and how the agent starts in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct World {
    pub(crate) size: Size,
    pub(crate) start: Pose,
    pub(crate) has_arrow: bool,
}

impl World {
    /// A cave of 2 to 10 squares a side. The agent starts in \[1,1\], facing east, with an arrow.
    pub fn new(width: u8, height: u8) -> Result<Self> {
        let size = Size::new(width.into(), height.into())?;
        require!(
            width.max(height) <= LONGEST_SIDE,
            Unsupported,
            "the book's axioms are written for up to {LONGEST_SIDE} squares a side, and this cave is {size}"
        );
        Ok(Self { size, start: Pose::CORNER, has_arrow: true })
    }

    /// The same cave, with another start.
    pub fn starting_at(self, square: Square, facing: Facing) -> Result<Self> {
        Ok(Self { start: Pose::new(self.size.check(square)?, facing), ..self })
    }

    /// Every square, row by row from the bottom.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.size.squares()
    }
}
