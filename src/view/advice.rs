use crate::{
    agents::{Decision, Reason},
    engine::{Action, Move},
    formats::moves,
    grid::Square,
    narrate::{self, Said, briefing, duel, step, words},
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
    /// A move of a user's own agent, with whatever it said.
    pub fn relayed(choice: Move, said: &str) -> Self {
        Self::plain(moves::write_one(choice), Said::new(step::order(choice), format!(". {said}")))
    }

    fn plain(choice: String, reason: Said) -> Self {
        Self { choice, reason, path: Vec::new(), labels: Vec::new(), weighing: None }
    }

    pub fn of(decision: &Decision, position: &Position) -> Self {
        let mut advice = Self::plain(
            moves::write_one(decision.choice),
            narrate::decision::decision(decision, position),
        );
        advice.path = [&[position.player().pose.square], &decision.path[..]].concat();
        match &decision.reason {
            Reason::Search { analysis, .. } => {
                advice.weighing = Some(search(analysis, decision.choice))
            }
            Reason::Solved(valuation) => {
                let moves = Action::ALL.iter().zip(valuation.actions).map(|(&action, value)| {
                    WeighedMove::of(action, words::decimal(value), decision.choice)
                });
                let measure = briefing::measure(position.cave().rules.game).to_owned();
                advice.weighing =
                    Some(Weighing { measure, moves: moves.collect(), notes: Vec::new() });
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

impl WeighedMove {
    fn of(action: Action, value: String, choice: Move) -> Self {
        Self {
            name: step::order(action.into()),
            value,
            chosen: choice == action.into(),
            outcomes: None,
        }
    }
}

fn search(analysis: &Analysis, choice: Move) -> Weighing {
    let weighed = |&Valued { action, value, outcomes }: &Valued| WeighedMove {
        outcomes: outcomes.map(duel::outcomes),
        ..WeighedMove::of(action, words::signed_decimal(value), choice)
    };
    Weighing {
        measure: duel::MEASURE.to_owned(),
        moves: analysis.actions.iter().map(weighed).collect(),
        notes: vec![duel::line(analysis), duel::effort(analysis)],
    }
}
