//! A small cave that a student draws in a lesson. Its link has a character for each square.

use crate::{
    error::{Result, quoted, require},
    world::grid::{Size, Square},
};

/// The character on each square. A dot is an empty square.
pub struct Map {
    pub size: Size,
    /// They go row by row from the bottom.
    cells: Vec<char>,
}

impl Map {
    /// Reads rows from the top, with `/` between them. `letters` are those that may stand beside dots.
    pub fn read(text: &str, letters: &str, longest_side: usize) -> Result<Self> {
        let rows: Vec<Vec<char>> =
            text.split('/').rev().map(|row| row.trim().chars().collect()).collect();
        let (width, height, cells) = (rows[0].len(), rows.len(), rows.concat());
        require!(
            rows.iter().all(|row| row.len() == width),
            Syntax,
            "the rows of a cave have / between them, and are all of one length"
        );
        require!(
            width.max(height) <= longest_side,
            TooLarge,
            "this lesson takes a cave of at most {longest_side} squares a side"
        );
        let stranger = cells.iter().find(|&&cell| cell != '.' && !letters.contains(cell));
        require!(
            stranger.is_none(),
            Syntax,
            "a square here is a dot or one of {letters}, and not {}",
            quoted(&String::from_iter(stranger))
        );
        Ok(Self { size: Size::new(width, height)?, cells })
    }

    pub fn at(&self, square: Square) -> char {
        self.cells[self.size.index(square)]
    }
}
