//! The opening table: the search's own door values for the first few squares of the book's game.
//! The build makes it, and a search that has read it starts several times sooner.

use rustc_hash::FxHashSet;

use super::{
    board::{members, poses_on},
    search::Search,
    state::{Gold, State},
    with_search,
};
use crate::{
    engine::Briefing,
    error::{Result, require},
};

const MOST_VISITED: u32 = 4;

pub fn write(briefing: &Briefing) -> Vec<u8> {
    with_search(briefing, |search| {
        let values = door_values(search, Search::enter);
        values.into_iter().flat_map(f64::to_le_bytes).collect()
    })
}

pub fn read(briefing: &Briefing, bytes: &[u8]) -> Result<()> {
    with_search(briefing, |search| {
        let doors = door_values(search, |_, _, _| 0.0).len();
        require!(bytes.len() == 8 * doors, Invalid, "the opening table is not this release's");
        let mut values = bytes.as_chunks().0.iter().map(|&value| f64::from_le_bytes(value));
        door_values(search, |search, state, door| {
            search.remember(state, door, values.next().unwrap_or(f64::NAN))
        });
        Ok(())
    })
}

/// Visits every door of every early state, whatever was shot at, always in the same order.
fn door_values<T>(
    search: &mut Search,
    mut visit: impl FnMut(&mut Search, State, usize) -> T,
) -> Vec<T> {
    let board = search.board();
    let (exit, beside, line) = (board.exit, board.beside, board.line);
    let outside =
        State { visited: 0, breezy: 0, lairs: board.all & !exit, armed: true, gold: Gold::Hidden };
    let arrivals = |state: State, square: usize| {
        let smells = [state.lairs & beside[square], state.lairs & !beside[square] & !(1 << square)];
        let smells = smells.into_iter().filter(move |&lairs| lairs != 0 || state.lairs == 0);
        smells.flat_map(move |lairs| {
            [0, 1 << square].map(|breeze| State {
                visited: state.visited | 1 << square,
                breezy: state.breezy | breeze,
                lairs,
                ..state
            })
        })
    };
    let mut pending: Vec<State> = arrivals(outside, exit.trailing_zeros() as usize).collect();
    let (mut seen, mut values) = (FxHashSet::default(), Vec::new());
    while let Some(state) = pending.pop() {
        let state = search.first_of_pair(state, 0).0;
        if state.visited.count_ones() > MOST_VISITED
            || !seen.insert(state.key())
            || !search.is_possible(state)
        {
            continue;
        }
        for door in members(search.doors(state)) {
            values.push(visit(search, state, door));
            pending.extend(arrivals(state, door % 16));
        }
        let shots = members(poses_on(state.visited)).filter(|_| state.armed);
        pending.extend(shots.map(|pose| State {
            lairs: state.lairs & !line[pose],
            armed: false,
            ..state
        }));
        pending.push(state.without_wumpus());
    }
    values
}
