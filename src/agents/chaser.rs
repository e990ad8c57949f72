//! The `optimal` agent of Chase.

use super::{Decision, Reason};
use crate::{engine::Sight, grid::Square, solver::chase::Chances};

pub fn decide(sight: Sight) -> Decision {
    let chances = Chances::for_sight(sight);
    let moves: Vec<(Square, f64)> =
        sight.legal_moves().map(|to| (to, chances.of_move(sight, to))).collect();
    let best = moves
        .iter()
        .fold(moves[0], |best, &next| if next.1 > best.1 + 1e-12 { next } else { best })
        .0;
    Decision { choice: best.into(), reason: Reason::Hunt { sight, moves }, path: vec![best] }
}
