//! The numbered steps of a derivation.

use super::phrases::{count_rule, facts, named, places};
use crate::{
    cave::Thing,
    grid::Square,
    knowledge::{Atom, Basis, Clause, Evidence, History, Literal, ProofStep, Question, Symbol},
    narrate::{
        symbols,
        words::{capitalised, listed},
    },
};

/// `claim` is how the conclusion is put where it is more than plain facts.
pub fn step(
    step: &ProofStep,
    steps: &[ProofStep],
    claim: &str,
    has_notes: bool,
    history: &History,
) -> String {
    let gives = facts(&step.gives);
    let numbers = |used: &[usize]| {
        let mut numbers: Vec<usize> = used.iter().map(|used| used + 1).collect();
        numbers.sort_unstable();
        match numbers[..] {
            [only] => format!("step {only}"),
            [first, .., last] if numbers.len() > 3 && last - first + 1 == numbers.len() => {
                format!("steps {first} to {last}")
            }
            _ => format!("steps {}", listed(numbers, "and")),
        }
    };
    let rule = |thing| capitalised(&count_rule(thing, history.briefing.count(thing).unwrap_or(0)));
    let all = numbers(&step.uses);
    match step.basis {
        Basis::Evidence(ref group) => evidence(group, &step.gives, &gives),
        Basis::OnlyOption if step.uses.len() == 1 => format!("By {all}, {gives}."),
        Basis::OnlyOption => {
            let is_choice = steps[step.uses[0]]
                .gives
                .iter()
                .all(|clause| clause.iter().all(|literal| literal.present));
            let (options, others) = (numbers(&step.uses[..1]), numbers(&step.uses[1..]));
            if is_choice {
                format!("Of the squares in {options}, only one is left after {others}: {gives}.")
            } else {
                format!("By {all}, {gives}.")
            }
        }
        Basis::AllFound(thing) if step.uses.is_empty() => format!("{}.", rule(thing)),
        Basis::AllFound(thing) => format!("{}, found in {all}. So {gives}.", rule(thing)),
        Basis::LastOne(thing) if history.briefing.count(thing) == Some(1) => {
            format!(
                "{}, and {} says where it must be. So {gives}.",
                rule(thing),
                numbers(&step.uses[..1])
            )
        }
        Basis::LastOne(thing) => format!(
            "{}. By {}, all but one are found, and the last must be on one of the squares in {}. \
             So {gives}.",
            rule(thing),
            numbers(&step.uses[1..]),
            numbers(&step.uses[..1])
        ),
        Basis::Shared(thing, lists) => {
            let (lists, others) = step.uses.split_at(lists.min(step.uses.len()));
            let left = if others.is_empty() {
                "There is only one".to_owned()
            } else {
                format!("After {}, only one is left", numbers(others))
            };
            format!(
                "{}, so it is on a square that {} have in common. {left}: {gives}.",
                rule(thing),
                numbers(lists)
            )
        }
        Basis::Elimination(thing) => format!(
            "By elimination: {}, and after {all} no other square is left. So {gives}.",
            rule(thing).to_lowercase()
        ),
        Basis::WallIsEmpty => format!("A wall holds nothing, so by {all} {gives}."),
        Basis::TooManyPits => {
            let Literal { square, present, .. } = step.gives[0][0];
            let otherwise = if present {
                format!("Without one in {square}, {all} would need more")
            } else {
                format!("Explaining {all} uses them up, so one in {square} would be too many")
            };
            format!("Count the pits. {}. {otherwise}: {gives}.", rule(Thing::Pit))
        }
        Basis::Cases | Basis::Together if steps.len() == 1 && has_notes => format!("So {claim}."),
        Basis::Cases | Basis::Together if steps.len() == 1 => {
            format!("In every cave that keeps the rules, {claim}.")
        }
        Basis::Cases => {
            let conclusion = if steps.last() == Some(step) { claim } else { &gives };
            format!("In every cave that keeps the rules and fits the steps above, {conclusion}.")
        }
        Basis::Together => format!("So {claim}."),
    }
}

/// What the question's first few percept symbols stand for, in words and in symbols. The proof
/// has that in their place.
pub fn meanings(question: &Question, history: &History) -> Vec<(String, String)> {
    let mut signs = Vec::new();
    for &Symbol { atom, square } in &question.symbols {
        match atom {
            Atom::Sign(of) if signs.len() < 3 && !signs.contains(&(of, square)) => {
                signs.push((of, square))
            }
            _ => {}
        }
    }
    let meaning = |(of, square): (Thing, Square)| {
        let sources = Evidence::sources(of, square, history.size());
        let (symbol, sign) = (symbols::symbol(Atom::Sign(of).at(square)), symbols::sign(of));
        let options = places(sources.iter().map(|literal| literal.square), "or");
        (
            format!("By the {sign} rule, {symbol} says that {} is in {options}.", named(of)),
            format!("{symbol} ⇔ {}", symbols::clause(sources)),
        )
    };
    signs.into_iter().map(meaning).collect()
}

