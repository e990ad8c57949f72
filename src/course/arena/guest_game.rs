//! One game of a user's own agent, which gets messages and never the cave.

use serde::Serialize;

use super::{BeliefCheck, Beliefs, Forfeit, GameResult, Mistakes};
use crate::{
    error::{Result, quoted, require},
    game::{
        api::{Briefing, Observation},
        formats::{link, moves},
        kinds::Position,
    },
    reasoning::agents::{Agent, Sides},
    world::{
        cave::Cave,
        engine::{self, Move, Outcome},
    },
};

const PROTOCOL: u8 = 1;
const LONGEST_REASON: usize = 300;

/// Holds a message to a user's agent, as `docs/reference/protocol.md` specifies.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    Start {
        protocol: u8,
        briefing: Briefing<Option<u8>>,
        sides: Option<Sides>,
        /// Which time this cave is being played, from 1.
        r#try: u64,
    },
    Observe {
        observation: Observation,
    },
    End {
        observation: Observation,
    },
}

/// Runs one game for a user's own agent, which is sent percepts and answers with actions.
#[derive(Clone)]
pub struct GuestGame {
    position: Position,
    seat: usize,
    /// Who has the other seat of a duel.
    opponent: Option<Agent>,
    /// How many moves the user's agent has made.
    pub answers: usize,
    hidden: Option<Sides>,
    reward: i32,
    moves: Vec<Move>,
    /// What was said with each move. The opponent says nothing.
    reasons: Vec<String>,
    forfeit: Option<Forfeit>,
    beliefs: BeliefCheck,
    /// Which time this cave is being played, from 1.
    pub try_number: u64,
    /// A course's simulator may end a game sooner than our rules do.
    pub most_moves: usize,
    /// What our adapter has noticed of a course's agent, for whoever runs it to pass on.
    pub adapters_warning: Option<String>,
}

impl GuestGame {
    /// Starts a game in this cave, or fails if it is a chase.
    pub fn new(cave: Cave, hidden: Option<Sides>) -> Result<Self> {
        let (game, position) = (cave.rules.game, Position::new(cave));
        require!(game.takes_guests(), Unsupported, "your own agents do not play {game}");
        Ok(Self {
            seat: 0,
            opponent: None,
            answers: 0,
            position,
            hidden,
            reward: 0,
            moves: Vec::new(),
            reasons: Vec::new(),
            forfeit: None,
            beliefs: BeliefCheck::default(),
            try_number: 1,
            most_moves: usize::MAX,
            adapters_warning: None,
        })
    }

    /// Puts the user's agent in this seat, against a built-in agent if the game has two players.
    pub fn face(&mut self, opponent: Option<Agent>, seat: usize) -> Result<()> {
        opponent.map_or(Ok(()), |agent| self.position.descriptor().check_agent(agent))?;
        (self.opponent, self.seat) = (opponent, seat);
        self.let_opponent_play()
    }

    fn let_opponent_play(&mut self) -> Result<()> {
        while let Some(opponent) = self.opponent
            && self.position.seat() != self.seat
            && !self.position.outcome().is_over()
        {
            let choice = self.position.choose(opponent)?;
            self.moves.push(self.position.play(choice)?.made);
            self.reasons.push(String::new());
        }
        Ok(())
    }

    /// Returns the first message, which gives the agent its briefing.
    pub fn start(&self) -> Message {
        let mut briefing = engine::Briefing::of(self.position.cave());
        // The time limit grows with the size, so it would give that away.
        briefing.size = self.hidden.and_then(|sides| sides.sizes().next()).unwrap_or(briefing.size);
        Message::Start {
            protocol: PROTOCOL,
            briefing: Briefing::of(self.position.cave(), &briefing, |side| {
                self.hidden.is_none().then_some(side)
            }),
            sides: self.hidden,
            r#try: self.try_number,
        }
    }

    /// Tests whether the game has ended, been forfeited or reached the limit on moves.
    pub fn is_over(&self) -> bool {
        self.is_forfeited()
            || self.position.outcome().is_over()
            || self.moves.len() >= self.most_moves
    }

