//! The knowledge base's conclusions.

use crate::{
    reasoning::knowledge::{Reasoner, Temper, Verdict},
    words::{capitalised, listed},
    world::{
        cave::Thing,
        grid::{Square, SquareSet},
    },
};

/// Such as "Pit [3,1]", or "No pit in 5 squares".
pub fn fact(thing: Thing, present: bool, squares: &SquareSet) -> String {
    let subject = if present { capitalised(thing.name()) } else { format!("No {thing}") };
    format!("{subject} {}", place(squares))
}

pub fn dead_wumpus(squares: &SquareSet) -> String {
    format!("Dead wumpus {}", place(squares))
}

pub fn safe(squares: &SquareSet) -> String {
    format!("Safe {}", place(squares))
}

fn place(squares: &SquareSet) -> String {
    match squares.len() {
        ..=3 => squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" "),
        count => format!("in {count} squares"),
    }
}

pub fn temper(temper: Temper) -> &'static str {
    match temper {
        Temper::Friend => "Supmuw is a friend",
        Temper::Foe => "Supmuw is a foe",
    }
}

/// This warning goes with conclusions that may miss something provable.
pub const INCOMPLETE: &str = "This position is too hard to reason out in full: what is proved is \
    true, but something marked unknown may be provable.";

/// Describes what is known of a square, as in "Safe. Proved: no pit and no wumpus. Unknown: gold."
pub fn square(knowledge: &Reasoner, square: Square) -> String {
    let (history, known) = (knowledge.history(), knowledge.conclusions());
    let things = history.briefing.game.things.iter().copied();
    let with =
        |verdict| things.clone().filter(move |&thing| known.verdict(thing, square) == verdict);
    let present = with(Verdict::Yes).map(|thing| thing.to_string());
    let proved: Vec<String> =
        present.chain(with(Verdict::No).map(|thing| format!("no {thing}"))).collect();
    let open: Vec<Thing> = with(Verdict::Unknown).collect();
    let sentences = [
        history.visited.contains(square).then(|| "Visited.".to_owned()),
        known.safe.contains(square).then(|| "Safe.".to_owned()),
        (!proved.is_empty()).then(|| format!("Proved: {}.", listed(&proved, "and"))),
        life(knowledge, square).map(str::to_owned),
        (!open.is_empty()).then(|| format!("Unknown: {}.", listed(&open, "and"))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What the arrows have done to a wumpus on the square, where there are several.
fn life(knowledge: &Reasoner, square: Square) -> Option<&'static str> {
    let known = knowledge.conclusions();
    let (may_live, must_live) = (known.may_live.contains(square), known.must_live.contains(square));
    match known.verdict(Thing::Wumpus, square) {
        _ if knowledge.history().briefing.wumpuses <= 1 || must_live => None,
        Verdict::Yes if may_live => Some("The wumpus may be dead or alive."),
        Verdict::Yes => Some("The wumpus is dead."),
        Verdict::Unknown if !may_live => Some("No wumpus lives there."),
        _ => None,
    }
}
