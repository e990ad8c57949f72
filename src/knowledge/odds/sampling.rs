//! Gibbs sampling, for a part of the frontier that is too wide to count.

use super::pits::Part;
use crate::{
    cave::{Random, Seed, Stream},
    grid::Square,
};

const UPDATES: usize = 600_000;
const GRAIN: usize = 1 << 30;

/// Gives each square's estimated chance of a pit. None comes out as 0 or 1.
pub fn estimate(part: &Part, p: f64, mut give: impl FnMut(Square, f64)) {
    let mut breezes_of = vec![Vec::new(); part.squares.len()];
    for (index, breeze) in part.breezes.iter().enumerate() {
        breeze.iter().for_each(|&place| breezes_of[place].push(index));
    }
    let mut pits = vec![true; part.squares.len()];
    let mut explainers: Vec<usize> = part.breezes.iter().map(|breeze| breeze.len()).collect();
    let mut sums = vec![p; part.squares.len()];
    let mut random = Random::new(Seed::default(), Stream::Agent, 0);
    let sweeps = UPDATES / part.squares.len();
    let warm_up = sweeps / 10;
    for sweep in 0..sweeps {
        for (place, breezes) in breezes_of.iter().enumerate() {
            let needed = pits[place] && breezes.iter().any(|&index| explainers[index] == 1);
            let chance = if needed { 1.0 } else { p };
            sums[place] += if sweep < warm_up { 0.0 } else { chance };
            let pit = (random.below(GRAIN) as f64) < chance * GRAIN as f64;
            for &index in breezes {
                explainers[index] = explainers[index] + usize::from(pit) - usize::from(pits[place]);
            }
            pits[place] = pit;
        }
    }
    part.squares
        .iter()
        .zip(sums)
        .for_each(|(&square, sum)| give(square, sum / (sweeps - warm_up + 1) as f64));
}
