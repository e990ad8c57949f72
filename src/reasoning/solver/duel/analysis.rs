//! What a search saw at one position: each action's value, and the line it expects.

use super::{AlphaBeta, DuelState, POINT, Race, TransitionModel, Value, perfect::ValueTable};
use crate::{
    error::{Result, require},
    reasoning::solver::LARGEST_SOLVED,
    world::{
        engine::{Action, Engine, Environment},
        grid::{Motion, Pose, Size, Square},
    },
};

/// The most actions of the expected line that are kept.
const LONGEST_LINE: usize = 40;

/// Says how far ahead the search of a duel looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SearchDepth {
    Plies(usize),
    ToTheEnd,
}

/// Pairs an action with player 1's expected final lead after it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Valued {
    pub action: Action,
    pub value: f64,
    /// For a shot at the wumpus: the values after a hit and after a miss.
    pub outcomes: Option<(f64, f64)>,
}

/// Holds the result of searching a duel: each action's value, and the best line of play.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    pub depth: SearchDepth,
    /// How many positions the transposition table held.
    pub positions: usize,
    /// In the order of [`Action::ALL`].
    pub actions: Vec<Valued>,
    /// Best play by both, as seats and actions, supposing that shots hit. It begins with the best action.
    pub line: Vec<(usize, Action)>,
    /// The mover's quickest way to the gold, while there is one.
    pub dash: Option<Action>,
}

impl Analysis {
    /// Searches the game to this depth. The game must not be over.
    pub fn new(game: &Environment, depth: SearchDepth) -> Result<Self> {
        let model = TransitionModel::new(game.cave());
        let race = Race::new(&model);
        let root = Root { model: &model, race: &race, game, depth };
        match depth {
            SearchDepth::ToTheEnd => {
                let size = game.cave().size();
                require!(
                    size.area() <= LARGEST_SOLVED,
                    Unsupported,
                    "only duels of up to {LARGEST_SOLVED} squares are solved exactly, and this \
                     one is {size}"
                );
                let table = ValueTable::of(&model);
                Ok(Self {
                    positions: table.positions(),
                    ..root.analyse(0, |state, plies| table.value(state, plies))
                })
            }
            SearchDepth::Plies(depth) => {
                let horizon = model.plies_left(game).saturating_sub(depth);
                let mut search = AlphaBeta::new(&model, &race, horizon);
                let analysis = root.analyse(horizon, |state, plies| search.value(state, plies));
                Ok(Self { positions: search.positions(), ..analysis })
            }
        }
    }

    /// Returns the best action, with its value.
    pub fn best(&self) -> Valued {
        self.of(self.line[0].1)
    }

    /// Returns the first square to which the best line of play takes this player.
    pub fn next_square(&self, seat: usize, mut pose: Pose, size: Size) -> Square {
        for &(_, action) in self.line.iter().filter(|&&(mover, _)| mover == seat) {
            match action {
                Action::Left => pose = pose.after(Motion::Left, size),
                Action::Right => pose = pose.after(Motion::Right, size),
                Action::Forward | Action::Shoot => return pose.after(Motion::Forward, size).square,
                Action::Grab | Action::Climb => break,
            }
        }
        pose.square
    }

    /// Returns this action with its value.
    pub fn of(&self, action: Action) -> Valued {
        self.actions[action as usize]
    }
}

struct Root<'a> {
    model: &'a TransitionModel,
    race: &'a Race,
    game: &'a Environment,
    depth: SearchDepth,
}

impl Root<'_> {
    fn analyse(
        &self,
        horizon: usize,
        mut value: impl FnMut(DuelState, usize) -> Value,
    ) -> Analysis {
        let Self { model, race, game, depth } = *self;
        let (state, plies) = (DuelState::of(game), model.plies_left(game));
        let lead = |future: Value| f64::from(game.score() * POINT + future) / f64::from(POINT);
        let valued = |&action: &Action| {
            let next = model.next(state, game.seat(), action);
            let mut after = |state| value(state, plies - 1);
            let outcomes = next
                .after_hit
                .map(|hit| (lead(next.reward + after(hit)), lead(next.reward + after(next.state))));
            Valued { action, value: lead(next.value(after)), outcomes }
        };
        let actions = Action::ALL.iter().map(valued).collect();
        Analysis {
            depth,
            positions: 0,
            actions,
            line: self.line(state, plies, horizon, value),
            dash: race.dash(model, state, plies),
        }
    }

    fn line(
        &self,
        mut state: DuelState,
        plies: usize,
        horizon: usize,
        mut value: impl FnMut(DuelState, usize) -> Value,
    ) -> Vec<(usize, Action)> {
        let mut line = Vec::new();
        for plies in (horizon + 1..=plies).rev() {
            let seat = plies % 2;
            if state.is_over() || line.len() == LONGEST_LINE {
                break;
            }
            if state.poses[seat].is_none() {
                continue;
            }
            // Ties in the searched value are broken by the evaluation function, so that a player
            // makes progress and does not waste turns.
            let rank = |&action: &Action| {
                let next = self.model.next(state, seat, action);
                let searched = next.value(|state| value(state, plies - 1));
                let guessed = next.value(|state| self.race.estimate(self.model, state, plies - 1));
                (
                    [searched, guessed].map(|value| TransitionModel::for_seat(seat, value)),
                    next.state != state,
                    std::cmp::Reverse(action),
                )
            };
            let Some((.., std::cmp::Reverse(action))) = Action::ALL.iter().map(rank).max() else {
                break;
            };
            line.push((seat, action));
            let next = self.model.next(state, seat, action);
            state = next.after_hit.unwrap_or(next.state);
        }
        line
    }
}
