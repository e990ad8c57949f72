//! The review and the hint.

use crate::{
    data::view_type,
    error::Result,
    game::{
        kinds::Position,
        narrate::{self, Said, step},
        play::{
            Game,
            review::{Grade, Judgement, Review, words as say},
        },
        scene::Advice,
    },
    world::grid::Square,
};

view_type! {
    /// Holds the review of a game in words, with a graph.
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
        pub description: String,
        pub grade: Grade,
        pub words: String,
        /// The better move, and why.
        pub better: Option<Said>,
    }

    /// Holds a hint in two parts: a square to think about, and then the advised move.
    pub struct Hint {
        pub square: Square,
        /// Names the square, and no more.
        pub nudge: String,
        pub advice: Advice,
    }
}

impl ReviewView {
    /// Puts the review of this game into words.
    pub fn of(review: &Review, game: &Game) -> Self {
        let (cave, measure) = (game.cave(), game.position().descriptor().measure);
        let is_over = game.position().outcome().is_over();
        let remark = |(at, judged): (usize, &Judgement)| Remark {
            at,
            description: step::describe(&judged.step, cave, is_over),
            grade: judged.grade,
            words: say::remark(judged, measure),
            better: judged.better.as_ref().map(|advice| advice.reason.clone()),
        };
        let remarks = review.judgements.iter().enumerate().map(remark);
        Self {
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
                .flat_map(|&split| say::split(split, measure, is_over))
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
            remarks: remarks.filter(|remark| !remark.words.is_empty()).collect(),
        }
    }
}

impl Hint {
    /// Builds a hint from the advice of the best agent that can give any here.
    pub fn of(position: &Position) -> Result<Self> {
        let (advice, here) = (position.hint()?, position.player().pose.square);
        let square = advice.focus.unwrap_or(here);
        let label = position.cave().rules.game.label(square);
        Ok(Self { square, nudge: narrate::situation::nudge(label, square == here), advice })
    }
}
