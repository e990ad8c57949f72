//! What a game's position must be able to do, beyond keeping the rules.
//!
//! These are two traits so that the page's first, small wasm can leave the solvers out.

use crate::{
    error::Result,
    game::scene::{Advice, Lens, Scene},
    reasoning::{agents::Agent, knowledge::Reasoner, solver::Solution},
    world::{
        engine::{Effect, Engine, Move, Step},
        grid::{Square, SquareSet},
    },
};

/// A game implements this trait so that its positions can be shown to a person.
pub trait Playable: Engine {
    /// Builds what is drawn of the position. `last` is the step that led here.
    fn scene(&self, last: Option<&Step>, lens: Lens) -> Scene;

    /// The ground that a walk may cross. An `informed` player is shown the knowledge base.
    fn safe_squares(&self, informed: bool) -> SafeSquares;

    /// Returns the explorer's knowledge base, if this game has one.
    fn knowledge(&self) -> Option<&Reasoner> {
        None
    }

    /// The living wumpus's square, where the player can see it.
    fn wumpus_in_sight(&self) -> Option<Square> {
        None
    }
}

/// What it takes for agents to play a position, and for a review to judge it. Each method is for a
/// game that is not over, and each agent is one of the game's own, other than `random`.
pub trait Solvable {
    /// Returns the move that the agent would make now, with its reason.
    fn advise(&self, agent: Agent, against_person: bool) -> Result<Advice>;

    /// Returns the agent's move without its reason, which may be quicker to find.
    fn choose(&self, agent: Agent) -> Result<Move> {
        Ok(self.advise(agent, false)?.choice)
    }

    /// The agents to take a hint from, in order of preference.
    fn advisers(&self) -> &'static [Agent];

    /// Computes the exact value of the position and of each move.
    fn solve(&self) -> Result<Solution>;

    /// Returns the expected value of the game before the player has seen anything of this cave.
    fn value_before_looking(&self) -> Result<f64>;

    /// Judges a step from this position, as far as that is possible without solving the game.
    fn inspect(&self, step: &Step) -> Inspection;
}

pub struct SafeSquares {
    /// The squares that are known not to kill.
    pub safe: SquareSet,
    /// The safe squares that are also known not to be walls.
    pub firm: SquareSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Inspection {
    /// The chance of death that the step ran.
    pub risk: f64,
    /// For a shot, its chance to kill a wumpus, where that is known.
    pub hit_chance: Option<f64>,
    pub fault: Option<Fault>,
}

/// A fault that logic and odds can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// A risk, while a safe way on was left or in a fair cave.
    NeedlessRisk,
    /// A risk that the odds speak against.
    BadRisk,
    /// A shot along a line where nothing could be.
    WastedArrow,
    /// A shot that was not sure to kill a wumpus or to be worth it, while a safe way on was left or in a fair cave.
    NeedlessShot,
    /// Walking away from gold that was seen, or climbing out without it.
    LeftGold,
    /// Climbing out with safe ground unexplored.
    LeftEarly,
    /// Climbing out with a shot in hand that could not miss and would have opened the way.
    LeftSureShot,
    RanOutOfTime,
    DidNothing,
}

impl Inspection {
    /// The inspection of a step that ran no risk. Its only possible fault is that it did nothing.
    pub fn riskless(step: &Step) -> Self {
        let fault = (step.effect == Effect::Nothing).then_some(Fault::DidNothing);
        Self { fault, ..Self::default() }
    }
}
