//! The review and the hint.

use crate::{
    error::Result,
    games::Position,
    grid::Square,
    narrate::{self, Said, step},
    play::{
        Game,
        review::{Grade, Review, words as say},
    },
    scene::{Advice, view_type},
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
    pub fn of(review: &Review, session: &Game) -> Result<Self> {
        let (cave, descriptor) = (session.cave(), session.position().descriptor());
        let measure = descriptor.measure;
        let (mut position, mut remarks) = (Position::new(cave.clone()), Vec::new());
        for (at, judged) in review.judgements.iter().enumerate() {
            let words = say::remark(judged, measure);
            if !words.is_empty() {
                let advise = || match review.unsolved {
                    None => position.advise(descriptor.best_agent, false),
                    Some(_) => position.hint(),
                };
                let better = (judged.best != judged.step.made).then(advise).transpose()?;
                let better = better.map(|advice| advice.reason);
                let deed = step::deed(&judged.step, cave, session.position().outcome().is_over());
                remarks.push(Remark { at, deed, grade: judged.grade, words, better });
            }
            position.play(judged.step.made)?;
        }
        Ok(Self {
            summary: say::summary(review, cave),
            measure: measure.title.to_owned(),
            graph: review
                .expected
                .iter()
                .map(|&value| GraphPoint { value, text: say::value(value, measure) })
                .collect(),
            split: review
                .split
                .iter()
                .flat_map(|&split| {
                    say::split(split, measure, session.position().outcome().is_over())
                })
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
            remarks,
        })
    }
}

impl Hint {
    pub fn of(position: &Position) -> Result<Self> {
        let (advice, here) = (position.hint()?, position.player().pose.square);
        let square = advice.focus.unwrap_or(here);
        let label = position.cave().rules.game.label(square);
        Ok(Self { square, nudge: narrate::situation::nudge(label, square == here), advice })
    }
}
