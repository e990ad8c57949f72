//! Why a formula holds, or two caves that show that it need not.

mod derivation;
mod grouping;
mod inference;
mod resolution;
mod support;
mod trace;
mod visited;

pub use derivation::{Basis, ProofStep};
pub use resolution::{PremiseSource, ProofLine, Signed};
pub use support::is_entailed;

use super::{
    Atom, CaveClause, CaveLiteral, Evidence, Formula, History, Model, Question, Symbol, Theory,
};
use crate::{
    logic::{Budget, TooHard},
    world::{cave::Thing, grid::Square},
};

/// The work that the verdict on one question may take, in a [`Budget`]'s steps.
const STEPS_FOR_A_QUESTION: usize = 30_000_000;
/// Nobody reads a proof of more steps than this.
const LONGEST_PROOF: usize = 60;

/// Justifies an answer with a proof, the outline of a proof, or two models that disagree.
#[derive(Debug, Clone, PartialEq)]
pub enum Justification {
    /// The formula is entailed, or its negation is.
    Settled { holds: bool, proof: Proof },
    /// The formula or its negation is entailed, but the proof is too long to find or to read.
    Summarised { holds: bool, summary: Summary },
    /// A cave in which it is true, and one in which it is false. Both fit all the evidence.
    Open(Box<[Model; 2]>),
}

/// Holds the steps that derive a claim from the evidence.
#[derive(Debug, Clone, PartialEq)]
pub struct Proof {
    pub claim: Formula,
    /// Evidence that entails the claim, and would not if any one piece were dropped.
    pub evidence: Vec<Evidence>,
    /// The last is the conclusion.
    pub steps: Vec<ProofStep>,
    /// The same proof by resolution, if that is short.
    pub refutation: Option<Vec<ProofLine>>,
}

impl Proof {
    /// Returns the last step of the proof.
    pub fn conclusion(&self) -> &ProofStep {
        &self.steps[self.steps.len() - 1]
    }

    /// Tests whether the proof ends with unit clauses only.
    pub fn is_of_plain_facts(&self) -> bool {
        let gives = &self.conclusion().gives;
        !gives.is_empty() && gives.iter().all(|clause| clause.len() == 1)
    }
}

/// Holds the outline of a proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Summary {
    /// On how many squares the evidence was sensed.
    pub visited: usize,
    /// `None` unless the claim is known to need the number of pits.
    pub pits: Option<PitTally>,
}

/// Holds the counts of pits that the outline of a proof relies on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PitTally {
    /// How many pits the cave has.
    pub count: usize,
    /// How many of them the evidence places without any search.
    pub found: usize,
    /// The breezes that those do not explain need at least this many.
    pub needed: usize,
}

impl Justification {
    /// Does the book's ASK for both the question and its negation, and justifies the answer.
    pub fn to(question: &Question, history: &History) -> Result<Self, TooHard> {
        // A theory of its own, so that the caves shown depend on the evidence alone.
        let theory = &mut Theory::of_history(history);
        let budget = &mut Budget::of(STEPS_FOR_A_QUESTION);
        let (formula, negation) = (question.formula.clone(), !question.formula.clone());
        let (holds, claim) = match question.with_premises().model_in(theory, budget)? {
            None => (false, negation),
            Some(with) => match negation.model_in(theory, budget)? {
                None => (true, formula),
                Some(without) => return Ok(Self::Open(Box::new([with, without]))),
            },
        };
        let mut claims = Vec::new();
        if let Some(Symbol { atom: Atom::Safe, square }) = question.subject {
            let options = plain_grounds(square, holds, history)
                .into_iter()
                .map(|option| Formula::of_clauses(&option));
            // That no wumpus lives on a square may be far easier to show than that none is there.
            let worth_trying = if history.background().named_victims() > 0 { 2 } else { 1 };
            claims.extend(
                options
                    .filter(|option| option.is_entailed_by(theory, budget) == Ok(true))
                    .take(worth_trying),
            );
        }
        claims.extend(claims.is_empty().then_some(claim));
        let squares: Vec<Square> = question.symbols.iter().map(|symbol| symbol.square).collect();
        let proofs = claims.iter().filter_map(|claim| Proof::of(claim, history, &squares));
        Ok(match proofs.min_by_key(|proof| proof.steps.len()) {
            Some(proof) => Self::Settled { holds, proof },
            None => Self::Summarised { holds, summary: Summary::of(&claims[0], history) },
        })
    }
}

impl Proof {
    /// A proof of an entailed claim about these squares, unless it is too long to find or to read.
    fn of(claim: &Formula, history: &History, squares: &[Square]) -> Option<Self> {
        let evidence = support::minimal(claim, history, squares).ok()?;
        let steps = derivation::derive(claim, &evidence, history.background());
        (steps.len() <= LONGEST_PROOF).then(|| {
            let refutation = resolution::refute(claim, &evidence, &history.background());
            Self { claim: claim.clone(), evidence, steps, refutation }
        })
    }
}

impl Summary {
    fn of(claim: &Formula, history: &History) -> Self {
        let History { briefing, evidence, visited, .. } = history;
        let needs_count = || {
            is_entailed(claim, evidence, &support::without_pit_count(history.background()))
                == Ok(false)
        };
        let pits = briefing.count(Thing::Pit).filter(|_| needs_count()).map(|count| {
            let mut theory = Theory::of(evidence, &history.background());
            let needed = theory.fewest_needed(Thing::Pit);
            PitTally { count, found: theory.facts().yes[Thing::Pit].len(), needed }
        });
        Self { visited: visited.len(), pits }
    }
}

/// Sets of plain facts that would each make a square safe, or deadly. They are easier to follow than
/// the whole meaning of `OK`, and the easiest comes first.
fn plain_grounds(square: Square, safe: bool, history: &History) -> Vec<Vec<CaveClause>> {
    let [pit, wumpus, supmuw] =
        [Thing::Pit, Thing::Wumpus, Thing::Supmuw].map(|thing| CaveLiteral::yes(thing, square));
    let if_alive =
        |literal: CaveLiteral| history.is_alive(literal.symbol.what.thing()).then_some(literal);
    let units = |literals: &mut dyn Iterator<Item = CaveLiteral>| -> Vec<CaveClause> {
        literals.map(|literal| CaveClause::from_slice(&[literal])).collect()
    };
    let no_living_wumpus = history.background().no_living_wumpus_now(square);
    let stench = Evidence::sources(Thing::Wumpus, square, history.size());
    let mut options = Vec::new();
    if safe {
        options.push(units(
            &mut [Some(!pit), if_alive(!wumpus), if_alive(!supmuw)].into_iter().flatten(),
        ));
        if let Some(none_lives) = no_living_wumpus.filter(|clause| clause.len() > 1) {
            options.push(units(&mut std::iter::once(!pit).chain(if_alive(!supmuw))));
            options[1].push(none_lives);
        }
        for first in [!pit, supmuw].into_iter().filter(|_| history.supmuw_alive) {
            options
                .push(units(&mut std::iter::once(first).chain(stench.iter().map(|&near| !near))));
        }
    } else {
        options.extend(no_living_wumpus.map(|ways| units(&mut ways.into_iter().map(|way| !way))));
        options.push(units(&mut std::iter::once(pit).chain(if_alive(!supmuw))));
        for &near in stench.iter().filter(|_| history.supmuw_alive) {
            options.push(units(&mut [supmuw, near].into_iter()));
        }
    }
    options
}
