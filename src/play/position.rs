use crate::{
    agents::{self, Agent, Decision},
    cave::{Cave, GameKind},
    engine::{Action, Briefing, Chase, Engine, Environment, Move, Outcome, Player, Step},
    error::{Result, error, require},
    knowledge::KnowledgeBase,
};

/// One moment of any game.
#[derive(Debug, Clone)]
pub enum Position {
    Explore(Box<Exploration>),
    Duel(Box<Environment>),
    Chase(Box<Chase>),
}

/// A game of Classic or Wumplus, with what its player knows.
#[derive(Debug, Clone)]
pub struct Exploration {
    pub game: Environment,
    pub knowledge: KnowledgeBase,
}

impl Exploration {
    pub fn new(cave: Cave) -> Self {
        let briefing = Briefing::of(&cave);
        let game = Environment::new(cave);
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
        match cave.rules.game {
            GameKind::Classic | GameKind::Wumplus => {
                Self::Explore(Box::new(Exploration::new(cave)))
            }
            GameKind::Duel => Self::Duel(Box::new(Environment::new(cave))),
            GameKind::Chase => Self::Chase(Box::new(Chase::new(cave))),
        }
    }

    pub fn engine(&self) -> &dyn Engine {
        match self {
            Self::Explore(exploration) => &exploration.game,
            Self::Duel(game) => &**game,
            Self::Chase(chase) => &**chase,
        }
    }

    pub fn cave(&self) -> &Cave {
        self.engine().cave()
    }

    pub fn players(&self) -> &[Player] {
        self.engine().players()
    }

    /// Whose turn it is, from 0.
    pub fn seat(&self) -> usize {
        self.engine().seat()
    }

    pub fn player(&self) -> &Player {
        self.engine().player()
    }

    pub fn score(&self) -> i32 {
        self.engine().score()
    }

    pub fn outcome(&self) -> Outcome {
        self.engine().outcome()
    }

    /// The knowledge base, in the games that have one.
    pub fn knowledge(&self) -> Option<&KnowledgeBase> {
        match self {
            Self::Explore(exploration) => Some(&exploration.knowledge),
            _ => None,
        }
    }

    /// Makes the move, or says why not and changes nothing.
    pub fn play(&mut self, made: Move) -> Result<Step> {
        require!(!self.outcome().is_over(), IllegalMove, "the game is over");
        match (self, made) {
            (Self::Explore(exploration), Move::Act(action)) => Ok(exploration.act(action)),
            (Self::Duel(game), Move::Act(action)) => Ok(game.act(action)),
            (Self::Chase(chase), Move::Go(square)) => chase.go(square),
            _ => Err(error!(IllegalMove, "that is a move of another game")),
        }
    }

    /// What the agent would do now.
    pub fn decide(&self, agent: Agent) -> Result<Decision> {
        self.decide_against(agent, false)
    }

    /// The same, for an agent that may be facing a person.
    pub fn decide_against(&self, agent: Agent, person: bool) -> Result<Decision> {
        self.check_turn_of(agent)?;
        match (self, agent) {
            (Self::Explore(exploration), Agent::Probabilistic) => {
                Ok(agents::probabilistic::decide(&exploration.knowledge))
            }
            (Self::Explore(exploration), Agent::Optimal) => {
                agents::optimal::decide(exploration.knowledge.history())
            }
            (Self::Duel(game), _) if agent.is_slow_in(GameKind::Duel) => {
                agents::expectiminimax::decide(game, agent, person)
            }
            _ => self.decide_quickly(agent),
        }
    }

    /// Only for the agents that never keep a page waiting.
    pub fn decide_quickly(&self, agent: Agent) -> Result<Decision> {
        self.check_turn_of(agent)?;
        let seed = self.cave().rules.seed;
        let turn = self.players().iter().map(|player| player.actions).sum();
        match (self, agent) {
            (Self::Chase(chase), Agent::Random) => Ok(agents::random::decide(
                &chase.sight().legal_moves().collect::<Vec<_>>(),
                seed,
                turn,
            )),
            (_, Agent::Random) => Ok(agents::random::decide(Action::ALL, seed, turn)),
            (Self::Explore(exploration), Agent::Logic) => {
                Ok(agents::logic::decide(&exploration.knowledge))
            }
            (Self::Chase(chase), Agent::Optimal) => Ok(agents::chaser::decide(chase.sight())),
            _ => Err(error!(Unsupported, "{agent} needs time to think")),
        }
    }

    fn check_turn_of(&self, agent: Agent) -> Result<()> {
        require!(!self.outcome().is_over(), IllegalMove, "the game is over");
        agent.check_plays(self.cave().rules.game)
    }
}
