//! An explorer's next action and its reason.

use super::{Said, step};
use crate::{
    reasoning::{
        agents::{Decision, Gamble, GoldSearch, Leaving, Reason, Shot},
        knowledge::Reasoner,
        solver::classic::Plan,
    },
    words::{decimal, percent, points, signed},
    world::{
        cave::{Prices, Thing},
        engine::Action,
    },
};

pub fn decision(decision: &Decision, knowledge: &Reasoner) -> Said {
    let is = |action| decision.action == action;
    let reason = match &decision.reason {
        Reason::Fetch(_) if is(Action::Grab) => {
            ": the glitter means that gold lies here.".to_owned()
        }
        Reason::Fetch(square) => format!(", to fetch the gold: it is proved to lie in {square}."),
        Reason::Explore { square, choices: 1 } => {
            format!(", to explore {square}: the only unvisited square proved safe.")
        }
        Reason::Explore { square, choices } => {
            format!(
                ", to explore {square}: the nearest of {choices} unvisited squares proved safe."
            )
        }
        Reason::Shoot(plan) => shot(plan, knowledge),
        Reason::Gamble(gamble) => format!(
            ", to risk {}: no safe square is left, and it is {}.",
            gamble.route.end.square,
            stakes(gamble)
        ),
        Reason::Food { square, detour, certain } => format!(
            ", to visit {square}: the supmuw is proved friendly and {} there. Its food is worth \
             {}, and the detour costs {detour}.",
            if *certain { "lives" } else { "may live" },
            Prices::FOOD
        ),
        Reason::Leave(why) => leaving(why, is(Action::Climb), knowledge),
        Reason::Solved(valuation) => format!(
            ", {}. No action promises more: a final score of {}, on average.",
            plan(valuation.plan, knowledge),
            decimal(valuation.value)
        ),
        Reason::Stranded => ", to pass the time: no way to the exit is proved safe.".to_owned(),
    };
    Said::new(step::order(decision.action.into()), reason + &guarded_pit(decision, knowledge))
}

fn leaving(why: &Leaving, at_exit: bool, knowledge: &Reasoner) -> String {
    let player = knowledge.history().player;
    let cause = match why {
        Leaving::HasAllGold if player.gold == 1 => "the gold is in hand",
        Leaving::HasAllGold => "all the gold is in hand",
        Leaving::NothingSafe if player.has_arrow() => {
            "no unvisited square within reach is proved safe, and it sees no shot worth an arrow"
        }
        Leaving::NothingSafe => {
            "no unvisited square within reach is proved safe, and it has no arrow"
        }
        Leaving::BadOdds(best) => {
            &format!("no risk pays. The best, {}, is {}", best.route.end.square, stakes(best))
        }
        Leaving::PoorProspects(GoldSearch { prize, cost }) => &format!(
            "exploring no longer pays. Finding the gold that is left would cost about {} in walking, and bring {}",
            points(cost.round() as i32),
            points(prize.round() as i32)
        ),
        Leaving::OutOfTime => "time is nearly up",
    };
    if at_exit {
        format!(": {cause}.")
    } else {
        format!(
            ", to go back to the exit in {}: {cause}.",
            knowledge.history().briefing.start.square
        )
    }
}

/// What best play is after, such as "to explore [2,2]".
pub fn plan(Plan { from, action }: Plan, knowledge: &Reasoner) -> String {
    let (size, is_there) = (knowledge.history().size(), knowledge.history().player.pose == from);
    let is_safe = |square| knowledge.conclusions().safe.contains(square);
    match (action, from.ahead(size)) {
        (Action::Forward, Some(square)) if knowledge.history().player.gold > 0 => {
            format!("to take the way home through {square}")
        }
        (Action::Forward, Some(square)) if is_safe(square) => {
            format!("to explore {square}, which is safe")
        }
        (Action::Forward, Some(square)) => format!("to risk {square}"),
        (Action::Shoot, _) if is_there => "to kill the wumpus or rule out that line".to_owned(),
        (Action::Shoot, _) => format!("to shoot {} from {}", from.facing, from.square),
        (Action::Grab, _) => format!("to take the gold in {}", from.square),
        _ if knowledge.history().player.gold > 0 => "to bring the gold out".to_owned(),
        _ => "to leave while that is the best bet".to_owned(),
    }
}

fn stakes(gamble: &Gamble) -> String {
    let Gamble { death, stake, golds, gain, exact, .. } = *gamble;
    let prize = if golds < 1.0 {
        format!("about {} to bring out gold", percent(golds))
    } else if decimal(golds) == "1" {
        "about 1 gold".to_owned()
    } else {
        format!("about {} golds", decimal(golds))
    };
    let about = if exact { "" } else { "about " };
    format!(
        "{about}{} to die ({}), against {prize}: an expected {}",
        percent(death),
        signed(stake.saturating_neg()),
        signed(gain.round() as i32)
    )
}

fn shot(shot: &Shot, knowledge: &Reasoner) -> String {
    let Shot { route, target, lairs, certain, opened_by_hit, opened_by_miss, .. } = shot;
    let purpose = if route.motions.is_empty() {
        format!(" {}", route.end.facing)
    } else {
        format!(", to shoot {} from {}", route.end.facing, route.end.square)
    };
    let history = knowledge.history();
    let is_one_of_several = *target == Thing::Wumpus && history.living_wumpuses() > 1;
    let (by_hit, by_miss) = (opened_by_hit.in_words("and"), opened_by_miss.in_words("and"));
    let mut effects = Vec::new();
    if *certain {
        effects.push(format!(" The arrow cannot miss, and makes {by_hit} safe."));
    } else if is_one_of_several && opened_by_hit == opened_by_miss && !history.supmuw_alive {
        effects.push(format!(" Hit or miss, the arrow makes {by_hit} safe."));
    } else {
        let hit =
            if is_one_of_several { "A scream".to_owned() } else { format!("Killing the {target}") };
        effects.extend((!opened_by_hit.is_empty()).then(|| format!(" {hit} makes {by_hit} safe.")));
        effects.extend(
            (!opened_by_miss.is_empty()).then(|| format!(" A miss proves {by_miss} safe.")),
        );
    }
    let whereabouts = match target {
        _ if is_one_of_several && *certain => "a wumpus lives".to_owned(),
        _ if is_one_of_several => "a wumpus may live".to_owned(),
        Thing::Wumpus if history.briefing.wumpuses > 1 => "the last wumpus is".to_owned(),
        _ => format!("the {target} is"),
    };
    format!(
        "{purpose}: no safe square is left to explore, and {whereabouts} in {}.{}",
        lairs.in_words("or"),
        effects.concat()
    )
}

fn guarded_pit(decision: &Decision, knowledge: &Reasoner) -> String {
    let known = knowledge.conclusions();
    let pits = known.facts.maybe(Thing::Pit);
    let guarded =
        decision.path.iter().find(|&&square| pits.contains(square) && known.safe.contains(square));
    guarded.map_or(String::new(), |square| {
        format!(" A pit in {square} is no danger: the friendly supmuw is there to catch a fall.")
    })
}
