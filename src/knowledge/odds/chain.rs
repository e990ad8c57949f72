//! Counts one part of the frontier a square at a time. Layouts that leave the same breezes
//! unexplained are merged, so the work grows with the frontier's width and not with its length.

use super::pits::{Part, dot, normalise};
use crate::grid::Square;

/// The most weights that one part may hold, which bounds its time and memory.
const MOST_WEIGHTS: usize = 1_000_000;

pub struct Chain<'a> {
    pub squares: &'a [Square],
    p: f64,
    /// How many weights a state has: one for each number of pits, or one if pits are not counted.
    width: usize,
    /// How far a pit moves a weight.
    shift: usize,
    /// For each square and each state before it: the state after no pit, and after a pit.
    moves: Vec<Vec<[Option<usize>; 2]>>,
    /// The weights of the states before each square, and after the last.
    forward: Vec<Vec<f64>>,
    /// The logarithm of the factor that was taken out of [`Self::by_count`].
    pub log_scale: f64,
}

impl<'a> Chain<'a> {
    /// `None` if the part is too wide. With `most_pits`, weights are kept apart by number of pits.
    pub fn new(part: &'a Part, p: f64, most_pits: Option<usize>) -> Option<Self> {
        let width = most_pits.map_or(1, |most| most.min(part.squares.len()) + 1);
        let mut first = vec![0.0; width];
        first[0] = 1.0;
        let shift = usize::from(most_pits.is_some());
        let mut chain = Self {
            squares: &part.squares,
            p,
            width,
            shift,
            moves: Vec::new(),
            forward: vec![first],
            log_scale: 0.0,
        };
        let (mut states, mut held) = (vec![0_u64], 0);
        for Bits { opens, explains, closes } in bits(part)? {
            let after = |state: u64| {
                [(state | opens), (state | opens) & !explains]
                    .map(|next| (next & closes == 0).then_some(next))
            };
            let mut next: Vec<u64> =
                states.iter().flat_map(|&state| after(state)).flatten().collect();
            next.sort_unstable();
            next.dedup();
            held += next.len() * (width + 8);
            if held > MOST_WEIGHTS {
                return None;
            }
            let index = |state: Option<u64>| next.binary_search(&state?).ok();
            chain.extend(states.iter().map(|&state| after(state).map(index)).collect(), next.len());
            states = next;
        }
        Some(chain)
    }

    fn extend(&mut self, moves: Vec<[Option<usize>; 2]>, states: usize) {
        let mut next = vec![0.0; states * self.width];
        for (weights, targets) in self.forward[self.moves.len()].chunks(self.width).zip(&moves) {
            for (target, (shift, factor)) in targets.iter().zip(self.branches()) {
                let Some(target) = target else { continue };
                let sums = &mut next[target * self.width + shift..(target + 1) * self.width];
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += factor * weight);
            }
        }
        self.log_scale += normalise(&mut next);
        self.moves.push(moves);
        self.forward.push(next);
    }

    /// What no pit and a pit do to a weight.
    fn branches(&self) -> [(usize, f64); 2] {
        [(0, 1.0 - self.p), (self.shift, self.p)]
    }

    /// The weight of the part's layouts, by their number of pits.
    pub fn by_count(&self) -> &[f64] {
        &self.forward[self.squares.len()]
    }

    /// Gives each square's chance, when the rest of the cave weighs `outside` for each number of pits here.
    pub fn chances(&self, outside: &[f64], mut give: impl FnMut(Square, f64)) {
        let mut later = outside.to_vec();
        for ((&square, moves), forward) in
            self.squares.iter().zip(&self.moves).zip(&self.forward).rev()
        {
            let (mut backward, mut totals) = (vec![0.0; forward.len()], [0.0; 2]);
            for ((targets, before), sums) in
                moves.iter().zip(forward.chunks(self.width)).zip(backward.chunks_mut(self.width))
            {
                for ((target, (shift, factor)), total) in
                    targets.iter().zip(self.branches()).zip(&mut totals)
                {
                    let Some(target) = target else { continue };
                    let after = &later[target * self.width + shift..(target + 1) * self.width];
                    *total += factor * dot(before, after);
                    sums.iter_mut().zip(after).for_each(|(sum, weight)| *sum += factor * weight);
                }
            }
            give(square, totals[1] / (totals[0] + totals[1]));
            normalise(&mut backward);
            later = backward;
        }
    }
}

/// The breezes whose first square this is, those it could explain, and those whose last it is.
#[derive(Clone, Copy, Default)]
struct Bits {
    opens: u64,
    explains: u64,
    closes: u64,
}

/// Lends each breeze a bit from its first square to its last, if 64 are enough.
fn bits(part: &Part) -> Option<Vec<Bits>> {
    let span = |breeze: &[usize]| {
        breeze
            .iter()
            .fold((usize::MAX, 0), |(first, last), &place| (first.min(place), last.max(place)))
    };
    let mut breezes: Vec<_> = part.breezes.iter().map(|breeze| (span(breeze), breeze)).collect();
    breezes.sort_unstable_by_key(|&(span, _)| span);
    let (mut bits, mut free_from) = (vec![Bits::default(); part.squares.len()], [0; 64]);
    for ((first, last), breeze) in breezes {
        let slot = free_from.iter().position(|&free| free <= first)?;
        free_from[slot] = last + 1;
        bits[first].opens |= 1 << slot;
        bits[last].closes |= 1 << slot;
        breeze.iter().for_each(|&place| bits[place].explains |= 1 << slot);
    }
    Some(bits)
}
