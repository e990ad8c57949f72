//! The faults of an explorer that logic and odds can show.

use super::Exploration;
use crate::{
    game::kinds::{Fault, Inspection},
    reasoning::{
        agents::{GoldSearch, Leaving, Reason, Shot, probabilistic},
        knowledge::{CaveOdds, Reasoner, Verdict},
    },
    world::{
        cave::{Arrows, Thing},
        engine::{Action, Effect, Engine, Outcome, Step},
        grid::{Route, SquareSet},
    },
};

pub fn inspect(before: &Exploration, step: &Step) -> Inspection {
    let (knowledge, is_fair) = (&before.knowledge, before.cave().fair);
    let history = knowledge.history();
    let risk = risk(knowledge, step);
    let fault = match step.effect {
        _ if step.player.outcome == Outcome::Timeout => Some(Fault::RanOutOfTime),
        _ if risk > 0.0 => fault_of_risk(knowledge, risk, is_fair),
        Effect::Shot { .. } => fault_of_shot(knowledge, is_fair),
        Effect::Climbed => fault_of_leaving(knowledge, is_fair),
        Effect::Moved if history.glitters.contains(history.player.pose.square) => {
            Some(Fault::LeftGold)
        }
        Effect::Bumped if faces_known_rock(knowledge) => Some(Fault::DidNothing),
        _ => Inspection::riskless(step).fault,
    };
    let is_shot = matches!(step.effect, Effect::Shot { .. });
    Inspection { risk, hit_chance: is_shot.then(|| hit_chance(knowledge)).flatten(), fault }
}

fn risk(knowledge: &Reasoner, step: &Step) -> f64 {
    let history = knowledge.history();
    let ahead = history.player.pose.ahead(history.size());
    let entered = ahead.filter(|_| step.made == Action::Forward.into());
    let unproved = entered.filter(|&square| !knowledge.conclusions().safe.contains(square));
    unproved.map_or(0.0, |square| knowledge.odds().0.at(square).death)
}

fn fault_of_risk(knowledge: &Reasoner, risk: f64, is_fair: bool) -> Option<Fault> {
    if is_fair || risk == 1.0 || knowledge.history().has_all_gold() || can_go_on(knowledge) {
        return Some(Fault::NeedlessRisk);
    }
    match probabilistic::decide(knowledge).reason {
        Reason::Leave(Leaving::BadOdds(_) | Leaving::PoorProspects(_)) => Some(Fault::BadRisk),
        Reason::Shoot(_) => Some(Fault::NeedlessRisk),
        _ => None,
    }
}

fn fault_of_shot(knowledge: &Reasoner, is_fair: bool) -> Option<Fault> {
    let (history, known) = (knowledge.history(), knowledge.conclusions());
    let (pose, size, lairs) = (history.player.pose, history.size(), &known.may_live);
    let supmuw = known.facts.maybe(Thing::Supmuw).filter(|_| history.supmuw_alive);
    let line = SquareSet::of(size, pose.line(size));
    if (line & &(lairs | &supmuw)).is_empty() {
        return Some(Fault::WastedArrow);
    }
    let reach = Shot::sure_reach(pose, &(known.facts.maybe(Thing::Wall) | &supmuw));
    let reaches_all = !lairs.is_empty() && (lairs - &reach).is_empty();
    let cannot_miss = reaches_all || !(reach & &known.must_live).is_empty();
    // With too few arrows, even a kill may cost the one that a fair cave needs.
    let is_short = history.player.arrows < Arrows::for_wumpuses(history.living_wumpuses());
    let is_in_the_way =
        |lair| history.visited.borders(lair) && known.verdict(Thing::Pit, lair) == Verdict::No;
    let opens_nothing =
        || !pose.line(size).find(|&square| lairs.contains(square)).is_some_and(is_in_the_way);
    let is_free = history.player.arrows == Arrows::Unlimited && history.briefing.prices.arrow >= 0;
    let is_wasteful = (!cannot_miss && !is_free) || (is_short && opens_nothing());
    (is_wasteful && (is_fair || can_go_on(knowledge))).then_some(Fault::NeedlessShot)
}

fn fault_of_leaving(knowledge: &Reasoner, is_fair: bool) -> Option<Fault> {
    let (history, known) = (knowledge.history(), knowledge.conclusions());
    let reaches = |goal: &SquareSet| {
        Route::shortest(history.player.pose, &known.safe, |square| goal.contains(square)).is_some()
    };
    if history.has_all_gold() {
        None
    } else if reaches(&history.glitters) {
        Some(Fault::LeftGold)
    } else if !is_fair && GoldSearch::of(history, known).gain() <= 0.0 {
        None
    } else if can_go_on(knowledge) {
        Some(Fault::LeftEarly)
    } else {
        Shot::best(history, known).filter(|shot| shot.certain).map(|_| Fault::LeftSureShot)
    }
}

/// Whether safe ground leads to an unvisited square, or to gold that was seen.
fn can_go_on(knowledge: &Reasoner) -> bool {
    let history = knowledge.history();
    let is_worthwhile =
        |square| !history.visited.contains(square) || history.glitters.contains(square);
    Route::shortest(history.player.pose, &knowledge.conclusions().safe, is_worthwhile).is_some()
}

fn faces_known_rock(knowledge: &Reasoner) -> bool {
    let history = knowledge.history();
    history.player.pose.ahead(history.size()).is_none_or(|ahead| history.walls.contains(ahead))
}

/// `None` where a wall or the supmuw might stop the arrow first.
fn hit_chance(knowledge: &Reasoner) -> Option<f64> {
    let history = knowledge.history();
    let is_absent = |thing| history.briefing.count(thing) == Some(0);
    (is_absent(Thing::Wall) && is_absent(Thing::Supmuw))
        .then(|| CaveOdds::of_scream(history))
        .flatten()
}
