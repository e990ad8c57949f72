//! The reasons to skip a choice without valuing it. None of them changes a value: each shows that
//! another choice is at least as good. A *bound* is a number that a choice's value cannot exceed.

use super::{
    board::{PoseIndex, members, square_of},
    choice::Walks,
    memo::KeyedState,
    state::{Gold, State},
    values::{ClassicSolver, GOLD, STEP},
};

/// A risk below this is only a rounding error, and counts as no risk.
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

    /// Whether the risky step can be skipped, because visiting a safe square first is at least as
    /// good.
    ///
    /// Take any plan that begins with the risk. A player could first make the safe detour, come back
    /// to the same pose, and follow that plan: this loses just the detour. But if the gold is on the
    /// safe square, the player grabs it and leaves, where the plan would have staked the gold and a
    /// life. If that gain, times its chance, covers the detour, the plan is not needed.
    pub fn risk_can_wait(&self, state: State, risk: f64, walks: &Walks, safe_detour: f64) -> bool {
        let staked = risk * (GOLD + self.death);
        // If the gold is on the safe square, fetching it yields at least GOLD less the grab and the
        // way out. The risky plan would then yield at most GOLD less `staked`.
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

    /// An upper bound on the value of the step through a door. It supposes that a player who
    /// survives gets the most that `ceiling` allows.
    pub fn bound_by_ceiling(&self, state: State, door: PoseIndex, risk: f64) -> f64 {
        (1.0 - risk) * self.ceiling(state, door) - risk * self.death - STEP
    }

    /// An upper bound on the value of a position: the gold's reward, less the actions that it would
    /// still take on an empty board. While the gold is hidden, nothing is taken off.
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

    /// This state with the wumpus removed, if solving that is worth the work. It is worth it while
    /// the gold is hidden, because `ceiling` is then a loose bound, and because all the states that
    /// differ only in the wumpus share the result.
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
