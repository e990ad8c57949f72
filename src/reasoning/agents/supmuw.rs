//! The detour to a friendly supmuw, which shares its food once.

use super::{Decision, Reason, costs, planner::Planner};
use crate::{
    reasoning::knowledge::{CaveConclusions, Reasoner, Temper},
    world::{
        cave::{Prices, Thing},
        engine::Action,
    },
};

/// A visit to the nearest square where the supmuw may be, if its food is worth more than the walk.
pub fn plan_visit(
    knowledge: &Reasoner,
    known: &CaveConclusions,
    planner: &Planner,
) -> Option<Decision> {
    let history = knowledge.history();
    let was_met = history.supmuw.is_some();
    if was_met || knowledge.temper() != Some(Temper::Friend) {
        return None;
    }
    let homes = known.facts.maybe(Thing::Supmuw);
    // In a pit it catches the explorer, but has no food to give.
    let homes_with_food = (&homes & &known.safe) - &known.facts.maybe(Thing::Pit);
    let route = planner.route_to(&homes_with_food)?;

    let with_visit = route.motions.len() + planner.route_home(route.end)?.motions.len();
    let without_visit = planner.route_home(history.player.pose)?.motions.len();
    let detour =
        costs::walk(with_visit.saturating_sub(without_visit) as f64, history.briefing.prices);
    // The supmuw is on that square one time in `homes.len()`.
    let pays = detour * (homes.len() as f64) < Prices::FOOD.into();
    let reason = Reason::Food {
        square: route.end.square,
        detour: detour.round() as i32,
        certain: homes.len() == 1,
    };
    pays.then(|| Decision::along(route, Action::Forward, reason))
}
