//! The guide of a first game. It speaks from the position, so it is right whatever the player does.

use super::Said;
use crate::{
    reasoning::knowledge::{History, Reasoner},
    world::{
        cave::Thing,
        engine::Percept,
        grid::{Route, Square, SquareSet},
    },
};

/// What to tell a newcomer now.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Tip {
    pub words: Said,
    /// The square to point at.
    pub square: Square,
}

pub fn tip(knowledge: &Reasoner) -> Tip {
    let (history, known) = (knowledge.history(), knowledge.conclusions());
    let (pose, exit) = (history.player.pose, history.briefing.start.square);
    let say = |lead: &str, rest: &str, square| Tip { words: Said::new(lead, rest), square };
    if history.player.percepts.has(Percept::Glitter) {
        return say("The gold!", " Tap it to grab it.", pose.square);
    }
    if let Some(gold) = history.glitters.first() {
        return say(&format!("You left the gold in {gold}."), " Tap it to go back.", gold);
    }
    let unvisited = &known.safe - &history.visited;
    let onwards = Route::shortest(pose, &known.safe, |square| unvisited.contains(square));
    match onwards.filter(|_| !history.has_all_gold()) {
        Some(route) => {
            let next = route.end.square;
            let (lead, warning) = what_is_sensed(knowledge);
            say(&lead, &format!("{warning} {} Tap {next}.", why_safe(next, history)), next)
        }
        None if pose.square == exit => {
            say("This is the way out.", " Tap the ladder to climb out.", exit)
        }
        None if history.has_all_gold() => say(
            "Now bring it home.",
            " Tap the ladder, and you will walk there and climb out.",
            exit,
        ),
        None => say("No new square is proved safe.", " Tap the ladder to go back to it.", exit),
    }
}

/// What the percepts on this square mean, and then what they leave in doubt.
fn what_is_sensed(knowledge: &Reasoner) -> (String, String) {
    let history = knowledge.history();
    let here = history.player.pose.square;
    let beside = SquareSet::of(history.size(), history.size().beside(here));
    let doubt = |thing| {
        let suspects = &beside & &knowledge.conclusions().facts.maybe(thing);
        let proved = &suspects & &knowledge.conclusions().facts.yes[thing];
        match (suspects.len(), proved.first()) {
            (1, _) => format!(" It must be in {}.", suspects.in_words("or")),
            (_, Some(known)) => format!(" One is in {known}, and there may be another."),
            _ => format!(" It could be in {}, so do not guess.", suspects.in_words("or")),
        }
    };
    if history.stenches.contains(here) && history.wumpus_alive() && history.screams.is_empty() {
        let the = if history.briefing.wumpuses == 1 { "the" } else { "a" };
        (format!("A stench in {here} means that {the} wumpus is beside it."), doubt(Thing::Wumpus))
    } else if history.breezes.contains(here) {
        (format!("A breeze in {here} means a pit beside it."), doubt(Thing::Pit))
    } else if history.visited.len() == 1 && history.wumpus_alive() {
        let lead = "Find the gold, but beware: pits kill, and so does the wumpus, a hungry beast.";
        (lead.to_owned(), String::new())
    } else {
        ("That is the whole game: each clue rules squares out.".to_owned(), String::new())
    }
}

/// The simplest argument that a square is safe.
fn why_safe(square: Square, history: &History) -> String {
    let here = history.player.pose.square;
    let visited_beside =
        SquareSet::of(history.size(), history.size().beside(square)) & &history.visited;
    let without_breeze = &visited_beside - &history.breezes;
    let without_stench = &visited_beside - &history.stenches;
    let quiet = &without_breeze & &without_stench;
    match (quiet.first(), without_breeze.first(), without_stench.first()) {
        _ if quiet.contains(here) => {
            "There is no breeze and no stench here, so the squares beside you are safe.".to_owned()
        }
        (Some(quiet), ..) => format!("{quiet} was quiet, so the squares beside it are safe."),
        (_, Some(no_breeze), Some(no_stench)) => format!(
            "{no_breeze} has no breeze and {no_stench} no stench, so {square} holds neither pit \
             nor wumpus."
        ),
        (_, Some(no_breeze), _) if !history.wumpus_alive() => {
            format!("{no_breeze} has no breeze and no wumpus lives, so {square} is safe.")
        }
        _ => format!("Your clues together prove that {square} is safe."),
    }
}
