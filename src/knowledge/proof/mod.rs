//! Why a formula holds, or two caves that show that it need not.

mod derivation;
mod resolution;
mod support;

pub use derivation::{Basis, ProofStep};
pub use resolution::{Line, Signed, Source};
pub use support::is_entailed;

use super::{Atom, Evidence, Facts, Formula, History, Literal, Model, Question, Symbol, Theory};
use crate::{cave::Thing, grid::Square};

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// The formula is entailed, or its negation is.
    Settled { holds: bool, proof: Proof },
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

impl Answer {
    pub fn to(question: &Question, history: &History) -> Self {
        // A theory of its own, so that the caves shown depend on the evidence alone.
        let mut theory = Theory::new(&history.briefing);
        history.evidence.iter().for_each(|&evidence| theory.learn(evidence));
        let (formula, negation) = (question.formula.clone(), !question.formula.clone());
        let (holds, mut claim) =
            match (formula.model_in(&mut theory), negation.model_in(&mut theory)) {
                (Some(with), Some(without)) => return Self::Open(Box::new([with, without])),
                (Some(_), None) => (true, formula),
                (None, _) => (false, negation),
            };
        if let Some(Symbol { atom: Atom::Safe, square }) = question.subject {
            theory.conclude();
            claim =
                plain_grounds(square, holds, history, theory.facts()).map_or(claim, Formula::all);
        }
        let squares: Vec<Square> = question.symbols.iter().map(|symbol| symbol.square).collect();
        let evidence = support::minimal(&claim, history, &squares);
        let steps = derivation::derive(&claim, &evidence, &history.briefing);
        let refutation = resolution::refute(&claim, &evidence, &history.briefing);
        Self::Settled { holds, proof: Proof { claim, evidence, steps, refutation } }
    }
}

/// Single facts that make a square safe or deadly, where there are such: they are easier to follow.
fn plain_grounds(
    square: Square,
    safe: bool,
    history: &History,
    facts: &Facts,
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
    options
        .into_iter()
        .find(|option| option.iter().all(|&literal| facts.value(literal) == Some(true)))
}
