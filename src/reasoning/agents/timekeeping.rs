//! Leaving before time is up, since gold pays nothing to an explorer who is still inside.

use super::planner::Planner;
use crate::{reasoning::knowledge::History, world::engine::Percept};

/// A margin for the next action, which may lengthen the way home, and for climbing out.
const SPARE_ACTIONS: usize = 8;

pub fn must_leave_now(history: &History, planner: &Planner) -> bool {
    let actions_left = history.briefing.action_limit() - history.player.actions;
    // A route needs at most a turn and a step for each square. While there is time even for that,
    // the real route is not worth a search.
    let longest_route = 2 * history.size().area() + SPARE_ACTIONS;
    if actions_left > longest_route + SPARE_ACTIONS {
        return false;
    }
    // Gold underfoot takes one action, which the margin covers.
    if history.player.percepts.has(Percept::Glitter) {
        return false;
    }
    let home = planner.route_home(history.player.pose);
    home.is_some_and(|home| actions_left <= home.motions.len() + SPARE_ACTIONS)
}
