//! What a shot showed, to follow "Your shot east from [2,1]". Each function is given the clauses
//! that the proof goes on to use, and speaks of those alone.

use super::phrases::{any_of, facts, one_of};
use crate::{
    game::narrate::symbols,
    reasoning::knowledge::{Atom, CaveClause, History, Predicate},
    words::ordinal,
    world::cave::Thing,
};

fn is_a_list(clause: &CaveClause) -> bool {
    clause.iter().all(|literal| literal.holds)
}

fn mentions(clause: &CaveClause, thing: Thing) -> bool {
    clause.iter().any(|literal| literal.symbol.what == thing)
}

pub fn death_of_the_only(creature: Thing, gives: &[CaveClause]) -> String {
    match gives {
        [line] if is_a_list(line) => {
            let options = one_of(line.iter().map(|literal| literal.symbol.square));
            format!("killed the {creature}: it is in {options}")
        }
        _ => format!(
            "killed the {creature}: it is on that line, with no wall or living creature before it"
        ),
    }
}

/// The death of one of several wumpuses.
pub fn scream(scream: u8, gives: &[CaveClause]) -> String {
    let (nth, letters) = (ordinal(usize::from(scream) + 1), symbols::letters(Atom::Victim(scream)));
    let mut words = format!("killed a wumpus, the {nth} victim ({letters})");
    if let Some(line) = gives.iter().find(|clause| is_a_list(clause)) {
        words +=
            &format!(": it is in {}", one_of(line.iter().map(|literal| literal.symbol.square)));
    }
    let is_earlier = |what| matches!(what, Predicate::Victim(other) if other != scream);
    if gives.iter().any(|clause| {
        clause.iter().any(|literal| is_earlier(literal.symbol.what) && !literal.holds)
    }) {
        words += ". It was alive until then, so it is no earlier victim";
    }
    // These clauses begin with a square's wumpus, and list the squares up to it.
    let in_the_way: Vec<&CaveClause> =
        gives.iter().filter(|clause| clause[0].symbol.what == Thing::Wumpus).collect();
    let is_nearest = |clause: &&CaveClause| {
        clause.iter().all(|literal| literal.symbol.square == clause[0].symbol.square)
    };
    if let Some(first) = in_the_way.first() {
        words += ". An arrow stops at the first living wumpus, so ";
        words += &match in_the_way.iter().all(is_nearest) {
            true => format!("none lives in {} now", first[0].symbol.square),
            false => "none lived nearer than the victim".to_owned(),
        };
    }
    if gives.iter().any(|clause| mentions(clause, Thing::Wall) || mentions(clause, Thing::Supmuw)) {
        words += ". No wall or living supmuw stood before it";
    }
    words
}

pub fn silence(gives: &[CaveClause], history: &History) -> String {
    if gives.iter().any(|clause| mentions(clause, Thing::Wall) && clause.len() > 1) {
        return "missed: a living creature on that line must be behind a wall".to_owned();
    }
    let perhaps_dead = any_of(
        gives.iter().filter(|clause| clause.len() > 1).map(|clause| clause[0].symbol.square),
    );
    match (facts(gives, history), perhaps_dead) {
        (facts, none) if none.is_empty() => format!("missed: {facts}"),
        (none, squares) if none.is_empty() => {
            format!("missed: none but a dead wumpus can be in {squares}")
        }
        (facts, squares) => {
            format!("missed: {facts}, and none but a dead wumpus can be in {squares}")
        }
    }
}
