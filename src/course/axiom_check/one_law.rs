//! Judges first-order laws one at a time, in the book's 4×4 cave, for a student who is typing them.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{
    AxiomTopic,
    checker::{Breach, Checker, symbols_against},
    length::steps_for_every_case,
    symbols::Symbols,
    truth::Truth,
};
use crate::{
    error::Result,
    logic::{Sentence, SentenceSolver},
    reasoning::first_order::{Fact, FirstOrder},
    textbook::World,
    world::grid::Size,
};

static SYMBOLS: LazyLock<Symbols> = LazyLock::new(|| Symbols::of(Size::BOOK));

const ONE_DIRECTION: &str = "So far you have one direction only, and the other holds too.";

/// Holds the true axioms for games that are long enough to reach every case.
pub struct LawChecker(Checker<'static>);

/// A game that breaks a law, or an impossible one that some laws allow.
pub struct Counterexample {
    /// All that is true in it.
    pub truths: FxHashSet<Fact>,
    /// The number of its actions that matter.
    pub steps: usize,
    /// The sentence that is false in it: an instance of the law, or the axiom that is missing.
    pub broken: Sentence<Fact>,
    /// A few propositions whose values are enough to make that false.
    pub deciding: Vec<Fact>,
    /// A sentence that names a usual mistake, if that is the cause.
    pub advice: Option<&'static str>,
}

impl LawChecker {
    /// Makes a checker for the book's cave.
    pub fn new() -> Result<Self> {
        let truth = Truth { world: World::new(4, 4)?, steps: steps_for_every_case(Size::BOOK) };
        Ok(Self(Checker::new(truth, &SYMBOLS)?))
    }

    /// Gives the number of actions in its games.
    pub fn steps(&self) -> usize {
        self.0.truth.steps
    }

    /// Whether the law is true, and gives at least one direction of one of the topic's first axioms.
    /// Many a sentence is true only because it says nothing.
    pub fn is_true_and_useful(&mut self, topic: AxiomTopic, law: &FirstOrder) -> Result<bool> {
        if self.0.breach(law)?.is_some() {
            return Ok(false);
        }
        let spelt = SYMBOLS.spell_out(law, 1)?;
        let [mut with, mut without] =
            [&spelt[..], &[]].map(|said| self.0.solver_beside(topic, &said.iter().collect()));
        let first = self.0.axioms_of(topic).iter().filter(|axiom| SYMBOLS.steps_of(axiom) <= 1);
        for denial in first.flat_map(directions).map(|direction| !direction) {
            if !with.has_model_with(&denial)? && without.has_model_with(&denial)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds a shortest game in which the law is false, with no pit that could be left out.
    pub fn game_against(&mut self, law: &FirstOrder) -> Result<Option<Counterexample>> {
        let Some(Breach { instance, steps }) = self.0.breach(law)? else { return Ok(None) };
        self.0.game_against(&instance, steps, true)?;
        let advice = self.0.advice_on(&instance);
        Ok(Some(Counterexample { advice, ..self.read_off(&self.0.games, &instance, steps) }))
    }

    /// Finds a game that true laws allow and that cannot happen, if they leave the topic incomplete.
    /// As little else as possible is wrong with it.
    pub fn impossible_game(
        &self,
        topic: AxiomTopic,
        laws: &[FirstOrder],
    ) -> Result<Option<Counterexample>> {
        let spelt = laws
            .iter()
            .map(|law| SYMBOLS.spell_out(law, self.steps()))
            .collect::<Result<Vec<_>>>()?;
        let Some((axiom, mut solver)) =
            self.0.open_axiom(topic, self.steps(), &spelt.iter().flatten().collect())?
        else {
            return Ok(None);
        };
        let steps = SYMBOLS.steps_of(axiom);
        let others =
            self.0.axioms_of(topic).iter().filter(|other| SYMBOLS.steps_of(other) == steps);
        let mut has_one_direction = false;
        for direction in directions(axiom) {
            has_one_direction |= !solver.has_model_with(&!direction)?;
        }
        solver.find_model_preferring(
            !axiom.clone(),
            others.cloned().chain(self.0.no_pits()).collect(),
        )?;
        Ok(Some(Counterexample {
            advice: has_one_direction.then_some(ONE_DIRECTION),
            ..self.read_off(&solver, axiom, steps)
        }))
    }

    fn read_off(
        &self,
        model: &SentenceSolver,
        broken: &Sentence<usize>,
        steps: usize,
    ) -> Counterexample {
        let truths = (0..SYMBOLS.count(self.steps())).filter(|&symbol| model.value(symbol));
        Counterexample {
            truths: truths.map(|symbol| SYMBOLS.fact(symbol)).collect(),
            steps,
            broken: broken.substitute(&|&symbol| Sentence::Symbol(SYMBOLS.fact(symbol))),
            deciding: symbols_against(broken, model)
                .into_iter()
                .map(|symbol| SYMBOLS.fact(symbol))
                .collect(),
            advice: None,
        }
    }
}

/// Gives the two implications of an axiom with a ⇔, or else the axiom itself.
fn directions(axiom: &Sentence<usize>) -> Vec<Sentence<usize>> {
    match axiom.clone() {
        Sentence::Iff(left, right) => {
            vec![left.clone().implies(*right.clone()), right.implies(*left)]
        }
        Sentence::Implies { premise, conclusion } => {
            directions(&conclusion).into_iter().map(|it| premise.clone().implies(it)).collect()
        }
        other => vec![other],
    }
}

/// Writes the book's own axioms of a topic for a game of so many actions, a line each.
pub fn books_axioms(topic: AxiomTopic, world: World, steps: usize) -> String {
    Truth { world, steps }.axioms_of(topic)
}
