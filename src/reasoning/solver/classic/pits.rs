//! What entering a square would bring, as far as pits go.

use rustc_hash::FxHashMap;

use super::board::{Geometry, SQUARES, SquareIndex, Squares, members, only};
use crate::world::cave::Pits;

/// The chances for one new square. What they leave of 1 is the chance of a pit.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// No pit and no breeze.
    pub calm: f64,
    /// No pit, but a breeze.
    pub breezy: f64,
}

impl Outlook {
    pub fn no_pit(self) -> f64 {
        self.calm + self.breezy
    }
}

pub struct PitTable {
    /// The base cases of `explain`. `leaves[placed][free]` is the total weight of the layouts in
    /// which `placed` given squares hold pits, `free` given squares may or may not, and no others
    /// do.
    leaves: [[f64; SQUARES + 1]; SQUARES + 1],
    /// By the visited squares and the breezy ones: an index into `outlooks`.
    numbers: FxHashMap<(Squares, Squares), u32>,
    outlooks: Vec<[Outlook; SQUARES]>,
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

    /// The index in `outlooks` for these visited and breezy squares. The outlooks are worked out
    /// the first time that they are asked for.
    pub fn number(&mut self, board: &Geometry, visited: Squares, breezy: Squares) -> u32 {
        if let Some(&number) = self.numbers.get(&(visited, breezy)) {
            return number;
        }
        let whole = self.weight(board, visited, breezy);
        let mut outlooks = [Outlook::default(); SQUARES];
        for square in
            members(board.all & !visited).filter(|&square| board.beside[square] & visited != 0)
        {
            let chance = |breezy| self.weight(board, visited | only(square), breezy) / whole;
            outlooks[square] =
                Outlook { calm: chance(breezy), breezy: chance(breezy | only(square)) };
        }
        self.outlooks.push(outlooks);
        self.numbers.insert((visited, breezy), self.outlooks.len() as u32 - 1);
        self.outlooks.len() as u32 - 1
    }

    pub fn outlook(&self, number: u32, square: SquareIndex) -> Outlook {
        self.outlooks[number as usize][square]
    }

    /// The weight of all the layouts that fit.
    pub fn weight(&self, board: &Geometry, visited: Squares, breezy: Squares) -> f64 {
        let clear =
            members(visited & !breezy).fold(visited, |clear, calm| clear | board.beside[calm]);
        self.explain(board, breezy, board.all & !clear, 0)
    }

    /// The total weight of the layouts that explain `breezes`, when `placed` pits are fixed and the
    /// squares in `free` are undecided. It branches on which neighbour of the first breeze is the
    /// first to hold a pit. Each branch has no pit on the earlier neighbours, so no layout is
    /// counted twice.
    fn explain(&self, board: &Geometry, breezes: Squares, mut free: Squares, placed: usize) -> f64 {
        let Some(breeze) = members(breezes).next() else {
            return self.leaves[placed][free.count_ones() as usize];
        };
        let cases = members(board.beside[breeze] & free).map(|pit| {
            free &= !only(pit);
            self.explain(board, breezes & !board.beside[pit], free, placed + 1)
        });
        cases.sum()
    }
}
