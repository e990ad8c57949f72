use crate::{
    agents::Agent,
    cave::Cave,
    error::Result,
    game::{Move, Outcome},
    play::Position,
};

/// How one game went for an agent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    pub score: i32,
    pub outcome: Outcome,
    pub won: bool,
    pub moves: Vec<Move>,
}

impl GameResult {
    pub fn play(cave: Cave, agent: Agent) -> Result<Self> {
        let mut position = Position::new(cave);
        let mut moves = Vec::new();
        while !position.outcome().is_over() {
            let choice = position.decide(agent)?.choice;
            position.play(choice)?;
            moves.push(choice);
        }
        let outcome = position.outcome();
        let won = outcome == Outcome::Escaped && position.player().gold > 0;
        Ok(Self { score: position.score(), outcome, won, moves })
    }
}
