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

type Edges = [(Value, u32); Action::ALL.len()];

/// Holds what the player to move can do in each numbered state.
#[derive(Default)]
struct Choices {
    /// The reward of each action, and the state that it leads to. A shot at the wumpus is left to
    /// `shots`, and the action before it fills its place, so that the sweep has no branch.
    sure: Vec<Edges>,
    shots: Vec<Shot>,
}

struct Shot {
    from: usize,
    reward: Value,
    hit: u32,
    miss: u32,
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
        table.layers.push(vec![0; choices[0].sure.len()]);
        for plies in 1..=model.plies {
            let (choices, later) = (&choices[plies % 2], &table.layers[plies - 1]);
            table.layers.push(match plies % 2 {
                0 => choices.sweep(later, Value::max),
                _ => choices.sweep(later, Value::min),
            });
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

    /// Numbers every reachable state, and gives the choices on each player's turn.
    fn number_states(&mut self) -> [Choices; 2] {
        let mut states: [Vec<DuelState>; 2] = Default::default();
        let mut choices: [Choices; 2] = Default::default();
        self.number(self.model.start, 0, &mut states[0]);
        while let Some(seat) = (0..2).find(|&seat| choices[seat].sure.len() < states[seat].len()) {
            let (from, mut edge) = (choices[seat].sure.len(), (0, 0));
            let edges = std::array::from_fn(|place| {
                let next = self.model.next(states[seat][from], seat, Action::ALL[place]);
                let mut number = |state| self.number(state, 1 - seat, &mut states[1 - seat]);
                let (reward, to) = (next.reward, number(next.state));
                match next.after_hit.map(number) {
                    Some(hit) => choices[seat].shots.push(Shot { from, reward, hit, miss: to }),
                    None => edge = (reward, to),
                }
                edge
            });
            choices[seat].sure.push(edges);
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

impl Choices {
    /// Gives each state's value from the values one ply later. `better` is the mover's preference.
    fn sweep(&self, later: &[Value], better: impl Fn(Value, Value) -> Value) -> Vec<Value> {
        let worth = |&(reward, to): &(Value, u32)| reward + later[to as usize];
        let best = |edges: &Edges| edges[1..].iter().map(worth).fold(worth(&edges[0]), &better);
        let mut values: Vec<Value> = self.sure.iter().map(best).collect();
        for &Shot { from, reward, hit, miss } in &self.shots {
            let shot = reward + Next::weigh(later[hit as usize], later[miss as usize]);
            values[from] = better(values[from], shot);
        }
        values
    }
}
