//! The logic agent's habits, read from odds, with a gamble where one is expected to pay.

use super::{Decision, Gamble, Leaving, Shot, logic};
use crate::knowledge::{Conclusions, History, KnowledgeBase, Odds};

pub fn decide(knowledge: &KnowledgeBase) -> Decision {
    let history = knowledge.history();
    let (odds, known) = knowledge.odds();
    logic::first_things(history, known)
        .or_else(|| logic::has_all_gold(history).then(|| logic::go_home_rich(knowledge, known)))
        .or_else(|| logic::explore(history, known))
        .unwrap_or_else(|| when_stuck(history, known, odds))
}

/// With no safe square left: a shot, a gamble, or the way home, whichever is worth the most.
pub(super) fn when_stuck(history: &History, known: &Conclusions, odds: &Odds) -> Decision {
    if let Some(shot) = Shot::best(history, known) {
        return shot.into_decision();
    }
    match Gamble::best(history, known, odds) {
        Some(gamble) if gamble.gain > 0.0 => gamble.into_decision(),
        Some(gamble) => logic::leave(history, known, Leaving::BadOdds(Box::new(gamble))),
        None => logic::leave(history, known, Leaving::NothingSafe),
    }
}
