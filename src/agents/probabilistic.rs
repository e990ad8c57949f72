//! The logic agent's habits, read from odds, with a gamble where one is expected to pay.

use super::{Decision, Gamble, Leaving, Shot, logic};
use crate::knowledge::{Conclusions, Journal, KnowledgeBase, Odds};

pub fn decide(knowledge: &KnowledgeBase) -> Decision {
    let journal = knowledge.journal();
    let (odds, known) = knowledge.odds();
    logic::first_things(journal, known)
        .or_else(|| logic::has_all_gold(journal).then(|| logic::go_home_rich(knowledge, known)))
        .or_else(|| logic::explore(journal, known))
        .unwrap_or_else(|| when_stuck(journal, known, odds))
}

/// With no safe square left: a shot, a gamble, or the way home, whichever is worth the most.
pub(super) fn when_stuck(journal: &Journal, known: &Conclusions, odds: &Odds) -> Decision {
    if let Some(shot) = Shot::best(journal, known) {
        return shot.into_decision();
    }
    match Gamble::best(journal, known, odds) {
        Some(gamble) if gamble.gain > 0.0 => gamble.into_decision(),
        Some(gamble) => logic::leave(journal, known, Leaving::BadOdds(Box::new(gamble))),
        None => logic::leave(journal, known, Leaving::NothingSafe),
    }
}
