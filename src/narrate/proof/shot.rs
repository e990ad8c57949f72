//! What a shot showed, to follow "Your shot east from [2,1]". Each function is given the clauses
//! that the proof goes on to use, and speaks of those alone.

use super::phrases::{any_of, facts, one_of};
use crate::{
    cave::Thing,
    knowledge::{Atom, Clause, History, Predicate},
    narrate::{symbols, words::ordinal},
};

fn is_a_list(clause: &Clause) -> bool {
    clause.iter().all(|literal| literal.present)
}

fn mentions(clause: &Clause, thing: Thing) -> bool {
    clause.iter().any(|literal| literal.what == thing)
}

pub fn death_of_the_only(creature: Thing, gives: &[Clause]) -> String {
    match gives {
        [line] if is_a_list(line) => {
            let options = one_of(line.iter().map(|literal| literal.square));
            format!("killed the {creature}: it is in {options}")
        }
        _ => format!(
            "killed the {creature}: it is on that line, with no wall or living creature before it"
        ),
    }
}

/// The death of one of several wumpuses.
pub fn scream(scream: u8, gives: &[Clause]) -> String {
    let (nth, letters) = (ordinal(usize::from(scream) + 1), symbols::letters(Atom::Victim(scream)));
    let mut words = format!("killed a wumpus, the {nth} victim ({letters})");
    if let Some(line) = gives.iter().find(|clause| is_a_list(clause)) {
        words += &format!(": it is in {}", one_of(line.iter().map(|literal| literal.square)));
    }
    let is_earlier = |what| matches!(what, Predicate::Victim(other) if other != scream);
    if gives
        .iter()
        .any(|clause| clause.iter().any(|literal| is_earlier(literal.what) && !literal.present))
    {
        words += ". It was alive until then, so it is no earlier victim";
    }
    // These clauses begin with a square's wumpus, and list the squares up to it.
    let in_the_way: Vec<&Clause> =
        gives.iter().filter(|clause| clause[0].what == Thing::Wumpus).collect();
    let is_nearest =
        |clause: &&Clause| clause.iter().all(|literal| literal.square == clause[0].square);
    let squares = any_of(in_the_way.iter().map(|clause| clause[0].square));
    match &in_the_way[..] {
        [] => {}
        [only] if is_nearest(only) => {
            words += &format!(
                ". An arrow stops at the first living wumpus, so none lives in {squares} now"
            );
        }
        _ => {
            words += &format!(
                ". An arrow stops at the first living wumpus, so if one lived in {squares}, the victim is there or nearer"
            );
        }
    }
    if gives.iter().any(|clause| mentions(clause, Thing::Wall) || mentions(clause, Thing::Supmuw)) {
        words += ". No wall or living supmuw stood before it";
    }
    words
}

pub fn silence(gives: &[Clause], history: &History) -> String {
    if gives.iter().any(|clause| mentions(clause, Thing::Wall) && clause.len() > 1) {
        return "missed: a living creature on that line must be behind a wall".to_owned();
    }
    let perhaps_dead =
        any_of(gives.iter().filter(|clause| clause.len() > 1).map(|clause| clause[0].square));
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
