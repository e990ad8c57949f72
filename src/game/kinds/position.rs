//! Asking agents and solvers about a position of any game.

use super::{Descriptor, Position};
use crate::{
    error::Result,
    game::{narrate::step, scene::Advice},
    reasoning::{
        agents::{Agent, random},
        solver::Solution,
    },
    world::engine::Move,
};

impl Position {
    /// Returns the descriptor of the game that is being played.
    pub fn descriptor(&self) -> &'static Descriptor {
        Descriptor::of(self.cave().rules.game)
    }

    /// Returns the move that the agent would make now.
    pub fn choose(&self, agent: Agent) -> Result<Move> {
        self.check_turn_of(agent)?;
        match agent {
            Agent::Random => Ok(random::decide(&**self)),
            _ => self.solvable().choose(agent),
        }
    }

    /// Returns the agent's move with its reason. `against_person` is true if it faces a person.
    pub fn advise(&self, agent: Agent, against_person: bool) -> Result<Advice> {
        self.check_turn_of(agent)?;
        match agent {
            Agent::Random => Ok(self.advise_at_random()),
            _ => self.solvable().advise(agent, against_person),
        }
    }

    pub fn advise_at_random(&self) -> Advice {
        let choice = random::decide(&**self);
        Advice::plain(choice, step::at_random(choice))
    }

    /// Returns the advice of the best agent that can give any here.
    pub fn hint(&self) -> Result<Advice> {
        let (last, preferred) = self.solvable().advisers().split_last().expect("a game has one");
        let advice = preferred.iter().find_map(|&agent| self.advise(agent, false).ok());
        advice.map_or_else(|| self.advise(*last, false), Ok)
    }

    /// Computes the exact value of the position and of each move, or fails if that is too hard.
    pub fn solve(&self) -> Result<Solution> {
        if self.outcome().is_over() {
            return Ok(Solution { value: self.score().into(), moves: Vec::new() });
        }
        self.solvable().solve()
    }

    pub fn check_turn_of(&self, agent: Agent) -> Result<()> {
        self.check_not_over()?;
        self.descriptor().check_agent(agent)
    }
}
