//! The review and the hint.

use super::Advice;
use crate::{
    agents::{Agent, Reason},
    engine::{Action, Briefing, Move},
    error::Result,
    grid::Square,
    narrate::{self, Said, briefing, review as say, step},
    play::{
        Position, Session,
        review::{Grade, Review},
    },
    solver::classic::check_solvable,
};

view_type! {
    pub struct ReviewView {
        pub summary: Said,
        /// What the graph measures.
        pub measure: String,
        /// One before each move and one after the last; none where nothing is solved.
        pub graph: Vec<GraphPoint>,
        /// The result as a sum.
        pub split: Vec<(String, String)>,
        /// The moves of which there is something to say.
        pub remarks: Vec<Remark>,
    }

    pub struct GraphPoint {
        pub value: f64,
        pub text: String,
    }

    pub struct Remark {
        /// The number of moves before it.
        pub at: usize,
        pub deed: String,
        pub grade: Grade,
        pub words: String,
        /// The better move, and why.
        pub better: Option<Said>,
    }

    pub struct Hint {
        pub square: Square,
        /// Names the square, and no more.
        pub nudge: String,
        pub advice: Advice,
    }
}

impl ReviewView {
    pub fn of(review: &Review, session: &Session) -> Result<Self> {
        let (cave, game) = (session.cave(), session.cave().rules.game);
        let adviser = if review.unsolved.is_some() {
            Agent::adviser_for(cave, false)
        } else {
            Agent::best_for(cave)
        };
        let (mut position, mut remarks) = (Position::new(cave.clone()), Vec::new());
        for (at, judged) in review.judgements.iter().enumerate() {
            let words = say::remark(judged, game);
            if !words.is_empty() {
                let decision = (judged.best != judged.step.made)
                    .then(|| position.decide(adviser))
                    .transpose()?;
                let better =
                    decision.map(|decision| narrate::decision::decision(&decision, &position));
                let deed = step::deed(&judged.step, cave, session.position().outcome().is_over());
                remarks.push(Remark { at, deed, grade: judged.grade, words, better });
            }
            position.play(judged.step.made)?;
        }
        Ok(Self {
            summary: say::summary(review, cave),
            measure: briefing::measure(game).to_owned(),
            graph: review
                .expected
                .iter()
                .map(|&value| GraphPoint { value, text: say::value(value, game) })
                .collect(),
            split: review
                .split
                .iter()
                .flat_map(|&split| say::split(split, game, session.position().outcome().is_over()))
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
            remarks,
        })
    }
}

impl Hint {
    pub fn of(position: &Position) -> Result<Self> {
        let cave = position.cave();
        let is_solved = check_solvable(&Briefing::of(cave)).is_ok();
        let decision = position
            .decide(Agent::adviser_for(cave, is_solved))
            .or_else(|_| position.decide(Agent::adviser_for(cave, false)))?;
        let (pose, size) = (position.player().pose, cave.size());
        let square = match (&decision.reason, decision.choice) {
            (Reason::Shoot(shot), _) => {
                shot.route.end.line(size).find(|&square| shot.lairs.contains(square))
            }
            (Reason::Solved(valuation), _) if valuation.plan.action == Action::Shoot => {
                valuation.plan.from.ahead(size)
            }
            (Reason::Search { analysis, .. }, _) => {
                Some(analysis.next_square(position.seat(), pose, size))
            }
            (_, Move::Go(square)) => Some(square),
            _ => decision.path.last().copied(),
        };
        let square = square.unwrap_or(pose.square);
        Ok(Self {
            square,
            nudge: narrate::situation::nudge(cave.rules.game.label(square), square == pose.square),
            advice: Advice::of(&decision, position),
        })
    }
}
