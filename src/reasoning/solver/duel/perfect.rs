//! Expectiminimax to the end of the game: the transposition table is filled from the last ply
//! backwards, until a whole round changes nothing.

use std::{cell::RefCell, rc::Rc};

use super::{DuelState, Next, TransitionModel, Value};
use crate::world::engine::Action;

const UNSEEN: u32 = u32::MAX;

pub struct ValueTable {
    model: TransitionModel,
    /// For each player's turn, the number of each state that can arise, by its key.
    numbers: [Vec<u32>; 2],
    /// The states' values, for each number of plies left.
    layers: Vec<Vec<Value>>,
}

/// An action, between numbered states.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    reward: Value,
    to: u32,
    after_hit: u32,
}

impl ValueTable {
    /// A game asks about one cave many times over, so the last table is kept.
    pub fn of(model: &TransitionModel) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<ValueTable>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|table| table.model != *model);
            last.get_or_insert_with(|| Rc::new(Self::new(model))).clone()
        })
    }

    fn new(model: &TransitionModel) -> Self {
        let keys = (model.spots.len() + 1).pow(2) * 3 * 8;
        let mut table = Self {
            model: model.clone(),
            numbers: [0, 1].map(|_| vec![UNSEEN; keys]),
            layers: Vec::new(),
        };
        let choices = table.number_states();
        table.layers.push(vec![0; choices[0].1.len()]);
        for plies in 1..=model.plies {
            let (seat, later) = (plies % 2, &table.layers[plies - 1]);
            let value = |edge: &Edge| {
                let value = later[edge.to as usize];
                let chance = later.get(edge.after_hit as usize).map(|&hit| Next::weigh(hit, value));
                TransitionModel::for_seat(seat, edge.reward + chance.unwrap_or(value))
            };
            let (edges, ends) = &choices[seat];
            let mut start = 0;
            let best = ends.iter().map(|&end| {
                let own = &edges[std::mem::replace(&mut start, end)..end];
                TransitionModel::for_seat(seat, own.iter().map(value).fold(Value::MIN, Value::max))
            });
            table.layers.push(best.collect());
            if plies >= 2 && table.layers[plies] == table.layers[plies - 2] {
                break;
            }
        }
        table
    }

    pub fn positions(&self) -> usize {
        self.layers.iter().take(2).map(Vec::len).sum()
    }

    pub fn value(&self, state: DuelState, plies: usize) -> Value {
        let last = self.layers.len() - 1;
        let layer = if plies <= last { plies } else { last - (plies - last) % 2 };
        self.layers[layer][self.numbers[plies % 2][self.key(state)] as usize]
    }

    /// States that differ only in an arrow that no longer matters share a key.
    fn key(&self, state: DuelState) -> usize {
        let poses = state.poses.map(|pose| pose.map_or(0, |pose| usize::from(pose) + 1));
        // Once the wumpus is dead, an arrow matters only because Shoot without one is a way to pass
        // a turn. Grab or Climb also passes a turn, except on an exit that holds the gold.
        let matters =
            |seat: usize| poses[seat] > 0 && (state.wumpus_alive || self.model.gold_on_exit);
        let arrow = |seat: usize| usize::from(state.arrows[seat] && matters(seat));
        let taker = state.taker.map_or(0, |seat| usize::from(seat) + 1);
        let places = poses[0] * (self.model.spots.len() + 1) + poses[1];
        (places * 3 + taker) * 8 + arrow(0) * 4 + arrow(1) * 2 + usize::from(state.wumpus_alive)
    }

    /// Numbers every reachable state. For each player's turn it returns one list of the distinct
    /// edges of all the states, and the index in that list at which each state's edges end.
    fn number_states(&mut self) -> [(Vec<Edge>, Vec<usize>); 2] {
        let mut states: [Vec<DuelState>; 2] = Default::default();
        let mut choices: [(Vec<Edge>, Vec<usize>); 2] = Default::default();
        self.number(self.model.start, 0, &mut states[0]);
        while let Some(seat) = (0..2).find(|&seat| choices[seat].1.len() < states[seat].len()) {
            let (edges, ends) = &mut choices[seat];
            let (state, first) = (states[seat][ends.len()], edges.len());
            for &action in Action::ALL {
                let next = self.model.next(state, seat, action);
                let mut number = |state| self.number(state, 1 - seat, &mut states[1 - seat]);
                let edge = Edge {
                    reward: next.reward,
                    to: number(next.state),
                    after_hit: next.after_hit.map_or(UNSEEN, number),
                };
                if !edges[first..].contains(&edge) {
                    edges.push(edge);
                }
            }
            ends.push(edges.len());
        }
        choices
    }

    fn number(&mut self, state: DuelState, seat: usize, states: &mut Vec<DuelState>) -> u32 {
        let key = self.key(state);
        let number = &mut self.numbers[seat][key];
        if *number == UNSEEN {
            *number = states.len() as u32;
            states.push(state);
        }
        *number
    }
}
