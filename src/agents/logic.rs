//! The textbook's agent: it enters only squares that are proved safe.

use super::{Decision, Leaving, Reason, Shot};
use crate::{
    cave::{Prices, Thing},
    engine::{Action, Percept},
    grid::{Pose, Route},
    knowledge::{Conclusions, History, KnowledgeBase, Temper},
};

/// More than one action can add to the way home.
const SPARE_ACTIONS: usize = 8;

pub fn decide(knowledge: &KnowledgeBase) -> Decision {
    let (history, known) = (knowledge.history(), knowledge.conclusions());
    if let Some(decision) = first_things(history, known) {
        return decision;
    }
    if has_all_gold(history) {
        return go_home_rich(knowledge, known);
    }
    explore(history, known)
        .or_else(|| Shot::best(history, known).map(Shot::into_decision))
        .unwrap_or_else(|| leave(history, known, Leaving::NothingSafe))
}

pub(super) fn has_all_gold(history: &History) -> bool {
    history.player.gold == history.briefing.golds
}

/// What needs no weighing: leaving before time is up, and taking gold whose square is known.
pub(super) fn first_things(history: &History, known: &Conclusions) -> Option<Decision> {
    let pose = history.player.pose;
    let time_left = history.briefing.action_limit() - history.player.actions;
    let longest_route = 2 * history.size().area() + SPARE_ACTIONS;
    if time_left <= longest_route + SPARE_ACTIONS
        && !history.player.percepts.has(Percept::Glitter)
        && way_home(pose, history, known)
            .is_some_and(|home| time_left <= home.motions.len() + SPARE_ACTIONS)
    {
        return Some(leave(history, known, Leaving::OutOfTime));
    }
    let gold = &known.facts.yes[Thing::Gold];
    if gold.is_empty() {
        return None;
    }
    let route = Route::shortest(pose, &known.safe, |square| gold.contains(square))?;
    let reason = Reason::Fetch(route.end.square);
    Some(Decision::along(route, Action::Grab, reason))
}

pub(super) fn explore(history: &History, known: &Conclusions) -> Option<Decision> {
    let unvisited = &known.safe - &history.visited;
    if unvisited.is_empty() {
        return None;
    }
    let route =
        Route::shortest(history.player.pose, &known.safe, |square| unvisited.contains(square))?;
    let reason = Reason::Explore { square: route.end.square, choices: unvisited.len() };
    Some(Decision::along(route, Action::Forward, reason))
}

pub(super) fn go_home_rich(knowledge: &KnowledgeBase, known: &Conclusions) -> Decision {
    visit_supmuw(knowledge, known)
        .unwrap_or_else(|| leave(knowledge.history(), known, Leaving::HasAllGold))
}

/// A detour to a friendly supmuw, if its food is worth more than the walk.
fn visit_supmuw(knowledge: &KnowledgeBase, known: &Conclusions) -> Option<Decision> {
    let history = knowledge.history();
    if history.supmuw.is_some() || knowledge.temper() != Some(Temper::Friend) {
        return None;
    }
    let homes = known.facts.maybe(Thing::Supmuw);
    let larders = (&homes & &known.safe) - &known.facts.maybe(Thing::Pit);
    let pose = history.player.pose;
    let route = Route::shortest(pose, &known.safe, |square| larders.contains(square))?;
    let by_the_supmuw = route.motions.len() + way_home(route.end, history, known)?.motions.len();
    let detour = by_the_supmuw.saturating_sub(way_home(pose, history, known)?.motions.len());
    let reason = Reason::Food { square: route.end.square, detour, certain: homes.len() == 1 };
    (detour * homes.len() < Prices::FOOD as usize)
        .then(|| Decision::along(route, Action::Forward, reason))
}

pub(super) fn leave(history: &History, known: &Conclusions, why: Leaving) -> Decision {
    match way_home(history.player.pose, history, known) {
        Some(route) => Decision::along(route, Action::Climb, Reason::Leave(why)),
        None => Decision::now(Action::Left, Reason::Stranded),
    }
}

/// Keeps clear of squares that may be walls, unless there is no other way.
pub(super) fn way_home(from: Pose, history: &History, known: &Conclusions) -> Option<Route> {
    let exit = history.briefing.start.square;
    let firm = &known.safe - &known.facts.open[Thing::Wall];
    [&firm, &known.safe]
        .into_iter()
        .find_map(|ground| Route::shortest(from, ground, |square| square == exit))
}
