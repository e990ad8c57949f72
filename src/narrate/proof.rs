//! A proof in words.

use super::{
    Said, symbols,
    words::{capitalised, counted, listed},
};
use crate::{
    cave::Thing,
    grid::Square,
    knowledge::{Atom, Basis, Clause, Evidence, Journal, Literal, Proof, ProofStep, Question},
};

/// Such as "there is exactly one wumpus".
pub fn count_rule(thing: Thing, count: usize) -> String {
    match count {
        0 => format!("this cave has no {thing}"),
        1 => format!("there is exactly one {thing}"),
        _ => format!("there are exactly {}", counted(count, thing.name())),
    }
}

fn named(thing: Thing) -> &'static str {
    ["a pit", "the wumpus", "gold", "the supmuw", "a wall"][thing as usize]
}

fn places(squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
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
fn facts(clauses: &[Clause]) -> String {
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

/// The plain sentence above a proof.
pub fn headline(question: &Question, holds: bool, proof: &Proof, journal: &Journal) -> Said {
    let subject = question.subject;
    let events: String =
        events(question, journal).iter().map(|event| format!(" {event}")).collect();
    let lead = match (subject, holds) {
        (Some((Atom::Thing(Thing::Gold), square)), false) if journal.grabbed.contains(square) => {
            return Said::new(format!("No gold is in {square} now."), " You took it.");
        }
        (Some((Atom::Safe, square)), true) => format!("{square} is safe."),
        (Some((Atom::Safe, square)), false) => format!("{square} is deadly."),
        (Some((Atom::Thing(thing), square)), _) => {
            format!(
                "{}.",
                capitalised(&facts(&[Clause::from_slice(&[Literal {
                    square,
                    thing,
                    present: holds
                }])]))
            )
        }
        (_, true) => "Entailed.".to_owned(),
        (_, false) => "Refuted.".to_owned(),
    };
    let last = &proof.steps[proof.steps.len() - 1];
    let cause = last.uses.iter().find_map(|&used| match &proof.steps[used].basis {
        Basis::Evidence(group) if proof.steps[used].gives.iter().any(|clause| clause.len() > 1) => {
            Some(group[0])
        }
        _ => None,
    });
    let is_present =
        last.gives.first().and_then(|clause| clause.first()).is_some_and(|literal| literal.present);
    let why = match (&last.basis, cause) {
        (Basis::OnlyOption, Some(Evidence::Sign { of, square, .. })) if is_present => {
            format!(
                "It is the only square left that explains the {} in {square}.",
                symbols::sign(of)
            )
        }
        (Basis::LastOne(_), Some(Evidence::Sign { of, square, .. })) => {
            format!("From there it would not explain the {} in {square}.", symbols::sign(of))
        }
        (Basis::Shared(thing, _), _) => {
            format!("No other square explains every {}.", symbols::sign(*thing))
        }
        (Basis::Elimination(_), _) => "Every other square is ruled out.".to_owned(),
        (Basis::TooManyPits, _) => {
            "Otherwise the breezes would need more pits than there are.".to_owned()
        }
        _ if proof.evidence.is_empty() && !events.is_empty() => "No percept is needed.".to_owned(),
        _ if proof.evidence.is_empty() => "That follows from the rules alone.".to_owned(),
        _ => {
            let mut labels: Vec<String> =
                proof.evidence.iter().map(|&evidence| grounds(evidence)).collect();
            labels.dedup();
            let grounds = if labels.len() <= 3 {
                listed(labels, "and")
            } else {
                format!("{} observations together", labels.len())
            };
            format!("That follows from {grounds}.")
        }
    };
    Said::new(lead, format!(" {why}{events}"))
}

/// What has happened that changes the meaning of a question's symbols.
pub fn events(question: &Question, journal: &Journal) -> Vec<String> {
    let asks_safety = question.symbols.iter().any(|&(atom, _)| atom == Atom::Safe);
    let kill = journal.evidence.iter().find_map(|&evidence| match evidence {
        Evidence::Shot { from, killed: Some(creature) } if asks_safety => Some(format!(
            "Your shot from {} killed the {creature}, so it no longer bears on what is safe.",
            from.square
        )),
        _ => None,
    });
    let grabs = journal
        .grabbed
        .iter()
        .filter(|&square| question.symbols.contains(&(Atom::Thing(Thing::Gold), square)));
    grabs
        .map(|square| format!("You took the gold from {square}, so none lies there now."))
        .chain(kill)
        .collect()
}

/// A piece of evidence, to follow "from".
fn grounds(evidence: Evidence) -> String {
    let label = symbols::label(evidence);
    match evidence {
        Evidence::Sign { sensed: true, .. } => format!("the {label}"),
        Evidence::Clear { square, .. } => format!("having stood in {square}"),
        Evidence::Held(_) | Evidence::Fed(_) | Evidence::Eaten { .. } => format!("being {label}"),
        _ => label,
    }
}

pub fn not_proved() -> Said {
    Said::new(
        "Unknown.",
        " Not proved is not the same as false: both of these caves fit everything sensed so far.",
    )
}

/// The titles of the two caves that show a question to be open.
pub fn cave_titles(subject: Option<(Atom, Square)>) -> [String; 2] {
    match subject {
        Some((Atom::Safe, square)) => [format!("{square} is safe"), format!("{square} is deadly")],
        Some((Atom::Thing(thing), square)) => [
            format!("{} in {square}", capitalised(named(thing))),
            format!("No {thing} in {square}"),
        ],
        _ => ["Here it is true".to_owned(), "Here it is false".to_owned()],
    }
}

/// `claim` is how the conclusion is put where it is more than plain facts.
pub fn step(
    step: &ProofStep,
    steps: &[ProofStep],
    claim: &str,
    has_events: bool,
    journal: &Journal,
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
    let rule = |thing| capitalised(&count_rule(thing, journal.briefing.count(thing).unwrap_or(0)));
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
        Basis::LastOne(thing) if journal.briefing.count(thing) == Some(1) => {
            format!(
                "{}, and {} says where it must be. So {gives}.",
                rule(thing),
                numbers(&step.uses[..1])
            )
        }
        Basis::LastOne(thing) => format!(
            "{}. By {}, all but one are found, and the last must be on one of the squares in {}. So {gives}.",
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
        Basis::Cases | Basis::Together if steps.len() == 1 && has_events => format!("So {claim}."),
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

/// The conclusion, to follow "So".
pub fn claim(
    subject: Option<(Atom, Square)>,
    holds: bool,
    gives: &[Clause],
    journal: &Journal,
) -> String {
    let has = |thing, present| {
        gives.iter().any(|clause| {
            clause.len() == 1 && (clause[0].thing, clause[0].present) == (thing, present)
        })
    };
    let is_plain = gives.iter().all(|clause| clause.len() == 1) && !gives.is_empty();
    match subject {
        Some((Atom::Safe, square))
            if holds && is_plain && journal.supmuw_alive && !has(Thing::Supmuw, false) =>
        {
            let pit = if has(Thing::Pit, false) {
                "it has no pit, and a supmuw there would be"
            } else {
                "the supmuw is there to catch a fall, and is"
            };
            format!("{square} is safe: it has no stench, so no wumpus; {pit} friendly")
        }
        Some((Atom::Safe, square)) if holds => format!("nothing in {square} can kill you"),
        Some((Atom::Safe, square)) if is_plain => {
            format!("{}: entering {square} would kill you", facts(gives))
        }
        Some((Atom::Safe, square)) => format!("entering {square} would kill you"),
        Some((Atom::Sign(of), square)) => {
            format!("{square} has {} {}", if holds { "a" } else { "no" }, symbols::sign(of))
        }
        Some((Atom::Thing(_), _)) if is_plain => facts(gives),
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
