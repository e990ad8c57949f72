//! How far a player alone is from the gold and the exit, and the evaluation that rests on it.

use super::{DuelState, POINT, TransitionModel, Value};
use crate::world::{cave::Prices, engine::Action};

/// Further than any game lasts.
const NEVER: i32 = 10_000;

/// Holds, for each pose, the fewest actions that a player alone needs to reach some goal. In each
/// pair of tables, index 0 is for a dead wumpus and index 1 for a living wumpus.
pub struct Race {
    home: [Vec<i32>; 2],
    grab: [Vec<i32>; 2],
    /// To grab the gold and then climb out.
    loot: [Vec<i32>; 2],
    /// To grab the gold, with a shot that hits if that is quicker.
    raid: Vec<i32>,
}

impl Race {
    /// Works out the fewest actions from every pose to each goal.
    pub fn new(model: &TransitionModel) -> Self {
        let spots = &model.spots;
        let if_at = |there: bool, then: i32| if there { 1 + then } else { NEVER };
        let each = |finish: &dyn Fn(usize, usize) -> i32| {
            [0, 1].map(|alive| spread(model, alive == 1, |pose| finish(alive, pose)))
        };
        let home = each(&|_, pose| if_at(spots[pose].exit, 0));
        let grab = each(&|_, pose| if_at(spots[pose].gold, 0));
        let loot = each(&|alive, pose| if_at(spots[pose].gold, home[alive][pose]));
        let raid =
            spread(model, true, |pose| grab[1][pose].min(if_at(spots[pose].aims, grab[0][pose])));
        Self { home, grab, loot, raid }
    }

    /// The evaluation function: whoever is nearer takes the gold, and nobody shoots.
    pub fn estimate(&self, model: &TransitionModel, state: DuelState, plies: usize) -> Value {
        let alive = usize::from(state.wumpus_alive);
        let actions_left = |seat: usize| ((plies + seat) / 2) as i32;
        let pose = |seat: usize| state.poses[seat].map(usize::from);
        let arrival = |seat: usize| {
            let pose = pose(seat).filter(|&pose| self.loot[alive][pose] <= actions_left(seat))?;
            Some((self.grab[alive][pose], seat != plies % 2, seat))
        };
        let first = (0..2).filter_map(arrival).min().filter(|_| state.taker.is_none());
        let points = |seat: usize| {
            let Some(pose) = pose(seat) else { return 0 };
            let home = self.home[alive][pose];
            let unpaid = state.taker == Some(seat as u8) && !model.pays_on_grab;
            match first {
                Some((.., winner)) if winner == seat => Prices::BOOK.gold - self.loot[alive][pose],
                _ if home > actions_left(seat) => -actions_left(seat),
                _ => i32::from(unpaid) * Prices::BOOK.gold - home,
            }
        };
        (points(0) - points(1)) * POINT
    }

    /// The action that brings this player to the gold soonest, if it can be reached in time.
    pub fn dash(&self, model: &TransitionModel, state: DuelState, plies: usize) -> Option<Action> {
        let seat = plies % 2;
        let distance = |state: DuelState| match state.poses[seat].map(usize::from) {
            _ if state.taker == Some(seat as u8) => 0,
            Some(pose) if state.wumpus_alive && state.arrows[seat] => self.raid[pose],
            Some(pose) => self.grab[usize::from(state.wumpus_alive)][pose],
            None => NEVER,
        };
        let gains = |&action: &Action| {
            let next = model.next(state, seat, action);
            distance(next.after_hit.unwrap_or(next.state)) < distance(state)
        };
        let in_time = state.taker.is_none() && distance(state) <= plies as i32 / 2;
        Action::ALL.iter().copied().find(gains).filter(|_| in_time)
    }

    /// Tests whether both players can reach the gold without a shot, and player 1 needs the same
    /// number of actions as player 2 or one fewer.
    pub fn is_close(&self, model: &TransitionModel) -> bool {
        let [first, second] = Self::starts(model).map(|pose| self.grab[1][pose]);
        second < NEVER && (0..=1).contains(&(second - first))
    }

    /// Tests whether a shot decides the race: one player reaches the gold first if their shot hits,
    /// and the other does if the wumpus stays alive.
    pub fn turns_on_a_shot(&self, model: &TransitionModel) -> bool {
        let starts = Self::starts(model);
        let beats = |seat: usize, own: i32, other: i32| own < NEVER && own + (seat as i32) <= other;
        [(0, 1), (1, 0)].into_iter().any(|(shooter, other)| {
            let (own, theirs) = (starts[shooter], starts[other]);
            beats(shooter, self.raid[own], self.grab[0][theirs])
                && beats(other, self.grab[1][theirs], self.grab[1][own])
        })
    }

    fn starts(model: &TransitionModel) -> [usize; 2] {
        model.start.poses.map(|pose| pose.map_or(0, usize::from))
    }
}

/// For each pose, the fewest actions needed to walk to some pose and finish there. `finish` gives
/// the number of actions that finishing takes on each pose.
fn spread(model: &TransitionModel, wumpus_alive: bool, finish: impl Fn(usize) -> i32) -> Vec<i32> {
    let livable = |&pose: &usize| !model.is_deadly(pose as u8, wumpus_alive);
    let poses: Vec<usize> = (0..model.spots.len()).filter(livable).collect();
    let mut costs = vec![NEVER; model.spots.len()];
    poses.iter().for_each(|&pose| costs[pose] = finish(pose).min(NEVER));
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &pose in &poses {
            for next in model.spots[pose].moves {
                let cost = 1 + costs[usize::from(next)];
                changed |= cost < costs[pose];
                costs[pose] = costs[pose].min(cost);
            }
        }
    }
    costs
}
