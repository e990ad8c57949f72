use super::Commentary;
use crate::{
    error::Result,
    game::{kinds::Descriptor, scene::Lens},
    reasoning::agents::Agent,
    world::{
        cave::{Cave, Rulebook},
        engine::Move,
        grid::Square,
    },
};

/// Records a game as a cave and a list of moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub cave: Cave,
    pub moves: Vec<Move>,
    /// How many of the moves are played; the rest lie ahead on the timeline.
    pub at: usize,
    pub viewpoint: Viewpoint,
    /// If a user's own agent made the moves, what it said.
    pub guest: Option<Commentary>,
    /// What was left out or assumed in reading a file.
    pub warnings: Vec<String>,
}

/// Says which agents play a game, and which square is selected.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Viewpoint {
    /// The agent being watched in each seat; `None` is a person.
    pub agents: [Option<Agent>; 2],
    pub selected: Option<Square>,
}

impl Viewpoint {
    /// Makes the default viewpoint, in which a person plays, in a duel against the usual agent.
    pub fn usual(game: &Rulebook) -> Self {
        Self {
            agents: [None, (game.players > 1).then_some(Descriptor::of(game).usual_agent())],
            selected: None,
        }
    }

    /// Lets this agent play as this player, or a person if `agent` is `None`.
    pub fn seat(&mut self, seat: usize, agent: Option<Agent>, game: &Rulebook) -> Result<()> {
        agent.map_or(Ok(()), |agent| Descriptor::of(game).check_agent(agent))?;
        self.agents[seat.min(1)] = agent;
        Ok(())
    }

    /// Says what is shown. By default the knowledge base is shown when an agent plays.
    pub fn lens(&self, knowledge: Option<bool>, reveal: bool) -> Lens {
        Lens { knowledge: knowledge.unwrap_or(self.agents[0].is_some()), reveal, ..Lens::default() }
    }

    /// Tests whether this player's opponent in a duel is a person.
    pub fn faces_person(&self, seat: usize) -> bool {
        self.agents[1 - seat].is_none()
    }
}

impl Record {
    /// Makes the record of a game in this cave with no moves yet.
    pub fn of(cave: Cave) -> Self {
        Self::with_moves(cave, Vec::new())
    }

    /// Makes the record of a game that stands after the last of these moves.
    pub fn with_moves(cave: Cave, moves: Vec<Move>) -> Self {
        Self {
            viewpoint: Viewpoint::usual(cave.rules.game),
            cave,
            at: moves.len(),
            moves,
            guest: None,
            warnings: Vec::new(),
        }
    }

    /// Rewinds the record to its start, and gives every person's place to the usual agent.
    pub fn watched(mut self) -> Self {
        let game = self.cave.rules.game;
        for seat in &mut self.viewpoint.agents[..game.players] {
            seat.get_or_insert(Descriptor::of(game).usual_agent());
        }
        Self { at: 0, ..self }
    }
}
