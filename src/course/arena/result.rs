use std::fmt;

use super::{BeliefCheck, Mistakes};
use crate::{
    error::Result,
    game::{
        formats::{Commentary, Record},
        kinds::Position,
    },
    reasoning::agents::Agent,
    words::capitalised,
    world::{
        cave::Cave,
        engine::{Move, Outcome},
    },
};

/// Records how a user's agent lost a game by misbehaving.
#[derive(Debug, Clone, PartialEq)]
pub struct Forfeit {
    /// How many moves had been made.
    pub at: usize,
    /// What the agent did, such as "crashed".
    pub cause: String,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at move {} it {}", self.at + 1, self.cause)
    }
}

/// Records how one game went for an agent.
#[derive(Debug, Clone, PartialEq)]
pub struct GameResult {
    /// In a duel, its lead.
    pub score: i32,
    pub outcome: Outcome,
    pub won: bool,
    /// Both players', in a duel.
    pub moves: Vec<Move>,
    /// What a user's agent said with each move.
    pub reasons: Vec<String>,
    pub forfeit: Option<Forfeit>,
    pub beliefs: BeliefCheck,
    /// The deal's optimum less the game's regret, where that is worked out.
    pub luck_free: Option<f64>,
    /// What a user's agent gave away, where all is seen and solved.
    pub mistakes: Option<Mistakes>,
}

impl GameResult {
    /// Lets the agent play as every player, and returns the first player's result.
    pub fn play(cave: Cave, agent: Agent) -> Result<Self> {
        Self::against(cave, agent, 0, agent)
    }

    pub fn against(cave: Cave, agent: Agent, seat: usize, opponent: Agent) -> Result<Self> {
        let mut position = Position::new(cave);
        let mut moves = Vec::new();
        while !position.outcome().is_over() {
            let choice = position.choose(if position.seat() == seat { agent } else { opponent })?;
            position.play(choice)?;
            moves.push(choice);
        }
        Ok(Self::of(&position, seat, moves))
    }

    /// The game of a user's agent, to be watched from its start with all that the agent said.
    pub fn guest_record(&self, cave: Cave) -> Record {
        let mut reasons = self.reasons.clone();
        if let Some(belief) = self.beliefs.unsound
            && let Some(reason) = reasons.get_mut(belief.at)
        {
            let said = if reason.is_empty() { "" } else { " You said: " };
            *reason = format!("{}.{said}{reason}", capitalised(&belief.to_string()));
        }
        let forfeit = self.forfeit.as_ref().map(Forfeit::to_string);
        let guest = Some(Commentary::new(&reasons, forfeit.as_deref()));
        Record { guest, ..Record::with_moves(cave, self.moves.clone()) }.watched()
    }

    /// Says how badly the game went for the agent. Where its mistakes are known, only they count, since
    /// a cave may be lost whoever plays it.
    pub(super) fn badness(&self) -> f64 {
        self.telling_mistakes().map_or(-f64::from(self.score), Mistakes::total)
    }

    /// Gives the mistakes, unless a forfeit decided the game.
    pub fn telling_mistakes(&self) -> Option<&Mistakes> {
        self.mistakes.as_ref().filter(|_| self.forfeit.is_none())
    }

    /// Gives the keys that make the game's link open where the agent first went wrong.
    pub fn link_keys(&self) -> String {
        let mistake = || self.telling_mistakes().map(Mistakes::link_keys);
        self.beliefs.unsound.map(|belief| belief.link_keys()).or_else(mistake).unwrap_or_default()
    }

    /// Returns this player's result in a game that is over.
    pub fn of(position: &Position, seat: usize, moves: Vec<Move>) -> Self {
        let player = position.players()[seat];
        let score = if seat == 0 { position.score() } else { -position.score() };
        let outcome = player.outcome;
        Self {
            score,
            outcome,
            won: position.has_won(seat),
            moves,
            reasons: Vec::new(),
            forfeit: None,
            beliefs: BeliefCheck::default(),
            luck_free: None,
            mistakes: None,
        }
    }
}
