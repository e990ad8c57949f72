//! The `optimal` agent of Chase.

use crate::{
    reasoning::solver::chase::ChaseValues,
    world::{engine::Sight, grid::Square},
};

/// Chances this close are equal but for rounding, and the first such move is taken.
const ROUNDING: f64 = 1e-12;

/// Holds the chosen move of a chase, and the probability of winning after each legal move.
pub struct ChaseDecision {
    pub to: Square,
    /// Each legal move, with its chance of winning.
    pub chances: Vec<(Square, f64)>,
}

/// Chooses the move with the highest probability of catching the wumpus.
pub fn decide(sight: Sight) -> ChaseDecision {
    let table = ChaseValues::for_sight(sight);
    let chances: Vec<(Square, f64)> =
        sight.legal_moves().map(|to| (to, table.of_move(sight, to))).collect();
    let (mut to, mut best) = chances[0];
    for &(square, chance) in &chances {
        if chance > best + ROUNDING {
            (to, best) = (square, chance);
        }
    }
    ChaseDecision { to, chances }
}
