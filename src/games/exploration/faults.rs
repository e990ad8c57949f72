//! The faults of an explorer that logic and odds can show.

use super::Exploration;
use crate::{
    agents::{Leaving, Reason, probabilistic},
    cave::Thing,
    engine::{Action, Effect, Engine, Step},
    games::{Fault, Inspection},
    grid::Route,
};

pub fn inspect(before: &Exploration, step: &Step) -> Inspection {
    let risk = risk(before, step);
    Inspection { risk, fault: fault(before, step, risk).or(Inspection::riskless(step).fault) }
}

fn risk(before: &Exploration, step: &Step) -> f64 {
    let knowledge = &before.knowledge;
    let ahead = before.player().pose.ahead(before.cave().size());
    let entered = ahead.filter(|_| step.made == Action::Forward.into());
    let unproved = entered.filter(|&square| !knowledge.conclusions().safe.contains(square));
    unproved.map_or(0.0, |square| knowledge.odds().0.at(square).death)
}

fn fault(before: &Exploration, step: &Step, risk: f64) -> Option<Fault> {
    let (history, pose) = (before.knowledge.history(), before.player().pose);
    let known = || before.knowledge.conclusions();
    let has_all_gold = history.player.gold == history.briefing.golds;
    let can_go_on = || {
        let worthwhile =
            |square| !history.visited.contains(square) || history.glitters.contains(square);
        Route::shortest(pose, &known().safe, worthwhile).is_some()
    };
    match step.effect {
        _ if risk > 0.0 && (before.cave().fair || has_all_gold || risk == 1.0 || can_go_on()) => {
            Some(Fault::NeedlessRisk)
        }
        _ if risk > 0.0 => match probabilistic::decide(&before.knowledge).reason {
            Reason::Leave(Leaving::BadOdds(_)) => Some(Fault::BadRisk),
            Reason::Shoot(_) => Some(Fault::NeedlessRisk),
            _ => None,
        },
        Effect::Shot { .. } => {
            let lairs = known().facts.maybe(Thing::Wumpus) | &known().facts.maybe(Thing::Supmuw);
            (!pose.line(history.size()).any(|square| lairs.contains(square)))
                .then_some(Fault::WastedArrow)
        }
        Effect::Moved | Effect::Climbed if history.glitters.contains(pose.square) => {
            Some(Fault::LeftGold)
        }
        Effect::Climbed if !has_all_gold && can_go_on() => Some(Fault::LeftEarly),
        _ => None,
    }
}
