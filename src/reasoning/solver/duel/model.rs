//! A duel boiled down to small numbers, for searching. Tests hold it against the real engine.

use super::{HIT_CHANCE, POINT, Value};
use crate::world::{
    cave::{Cave, Prices, Thing},
    engine::{Action, Briefing, Engine, Environment},
    grid::{Motion, Pose},
};

/// A position, without its score and its clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DuelState {
    /// Each player's pose by its index, until they are out.
    pub poses: [Option<u8>; 2],
    pub arrows: [bool; 2],
    pub wumpus_alive: bool,
    /// Who took the gold.
    pub taker: Option<u8>,
}

impl DuelState {
    pub fn of(game: &Environment) -> Self {
        let (players, size) = (game.players(), game.cave().size());
        let pose = |seat: usize| {
            (!players[seat].outcome.is_over()).then(|| players[seat].pose.index(size) as u8)
        };
        Self {
            poses: [0, 1].map(pose),
            arrows: [0, 1].map(|seat| players[seat].has_arrow()),
            wumpus_alive: game.wumpus_alive(),
            taker: (0..2).find(|&seat| players[usize::from(seat)].gold > 0),
        }
    }

    pub fn is_over(self) -> bool {
        self.poses == [None; 2]
    }
}

/// Where an action leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Next {
    /// What it adds to player 1's lead.
    pub reward: Value,
    /// The next state. For a shot at the wumpus, this is the state after a miss.
    pub state: DuelState,
    pub after_hit: Option<DuelState>,
}

impl Next {
    /// A chance node's value.
    pub fn weigh(hit: Value, miss: Value) -> Value {
        const HITS: Value = (HIT_CHANCE.billionths() / 100_000_000) as Value;
        (HITS * hit + (10 - HITS) * miss) / 10
    }

    pub fn value(self, mut of: impl FnMut(DuelState) -> Value) -> Value {
        let value = of(self.state);
        self.reward + self.after_hit.map_or(value, |hit| Self::weigh(of(hit), value))
    }
}

/// What matters about one pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    /// After forward, left and right.
    pub moves: [u8; 3],
    pub pit: bool,
    pub wumpus: bool,
    pub gold: bool,
    pub exit: bool,
    pub aims: bool,
}

/// Says how each action changes the state of a duel in one cave, and what reward it earns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TransitionModel {
    pub(super) spots: Vec<Spot>,
    prices: Prices,
    pub(super) pays_on_grab: bool,
    pub(super) start: DuelState,
    pub(super) gold_on_exit: bool,
    /// Turns in a whole game, counting those of a player who is out.
    pub(super) plies: usize,
}

impl TransitionModel {
    /// Builds the transition model of a duel in this cave.
    pub fn new(cave: &Cave) -> Self {
        let (size, game) = (cave.size(), Environment::new(cave.clone()));
        let spot = |pose: Pose| Spot {
            moves: [Motion::Forward, Motion::Left, Motion::Right]
                .map(|motion| pose.after(motion, size).index(size) as u8),
            pit: cave.has(Thing::Pit, pose.square),
            wumpus: cave.has(Thing::Wumpus, pose.square),
            gold: cave.has(Thing::Gold, pose.square),
            exit: cave.is_start(pose.square),
            aims: game.target_from(pose).is_some(),
        };
        Self {
            spots: (0..size.area() * 4).map(|index| spot(Pose::from_index(index, size))).collect(),
            prices: cave.rules.prices(),
            pays_on_grab: cave.rules.scoring.pays_on_grab(),
            start: DuelState::of(&game),
            gold_on_exit: cave.all(Thing::Gold).iter().any(|gold| cave.is_start(gold)),
            plies: 2 * Briefing::of(cave).action_limit(),
        }
    }

    /// The turns that are left. It is player 1's turn when their number is even.
    pub fn plies_left(&self, game: &Environment) -> usize {
        self.plies.saturating_sub(2 * game.player().actions + game.seat())
    }

    /// Returns the result of an action. For a player who is out, every action is a pass.
    pub fn next(&self, mut state: DuelState, seat: usize, action: Action) -> Next {
        let Some(pose) = state.poses[seat] else {
            return Next { reward: 0, state, after_hit: None };
        };
        let (spot, prices) = (self.spots[usize::from(pose)], self.prices);
        let (mut points, mut after_hit) = (self.prices.action, None);
        match action {
            Action::Forward | Action::Left | Action::Right => {
                let to = spot.moves[action as usize];
                let dies = self.is_deadly(to, state.wumpus_alive);
                state.poses[seat] = (!dies).then_some(to);
                points += i32::from(dies) * prices.death;
            }
            Action::Grab if spot.gold && state.taker.is_none() => {
                state.taker = Some(seat as u8);
                points += i32::from(self.pays_on_grab) * prices.gold;
            }
            Action::Shoot if state.arrows[seat] => {
                state.arrows[seat] = false;
                points += prices.arrow;
                after_hit = (spot.aims && state.wumpus_alive)
                    .then_some(DuelState { wumpus_alive: false, ..state });
            }
            Action::Climb if spot.exit => {
                state.poses[seat] = None;
                points +=
                    i32::from(state.taker == Some(seat as u8) && !self.pays_on_grab) * prices.gold;
            }
            _ => {}
        }
        Next { reward: Self::for_seat(seat, points * POINT), state, after_hit }
    }

    /// Turns player 1's lead into this player's, and back.
    pub fn for_seat(seat: usize, value: Value) -> Value {
        if seat == 0 { value } else { -value }
    }

    pub(super) fn is_deadly(&self, pose: u8, wumpus_alive: bool) -> bool {
        let spot = self.spots[usize::from(pose)];
        spot.pit || (spot.wumpus && wumpus_alive)
    }
}
