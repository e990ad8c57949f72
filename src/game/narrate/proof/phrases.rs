//! Things, squares, facts and rules as parts of a sentence.

use crate::{
    game::narrate::symbols,
    logic::Origin,
    reasoning::knowledge::{
        Atom, CaveClause, CaveLiteral, History, Predicate, PremiseSource, Proof, Symbol,
    },
    words::{listed, ordinal},
    world::{cave::Thing, grid::Square},
};

/// More squares than this are counted, not named.
const MOST_NAMED: usize = 9;

pub const TURNS_WILD: &str = "a stench turns the supmuw wild";

/// Such as "there is exactly one wumpus".
pub fn count_rule(what: Predicate, count: usize) -> String {
    match (what, count) {
        (Predicate::Victim(_), _) => "an arrow kills just one wumpus".to_owned(),
        (Predicate::Has(thing), 0) => format!("this cave has no {thing}"),
        (Predicate::Has(thing), 1) => format!("there is exactly one {thing}"),
        (Predicate::Has(thing), _) => format!("there are exactly {}", thing.counted(count)),
    }
}

/// The rules of the cave that a proof leans on, beyond what each percept means.
///
/// A refutation shows just which. Without one, they are the counts of the things in the claim.
pub fn rules_behind(proof: &Proof, history: &History) -> Vec<String> {
    let cites = |source| {
        proof.refutation.iter().flatten().any(|line| line.origin == Origin::Premise(source))
    };
    let is_claimed = |what| proof.claim.symbols().iter().any(|placed| placed.what == what);
    let is_counted = |&what: &Predicate| {
        if proof.refutation.is_some() {
            cites(PremiseSource::Count(what))
        } else {
            is_claimed(what)
        }
    };
    let background = history.background();
    let counts = background.predicates().filter(is_counted);
    let mut rules: Vec<String> = counts
        .filter_map(|what| Some(count_rule(what, background.count(what)?)))
        .chain(cites(PremiseSource::WallRule).then(|| "a wall holds nothing".to_owned()))
        .collect();
    rules.dedup();
    rules
}

/// Names a thing in a sentence, as in "a pit", "the wumpus" or "the first victim".
pub fn named(what: impl Into<Predicate>, history: &History) -> String {
    match what.into() {
        Predicate::Victim(scream) => format!("the {} victim", ordinal(usize::from(scream) + 1)),
        Predicate::Has(Thing::Gold) => "gold".to_owned(),
        Predicate::Has(thing) if is_the_only(thing, history) => format!("the {thing}"),
        Predicate::Has(thing) => format!("a {thing}"),
    }
}

fn is_the_only(thing: Thing, history: &History) -> bool {
    thing == Thing::Supmuw || (thing == Thing::Wumpus && history.briefing.wumpuses <= 1)
}

/// All of the squares: "[1,2] and [2,1]".
pub fn each_of(squares: impl IntoIterator<Item = Square>) -> String {
    places(squares, "and", "each of")
}

/// At least one of the squares: "[1,2] or [2,1]".
pub fn one_of(squares: impl IntoIterator<Item = Square>) -> String {
    places(squares, "or", "one of")
}

/// A list of squares to follow a "no" or a "not", as in "no pit in this or that square".
pub fn any_of(squares: impl IntoIterator<Item = Square>) -> String {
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
pub fn facts(clauses: &[CaveClause], history: &History) -> String {
    let units: Vec<CaveLiteral> =
        clauses.iter().filter(|clause| clause.len() == 1).map(|clause| clause[0]).collect();
    let mut phrases = Vec::new();
    for present in [true, false] {
        for what in history.background().predicates() {
            let alike =
                units.iter().filter(|unit| unit.symbol.what == what && unit.holds == present);
            let squares: Vec<Square> = alike.map(|unit| unit.symbol.square).collect();
            phrases.extend(
                (!squares.is_empty()).then(|| whereabouts(what, present, squares, history)),
            );
        }
    }
    listed(phrases, "and")
}

fn whereabouts(what: Predicate, present: bool, squares: Vec<Square>, history: &History) -> String {
    match (present, what) {
        (true, _) => format!("{} is in {}", named(what, history), each_of(squares)),
        (false, Predicate::Has(thing)) if !is_the_only(thing, history) => {
            format!("there is no {thing} in {}", any_of(squares))
        }
        (false, _) => format!("{} is not in {}", named(what, history), any_of(squares)),
    }
}

/// That a symbol holds or does not, such as "[2,1] has a breeze".
pub fn statement(Symbol { atom, square }: Symbol, holds: bool, history: &History) -> String {
    match (atom, holds) {
        (Atom::Thing(thing), _) => whereabouts(thing.into(), holds, vec![square], history),
        (Atom::Victim(scream), _) => {
            whereabouts(Predicate::Victim(scream), holds, vec![square], history)
        }
        (Atom::Sign(of), true) => format!("{square} has a {}", symbols::sign(of)),
        (Atom::Sign(of), false) => format!("{square} has no {}", symbols::sign(of)),
        (Atom::Safe, true) => format!("{square} is safe"),
        (Atom::Safe, false) => format!("{square} is deadly"),
    }
}

/// What a proof shows of a question, which has a `subject` if it is just one symbol.
pub fn claim(subject: Option<Symbol>, holds: bool, history: &History) -> String {
    subject.map_or_else(
        || format!("the formula is {holds}"),
        |symbol| statement(symbol, holds, history),
    )
}

/// Whether the clauses state outright that the thing is somewhere, or that it is not.
pub fn states(clauses: &[CaveClause], thing: Thing, present: bool) -> bool {
    clauses.iter().any(|clause| {
        matches!(clause[..], [literal] if literal.symbol.what == thing && literal.holds == present)
    })
}
