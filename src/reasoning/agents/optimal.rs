//! The agent that plays Classic by its exact values.

use super::{Decision, Reason};
use crate::{
    error::Result,
    reasoning::{
        knowledge::History,
        solver::classic::{self, Plan},
    },
    world::{engine::Action, grid::BreadthFirst},
};

/// Chooses the action with the highest expected final score, using the exact solver.
pub fn decide(history: &History) -> Result<Decision> {
    let valuation = classic::valuation(history)?;
    let Plan { from, action } = valuation.plan;
    let mut search = BreadthFirst::new(history.player.pose, &history.visited);
    search.find(|&(pose, _)| pose == from);
    let mut decision =
        Decision::along(search.route_to(from), action, Reason::Solved(Box::new(valuation)));
    decision.path.extend(from.ahead(history.size()).filter(|_| action == Action::Forward));
    Ok(decision)
}
