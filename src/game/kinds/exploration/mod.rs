//! What Classic and Wumplus share: one explorer, who knows the cave only by its percepts.

mod advice;
mod fairness;
mod faults;
mod rearrange;
mod scene;
mod survey;

pub use advice::advice;
pub use fairness::{deal_fairly, rate, say_rating};

use super::{Descriptor, Inspection, Measure, Playable, SafeSquares, Solvable};
use crate::{
    error::Result,
    game::scene::{Advice, Lens, Scene},
    reasoning::{
        agents::{
            Agent, Method,
            hybrid::{self, Experience},
            optimal,
        },
        knowledge::Reasoner,
        solver::{Solution, classic},
    },
    world::{
        cave::{Cave, Thing},
        engine::{Action, Briefing, Engine, Environment, Move, Player, Step},
    },
};

pub const MEASURE: Measure = Measure { title: "Expected final score", is_chance: false };

/// Pairs the environment with the knowledge base that is told each of its percepts.
#[derive(Debug, Clone)]
pub struct Exploration {
    pub environment: Environment,
    pub knowledge: Reasoner,
    experience: Experience,
}

impl Exploration {
    /// Starts a game in this cave, and tells the knowledge base the first percepts.
    pub fn new(cave: Cave) -> Self {
        let briefing = Briefing::of(&cave);
        let environment = Environment::new(cave);
        let percepts = environment.player().percepts;
        let experience = Experience { percepts: vec![percepts], actions: Vec::new() };
        Self { knowledge: Reasoner::new(briefing, percepts), environment, experience }
    }

    /// Plays one action of a game that is not over.
    pub fn act(&mut self, action: Action) -> Step {
        let step = self.environment.act(action);
        self.record(&step);
        step
    }

    fn record(&mut self, step: &Step) {
        self.knowledge.record(step);
        if let Move::Act(action) = step.made {
            self.experience.actions.push(action);
            self.experience.percepts.push(step.player.percepts);
        }
    }
}

impl Engine for Exploration {
    fn cave(&self) -> &Cave {
        self.environment.cave()
    }

    fn players(&self) -> &[Player] {
        self.environment.players()
    }

    fn seat(&self) -> usize {
        0
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.environment.legal_moves()
    }

    fn play_with(&mut self, made: Move, luck: usize) -> Result<Step> {
        self.environment.play_with(made, luck).inspect(|step| self.record(step))
    }
}

impl Playable for Exploration {
    fn scene(&self, last: Option<&Step>, lens: Lens) -> Scene {
        scene::scene(self, last, lens)
    }

    /// For a player who is not shown the knowledge base, it leaves out what takes inference.
    /// Otherwise the place where a walk stops would give the puzzle away.
    fn safe_squares(&self, informed: bool) -> SafeSquares {
        let (history, known) = (self.knowledge.history(), self.knowledge.conclusions());
        let calm = &history.visited - &history.breezes - &history.stenches - &history.moos;
        let is_obvious = |square| history.visited.contains(square) || calm.borders(square);
        let safe = known.safe.filter(|square| informed || is_obvious(square));
        SafeSquares { firm: &safe - &known.facts.open[Thing::Wall], safe }
    }

    fn knowledge(&self) -> Option<&Reasoner> {
        Some(&self.knowledge)
    }
}

impl Solvable for Exploration {
    /// The agent gets the knowledge base and never the environment, so it cannot cheat.
    fn advise(&self, agent: Agent, _: bool) -> Result<Advice> {
        let (knowledge, history) = (&self.knowledge, self.knowledge.history());
        Ok(match agent.method() {
            Method::Explorer(decide) => advice(&decide(knowledge), knowledge),
            Method::Exact => advice(&optimal::decide(history)?, knowledge),
            Method::Textbook => {
                advice::of_hybrid(&hybrid::decide(&history.briefing, &self.experience)?, history)
            }
            Method::Random | Method::Lookahead(_) => {
                return Err(Descriptor::of(history.briefing.game).refusal_of(agent));
            }
        })
    }

    fn choose(&self, agent: Agent) -> Result<Move> {
        Ok(match agent.method() {
            Method::Explorer(decide) => decide(&self.knowledge).action.into(),
            Method::Exact => optimal::decide(self.knowledge.history())?.action.into(),
            Method::Textbook | Method::Random | Method::Lookahead(_) => {
                self.advise(agent, false)?.choice
            }
        })
    }

    /// In a fair cave no risk is worth taking.
    fn advisers(&self) -> &'static [Agent] {
        if self.cave().fair { &[Agent::Logic] } else { &[Agent::Optimal, Agent::Probabilistic] }
    }

    fn solve(&self) -> Result<Solution> {
        let valuation = classic::valuation(self.knowledge.history())?;
        let moves = self.legal_moves().into_iter().zip(valuation.actions).collect();
        Ok(Solution { value: valuation.value, moves })
    }

    fn value_before_looking(&self) -> Result<f64> {
        classic::deal_value(&self.knowledge.history().briefing)
    }

    fn inspect(&self, step: &Step) -> Inspection {
        faults::inspect(self, step)
    }
}
