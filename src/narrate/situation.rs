//! How an exploration stands, in the words of someone looking over the player's shoulder.

use super::{
    Said,
    words::{arrows, counted, points},
};
use crate::{
    cave::Thing,
    engine::{Action, Briefing, Effect, Engine, Environment, Move, Outcome, Percept, Player, Step},
};

/// Such as "[1,2] facing north · 1 arrow · no gold".
pub fn standing(player: &Player) -> String {
    let arrow = arrows(player.arrows);
    let gold = Thing::Gold.counted(player.gold);
    format!("{} facing {} · {arrow} · {gold}", player.pose.square, player.pose.facing)
}

/// What has just happened, or else what the percepts mean.
pub fn news(game: &Environment, last: Option<&Step>) -> Said {
    let player = game.player();
    let has = |percept| player.percepts.has(percept);
    let wumpus = if game.wumpus_alive() { "The wumpus" } else { "The dead wumpus" };
    let effect = last.map(|step| (step.effect, step.made));
    let (lead, rest) = match effect {
        Some((Effect::Shot { killed: Some(Thing::Wumpus) }, _)) => {
            ("A scream!", "The wumpus is dead. Its stench stays.".to_owned())
        }
        Some((Effect::Shot { killed: Some(_) }, _)) => {
            ("A bellow!", "The supmuw is dead.".to_owned())
        }
        Some((Effect::Shot { .. }, _)) => {
            ("Silence.", "The arrow hit nothing that lives.".to_owned())
        }
        Some((Effect::Grabbed, _)) => ("Gold!", "It is in your bag.".to_owned()),
        Some((Effect::Bumped, _)) => ("Bump.", "Solid rock is in the way.".to_owned()),
        Some((Effect::Nothing, Move::Act(Action::Grab))) => {
            ("Nothing to grab.", "Gold glitters when you stand on it.".to_owned())
        }
        Some((Effect::Nothing, Move::Act(Action::Shoot))) => {
            ("No arrow.", "You had only one.".to_owned())
        }
        Some((Effect::Nothing, _)) => {
            ("No way out here.", "Climb from the square with the ladder.".to_owned())
        }
        _ if has(Percept::Fed) => ("The supmuw shares its food.", "That is worth 100.".to_owned()),
        _ if has(Percept::Glitter) => ("Something glitters.", "Grab the gold.".to_owned()),
        _ if has(Percept::Held) => {
            ("The supmuw holds you.", "You stand safely over its pit.".to_owned())
        }
        _ if has(Percept::Stench) && has(Percept::Breeze) => {
            ("A stench and a breeze.", format!("{wumpus} is close, and a pit is one square away."))
        }
        _ if has(Percept::Stench) && game.wumpus_alive() => {
            ("Something stinks.", "The wumpus is one square away.".to_owned())
        }
        _ if has(Percept::Breeze) => ("A cold breeze.", "A pit is one square away.".to_owned()),
        _ if has(Percept::Moo) => (
            "Something moos.",
            "The supmuw is here or on one of the eight squares around.".to_owned(),
        ),
        _ if has(Percept::Stench) => ("It still stinks.", "But the wumpus is dead.".to_owned()),
        _ => ("All is quiet.", "No pit and no wumpus is beside you.".to_owned()),
    };
    Said::new(lead, format!(" {rest}"))
}

/// What to do next, in general.
pub fn goal(game: &Environment) -> String {
    let briefing = Briefing::of(game.cave());
    let task = match (briefing.golds - game.player().gold, briefing.golds) {
        (0, _) => {
            return format!("Go back to the ladder in {} and climb out.", briefing.start.square);
        }
        (_, 1) => "the gold".to_owned(),
        (left, all) if left == all => format!("the {all} golds"),
        (1, _) => "the last gold".to_owned(),
        (left, _) => format!("the other {left} golds"),
    };
    let promise = if game.cave().fair { " This cave needs no guessing." } else { "" };
    format!("Find {task} and climb out.{promise}")
}

/// How the game ended. `who` begins a sentence: "You" or "The explorer".
pub fn ending(game: &Environment, who: &str) -> Said {
    let player = game.player();
    let (square, golds) = (player.pose.square, game.cave().all(Thing::Gold).len());
    let lead = match (player.outcome, player.gold) {
        (Outcome::Escaped, 0) => format!("{who} climbed out alive, without gold."),
        (Outcome::Escaped, 1) if golds == 1 => format!("{who} escaped with the gold!"),
        (Outcome::Escaped, 2) if golds == 2 => format!("{who} escaped with both golds!"),
        (Outcome::Escaped, gold) if gold == golds => {
            format!("{who} escaped with all {golds} golds!")
        }
        (Outcome::Escaped, gold) => format!("{who} escaped with {gold} of the {golds} golds."),
        (Outcome::Fell, _) => format!("{who} fell into the pit in {square}."),
        (Outcome::Eaten, _) if game.wumpus_alive() && game.cave().wumpus() == Some(square) => {
            format!("{who} got eaten by the wumpus in {square}.")
        }
        (Outcome::Eaten, _) => {
            format!("{who} got eaten by the supmuw in {square}, which the stench had turned wild.")
        }
        _ => format!("{who} ran out of time."),
    };
    Said::new(
        lead,
        format!(
            " Final score {}, after {}.",
            points(player.score),
            counted(player.actions, "action")
        ),
    )
}

/// The first half of a hint.
pub fn nudge(square: String, is_here: bool) -> String {
    format!("Think about {square}{}.", if is_here { ", where you stand" } else { "" })
}
