//! Things, squares and facts as parts of a sentence.

use crate::{
    cave::Thing,
    grid::Square,
    knowledge::{Clause, Literal},
    narrate::words::{counted, listed},
};

/// Such as "there is exactly one wumpus".
pub fn count_rule(thing: Thing, count: usize) -> String {
    match count {
        0 => format!("this cave has no {thing}"),
        1 => format!("there is exactly one {thing}"),
        _ => format!("there are exactly {}", counted(count, thing.name())),
    }
}

pub fn named(thing: Thing) -> &'static str {
    ["a pit", "the wumpus", "gold", "the supmuw", "a wall"][thing as usize]
}

pub fn places(squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
    let mut squares: Vec<Square> = squares.into_iter().collect();
    squares.sort_unstable();
    squares.dedup();
    match squares.len() {
        ..=9 => listed(squares, conjunction),
        count if conjunction == "or" => format!("any of {count} squares"),
        count => format!("{count} squares"),
    }
}

/// Such as "a pit is in [3,1]" or "there is no pit in [1,1] or [2,2]".
pub fn facts(clauses: &[Clause]) -> String {
    let literals: Vec<Literal> = clauses.iter().flatten().copied().collect();
    let kinds = [true, false]
        .into_iter()
        .flat_map(|present| Thing::ALL.iter().map(move |&thing| (thing, present)));
    let phrases = kinds.filter_map(|(thing, present)| {
        let squares: Vec<Square> = literals
            .iter()
            .filter(|literal| (literal.thing, literal.present) == (thing, present))
            .map(|literal| literal.square)
            .collect();
        (!squares.is_empty()).then(|| match (present, thing) {
            (true, _) => format!("{} is in {}", named(thing), places(squares, "and")),
            (false, Thing::Wumpus | Thing::Supmuw) => {
                format!("the {thing} is not in {}", places(squares, "or"))
            }
            (false, _) => format!("there is no {thing} in {}", places(squares, "or")),
        })
    });
    listed(phrases, "and")
}
