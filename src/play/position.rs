use crate::{
    agents::{self, Agent, Decision},
    cave::Cave,
    error::{Result, error, require},
    game::{Action, Briefing, Expedition, Move, Outcome, Player, Step},
    knowledge::KnowledgeBase,
};

/// One moment of any game.
#[derive(Debug, Clone)]
pub enum Position {
    Explore(Box<Exploration>),
}

/// A game of Classic or Wumplus, with what its player knows.
#[derive(Debug, Clone)]
pub struct Exploration {
    pub game: Expedition,
    pub knowledge: KnowledgeBase,
}

impl Exploration {
    pub fn new(cave: Cave) -> Self {
        let briefing = Briefing::of(&cave);
        let game = Expedition::new(cave);
        Self { knowledge: KnowledgeBase::new(briefing, game.player().percepts), game }
    }

    pub fn act(&mut self, action: Action) -> Step {
        let step = self.game.act(action);
        self.knowledge.record(&step);
        step
    }
}

impl Position {
    pub fn new(cave: Cave) -> Self {
        Self::Explore(Box::new(Exploration::new(cave)))
    }

    pub fn cave(&self) -> &Cave {
        match self {
            Self::Explore(exploration) => exploration.game.cave(),
        }
    }

    pub fn players(&self) -> &[Player] {
        match self {
            Self::Explore(exploration) => exploration.game.players(),
        }
    }

    /// Whose turn it is, from 0.
    pub fn seat(&self) -> usize {
        0
    }

    pub fn player(&self) -> &Player {
        &self.players()[self.seat()]
    }

    /// The first player's score, less the second's.
    pub fn score(&self) -> i32 {
        match self {
            Self::Explore(exploration) => exploration.game.score(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Explore(exploration) => exploration.game.outcome(),
        }
    }

    /// The knowledge base, in the games that have one.
    pub fn knowledge(&self) -> Option<&KnowledgeBase> {
        match self {
            Self::Explore(exploration) => Some(&exploration.knowledge),
        }
    }

    /// Makes the move, or says why not and changes nothing.
    pub fn play(&mut self, made: Move) -> Result<Step> {
        require!(!self.outcome().is_over(), "the game is over");
        match (self, made) {
            (Self::Explore(exploration), Move::Act(action)) => Ok(exploration.act(action)),
            (_, Move::Go(_)) => Err(error!("a move in a cave is an action, not a square")),
        }
    }

    /// What the agent would do now.
    pub fn decide(&self, agent: Agent) -> Result<Decision> {
        require!(!self.outcome().is_over(), "the game is over");
        let rules = self.cave().rules;
        agent.check_plays(rules.game)?;
        let turn = self.players().iter().map(|player| player.actions).sum();
        Ok(match (self, agent) {
            (_, Agent::Random) => agents::random::decide(Action::ALL, rules.seed, turn),
            (Self::Explore(exploration), Agent::Logic) => {
                agents::logic::decide(&exploration.knowledge)
            }
        })
    }
}
