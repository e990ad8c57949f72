//! The answer to a question, in a sentence.

use super::phrases::{facts, named};
use crate::{
    cave::Thing,
    knowledge::{Atom, Basis, Clause, Evidence, History, Literal, Proof, Question, Symbol},
    narrate::{
        Said, symbols,
        words::{capitalised, listed},
    },
};

/// The plain sentence above a proof.
pub fn headline(question: &Question, holds: bool, proof: &Proof, history: &History) -> Said {
    let subject = question.subject;
    let events: String =
        events(question, history).iter().map(|event| format!(" {event}")).collect();
    if let (Some(Symbol { atom: Atom::Thing(Thing::Gold), square }), false) = (subject, holds)
        && history.grabbed.contains(square)
    {
        return Said::new(format!("No gold is in {square} now."), " You took it.");
    }
    let lead = verdict(subject, holds);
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

/// The answer alone, without its reason.
pub fn verdict(subject: Option<Symbol>, holds: bool) -> String {
    match (subject, holds) {
        (Some(Symbol { atom: Atom::Safe, square }), true) => format!("{square} is safe."),
        (Some(Symbol { atom: Atom::Safe, square }), false) => format!("{square} is deadly."),
        (Some(Symbol { atom: Atom::Thing(thing), square }), present) => {
            let fact = Clause::from_slice(&[Literal { square, thing, present }]);
            format!("{}.", capitalised(&facts(&[fact])))
        }
        (_, true) => "Entailed.".to_owned(),
        (_, false) => "Refuted.".to_owned(),
    }
}

/// What has happened that changes the meaning of a question's symbols.
pub fn events(question: &Question, history: &History) -> Vec<String> {
    let asks_safety = question.symbols.iter().any(|symbol| symbol.atom == Atom::Safe);
    let kill = history.evidence.iter().find_map(|&evidence| match evidence {
        Evidence::Shot { from, killed: Some(creature) } if asks_safety => Some(format!(
            "Your shot from {} killed the {creature}, so it no longer bears on what is safe.",
            from.square
        )),
        _ => None,
    });
    let grabs = history
        .grabbed
        .iter()
        .filter(|&square| question.symbols.contains(&Atom::Thing(Thing::Gold).at(square)));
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
pub fn cave_titles(subject: Option<Symbol>) -> [String; 2] {
    match subject {
        Some(Symbol { atom: Atom::Safe, square }) => {
            [format!("{square} is safe"), format!("{square} is deadly")]
        }
        Some(Symbol { atom: Atom::Thing(thing), square }) => [
            format!("{} in {square}", capitalised(named(thing))),
            format!("No {thing} in {square}"),
        ],
        _ => ["Here it is true".to_owned(), "Here it is false".to_owned()],
    }
}
