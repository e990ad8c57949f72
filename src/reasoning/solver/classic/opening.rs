//! The opening table: the solver's own door values for the first few squares of the book's game.
//! The build makes it, and a solver that has read it starts several times sooner.

use rustc_hash::FxHashSet;

use super::{
    board::{Geometry, PoseIndex, SquareIndex, members, poses_on, square_of},
    state::State,
    values::ClassicSolver,
    with_solver,
};
use crate::{
    error::{Result, require},
    world::engine::Briefing,
};

const MOST_VISITED: u32 = 4;

/// Solves the first steps of a game, and returns their values as a table of bytes.
pub fn write(briefing: &Briefing) -> Vec<u8> {
    with_solver(briefing, |solver| {
        let doors = early_doors(solver).into_iter();
        doors.flat_map(|(state, door)| solver.enter(state, door).to_le_bytes()).collect()
    })
}

/// Loads a table that `write` made, so that the solver need not compute those values.
pub fn read(briefing: &Briefing, bytes: &[u8]) -> Result<()> {
    with_solver(briefing, |solver| {
        let doors = early_doors(solver);
        let is_whole = bytes.len() == size_of::<f64>() * doors.len();
        require!(is_whole, Invalid, "the opening table is not this release's");
        for ((state, door), &value) in doors.into_iter().zip(bytes.as_chunks().0) {
            let node = solver.node(state);
            solver.memo.set_door_value(node, door, f64::from_le_bytes(value));
        }
        Ok(())
    })
}

/// Every door of every state with at most `MOST_VISITED` visited squares and the gold still hidden,
/// including the states after a shot. The order is always the same, so the table stores only the
/// values.
fn early_doors(solver: &ClassicSolver) -> Vec<(State, PoseIndex)> {
    let board = &solver.board;
    let mut pending: Vec<State> =
        arrivals(State::outside(board, true, true), board.exit, board).collect();
    let (mut seen, mut doors) = (FxHashSet::default(), Vec::new());
    while let Some(state) = pending.pop() {
        let (state, _) = solver.canonical(state, 0);
        let is_possible = || solver.pits.weight(board, state.visited, state.breezy) > 0.0;
        if state.visited.count_ones() > MOST_VISITED || !seen.insert(state.key()) || !is_possible()
        {
            continue;
        }
        for door in members(state.doors(board)) {
            doors.push((state, door));
            pending.extend(arrivals(state, square_of(door), board));
        }
        if state.armed {
            let lines = members(poses_on(state.visited)).map(|pose| board.line[pose]);
            pending.extend(lines.map(|line| state.after_miss(line)));
        }
        pending.push(state.without_wumpus());
    }
    doors
}

/// The states that entering the square may lead to, while the gold stays hidden.
fn arrivals(state: State, square: SquareIndex, board: &Geometry) -> impl Iterator<Item = State> {
    let smells = state.smells(board, square).into_iter().filter(|smell| smell.chance > 0.0);
    smells.flat_map(move |smell| {
        [false, true].map(|is_breezy| state.after_entering(square, is_breezy, smell.lairs))
    })
}
