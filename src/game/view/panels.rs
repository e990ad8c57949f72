//! The score, the percepts and the log.

use crate::{
    data::view_type,
    game::{kinds::Position, narrate::step, play::Game, scene::Standing},
    words,
    world::engine::{Effect, Percept, Step},
};

/// The timeline reaches the moves before these.
const LOG_ROWS: usize = 50;

view_type! {
    pub struct Status {
        pub score: String,
        /// What the score measures.
        pub unit: String,
        /// A line for each player.
        pub standing: Vec<Standing>,
        pub percepts: Vec<Sense>,
    }

    pub struct Sense {
        pub percept: Percept,
        pub sensed: bool,
    }

    /// Describes one move in the game's log.
    pub struct LogRow {
        /// The move's place on the timeline, from 1.
        pub number: usize,
        pub description: String,
        pub percepts: String,
        pub reward: String,
        pub score: String,
    }
}

impl Status {
    pub(super) fn of(position: &Position, standing: Vec<Standing>) -> Self {
        let sense = |&percept| Sense { percept, sensed: position.player().percepts.has(percept) };
        Self {
            score: words::points(position.score()),
            unit: if position.players().len() > 1 { "lead of player 1" } else { "score" }
                .to_owned(),
            standing,
            percepts: Percept::of_game(position.cave().rules.game).iter().map(sense).collect(),
        }
    }
}

impl LogRow {
    /// Builds the log's row for the step with this index.
    pub fn of(game: &Game, index: usize) -> Self {
        let made: &Step = &game.steps()[index];
        // Percepts tell nothing new after a turn, or where everything is in sight.
        let percepts = made
            .player
            .percepts
            .iter()
            .filter(|_| made.effect != Effect::Turned && game.position().knowledge().is_some());
        Self {
            number: index + 1,
            description: step::describe(made, game.cave(), game.position().outcome().is_over()),
            percepts: percepts.map(Percept::name).collect::<Vec<_>>().join(", "),
            reward: words::signed(made.reward),
            score: words::points(made.player.score),
        }
    }

    pub(super) fn latest(game: &Game) -> Vec<Self> {
        (0..game.at()).rev().take(LOG_ROWS).map(|index| Self::of(game, index)).collect()
    }
}
