//! Why a formula holds, or two caves that show that it need not.

mod derivation;
mod resolution;
mod support;

pub use derivation::{Basis, ProofStep};
pub use resolution::{Line, Signed, Source};
pub use support::is_entailed;

use super::{Atom, Evidence, Formula, History, Literal, Model, Question, Symbol, Theory};
use crate::{
    cave::Thing,
    grid::Square,
    logic::{Budget, TooHard},
};

/// The work that the verdict on one question may take, in a [`Budget`]'s steps.
const STEPS_FOR_A_QUESTION: usize = 30_000_000;
/// Nobody reads a proof of more steps than this.
const LONGEST_PROOF: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// The formula is entailed, or its negation is.
    Settled { holds: bool, proof: Proof },
    /// The same, but the proof is too long to find or to read.
    Summarised { holds: bool, summary: Summary },
    /// A cave in which it is true, and one in which it is false. Both fit all the evidence.
    Open(Box<[Model; 2]>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Proof {
    pub claim: Formula,
    /// It suffices, and none of it can be dropped.
    pub evidence: Vec<Evidence>,
    /// The last is the conclusion.
    pub steps: Vec<ProofStep>,
    /// The same proof by resolution, if that is short.
    pub refutation: Option<Vec<Line>>,
}

impl Proof {
    pub fn conclusion(&self) -> &ProofStep {
        &self.steps[self.steps.len() - 1]
    }

    /// Whether it concludes with single literals, and not with a choice among some.
    pub fn is_of_plain_facts(&self) -> bool {
        let gives = &self.conclusion().gives;
        !gives.is_empty() && gives.iter().all(|clause| clause.len() == 1)
    }
}

/// The outline of a proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Summary {
    /// On how many squares the evidence was sensed.
    pub visited: usize,
    /// `None` unless the claim is known to need the number of pits.
    pub pits: Option<PitTally>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PitTally {
    /// How many pits the cave has.
    pub count: usize,
    /// How many of them the evidence places without any search.
    pub found: usize,
    /// The breezes that those do not explain need at least this many.
    pub needed: usize,
}

impl Answer {
    /// The book's ASK, both ways round.
    pub fn to(question: &Question, history: &History) -> Result<Self, TooHard> {
        // A theory of its own, so that the caves shown depend on the evidence alone.
        let theory = &mut Theory::of(&history.evidence, &history.briefing);
        let budget = &mut Budget::of(STEPS_FOR_A_QUESTION);
        let (formula, negation) = (question.formula.clone(), !question.formula.clone());
        let (holds, mut claim) = match formula.model_in(theory, budget)? {
            None => (false, negation),
            Some(with) => match negation.model_in(theory, budget)? {
                None => (true, formula),
                Some(without) => return Ok(Self::Open(Box::new([with, without]))),
            },
        };
        if let Some(Symbol { atom: Atom::Safe, square }) = question.subject {
            let is_entailed = |literal| theory.entails(literal, budget) == Ok(true);
            claim = plain_grounds(square, holds, history, is_entailed).map_or(claim, Formula::all);
        }
        let squares: Vec<Square> = question.symbols.iter().map(|symbol| symbol.square).collect();
        Ok(match Proof::of(&claim, history, &squares) {
            Some(proof) => Self::Settled { holds, proof },
            None => Self::Summarised { holds, summary: Summary::of(&claim, history) },
        })
    }
}

impl Proof {
    /// A proof of an entailed claim about these squares, unless it is too long to find or to read.
    fn of(claim: &Formula, history: &History, squares: &[Square]) -> Option<Self> {
        let evidence = support::minimal(claim, history, squares).ok()?;
        let steps = derivation::derive(claim, &evidence, &history.briefing);
        (steps.len() <= LONGEST_PROOF).then(|| {
            let refutation = resolution::refute(claim, &evidence, &history.briefing);
            Self { claim: claim.clone(), evidence, steps, refutation }
        })
    }
}

impl Summary {
    fn of(claim: &Formula, history: &History) -> Self {
        let History { briefing, evidence, visited, .. } = history;
        let needs_count =
            || is_entailed(claim, evidence, &support::without_pit_count(briefing)) == Ok(false);
        let pits = briefing.count(Thing::Pit).filter(|_| needs_count()).map(|count| {
            let mut theory = Theory::of(evidence, briefing);
            let needed = theory.fewest_needed(Thing::Pit);
            PitTally { count, found: theory.facts().yes[Thing::Pit].len(), needed }
        });
        Self { visited: visited.len(), pits }
    }
}

/// Single facts that make a square safe or deadly, where there are such: they are easier to follow.
fn plain_grounds(
    square: Square,
    safe: bool,
    history: &History,
    mut is_entailed: impl FnMut(Literal) -> bool,
) -> Option<Vec<Literal>> {
    let [pit, wumpus, supmuw] =
        [Thing::Pit, Thing::Wumpus, Thing::Supmuw].map(|thing| Literal::yes(thing, square));
    let if_alive = |literal: Literal| history.is_alive(literal.thing).then_some(literal);
    let stench = Evidence::sources(Thing::Wumpus, square, history.size());
    let mut options: Vec<Vec<Literal>> = Vec::new();
    if safe {
        options.push(
            [Some(!pit), if_alive(!wumpus), if_alive(!supmuw)].into_iter().flatten().collect(),
        );
        let no_stench =
            |first| std::iter::once(first).chain(stench.iter().map(|&near| !near)).collect();
        options.extend([!pit, supmuw].into_iter().filter(|_| history.supmuw_alive).map(no_stench));
    } else {
        options.extend(if_alive(wumpus).map(|wumpus| vec![wumpus]));
        options.push(std::iter::once(pit).chain(if_alive(!supmuw)).collect());
        options
            .extend(stench.iter().filter(|_| history.supmuw_alive).map(|&near| vec![supmuw, near]));
    }
    options.into_iter().find(|option| option.iter().all(|&literal| is_entailed(literal)))
}
