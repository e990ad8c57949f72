//! The steps of a proof that say what was sensed, and what that shows.

use super::phrases::{each_of, facts, named, one_of};
use crate::{
    cave::Thing,
    grid::{Size, Square},
    knowledge::{Clause, Evidence},
    narrate::{
        symbols,
        words::{capitalised, listed},
    },
};

/// `gives` is the part of what the evidence shows that the proof goes on to use.
pub fn step(group: &[Evidence], gives: &[Clause], size: Size) -> String {
    let at = each_of(group.iter().map(|evidence| evidence.square()));
    let literals = || gives.iter().flatten();
    let is_just_there =
        literals().all(|literal| group.iter().any(|evidence| evidence.square() == literal.square));
    match group[0] {
        Evidence::Start(_) => format!("The start is always clear: {}.", facts(gives)),
        Evidence::Sign { of: Thing::Gold, sensed: true, .. } => {
            format!("Glitter in {at}: gold lay there.")
        }
        Evidence::Sign { of, square, sensed: true } => {
            sensed(of, square, group.contains(&Evidence::Clear { of, square }), gives, size)
        }
        Evidence::Sign { of, .. } if is_just_there => {
            format!("No {} in {at}: no {of} there.", symbols::sign(of))
        }
        Evidence::Sign { of, .. } => format!("No {} in {at}: {}.", symbols::sign(of), facts(gives)),
        Evidence::Clear { of: Thing::Pit, .. } => {
            format!("You stood in {at} and did not fall: no pit there.")
        }
        Evidence::Clear { of: Thing::Wumpus, .. } => {
            format!("You entered {at} and were not eaten: no wumpus there.")
        }
        Evidence::Clear { of, .. } => format!("You entered {at} and met no {of}."),
        Evidence::Held(_) => format!("You were held in {at}: {}.", facts(gives)),
        Evidence::Fed(_) => format!("You were fed in {at}: {}.", facts(gives)),
        Evidence::Fell(_) => format!("You fell in {at}: a pit is there."),
        Evidence::Eaten { .. } => {
            let eaters = listed(literals().map(|literal| named(literal.thing)), "or");
            format!("You were eaten in {at}: {eaters} is there.")
        }
        Evidence::Wall(_) => format!("You bumped into {at}: it is a wall."),
        Evidence::Shot { from, killed } => {
            format!("Your shot {} from {at} {}.", from.facing, shot(killed, gives))
        }
    }
}

/// A breeze, stench or moo. `is_clear` says that the step also rules out the square itself.
fn sensed(of: Thing, square: Square, is_clear: bool, gives: &[Clause], size: Size) -> String {
    let sources = Evidence::sources(of, square, size).into_iter().map(|source| source.square);
    let options = one_of(sources.filter(|&source| !(is_clear && source == square)));
    let standing = match (is_clear, of) {
        (false, _) => "",
        (true, Thing::Pit) => ", and you did not fall there",
        (true, Thing::Wumpus) => ", and you were not eaten there",
        (true, _) => ", and you met nobody there",
    };
    let ruled_out = match facts(gives) {
        none if none.is_empty() => none,
        facts => format!(", and {facts}"),
    };
    let sign = capitalised(symbols::sign(of));
    format!("{sign} in {square}{standing}: {} is in {options}{ruled_out}.", named(of))
}

fn shot(killed: Option<Thing>, gives: &[Clause]) -> String {
    match (killed, gives) {
        (Some(creature), [line]) if line.iter().all(|literal| literal.present) => {
            let options = one_of(line.iter().map(|literal| literal.square));
            format!("killed the {creature}: it is in {options}")
        }
        (Some(creature), _) => {
            format!("killed the {creature}: it is on that line, with no wall or creature before it")
        }
        (None, _) if gives.iter().all(|clause| clause.len() == 1) => {
            format!("missed: {}", facts(gives))
        }
        (None, _) => "missed: a creature on that line must be behind a wall".to_owned(),
    }
}
