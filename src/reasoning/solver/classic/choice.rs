//! One step of the solver: the best choice in a position, by branch and bound.
//!
//! Walking over visited squares teaches nothing, so a choice is a shortest walk and then one of:
//! climb, grab, step through a door, or shoot. Going home gives a first value to beat. Any other
//! choice is valued in full, which recurses, only if `shortcuts.rs` cannot show that it is no better.

use smallvec::SmallVec;

use super::{
    board::{Geometry, POSES, PoseIndex, members, only, poses_on},
    state::{Gold, State},
    values::{Choice, ClassicSolver, STEP},
};
use crate::world::engine::Action;

/// A board of 16 squares has this many borders between them, and a door crosses one.
const MOST_DOORS: usize = 24;

/// What the shortest walks from the player's pose cost, over visited squares.
pub struct Walks {
    pub to: [f64; POSES],
    /// To the exit, with the climb.
    pub out: f64,
}

impl Walks {
    fn from(pose: PoseIndex, state: State, board: &Geometry, out: f64) -> Self {
        let mut to = [0.0; POSES];
        for (ring, motions) in board.rings(pose, state.visited).zip(0..) {
            members(ring).for_each(|pose| to[pose] = STEP * f64::from(motions));
        }
        Self { to, out }
    }
}

/// A door that may be the best choice.
struct CandidateDoor {
    door: PoseIndex,
    /// The walk to it and the step through it are worth no more than this.
    bound: f64,
}

impl ClassicSolver {
    pub fn best_choice(&mut self, state: State, pose: PoseIndex) -> Choice {
        let home = self.board.way_home(pose, state.visited);
        let way_out = STEP * f64::from(home.motions + 1);
        let mut best =
            Choice { value: self.prize(state) - way_out, from: home.end, action: Action::Climb };
        if self.nothing_beats_going_home(state, pose, home.motions) {
            return best;
        }
        let walks = Walks::from(pose, state, &self.board, way_out);
        self.try_grabs(state, &walks, &mut best);
        self.try_doors(state, &walks, &mut best);
        self.try_shots(state, pose, &walks, &mut best);
        best
    }

    /// Only gold that a player has seen and left behind needs a walk.
    fn try_grabs(&mut self, state: State, walks: &Walks, best: &mut Choice) {
        let Gold::Lying(square) = state.gold else { return };
        for from in members(poses_on(only(square.into()))) {
            let value = self.grab(state, from) - walks.to[from];
            best.improve(Choice { value, from, action: Action::Grab });
        }
    }

    fn try_doors(&mut self, state: State, walks: &Walks, best: &mut Choice) {
        let node = self.node(state);
        let safe_detour = self.safe_detour(node, walks);
        let easier = self.node_without_wumpus(state);

        let mut candidates: SmallVec<[CandidateDoor; MOST_DOORS]> = SmallVec::new();
        for door in members(node.doors) {
            let (risk, walk) = (self.risk(node, door), walks.to[self.board.before(door)]);
            let mut bound = self.bound_by_ceiling(state, door, risk);
            if bound - walk <= best.value || self.risk_can_wait(state, risk, walks, safe_detour) {
                continue;
            }
            // This bound is tighter but dearer, so it is only for doors that passed the first.
            if let Some(easier) = easier {
                bound = self.bound_without_wumpus(state, easier, door);
            }
            candidates.push(CandidateDoor { door, bound: bound - walk });
        }

        // The most promising goes first, since its value often rules out all the others.
        candidates.sort_unstable_by(|left, right| right.bound.total_cmp(&left.bound));
        for CandidateDoor { door, bound } in candidates {
            if bound > best.value {
                let from = self.board.before(door);
                let value = self.door_value(node, door) - walks.to[from];
                best.improve(Choice { value, from, action: Action::Forward });
            }
        }
    }

    fn try_shots(&mut self, state: State, here: PoseIndex, walks: &Walks, best: &mut Choice) {
        if !state.armed {
            return;
        }
        let node = self.node(state);
        // After a kill from here the player could walk anywhere, so this bounds every shot at once.
        if self.bound_by_a_kill(node, here) <= best.value {
            return;
        }
        for from in members(poses_on(state.visited)) {
            let may_hit = self.board.line[from] & state.lairs != 0;
            if may_hit && self.bound_by_a_kill(node, from) - walks.to[from] > best.value {
                let value = self.shoot(state, from) - walks.to[from];
                best.improve(Choice { value, from, action: Action::Shoot });
            }
        }
    }
}
