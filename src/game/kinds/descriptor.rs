use super::GameKind;
use crate::{
    error::{Error, Result, error},
    game::narrate::Said,
    reasoning::agents::Agent,
    world::cave::{Cave, Deal, Effort, Fairness, Rulebook},
};

/// Describes one kind of game: its rulebook, and all else that no position changes.
pub struct Descriptor {
    pub rulebook: Rulebook,
    /// The agent that plays by the exact values, where there are such.
    pub best_agent: Agent,
    pub measure: Measure,
    /// The cave of a deal that asks for this fairness, if one is found.
    pub deal_fairly: fn(&Deal, Fairness, Effort) -> Result<Option<Cave>>,
    /// How hard a cave is, if it is fair.
    pub rate: fn(&Cave) -> Option<Fairness>,
    /// The editor's verdict on a valid cave with that rating.
    pub say_rating: fn(Option<Fairness>) -> Said,
    /// What the game is, in one short sentence for a menu.
    pub summary: &'static str,
    pub how_to_play: &'static [&'static str],
    /// What the terminal says first, and then to ask for each move.
    pub greeting: &'static str,
    pub prompt: &'static str,
}

/// What the value of a position measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Measure {
    pub title: &'static str,
    /// Whether it is a chance from 0 to 1, and not points.
    pub is_chance: bool,
}

impl Descriptor {
    /// Returns the descriptor of the game with this rulebook.
    pub fn of(game: &Rulebook) -> &'static Self {
        GameKind::of(game).descriptor()
    }

    /// Lists the agents that play this game, with the usual choice first.
    pub fn agents(&self) -> Vec<Agent> {
        Agent::all_for(self.rulebook.name)
    }

    /// Gives the agent that plays unless another is asked for.
    pub fn usual_agent(&self) -> Agent {
        self.agents()[0]
    }

    /// Refuses an agent that does not play this game.
    pub fn check_agent(&self, agent: Agent) -> Result<()> {
        if agent.games().contains(&self.rulebook.name) {
            Ok(())
        } else {
            Err(self.refusal_of(agent))
        }
    }

    /// Makes the error which says that the agent does not play this game.
    pub fn refusal_of(&self, agent: Agent) -> Error {
        let names: Vec<_> = self.agents().into_iter().map(Agent::name).collect();
        error!(
            Unsupported,
            "{agent} does not play {}: choose from {}",
            self.rulebook,
            names.join(", ")
        )
    }
}

#[doc(hidden)]
impl GameKind {
    /// Returns the kind of game that has this rulebook.
    pub fn of(game: &Rulebook) -> Self {
        let found = Self::ALL.iter().find(|kind| kind.name() == game.name);
        *found.expect("every rulebook is in the table of games")
    }

    /// Returns the rulebook of this kind of game.
    pub fn rulebook(self) -> &'static Rulebook {
        &self.descriptor().rulebook
    }
}
