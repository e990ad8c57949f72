//! Duel: two players who see everything race for the gold.

mod dealing;
mod scene;
mod words;

use super::{
    Descriptor, Fault, GameKind, Inspection, Measure, Playable, SafeSquares, Solvable,
    classic::{self, CLASSIC},
};
use crate::{
    error::Result,
    game::{
        narrate::{Said, step},
        scene::{Advice, Lens, Scene, WeighedMove, Weighing},
    },
    reasoning::{
        agents::{Agent, Method, expectiminimax},
        solver::{
            Solution,
            duel::{Analysis, HIT_CHANCE, SearchDepth, Valued},
        },
    },
    words::signed_decimal,
    world::{
        cave::{Fairness, Rulebook, Scoring, Setting, Thing},
        engine::{Engine, Environment, Step},
        grid::{Square, SquareSet},
    },
};

const ROUNDS: usize = 100;

pub const DUEL: Descriptor = Descriptor {
    rulebook: Rulebook {
        name: GameKind::Duel.name(),
        players: 2,
        is_explored: false,
        sides: 2..=8,
        single_things: &[Thing::Wumpus, Thing::Gold],
        settings: &[Setting::Scoring, Setting::Pits, Setting::Seed],
        usual_scoring: Scoring::FirstEdition,
        hit_chance: HIT_CHANCE,
        action_limit: |_| ROUNDS,
        deal: dealing::deal,
        pit_free_squares: dealing::TAKEN_SQUARES,
        fair_levels: &[Fairness::Any],
        ..classic::RULEBOOK
    },
    best_agent: Agent::Expectiminimax,
    measure: Measure { title: "Expected lead of player 1", is_chance: false },
    deal_fairly: dealing::deal_fairly,
    rate: dealing::rate,
    say_rating: words::rating,
    summary: "Race a rival to the gold.",
    how_to_play: &[
        "Two players see the whole cave, and take turns of one action each.",
        "Be first to grab the gold, then climb out at either ladder. The higher score wins.",
        "Each has one arrow, which kills the wumpus 7 times in 10. Players cannot hurt or rob each \
         other.",
        "Pits and the wumpus kill. After 100 rounds, gold still in the cave pays nothing.",
    ],
    ..CLASSIC
};

impl Playable for Environment {
    fn scene(&self, last: Option<&Step>, _: Lens) -> Scene {
        scene::scene(self, last)
    }

    fn safe_squares(&self, _: bool) -> SafeSquares {
        let board = SquareSet::full(self.cave().size());
        let safe = board.filter(|square| !self.fate_on(square).is_death());
        SafeSquares { firm: safe.clone(), safe }
    }

    fn wumpus_in_sight(&self) -> Option<Square> {
        self.cave().wumpus().filter(|_| self.wumpus_alive())
    }
}

impl Solvable for Environment {
    fn advise(&self, agent: Agent, against_person: bool) -> Result<Advice> {
        let Method::Lookahead(depth) = agent.method() else { return Err(DUEL.refusal_of(agent)) };
        let decision = expectiminimax::decide(self, depth, against_person)?;
        let (analysis, choice) = (&decision.analysis, decision.action.into());
        let weighed = |&Valued { action, value, outcomes }: &Valued| WeighedMove {
            outcomes: outcomes.map(words::outcomes),
            ..WeighedMove::of(action, signed_decimal(value), decision.action)
        };
        let weighing = Weighing {
            measure: words::MEASURE.to_owned(),
            moves: analysis.actions.iter().map(weighed).collect(),
            notes: vec![words::line(analysis), words::effort(analysis)],
            lesson: None,
        };
        let reason = words::reason(analysis, self, decision.is_sporting);
        Ok(Advice {
            focus: Some(analysis.next_square(self.seat(), self.player().pose, self.cave().size())),
            weighing: Some(weighing),
            ..Advice::plain(choice, Said::new(step::order(choice), reason))
        })
    }

    fn advisers(&self) -> &'static [Agent] {
        &[Agent::Expectiminimax]
    }

    fn solve(&self) -> Result<Solution> {
        let analysis = Analysis::new(self, SearchDepth::ToTheEnd)?;
        let moves = analysis.actions.iter().map(|valued| (valued.action.into(), valued.value));
        Ok(Solution { value: analysis.best().value, moves: moves.collect() })
    }

    fn value_before_looking(&self) -> Result<f64> {
        Ok(Self::new(self.cave().clone()).solve()?.value)
    }

    fn inspect(&self, step: &Step) -> Inspection {
        if step.player.outcome.is_death() {
            Inspection { risk: 1.0, hit_chance: None, fault: Some(Fault::NeedlessRisk) }
        } else {
            Inspection::riskless(step)
        }
    }
}
