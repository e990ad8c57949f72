//! Gibbs sampling, for a part of the frontier that is too wide to count.

use crate::{
    reasoning::knowledge::frontier::Part,
    world::{
        cave::{Random, Seed, Stream},
        grid::Square,
    },
};

/// How many times a square is drawn anew, over the whole part.
const UPDATES: usize = 600_000;
/// A random event is decided by drawing a whole number below this one.
const GRAIN: usize = 1 << 30;

/// Gives each square's estimated chance of the thing. None comes out as 0 or 1.
pub fn estimate(part: &Part, p: f64, mut give: impl FnMut(Square, f64)) {
    let mut signs_of = vec![Vec::new(); part.squares.len()];
    for (index, sign) in part.clauses.iter().enumerate() {
        sign.iter().for_each(|&place| signs_of[place].push(index));
    }
    let mut layout = vec![true; part.squares.len()];
    let mut explainers: Vec<usize> = part.clauses.iter().map(|sign| sign.len()).collect();
    let mut sums = vec![p; part.squares.len()];
    let mut random = Random::new(Seed::default(), Stream::Agent, 0);
    let rounds = UPDATES / part.squares.len();
    let warm_up = rounds / 10;
    for round in 0..rounds {
        for (place, signs) in signs_of.iter().enumerate() {
            let needed = layout[place] && signs.iter().any(|&index| explainers[index] == 1);
            let chance = if needed { 1.0 } else { p };
            sums[place] += if round < warm_up { 0.0 } else { chance };
            let present = (random.below(GRAIN) as f64) < chance * GRAIN as f64;
            for &index in signs {
                explainers[index] =
                    explainers[index] + usize::from(present) - usize::from(layout[place]);
            }
            layout[place] = present;
        }
    }
    part.squares
        .iter()
        .zip(sums)
        .for_each(|(&square, sum)| give(square, sum / (rounds - warm_up + 1) as f64));
}
