//! The reasons to skip a choice without valuing it. None of them changes a value: each shows that
//! another choice is at least as good. A *bound* is a number that a choice's value cannot exceed.

use super::{
    board::{PoseIndex, members, square_of},
    choice::Walks,
    memo::KeyedState,
    state::{Gold, State},
    values::{ClassicSolver, GOLD, STEP},
};

/// What is left of a certainty after rounding.
const NO_RISK: f64 = 1e-14;

/// A look through a door takes a step in, two turns and a step out. Two more turns, after the walk
/// back, leave the player facing as before.
const ACTIONS_OF_A_LOOK: f64 = 6.0;

/// Grab and Climb.
const ACTIONS_WITH_THE_GOLD: u32 = 2;

impl ClassicSolver {
    /// With the gold in hand, all that is left to gain is a shorter way home, and no way is shorter
    /// than the one over an empty board.
    pub fn nothing_beats_going_home(&self, state: State, pose: PoseIndex, motions: u8) -> bool {
        state.gold == Gold::Carried && motions == self.board.straight_home[pose]
    }

    /// Whether it pays to look at a safe square before taking this risk.
    ///
    /// Take any plan that begins with the risk. A player could first make the safe detour, come back
    /// to the same pose, and follow that plan: this loses just the detour. But if the gold is on the
    /// safe square, the player grabs it and leaves, where the plan would have staked the gold and a
    /// life. If that gain, times its chance, covers the detour, the plan is not needed.
    pub fn risk_can_wait(&self, state: State, risk: f64, walks: &Walks, safe_detour: f64) -> bool {
        let staked = risk * (GOLD + self.death);
        // The safe gold yields at least GOLD less the grab and the way out. The plan yields at most
        // GOLD less the stake.
        let gain = staked - walks.out - STEP;
        state.gold_chance(&self.board) * gain >= safe_detour
    }

    /// What it costs to look through the nearest safe door and come back. Infinite if none is safe.
    pub fn safe_detour(&self, node: KeyedState, walks: &Walks) -> f64 {
        members(node.doors)
            .filter(|&door| self.risk(node, door) < NO_RISK)
            .map(|door| 2.0 * walks.to[self.board.before(door)] + STEP * ACTIONS_OF_A_LOOK)
            .fold(f64::INFINITY, f64::min)
    }

    /// A bound on the step through a door: a player who survives it can at best reach the ceiling.
    pub fn bound_by_ceiling(&self, state: State, door: PoseIndex, risk: f64) -> f64 {
        (1.0 - risk) * self.ceiling(state, door) - risk * self.death - STEP
    }

    /// A bound on a pose: the gold, less the walk that it needs with nothing in the way.
    fn ceiling(&self, state: State, pose: PoseIndex) -> f64 {
        match state.gold {
            Gold::Hidden => GOLD,
            Gold::Carried => {
                self.prize(state) - STEP * f64::from(self.board.straight_home[pose] + 1)
            }
            Gold::Lying(gold) => {
                let [here, gold, exit] = [square_of(pose), gold.into(), self.board.exit]
                    .map(|square| self.board.size.square(square));
                let walk = here.distance(gold) + gold.distance(exit);
                GOLD - STEP * f64::from(u32::from(walk) + ACTIONS_WITH_THE_GOLD)
            }
        }
    }

    /// The same state with no wumpus, where solving that is worth the work: while the gold is hidden
    /// the ceiling is loose, and all the states that differ only in the wumpus share this one.
    pub fn node_without_wumpus(&mut self, state: State) -> Option<KeyedState> {
        (state.lairs != 0 && state.gold == Gold::Hidden).then(|| self.node(state.without_wumpus()))
    }

    /// A bound on the step through a door: unless it meets the wumpus, the step is worth no
    /// more than in the `easier` cave that has none. A player there could imagine a wumpus, and play
    /// the same way.
    pub fn bound_without_wumpus(
        &mut self,
        state: State,
        easier: KeyedState,
        door: PoseIndex,
    ) -> f64 {
        let eaten = state.wumpus_chance(square_of(door));
        let death = self.death;
        (1.0 - eaten) * self.door_value(easier, door) - eaten * (death + STEP)
    }

    /// A bound on a shot: at best it kills, since a cave without a wumpus is never the worse one.
    pub fn bound_by_a_kill(&mut self, node: KeyedState, pose: PoseIndex) -> f64 {
        let after_kill = if node.state.gold != Gold::Hidden {
            self.ceiling(node.state, pose)
        } else if let Some(bound) = self.memo.after_kill(node, pose) {
            bound
        } else {
            let value = self.value(node.state.without_wumpus(), pose);
            self.memo.set_after_kill(node, pose, value);
            value
        };
        after_kill - self.shot_cost()
    }
}
