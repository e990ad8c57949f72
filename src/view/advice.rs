use crate::{
    agents::Decision,
    formats::moves,
    grid::Square,
    narrate::{self, Said},
    play::Position,
};

view_type! {
    /// An agent's next move, ready to show and to play.
    pub struct Advice {
        pub choice: String,
        pub reason: Said,
        /// The player's square, then those that it means to enter.
        pub path: Vec<Square>,
    }
}

impl Advice {
    pub fn of(decision: &Decision, position: &Position) -> Self {
        Self {
            choice: moves::write_one(decision.choice),
            reason: narrate::decision::decision(decision, position),
            path: [&[position.player().pose.square], &decision.path[..]].concat(),
        }
    }
}
