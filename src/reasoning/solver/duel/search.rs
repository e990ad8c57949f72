//! Depth-limited expectiminimax, with alpha-beta pruning and a transposition table.

use rustc_hash::FxHashMap;

use super::{DuelState, Next, Race, TransitionModel, Value};
use crate::world::engine::Action;

const INFINITY: Value = Value::MAX / 2;

pub struct AlphaBeta<'a> {
    model: &'a TransitionModel,
    race: &'a Race,
    /// The number of plies left at which the evaluation function takes over.
    horizon: usize,
    /// The bounds proved so far on each state, by the plies left.
    table: FxHashMap<(DuelState, usize), (Value, Value)>,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(model: &'a TransitionModel, race: &'a Race, horizon: usize) -> Self {
        Self { model, race, horizon, table: FxHashMap::default() }
    }

    pub fn positions(&self) -> usize {
        self.table.len()
    }

    pub fn value(&mut self, state: DuelState, plies: usize) -> Value {
        self.bounded(state, plies, -INFINITY, INFINITY)
    }

    /// Alpha-beta search. Returns the exact value if that lies between `alpha` and `beta`.
    /// Otherwise it returns an upper bound that is at most `alpha`, or a lower bound that is at
    /// least `beta`.
    fn bounded(&mut self, state: DuelState, plies: usize, alpha: Value, beta: Value) -> Value {
        if plies <= self.horizon || state.is_over() {
            return self.race.estimate(self.model, state, plies);
        }
        let (low, high) = self.table.get(&(state, plies)).copied().unwrap_or((-INFINITY, INFINITY));
        if low >= beta || low == high {
            return low;
        }
        if high <= alpha {
            return high;
        }
        let maximises = plies.is_multiple_of(2);
        let mut best = if maximises { -INFINITY } else { INFINITY };
        for &action in Action::ALL {
            let next = self.model.next(state, plies % 2, action);
            best = if maximises {
                best.max(self.after(next, plies - 1, alpha.max(best), beta))
            } else {
                best.min(self.after(next, plies - 1, alpha, beta.min(best)))
            };
            if (maximises && best >= beta) || (!maximises && best <= alpha) {
                break;
            }
        }
        let bounds = (if best > alpha { best } else { low }, if best < beta { best } else { high });
        self.table.insert((state, plies), bounds);
        best
    }

    fn after(&mut self, next: Next, plies: usize, alpha: Value, beta: Value) -> Value {
        match next.after_hit {
            // Chance nodes are rare, so both outcomes get the full window.
            Some(_) => next.value(|state| self.value(state, plies)),
            None => {
                next.reward
                    + self.bounded(next.state, plies, alpha - next.reward, beta - next.reward)
            }
        }
    }
}
