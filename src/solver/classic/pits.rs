//! What entering a square would bring, as far as pits go.

use rustc_hash::FxHashMap;

use super::board::{Board, Squares, members};
use crate::cave::Pits;

/// The chances of no pit and no breeze, and of no pit but a breeze.
pub type Outlook = [f64; 2];

pub struct PitTable {
    /// The weight of the layouts with so many pits placed, so many squares free, and the rest clear.
    leaves: [[f64; 17]; 17],
    numbers: FxHashMap<(Squares, Squares), u32>,
    outlooks: Vec<[Outlook; 16]>,
}

impl PitTable {
    pub fn new(pits: Pits, dealt: usize) -> Self {
        let leaf = |placed: usize, free: usize| match pits {
            Pits::Chance(chance) => {
                chance.value().powi(placed as i32)
                    * (1.0 - chance.value()).powi(dealt.saturating_sub(placed + free) as i32)
            }
            Pits::Exactly(count) if placed > count => 0.0,
            Pits::Exactly(count) => (0..count - placed)
                .map(|taken| free.saturating_sub(taken) as f64 / (taken + 1) as f64)
                .product(),
        };
        let leaves = std::array::from_fn(|placed| std::array::from_fn(|free| leaf(placed, free)));
        Self { leaves, numbers: FxHashMap::default(), outlooks: Vec::new() }
    }

    /// The number under which this evidence's outlooks are kept.
    pub fn number(&mut self, board: &Board, visited: Squares, breezy: Squares) -> u32 {
        if let Some(&number) = self.numbers.get(&(visited, breezy)) {
            return number;
        }
        let (whole, mut outlooks) = (self.weight(board, visited, breezy), [[0.0; 2]; 16]);
        for square in
            members(board.all & !visited).filter(|&square| board.beside[square] & visited != 0)
        {
            let entered = visited | 1 << square;
            outlooks[square] = [breezy, breezy | 1 << square]
                .map(|breezy| self.weight(board, entered, breezy) / whole);
        }
        self.outlooks.push(outlooks);
        self.numbers.insert((visited, breezy), self.outlooks.len() as u32 - 1);
        self.outlooks.len() as u32 - 1
    }

    pub fn outlook(&self, number: u32, square: usize) -> Outlook {
        self.outlooks[number as usize][square]
    }

    /// The weight of all the layouts that fit.
    pub fn weight(&self, board: &Board, visited: Squares, breezy: Squares) -> f64 {
        let clear =
            members(visited & !breezy).fold(visited, |clear, calm| clear | board.beside[calm]);
        self.explain(board, breezy, board.all & !clear, 0)
    }

    /// Splits on which square is the first to explain the first breeze.
    fn explain(&self, board: &Board, breezes: Squares, mut free: Squares, placed: usize) -> f64 {
        let Some(breeze) = members(breezes).next() else {
            return self.leaves[placed][free.count_ones() as usize];
        };
        let cases = members(board.beside[breeze] & free).map(|pit| {
            free &= !(1 << pit);
            self.explain(board, breezes & !board.beside[pit], free, placed + 1)
        });
        cases.sum()
    }
}
