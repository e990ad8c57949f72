//! The textbook's agent: it enters only squares that are proved safe.

use super::{Decision, Leaving, Reason, Shot};
use crate::{
    cave::{Prices, Thing},
    game::{Action, Percept},
    grid::{Pose, Route},
    knowledge::{Conclusions, Journal, KnowledgeBase, Temper},
};

/// More than one action can add to the way home.
const SPARE_ACTIONS: usize = 8;

pub fn decide(knowledge: &KnowledgeBase) -> Decision {
    let (journal, known) = (knowledge.journal(), knowledge.conclusions());
    if let Some(decision) = first_things(journal, known) {
        return decision;
    }
    if has_all_gold(journal) {
        return go_home_rich(knowledge, known);
    }
    explore(journal, known)
        .or_else(|| Shot::best(journal, known).map(Shot::into_decision))
        .unwrap_or_else(|| leave(journal, known, Leaving::NothingSafe))
}

pub(super) fn has_all_gold(journal: &Journal) -> bool {
    journal.player.gold == journal.briefing.golds
}

/// What needs no weighing: leaving before time is up, and taking gold whose square is known.
pub(super) fn first_things(journal: &Journal, known: &Conclusions) -> Option<Decision> {
    let pose = journal.player.pose;
    let time_left = journal.briefing.action_limit() - journal.player.actions;
    let longest_route = 2 * journal.size().area() + SPARE_ACTIONS;
    if time_left <= longest_route + SPARE_ACTIONS
        && !journal.player.percepts.has(Percept::Glitter)
        && way_home(pose, journal, known)
            .is_some_and(|home| time_left <= home.motions.len() + SPARE_ACTIONS)
    {
        return Some(leave(journal, known, Leaving::OutOfTime));
    }
    let gold = &known.facts.yes[Thing::Gold];
    if gold.is_empty() {
        return None;
    }
    let route = Route::shortest(pose, &known.safe, |square| gold.contains(square))?;
    let reason = Reason::Fetch(route.end.square);
    Some(Decision::along(route, Action::Grab, reason))
}

pub(super) fn explore(journal: &Journal, known: &Conclusions) -> Option<Decision> {
    let unvisited = &known.safe - &journal.visited;
    if unvisited.is_empty() {
        return None;
    }
    let route =
        Route::shortest(journal.player.pose, &known.safe, |square| unvisited.contains(square))?;
    let reason = Reason::Explore { square: route.end.square, choices: unvisited.len() };
    Some(Decision::along(route, Action::Forward, reason))
}

pub(super) fn go_home_rich(knowledge: &KnowledgeBase, known: &Conclusions) -> Decision {
    visit_supmuw(knowledge, known)
        .unwrap_or_else(|| leave(knowledge.journal(), known, Leaving::HasAllGold))
}

/// A detour to a friendly supmuw, if its food is worth more than the walk.
fn visit_supmuw(knowledge: &KnowledgeBase, known: &Conclusions) -> Option<Decision> {
    let journal = knowledge.journal();
    if journal.supmuw.is_some() || knowledge.temper() != Some(Temper::Friend) {
        return None;
    }
    let homes = known.facts.maybe(Thing::Supmuw);
    let larders = (&homes & &known.safe) - &known.facts.maybe(Thing::Pit);
    let pose = journal.player.pose;
    let route = Route::shortest(pose, &known.safe, |square| larders.contains(square))?;
    let by_the_supmuw = route.motions.len() + way_home(route.end, journal, known)?.motions.len();
    let detour = by_the_supmuw.saturating_sub(way_home(pose, journal, known)?.motions.len());
    let reason = Reason::Food { square: route.end.square, detour, certain: homes.len() == 1 };
    (detour * homes.len() < Prices::FOOD as usize)
        .then(|| Decision::along(route, Action::Forward, reason))
}

pub(super) fn leave(journal: &Journal, known: &Conclusions, why: Leaving) -> Decision {
    match way_home(journal.player.pose, journal, known) {
        Some(route) => Decision::along(route, Action::Climb, Reason::Leave(why)),
        None => Decision::now(Action::Left, Reason::Stranded),
    }
}

/// Keeps clear of squares that may be walls, unless there is no other way.
pub(super) fn way_home(from: Pose, journal: &Journal, known: &Conclusions) -> Option<Route> {
    let exit = journal.briefing.start.square;
    let firm = &known.safe - &known.facts.open[Thing::Wall];
    [&firm, &known.safe]
        .into_iter()
        .find_map(|ground| Route::shortest(from, ground, |square| square == exit))
}
