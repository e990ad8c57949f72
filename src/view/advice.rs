use crate::{
    agents::{Decision, Reason},
    formats::moves,
    game::Move,
    grid::Square,
    narrate::{self, Said, duel, step, words},
    play::Position,
    solver::duel::{Analysis, Valued},
};

view_type! {
    /// An agent's next move, ready to show and to play.
    pub struct Advice {
        pub choice: String,
        pub reason: Said,
        /// The player's square, then those that it means to enter.
        pub path: Vec<Square>,
        /// Figures to write on the board.
        pub labels: Vec<Label>,
        /// Each move that it weighed.
        pub weighing: Option<Weighing>,
    }

    pub struct Label {
        pub square: Square,
        pub text: String,
    }

    pub struct Weighing {
        /// What the values measure.
        pub measure: String,
        pub moves: Vec<WeighedMove>,
        pub notes: Vec<String>,
    }

    pub struct WeighedMove {
        pub name: String,
        pub value: String,
        pub chosen: bool,
        /// How a chance node's value comes about.
        pub outcomes: Option<String>,
    }
}

impl Advice {
    pub fn of(decision: &Decision, position: &Position) -> Self {
        let mut advice = Self {
            choice: moves::write_one(decision.choice),
            reason: narrate::decision::decision(decision, position),
            path: [&[position.player().pose.square], &decision.path[..]].concat(),
            labels: Vec::new(),
            weighing: None,
        };
        match &decision.reason {
            Reason::Search { analysis, .. } => {
                advice.weighing = Some(search(analysis, decision.choice))
            }
            Reason::Hunt { moves, .. } => {
                advice.labels.extend(
                    moves
                        .iter()
                        .map(|&(square, chance)| Label { square, text: words::percent(chance) }),
                );
            }
            _ => {}
        }
        advice
    }
}

fn search(analysis: &Analysis, choice: Move) -> Weighing {
    let weighed = |&Valued { action, value, outcomes }: &Valued| WeighedMove {
        name: step::order(action.into()),
        value: words::signed_decimal(value),
        chosen: choice == action.into(),
        outcomes: outcomes.map(duel::outcomes),
    };
    Weighing {
        measure: duel::MEASURE.to_owned(),
        moves: analysis.actions.iter().map(weighed).collect(),
        notes: vec![duel::line(analysis), duel::effort(analysis)],
    }
}
