//! The agent that plays Classic by its exact values.

use super::{Decision, Reason};
use crate::{
    error::Result,
    game::Action,
    grid::Search,
    knowledge::Journal,
    solver::classic::{self, Plan},
};

pub fn decide(journal: &Journal) -> Result<Decision> {
    let valuation = classic::valuation(journal)?;
    let Plan { from, action } = valuation.plan;
    let mut search = Search::new(journal.player.pose, &journal.visited);
    search.find(|&(pose, _)| pose == from);
    let mut decision =
        Decision::along(search.route_to(from), action, Reason::Solved(Box::new(valuation)));
    decision.path.extend(from.ahead(journal.size()).filter(|_| action == Action::Forward));
    Ok(decision)
}