    /// Tests whether the agent has forfeited the game.
    pub fn is_forfeited(&self) -> bool {
        self.forfeit.is_some()
    }

    /// Returns the message with the present percepts, which also says if the game is over.
    pub fn next_message(&self) -> Message {
        let observation = Observation::of(&self.position, self.seat, self.reward);
        if self.is_over() { Message::End { observation } } else { Message::Observe { observation } }
    }

    /// Checks the beliefs that come with an answer, before its action is played.
    pub fn believe(&mut self, beliefs: &Beliefs) {
        if let Some(knowledge) = self.position.knowledge() {
            self.beliefs.add(beliefs, knowledge, self.moves.len());
        }
    }

    /// Plays the agent's answer. An answer that is not a valid action forfeits the game.
    pub fn answer(&mut self, action: &str, reason: &str) {
        match moves::read_one(action, self.position.cave())
            .and_then(|made| self.position.play(made))
        {
            Ok(step) => {
                (self.reward, self.answers) = (step.reward, self.answers + 1);
                self.moves.push(step.made);
                self.reasons.push(
                    reason.chars().filter(|c| !c.is_control()).take(LONGEST_REASON).collect(),
                );
                self.let_opponent_play().expect("an agent of the game can play any position");
            }
            Err(_) => self.forfeit(&format!("answered {}, which is not an action", quoted(action))),
        }
    }

    /// Plays a line of the JSON protocol: an object with an `action`, or just the action as a string.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn answer_line(&mut self, line: &[u8]) {
        let reply: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
        // An answer that is only a string has no beliefs.
        if let Ok(beliefs) = serde::Deserialize::deserialize(&reply) {
            self.believe(&beliefs);
        }
        self.adapters_warning = reply["adapters_warning"].as_str().map(crate::words::printable);
        match action_in(&reply) {
            Some(action) => self.answer(action, reply["reason"].as_str().unwrap_or("")),
            None => {
                let line = quoted(String::from_utf8_lossy(line).trim());
                let example = r#"{"action": "forward"}"#;
                self.forfeit(&if reply.is_object() {
                    format!("answered {line}, which names no action as {example} does")
                } else {
                    format!("answered {line}, not JSON such as {example} (print notes to standard error)")
                });
            }
        }
    }

    /// Tests whether a line has the form of an answer, as opposed to other printed output.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_answer(line: &[u8]) -> bool {
        action_in(&serde_json::from_slice(line).unwrap_or_default()).is_some()
    }

    /// Forfeits the game. `cause` says what the agent did, such as "crashed".
    pub fn forfeit(&mut self, cause: &str) {
        self.forfeit
            .get_or_insert_with(|| Forfeit { at: self.moves.len(), cause: cause.to_owned() });
    }

    /// Returns how the game went, with the moves that gave points away where those are known.
    pub fn reviewed(&self) -> GameResult {
        GameResult {
            mistakes: Mistakes::of(self.position.cave(), self.seat, &self.moves),
            ..self.result()
        }
    }

    /// Returns a link to the game with the agent's reasons, which opens where it first went wrong.
    pub fn link(&self) -> String {
        let result = self.reviewed();
        link::write(&result.guest_record(self.position.cave().clone())) + &result.link_keys()
    }

    /// Returns how the game went for the agent.
    pub fn result(&self) -> GameResult {
        let result = GameResult {
            reasons: self.reasons.clone(),
            beliefs: self.beliefs,
            ..GameResult::of(&self.position, self.seat, self.moves.clone())
        };
        match self.forfeit.clone().filter(|_| !result.outcome.is_over()) {
            None if self.is_over() && !result.outcome.is_over() => {
                GameResult { outcome: Outcome::Timeout, ..result }
            }
            None => result,
            forfeit => GameResult {
                score: self.position.cave().rules.prices().after_forfeit(result.score),
                outcome: Outcome::Forfeit,
                forfeit,
                ..result
            },
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn action_in(reply: &serde_json::Value) -> Option<&str> {
    reply["action"].as_str().or(reply.as_str())
}
