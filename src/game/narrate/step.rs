//! A move that was made, in a few words.

use super::Said;
use crate::{
    words::capitalised,
    world::{
        cave::Cave,
        engine::{Action, Effect, Move, Outcome, Step},
    },
};

/// Words a move as a command, such as "Turn left".
pub fn order(made: Move) -> String {
    match made {
        Move::Act(Action::Left) => "Turn left".to_owned(),
        Move::Act(Action::Right) => "Turn right".to_owned(),
        Move::Act(Action::Climb) => "Climb out".to_owned(),
        Move::Act(action) => capitalised(action.name()),
        Move::Go(_) => format!("Move to {made}"),
        Move::Head(facing) => format!("Go {facing}"),
    }
}

/// A line of the log. A hidden wumpus's jumps are told only once the game is `over`.
pub fn describe(step: &Step, cave: &Cave, over: bool) -> String {
    let pose = step.player.pose;
    let description = match (step.effect, step.made) {
        (Effect::Slipped(way), made) => format!("{}, slipping {way}", order(made)),
        (Effect::Bumped, made @ Move::Head(_)) => format!("{}, which is blocked", order(made)),
        (Effect::Moved, Move::Act(_)) => format!("Forward to {}", pose.square),
        (Effect::Bumped, _) if pose.ahead(cave.size()).is_some() => {
            "Forward, into a wall".to_owned()
        }
        (Effect::Bumped, _) => "Forward, into the edge".to_owned(),
        (Effect::Grabbed, _) => "Grab the gold".to_owned(),
        (Effect::Shot { killed: Some(creature) }, _) => {
            let the = if cave.all(creature).len() == 1 { "the" } else { "a" };
            format!("Shoot {}: {the} {creature} dies", pose.facing)
        }
        (Effect::Shot { killed: None }, _) => format!("Shoot {}: a miss", pose.facing),
        (Effect::Climbed, _) if step.player.gold > 0 => "Climb out with the gold".to_owned(),
        (Effect::Nothing, Move::Act(Action::Grab)) => "Grab: no gold here".to_owned(),
        (Effect::Nothing, Move::Act(Action::Shoot)) => "Shoot: no arrow left".to_owned(),
        (Effect::Nothing, _) => "Climb: no exit here".to_owned(),
        (Effect::Jumped(to), made) if over || !cave.rules.hides_wumpus() => {
            format!("{}, wumpus to {}", order(made), cave.rules.game.label(to))
        }
        (_, made) => order(made),
    };
    let description = if cave.rules.game.players > 1 {
        format!("P{} · {description}", step.seat + 1)
    } else {
        description
    };
    match step.player.outcome {
        Outcome::Won if step.player.gold > 0 => format!("{description}: the gold"),
        Outcome::Won => format!("{description}: the wumpus dies"),
        Outcome::Fell => format!("{description}: a fall"),
        Outcome::Eaten => format!("{description}: eaten"),
        Outcome::Timeout => format!("{description}; time is up"),
        _ => description,
    }
}

/// The random agent's move, with the only reason that it has.
pub fn at_random(made: Move) -> Said {
    Said::new(order(made), ", picked at random: this agent ignores what it senses.")
}
