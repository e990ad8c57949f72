//! Weighs the layouts of one part of the frontier, by the forward-backward algorithm on its sweep.

use std::ops::Range;

use super::weight::Weight;
use crate::{
    reasoning::knowledge::frontier::{Branch, Part, Sweep},
    world::grid::Square,
};

/// The most weights that one part may hold, which bounds its time and memory.
const MOST_WEIGHTS: usize = 1_000_000;

pub struct Chain<'a> {
    pub squares: &'a [Square],
    sweep: Sweep,
    present: Weight,
    absent: Weight,
    /// Whether each state keeps a separate weight for each number of things placed so far. That is
    /// needed when the cave's total is known.
    is_counted: bool,
    /// How many weights a state has.
    width: usize,
}

/// The weights of the ways from the first state to each state.
pub struct Forward {
    weights: Vec<Weight>,
    width: usize,
}

impl Forward {
    /// The weight of all the part's layouts, by their count if that is kept.
    pub fn totals(&self) -> &[Weight] {
        &self.weights[self.weights.len() - self.width..]
    }
}

impl<'a> Chain<'a> {
    /// `p` is the prior chance of the thing on a square. If `most` is given, layouts are weighed
    /// separately by how many things they hold, up to that number. `None` if the part is too wide.
    pub fn new(part: &'a Part, p: f64, most: Option<usize>) -> Option<Self> {
        let sweep = Sweep::of(part)?;
        let width = most.map_or(1, |most| most.min(part.squares.len()) + 1);
        (sweep.states * width <= MOST_WEIGHTS).then(|| Self {
            squares: &part.squares,
            sweep,
            present: Weight::new(p),
            absent: Weight::new(1.0 - p),
            is_counted: most.is_some(),
            width,
        })
    }

    pub fn forward(&self) -> Forward {
        let mut weights = vec![Weight::ZERO; self.sweep.states * self.width];
        weights[0] = Weight::ONE;
        for &branch in &self.sweep.branches {
            let factor = self.factor(branch);
            for (from, to) in self.sources(branch).zip(self.targets(branch)) {
                let carried = weights[from] * factor;
                weights[to] += carried;
            }
        }
        Forward { weights, width: self.width }
    }

    /// The backward pass, which calls `give` with each square's chance of holding the thing. For
    /// each entry of `forward.totals()`, `outside` has the weight of the rest of the cave.
    pub fn chances(
        &self,
        forward: &Forward,
        outside: &[Weight],
        mut give: impl FnMut(Square, f64),
    ) {
        let mut backward = vec![Weight::ZERO; forward.weights.len()];
        backward[self.sweep.last_state() * self.width..].copy_from_slice(outside);
        for branches in self.sweep.branches.chunk_by(|a, b| a.place() == b.place()).rev() {
            let (mut with, mut without) = (Weight::ZERO, Weight::ZERO);
            for &branch in branches {
                let factor = self.factor(branch);
                let sum = if branch.present { &mut with } else { &mut without };
                for (from, to) in self.sources(branch).zip(self.targets(branch)) {
                    let carried = backward[to] * factor;
                    backward[from] += carried;
                    *sum += forward.weights[from] * carried;
                }
            }
            give(self.squares[branches[0].place()], with.share_of(with + without));
        }
    }

    fn factor(&self, branch: Branch) -> Weight {
        if branch.present { self.present } else { self.absent }
    }

    /// The indexes of the weights of the state that the branch leaves.
    fn sources(&self, branch: Branch) -> Range<usize> {
        branch.from() * self.width..(branch.from() + 1) * self.width
    }

    /// The indexes of the weights of the state that the branch enters. If things are being counted
    /// and the branch places one, the range starts one later, since the count goes up by one.
    fn targets(&self, branch: Branch) -> Range<usize> {
        let shift = usize::from(branch.present && self.is_counted);
        branch.to() * self.width + shift..(branch.to() + 1) * self.width
    }
}
