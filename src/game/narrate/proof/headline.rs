//! The answer to a question, in a sentence.

use super::{
    notes::events,
    phrases::{TURNS_WILD, each_of, rules_behind, statement, states},
};
use crate::{
    game::narrate::{Said, symbols},
    reasoning::knowledge::{
        Atom, Basis, Evidence, History, Placement, Predicate, Proof, ProofStep, Question, Symbol,
    },
    words::{capitalised, listed},
    world::{cave::Thing, grid::Square},
};

/// More observations than this are counted, not named.
const MOST_CITED: usize = 3;

/// Writes the plain sentence that stands above a proof.
pub fn headline(question: &Question, holds: bool, proof: &Proof, history: &History) -> Said {
    if let Some(Symbol { atom: Atom::Thing(Thing::Gold), square }) = question.subject
        && history.grabbed.contains(square)
    {
        return Said::new(format!("No gold is in {square} now."), " You took it.");
    }
    let events = events(question, history);
    let mut sentences = Vec::new();
    let is_deadly = question.subject.is_some_and(|symbol| symbol.atom == Atom::Safe) && !holds;
    if is_deadly
        && proof.is_of_plain_facts()
        && states(&proof.conclusion().gives, Thing::Supmuw, true)
    {
        sentences.push(format!("The supmuw is there, and {TURNS_WILD}."));
    }
    let reason = last_step(proof, question.subject.is_some(), history);
    sentences.push(reason.unwrap_or_else(|| grounds(proof, !events.is_empty(), history)));
    sentences.extend(events);
    Said::new(verdict(question.subject, holds, history), format!(" {}", sentences.join(" ")))
}

/// The answer alone, without its reason.
pub fn verdict(subject: Option<Symbol>, holds: bool, history: &History) -> String {
    match subject {
        Some(symbol @ Symbol { atom: Atom::Safe | Atom::Thing(_), .. }) => {
            format!("{}.", capitalised(&statement(symbol, holds, history)))
        }
        _ if holds => "Entailed.".to_owned(),
        _ => "Refuted.".to_owned(),
    }
}

/// The gist of the last step, where that says more than a list of the evidence would.
/// `is_named` says that the sentence before has just named the square.
fn last_step(proof: &Proof, is_named: bool, history: &History) -> Option<String> {
    let last = proof.conclusion();
    let Placement { square, what } = last.gives.first()?.first()?.symbol;
    let Predicate::Has(thing) = what else { return None };
    let sign = symbols::sign(thing);
    let is_the_only_one = history.briefing.count(thing) == Some(1);
    let sensed_in = |used: &usize| where_sensed(&proof.steps[*used]);
    Some(match last.basis {
        Basis::OnlyOption => {
            let it = if is_named { "It".to_owned() } else { square.to_string() };
            let sensed = sensed_in(last.uses.first()?)?;
            format!("{it} is the only square left that explains the {sign} in {sensed}.")
        }
        Basis::AllNeeded { lists: 1, .. } => {
            let last_one = if is_the_only_one { "the" } else { "the last" };
            let sensed = sensed_in(last.uses.first()?)?;
            format!("From {square} {last_one} {thing} would not explain the {sign} in {sensed}.")
        }
        Basis::AllNeeded { lists, .. } => {
            let sensed: Option<Vec<Square>> = last.uses.iter().take(lists).map(sensed_in).collect();
            format!(
                "It takes all the {} that are left to explain the {} in {}.",
                thing.plural(),
                symbols::signs(thing),
                each_of(sensed?)
            )
        }
        Basis::Shared { lists, .. }
            if last.uses.iter().take(lists).all(|used| sensed_in(used).is_some()) =>
        {
            format!("Of the squares that are left, only {square} explains every {sign}.")
        }
        Basis::Elimination(_) if is_the_only_one => {
            format!("Every square but {square} is ruled out.")
        }
        Basis::Elimination(_) => {
            format!("Only as many squares are left as there are {}.", thing.plural())
        }
        Basis::TooMany(Thing::Pit) => {
            "Otherwise the breezes would need more pits than there are.".to_owned()
        }
        Basis::TooMany(_) => {
            "Otherwise there would have to be more wumpuses than there are.".to_owned()
        }
        _ => return None,
    })
}

/// The square of the breeze, stench or moo that the step tells of, if it tells of one.
fn where_sensed(step: &ProofStep) -> Option<Square> {
    match &step.basis {
        Basis::Evidence(group) => match group[0] {
            Evidence::Sign { square, sensed: true, .. } => Some(square),
            _ => None,
        },
        _ => None,
    }
}

/// What the proof rests on.
fn grounds(proof: &Proof, has_events: bool, history: &History) -> String {
    let mut cited: Vec<String> = proof.evidence.iter().map(|&evidence| cite(evidence)).collect();
    cited.dedup();
    let rules = rules_behind(proof, history);
    match cited.len() {
        0 if has_events => "No percept is needed.".to_owned(),
        0 if rules.is_empty() => "That follows from the rules alone.".to_owned(),
        0 => format!("That follows from the rules alone, by which {}.", listed(rules, "and")),
        1..=MOST_CITED => format!("That follows from {}.", listed(cited, "and")),
        count => format!("That follows from {count} observations together."),
    }
}

/// A piece of evidence, to follow "from".
fn cite(evidence: Evidence) -> String {
    let label = symbols::label(evidence);
    match evidence {
        Evidence::Sign { sensed: true, .. } => format!("the {label}"),
        Evidence::Clear { square, .. } | Evidence::Spared { square, .. } => {
            format!("having stood in {square}")
        }
        Evidence::Held(_) | Evidence::Fed(_) | Evidence::Eaten { .. } => format!("being {label}"),
        _ => label,
    }
}
