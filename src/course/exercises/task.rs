//! What every kind of question can do.

use std::any::Any;

use super::{ExerciseView, Marking};
use crate::{
    course::lessons::{DrawnNode, HandLine},
    data::view_type,
    error::Result,
    game::{
        narrate::Said,
        scene::{Board, Label},
    },
    reasoning::first_order::Evaluated,
    world::grid::Square,
};

/// One question. An answer to it is one line of text, which may be blank or make no sense.
pub trait Task: Any {
    /// Says in a few words what it is about.
    fn topic(&self) -> &'static str;

    /// Gives the marks that a right answer earns.
    fn worth(&self) -> usize;

    /// Gives the marks that this answer earns.
    fn mark(&self, answer: &str) -> Result<usize>;

    /// Gives what the student is shown, and says whether the answer looks whole. Neither may tell
    /// whether it is right.
    fn show(&self, answer: &str) -> Result<(TaskView, bool)>;

    /// Explains what is wrong with the answer, and what is right.
    fn correct(&self, answer: &str) -> Result<Correction>;
}

view_type! {
    /// What the page draws of a question.
    #[serde(tag = "kind")]
    pub enum TaskView {
        Squares { exercise: ExerciseView },
        Proof { knowledge: Vec<(String, String)>, question: String, lines: Vec<HandLine> },
        Typed(Box<Typed>),
    }

    /// A question whose answer is typed into one box. A new kind of that sort needs no new view.
    #[derive(Default)]
    pub struct Typed {
        /// These words are stressed, and stand before the others.
        pub lead: String,
        pub words: String,
        pub board: Option<Board>,
        /// What is written on its squares.
        pub labels: Vec<Label>,
        /// A game tree that is drawn in place of a board.
        pub tree: Vec<DrawnNode>,
        /// The square that is asked about.
        pub square: Option<Square>,
        /// The label of the box.
        pub label: String,
        pub is_number: bool,
        /// If the answer is a first-order sentence, the predicates that it may use.
        pub vocabulary: Vec<String>,
        /// How such a sentence was read, with all its brackets.
        pub read_as: Option<String>,
        /// Why what is typed cannot be read, if it cannot.
        pub problem: Option<String>,
    }

    /// What a student is told about their answer once it is marked.
    #[derive(Default)]
    pub struct Correction {
        pub squares: Option<Marking>,
        pub notes: Vec<Said>,
        /// A cave that shows the answer to be wrong, and the answer evaluated there.
        pub board: Option<Board>,
        pub evaluation: Option<Evaluated>,
        /// A right answer, if the notes do not give one.
        pub answer: Option<String>,
        /// The link of a lesson on a right answer.
        pub lesson: Option<String>,
    }
}

impl From<Typed> for TaskView {
    fn from(typed: Typed) -> Self {
        Self::Typed(Box::new(typed))
    }
}
