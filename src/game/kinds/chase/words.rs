//! Sentences about a chase. The quoted ones are the game's traditional words.

use crate::{
    game::narrate::Said,
    reasoning::agents::chaser::ChaseDecision,
    words::{counted, percent},
    world::{
        cave::Reach,
        engine::{Chase, Effect, Engine, Outcome, Sight, Step},
        grid::Square,
    },
};

pub const WELCOME: &str = "Welcome to Hunt the Wumpus.";
pub const PROMPT: &str = "Player, what is your move (enter x,y)?";
pub const RULE: &str =
    "After each miss the wumpus jumps to any of the 16 squares, and eats you if that is yours.";

fn label(square: Square) -> String {
    super::CHASE.rulebook.label(square)
}

pub fn standing(chase: &Chase) -> String {
    let player = chase.player();
    format!("on {} · {}", label(player.pose.square), counted(player.actions, "move"))
}

pub fn news(chase: &Chase, last: Option<&Step>) -> Said {
    let player = chase.player();
    let jump = match last.map(|last| last.effect) {
        Some(Effect::Jumped(_)) if chase.sight().wumpus.is_none() => {
            "The wumpus jumps, unseen.".to_owned()
        }
        Some(Effect::Jumped(to)) => format!("Wumpus moves to {}.", label(to)),
        _ => String::new(),
    };
    let moves = counted(player.actions, "move");
    match player.outcome {
        Outcome::Won => Said::new(format!("You killed the wumpus in only {moves}!"), ""),
        Outcome::Eaten => {
            Said::new(format!("The wumpus ate you after {moves}!"), format!(" {jump}"))
        }
        _ if last.is_none() => Said::new(WELCOME, ""),
        _ => Said::new(jump, ""),
    }
}

pub fn goal(sight: Sight) -> &'static str {
    match (sight.reach, sight.wumpus) {
        (Reach::Neighbours, Some(_)) => {
            "Move to one of the eight squares around you, and land on the wumpus."
        }
        (Reach::Neighbours, None) => {
            "Move to one of the eight squares around you. The wumpus is hidden."
        }
        (Reach::Anywhere, Some(_)) => "Move to any other square, and land on the wumpus.",
        (Reach::Anywhere, None) => "Move to any other square. The wumpus is hidden.",
    }
}

pub fn reason(sight: Sight, &ChaseDecision { to, ref chances }: &ChaseDecision) -> String {
    let chance = percent(chances.iter().map(|&(_, chance)| chance).fold(0.0, f64::max));
    let around = Sight { player: to, ..sight }.legal_moves().count();
    match sight.wumpus {
        Some(wumpus) if wumpus == to => ": the wumpus is there, so that wins.".to_owned(),
        Some(_) => format!(
            ": the wumpus is out of reach, and from there you can reach {around} of the 16 \
             squares that it may jump to. That wins {chance} of games."
        ),
        None => format!(
            ": the hidden wumpus is as likely there as anywhere, so every move wins {chance} of \
             games."
        ),
    }
}
