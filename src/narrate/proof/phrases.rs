//! Things, squares, facts and rules as parts of a sentence.

use crate::{
    cave::Thing,
    engine::Briefing,
    grid::Square,
    knowledge::{Atom, Clause, Literal, Proof, Source, Symbol},
    logic::Origin,
    narrate::{
        symbols,
        words::{counted, listed},
    },
};

/// More squares than this are counted, not named.
const MOST_NAMED: usize = 9;

pub const TURNS_WILD: &str = "a stench turns the supmuw wild";

/// Such as "there is exactly one wumpus".
pub fn count_rule(thing: Thing, count: usize) -> String {
    match count {
        0 => format!("this cave has no {thing}"),
        1 => format!("there is exactly one {thing}"),
        _ => format!("there are exactly {}", counted(count, thing.name())),
    }
}

/// The rules of the cave that a proof leans on, beyond what each percept means.
///
/// A refutation shows just which. Without one, they are the counts of the things in the claim.
pub fn rules_behind(proof: &Proof, briefing: &Briefing) -> Vec<String> {
    let cites = |source| {
        proof.refutation.iter().flatten().any(|line| line.origin == Origin::Premise(source))
    };
    let is_claimed = |thing| proof.claim.symbols().iter().any(|placed| placed.thing == thing);
    let is_counted = |&&thing: &&Thing| {
        if proof.refutation.is_some() { cites(Source::Count(thing)) } else { is_claimed(thing) }
    };
    let counts = Thing::ALL.iter().filter(is_counted);
    counts
        .filter_map(|&thing| Some(count_rule(thing, briefing.count(thing)?)))
        .chain(cites(Source::WallRule).then(|| "a wall holds nothing".to_owned()))
        .collect()
}

pub fn named(thing: Thing) -> &'static str {
    ["a pit", "the wumpus", "gold", "the supmuw", "a wall"][thing as usize]
}

/// All of the squares: "[1,2] and [2,1]".
pub fn each_of(squares: impl IntoIterator<Item = Square>) -> String {
    places(squares, "and", "each of")
}

/// At least one of the squares: "[1,2] or [2,1]".
pub fn one_of(squares: impl IntoIterator<Item = Square>) -> String {
    places(squares, "or", "one of")
}

/// The same after a "no" or a "not".
fn any_of(squares: impl IntoIterator<Item = Square>) -> String {
    places(squares, "or", "any of")
}

fn places(squares: impl IntoIterator<Item = Square>, between: &str, of_many: &str) -> String {
    let mut squares: Vec<Square> = squares.into_iter().collect();
    squares.sort_unstable();
    squares.dedup();
    match squares.len() {
        ..=MOST_NAMED => listed(squares, between),
        count => format!("{of_many} {count} squares"),
    }
}

/// What the unit clauses say, such as "a pit is in [3,1] and there is no pit in [1,1] or [2,2]".
/// The literals of a longer clause are not facts, so it is left out.
pub fn facts(clauses: &[Clause]) -> String {
    let units: Vec<Literal> =
        clauses.iter().filter(|clause| clause.len() == 1).map(|clause| clause[0]).collect();
    let mut phrases = Vec::new();
    for present in [true, false] {
        for &thing in Thing::ALL {
            let alike = units.iter().filter(|unit| unit.thing == thing && unit.present == present);
            let squares: Vec<Square> = alike.map(|unit| unit.square).collect();
            phrases.extend((!squares.is_empty()).then(|| whereabouts(thing, present, squares)));
        }
    }
    listed(phrases, "and")
}

fn whereabouts(thing: Thing, present: bool, squares: Vec<Square>) -> String {
    match (present, thing) {
        (true, _) => format!("{} is in {}", named(thing), each_of(squares)),
        (false, Thing::Wumpus | Thing::Supmuw) => {
            format!("the {thing} is not in {}", any_of(squares))
        }
        (false, _) => format!("there is no {thing} in {}", any_of(squares)),
    }
}

/// That a symbol holds or does not, such as "[2,1] has a breeze".
pub fn statement(Symbol { atom, square }: Symbol, holds: bool) -> String {
    match (atom, holds) {
        (Atom::Thing(thing), _) => whereabouts(thing, holds, vec![square]),
        (Atom::Sign(of), true) => format!("{square} has a {}", symbols::sign(of)),
        (Atom::Sign(of), false) => format!("{square} has no {}", symbols::sign(of)),
        (Atom::Safe, true) => format!("{square} is safe"),
        (Atom::Safe, false) => format!("{square} is deadly"),
    }
}

/// What a proof shows of a question, which has a `subject` if it is just one symbol.
pub fn claim(subject: Option<Symbol>, holds: bool) -> String {
    subject.map_or_else(|| format!("the formula is {holds}"), |symbol| statement(symbol, holds))
}

/// Whether the clauses state outright that the thing is somewhere, or that it is not.
pub fn states(clauses: &[Clause], thing: Thing, present: bool) -> bool {
    clauses.iter().any(|clause| {
        matches!(clause[..], [literal] if literal.thing == thing && literal.present == present)
    })
}
