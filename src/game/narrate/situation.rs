//! How an exploration stands, in the words of someone looking over the player's shoulder.

use super::Said;
use crate::{
    words::{counted, points},
    world::{
        cave::{Arrows, Prices, Thing},
        engine::{
            Action, Briefing, Effect, Engine, Environment, Move, Outcome, Percept, Player, Step,
        },
    },
};

/// Such as "[1,2] facing north · " and "1 arrow · no gold".
pub fn standing(player: &Player) -> [String; 2] {
    let Player { pose, .. } = player;
    let carried = format!("{} · {}", player.arrows.in_words(), Thing::Gold.counted(player.gold));
    [format!("{} facing {} · ", pose.square, pose.facing), carried]
}

/// What has just happened, or else what the percepts mean.
pub fn news(game: &Environment, last: Option<&Step>) -> Said {
    let player = game.player();
    let has = |percept| player.percepts.has(percept);
    let (wumpuses, living) = (game.cave().all(Thing::Wumpus).len(), game.living_wumpuses().len());
    let wumpus = match (wumpuses, living) {
        (1, 1) => "The wumpus",
        (1, _) => "The dead wumpus",
        (_, 0) => "A dead wumpus",
        _ if living == wumpuses => "A wumpus",
        _ => "A wumpus, dead or alive,",
    };
    let effect = last.map(|step| (step.effect, step.made));
    let (lead, rest) = match effect {
        Some((Effect::Shot { killed: Some(Thing::Wumpus) }, _)) => {
            let toll = match (wumpuses, living) {
                (1, _) => "The wumpus is dead.".to_owned(),
                (_, 0) => "The last wumpus is dead.".to_owned(),
                (_, 1) => "A wumpus is dead, and 1 still lives.".to_owned(),
                _ => format!("A wumpus is dead, and {living} still live."),
            };
            ("A scream!", format!("{toll} Its stench stays."))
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
            let why = match game.cave().arrows() {
                Arrows::NONE => "You came without any.",
                Arrows::Count(1) => "You had only one.",
                _ => "You have shot them all.",
            };
            ("No arrow.", why.to_owned())
        }
        Some((Effect::Nothing, _)) => {
            ("No way out here.", "Climb from the square with the ladder.".to_owned())
        }
        _ if has(Percept::Fed) => {
            ("The supmuw shares its food.", format!("That is worth {}.", Prices::FOOD))
        }
        _ if has(Percept::Glitter) => ("Something glitters.", "Grab the gold.".to_owned()),
        _ if has(Percept::Held) => {
            ("The supmuw holds you.", "You stand safely over its pit.".to_owned())
        }
        _ if has(Percept::Stench) && has(Percept::Breeze) => {
            ("A stench and a breeze.", format!("{wumpus} is close, and a pit is one square away."))
        }
        _ if has(Percept::Stench) && game.wumpus_alive() => (
            "Something stinks.",
            format!(
                "{wumpus} is {}.",
                if living == wumpuses { "one square away" } else { "here or one square away" }
            ),
        ),
        _ if has(Percept::Breeze) => ("A cold breeze.", "A pit is one square away.".to_owned()),
        _ if has(Percept::Moo) => (
            "Something moos.",
            "The supmuw is here or on one of the eight squares around. It eats you only in a stench.".to_owned(),
        ),
        _ if has(Percept::Stench) && wumpuses > 1 => {
            ("It still stinks.", "But all the wumpuses are dead.".to_owned())
        }
        _ if has(Percept::Stench) => ("It still stinks.", "But the wumpus is dead.".to_owned()),
        _ => ("All is quiet.", "No pit and no wumpus is beside you.".to_owned()),
    };
    Said::new(lead, format!(" {rest}"))
}

/// What to do next, in general. `has_way_home` is whether safe squares are known to lead there.
pub fn goal(game: &Environment, has_way_home: impl FnOnce() -> bool) -> String {
    let briefing = Briefing::of(game.cave());
    let task = match (briefing.golds - game.player().gold, briefing.golds) {
        (0, _) => {
            let ladder = briefing.start.square;
            if game.player().pose.square == ladder {
                return "You are at the ladder: climb out.".to_owned();
            }
            if has_way_home() {
                return format!("Go back to the ladder in {ladder} and climb out.");
            }
            return format!(
                "The way that you came is deadly now. Find another to the ladder in {ladder}, or \
                 take the shot back."
            );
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
        (Outcome::Eaten, _) if game.living_wumpuses().contains(square) => {
            let the = if game.cave().all(Thing::Wumpus).len() == 1 { "the" } else { "a" };
            format!("{who} got eaten by {the} wumpus in {square}.")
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
