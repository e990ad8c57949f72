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

/// A game is a cave and a list of moves.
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

/// How a game is being looked at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Viewpoint {
    /// The agent being watched in each seat; `None` is a person.
    pub agents: [Option<Agent>; 2],
    pub selected: Option<Square>,
}

impl Viewpoint {
    /// A person plays; in a duel, against the agent.
    pub fn usual(game: &Rulebook) -> Self {
        Self {
            agents: [None, (game.players > 1).then_some(Descriptor::of(game).usual_agent())],
            selected: None,
        }
    }

    /// Gives the seat to an agent of this game, or with none, to a person.
    pub fn seat(&mut self, seat: usize, agent: Option<Agent>, game: &Rulebook) -> Result<()> {
        agent.map_or(Ok(()), |agent| Descriptor::of(game).check_agent(agent))?;
        self.agents[seat.min(1)] = agent;
        Ok(())
    }

    /// Says what is shown. Unless `knowledge` settles it, those who watch see the knowledge base.
    pub fn lens(&self, knowledge: Option<bool>, reveal: bool) -> Lens {
        Lens { knowledge: knowledge.unwrap_or(self.agents[0].is_some()), reveal, ..Lens::default() }
    }

    /// Whether, in a duel, a person has the other seat.
    pub fn faces_person(&self, seat: usize) -> bool {
        self.agents[1 - seat].is_none()
    }
}

impl Record {
    pub fn of(cave: Cave) -> Self {
        Self::with_moves(cave, Vec::new())
    }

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

    /// The same game at its start, with an agent in every seat.
    pub fn watched(mut self) -> Self {
        let game = self.cave.rules.game;
        for seat in &mut self.viewpoint.agents[..game.players] {
            seat.get_or_insert(Descriptor::of(game).usual_agent());
        }
        Self { at: 0, ..self }
    }
}
