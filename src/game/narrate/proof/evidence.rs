//! The steps of a proof that say what was sensed, and what that shows.

use super::{
    phrases::{each_of, facts, named, one_of},
    shot,
};
use crate::{
    game::narrate::symbols,
    reasoning::knowledge::{CaveClause, Evidence, History},
    words::{capitalised, listed},
    world::{cave::Thing, grid::Square},
};

/// `gives` is the part of what the evidence shows that the proof goes on to use.
pub fn step(group: &[Evidence], gives: &[CaveClause], history: &History) -> String {
    let at = each_of(group.iter().map(|evidence| evidence.square()));
    let literals = || gives.iter().flatten();
    let is_just_there = literals()
        .all(|literal| group.iter().any(|evidence| evidence.square() == literal.symbol.square));
    match group[0] {
        Evidence::Start(_) => format!("The start is always clear: {}.", facts(gives, history)),
        Evidence::Sign { of: Thing::Gold, sensed: true, .. } => {
            format!("Glitter in {at}: gold lay there.")
        }
        Evidence::Sign { of, square, sensed: true } => {
            sensed(of, square, group.contains(&Evidence::Clear { of, square }), gives, history)
        }
        Evidence::Sign { of, .. } if is_just_there => {
            format!("No {} in {at}: no {of} there.", symbols::sign(of))
        }
        Evidence::Sign { of, .. } => {
            format!("No {} in {at}: {}.", symbols::sign(of), facts(gives, history))
        }
        Evidence::Clear { of: Thing::Pit, .. } => {
            format!("You stood in {at} and did not fall: no pit there.")
        }
        Evidence::Clear { of: Thing::Wumpus, .. } => {
            format!("You entered {at} and were not eaten: no wumpus there.")
        }
        Evidence::Spared { .. } => {
            format!(
                "You entered {at} and were not eaten: if a wumpus is there, it was dead by then."
            )
        }
        Evidence::Clear { of, .. } => format!("You entered {at} and met no {of}."),
        Evidence::Held(_) => format!("You were held in {at}: {}.", facts(gives, history)),
        Evidence::Fed(_) => format!("You were fed in {at}: {}.", facts(gives, history)),
        Evidence::Fell(_) => format!("You fell in {at}: a pit is there."),
        Evidence::Eaten { .. } => {
            let is_option =
                |&eater: &Thing| literals().any(|literal| literal.symbol.what.thing() == eater);
            let eaters = [Thing::Wumpus, Thing::Supmuw]
                .into_iter()
                .filter(is_option)
                .map(|eater| named(eater, history));
            let alive = if literals().all(|literal| literal.holds) { "" } else { ", and alive" };
            format!("You were eaten in {at}: {} is there{alive}.", listed(eaters, "or"))
        }
        Evidence::Wall(_) => format!("You bumped into {at}: it is a wall."),
        Evidence::Shot { from, killed, before } => {
            let upshot = match killed {
                Some(Thing::Wumpus) if history.briefing.wumpuses > 1 => {
                    shot::scream(before.screams, gives)
                }
                Some(creature) => shot::death_of_the_only(creature, gives),
                None => shot::silence(gives, history),
            };
            format!("Your shot {} from {at} {upshot}.", from.facing)
        }
    }
}

/// A breeze, stench or moo. `is_clear` says that the step also rules out the square itself.
fn sensed(
    of: Thing,
    square: Square,
    is_clear: bool,
    gives: &[CaveClause],
    history: &History,
) -> String {
    let (lists, denials): (Vec<CaveClause>, Vec<CaveClause>) =
        gives.iter().cloned().partition(|clause| clause.iter().all(|literal| literal.holds));
    let mut sources = Evidence::sources(of, square, history.size());
    sources.retain(|source| lists.iter().all(|list| list.contains(source)));
    let sources = sources.into_iter().map(|source| source.symbol.square);
    let options = one_of(sources.filter(|&source| !(is_clear && source == square)));
    let standing = match (is_clear, of) {
        (false, _) => "",
        (true, Thing::Pit) => ", and you did not fall there",
        (true, Thing::Wumpus) => ", and you were not eaten there",
        (true, _) => ", and you met nobody there",
    };
    let ruled_out = match facts(&denials, history) {
        none if none.is_empty() => none,
        facts => format!(", and {facts}"),
    };
    let sign = capitalised(symbols::sign(of));
    format!("{sign} in {square}{standing}: {} is in {options}{ruled_out}.", named(of, history))
}
