//! The probabilistic agent. It follows the logic agent's rules, but gets its verdicts from the
//! odds, and searches on only while that is expected to pay. When no safe plan is left, it takes a
//! gamble if the expected gain is positive.

use super::{Decision, Gamble, GoldSearch, Leaving, Reason, logic, planner::Planner};
use crate::reasoning::knowledge::{CaveConclusions, CaveOdds, History, Reasoner};

/// Chooses a plan without risk if there is one, and otherwise weighs a risk against going home.
pub fn decide(knowledge: &Reasoner) -> Decision {
    let (odds, known) = knowledge.odds();
    plan_without_risk(knowledge, known)
        .unwrap_or_else(|| gamble_or_go_home(knowledge.history(), known, odds))
}

/// The logic agent's plan, checked against its cost. If searching on is expected to lose points,
/// the plan is to go home instead. A shot is dropped if the search would not pay for the arrow.
pub(super) fn plan_without_risk(knowledge: &Reasoner, known: &CaveConclusions) -> Option<Decision> {
    let (history, plan) = (knowledge.history(), logic::plan_without_risk(knowledge, known));
    let search = GoldSearch::of(history, known);
    match plan.as_ref().map(|plan| &plan.reason) {
        Some(Reason::Explore { .. } | Reason::Shoot(_)) if search.gain() <= 0.0 => {
            Some(Planner::new(history, known).go_home(Leaving::PoorProspects(search)))
        }
        Some(Reason::Shoot(_))
            if search.gain() + f64::from(history.briefing.prices.arrow) <= 0.0 =>
        {
            None
        }
        _ => plan,
    }
}

pub(super) fn gamble_or_go_home(
    history: &History,
    known: &CaveConclusions,
    odds: &CaveOdds,
) -> Decision {
    let planner = Planner::new(history, known);
    match Gamble::best(history, known, odds) {
        Some(gamble) if gamble.gain > 0.0 => gamble.into_decision(),
        Some(gamble) => planner.go_home(Leaving::BadOdds(Box::new(gamble))),
        None => planner.go_home(Leaving::NothingSafe),
    }
}
