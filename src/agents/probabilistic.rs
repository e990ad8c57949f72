//! The logic agent's rules, read from odds, with a gamble where one is expected to pay.

use super::{Decision, Gamble, Leaving, logic, planner::Planner};
use crate::knowledge::{Conclusions, History, KnowledgeBase, Odds};

pub fn decide(knowledge: &KnowledgeBase) -> Decision {
    let (odds, known) = knowledge.odds();
    logic::plan_without_risk(knowledge, known)
        .unwrap_or_else(|| gamble_or_go_home(knowledge.history(), known, odds))
}

pub(super) fn gamble_or_go_home(history: &History, known: &Conclusions, odds: &Odds) -> Decision {
    let planner = Planner::new(history, known);
    match Gamble::best(history, known, odds) {
        Some(gamble) if gamble.gain > 0.0 => gamble.into_decision(),
        Some(gamble) => planner.go_home(Leaving::BadOdds(Box::new(gamble))),
        None => planner.go_home(Leaving::NothingSafe),
    }
}
