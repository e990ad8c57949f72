//! An agent like the textbook's, on the fast reasoner and without the risky step: it enters only
//! squares that are proved safe. It also minds the clock, and Wumplus's second creature, the supmuw.
//!
//! Each percept has been told to the knowledge base before the agent is asked to decide. It then
//! tries its rules in order, and follows the first that gives a plan.

use super::{Decision, Leaving, Reason, Shot, planner::Planner, supmuw, timekeeping};
use crate::{
    reasoning::knowledge::{CaveConclusions, Reasoner},
    world::{cave::Thing, engine::Action},
};

/// Chooses an action that is proved safe, and heads home when no such action is useful.
pub fn decide(knowledge: &Reasoner) -> Decision {
    let known = knowledge.conclusions();
    // Rule 6: if none of rules 1 to 5 gives a plan, go home.
    plan_without_risk(knowledge, known)
        .unwrap_or_else(|| Planner::new(knowledge.history(), known).go_home(Leaving::NothingSafe))
}

/// Rules 1 to 5. `known` is what the knowledge base entails about each square.
pub fn plan_without_risk(knowledge: &Reasoner, known: &CaveConclusions) -> Option<Decision> {
    let history = knowledge.history();
    let planner = Planner::new(history, known);

    // Rule 1: if time is nearly up, go home.
    if timekeeping::must_leave_now(history, &planner) {
        return Some(planner.go_home(Leaving::OutOfTime));
    }

    // Rule 2: ask where gold is proved to lie, and fetch it.
    let gold = known.proved(Thing::Gold);
    if let Some(route) = planner.route_to(gold) {
        let reason = Reason::Fetch(route.end.square);
        return Some(Decision::along(route, Action::Grab, reason));
    }

    // Rule 3: with all the gold, go home, by way of a friendly supmuw if its food pays for that.
    if history.has_all_gold() {
        let meal = supmuw::plan_visit(knowledge, known, &planner);
        return Some(meal.unwrap_or_else(|| planner.go_home(Leaving::HasAllGold)));
    }

    // Rule 4: ask which unvisited squares are safe, and explore the nearest.
    let unvisited = &known.safe - &history.visited;
    if let Some(route) = planner.route_to(&unvisited) {
        let reason = Reason::Explore { square: route.end.square, choices: unvisited.len() };
        return Some(Decision::along(route, Action::Forward, reason));
    }

    // Rule 5: ask where a wumpus may live, and shoot if a hit or a miss would make a square safe.
    Shot::best(history, known).map(Shot::into_decision)
}