/// The conclusion, to follow "So".
pub fn claim(subject: Option<Symbol>, holds: bool, gives: &[Clause], history: &History) -> String {
    let has = |thing, present| {
        gives.iter().any(|clause| {
            clause.len() == 1 && (clause[0].thing, clause[0].present) == (thing, present)
        })
    };
    let is_plain = gives.iter().all(|clause| clause.len() == 1) && !gives.is_empty();
    match subject {
        Some(Symbol { atom: Atom::Safe, square })
            if holds && is_plain && history.supmuw_alive && !has(Thing::Supmuw, false) =>
        {
            let pit = if has(Thing::Pit, false) {
                "it has no pit, and a supmuw there would be"
            } else {
                "the supmuw is there to catch a fall, and is"
            };
            format!("{square} is safe: it has no stench, so no wumpus; {pit} friendly")
        }
        Some(Symbol { atom: Atom::Safe, square }) if holds => {
            format!("nothing in {square} can kill you")
        }
        Some(Symbol { atom: Atom::Safe, square }) if is_plain => {
            format!("{}: entering {square} would kill you", facts(gives))
        }
        Some(Symbol { atom: Atom::Safe, square }) => format!("entering {square} would kill you"),
        Some(Symbol { atom: Atom::Sign(of), square }) => {
            format!("{square} has {} {}", if holds { "a" } else { "no" }, symbols::sign(of))
        }
        Some(Symbol { atom: Atom::Thing(_), .. }) if is_plain => facts(gives),
        _ => format!("the formula is {holds}"),
    }
}

fn evidence(group: &[Evidence], clauses: &[Clause], gives: &str) -> String {
    let at = places(group.iter().map(|evidence| evidence.square()), "and");
    let options = || {
        places(clauses.iter().flatten().map(|literal| literal.square), "or")
            .replace("any of", "one of")
    };
    let just_there = clauses
        .iter()
        .flatten()
        .all(|literal| group.iter().any(|evidence| evidence.square() == literal.square));
    match group[0] {
        Evidence::Start(_) => format!("The start is always clear: {gives}."),
        Evidence::Sign { of: Thing::Gold, sensed: true, .. } => {
            format!("Glitter in {at}: gold lay there.")
        }
        Evidence::Sign { of, sensed: true, .. } => {
            let standing = match (group.len(), of) {
                (1, _) => "",
                (_, Thing::Wumpus) => ", and you are alive there",
                _ => ", and you met nobody there",
            };
            format!(
                "{} in {at}{standing}: {} is in {}.",
                capitalised(symbols::sign(of)),
                named(of),
                options()
            )
        }
        Evidence::Sign { of, .. } if just_there => {
            format!("No {} in {at}: no {of} there.", symbols::sign(of))
        }
        Evidence::Sign { of, .. } => format!("No {} in {at}: {gives}.", symbols::sign(of)),
        Evidence::Clear { of: Thing::Pit, .. } => {
            format!("You stood in {at} and did not fall: no pit there.")
        }
        Evidence::Clear { of: Thing::Wumpus, .. } => {
            format!("You entered {at} and were not eaten: no wumpus there.")
        }
        Evidence::Clear { of, .. } => format!("You entered {at} and met no {of}."),
        Evidence::Held(_) => format!("You were held in {at}: {gives}."),
        Evidence::Fed(_) => format!("You were fed in {at}: {gives}."),
        Evidence::Fell(_) => format!("You fell in {at}: a pit is there."),
        Evidence::Eaten { .. } => format!(
            "You were eaten in {at}: {} is there.",
            listed(clauses.iter().flatten().map(|literal| named(literal.thing)), "or")
        ),
        Evidence::Wall(_) => format!("You bumped into {at}: it is a wall."),
        Evidence::Shot { from, killed } => {
            let told = match killed {
                Some(creature)
                    if clauses.len() == 1 && clauses[0].iter().all(|literal| literal.present) =>
                {
                    format!("killed the {creature}: it is in {}", options())
                }
                Some(creature) => format!(
                    "killed the {creature}: it is on that line, with no wall or creature before it"
                ),
                None if clauses.iter().all(|clause| clause.len() == 1) => {
                    format!("missed: {gives}")
                }
                None => "missed: a creature on that line must be behind a wall".to_owned(),
            };
            format!("Your shot {} from {at} {told}.", from.facing)
        }
    }
}
