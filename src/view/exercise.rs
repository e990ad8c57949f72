//! An exercise on the page or on paper, and the marking of its answers.

use super::Explanation;
use crate::{
    cave::Thing,
    engine::Engine,
    error::{Result, require},
    grid::Square,
    knowledge::{Atom, Question},
    learn::{Exercise, Finding},
    narrate::Said,
    scene::{Appearance, Board, view_type},
};

view_type! {
    /// It holds no answer.
    pub struct ExerciseView {
        pub seed: String,
        /// What the student is told.
        pub rules: String,
        pub board: Board,
        pub squares: Vec<Square>,
    }

    pub struct Marking {
        pub words: Said,
        pub answers: Vec<MarkedAnswer>,
    }

    pub struct MarkedAnswer {
        pub right: Finding,
        /// For a wrong answer, the proof of the right one, or a cave in which the student's is false.
        pub why: Option<Explanation>,
    }

    /// For the lecturer.
    pub struct ExerciseSheet {
        pub exercise: ExerciseView,
        pub key: Vec<Finding>,
        /// Why each of those is right.
        pub reasons: Vec<String>,
    }
}

impl ExerciseView {
    pub fn of(exercise: &Exercise) -> Self {
        let history = exercise.exploration.knowledge.history();
        let count = |thing: Thing| thing.counted(history.briefing.count(thing).unwrap_or(0));
        let look = |square| Appearance::sensed(square, history);
        Self {
            seed: exercise.seed.to_string(),
            rules: format!(
                "This cave has exactly {} and {}, which may share a square. A visited square holds \
                 neither. It has a breeze just when a pit is on one of its four sides, and a stench \
                 just when the wumpus is.",
                count(Thing::Pit),
                count(Thing::Wumpus)
            ),
            board: Board::new(history.briefing.game, history.size(), look, Appearance::tile),
            squares: exercise.key.iter().map(|&(square, _)| square).collect(),
        }
    }
}

impl Marking {
    pub fn of(exercise: &Exercise, given: &[Finding]) -> Result<Self> {
        let squares = exercise.key.len();
        require!(given.len() == squares, Invalid, "answer all {squares} squares first");
        let mark = |(&(square, right), &given): (&(Square, Finding), &Finding)| {
            let explain =
                || explain(exercise, square, if right == Finding::Unknown { given } else { right });
            Ok(MarkedAnswer { right, why: (given != right).then(explain).transpose()? })
        };
        let answers: Vec<_> = exercise.key.iter().zip(given).map(mark).collect::<Result<_>>()?;
        let words = match answers.iter().filter(|answer| answer.why.is_none()).count() {
            right if right == squares => Said::new(format!("All {squares} are right."), ""),
            right => Said::new(
                format!("{right} of {squares} right."),
                " Each wrong answer is explained below it.",
            ),
        };
        Ok(Self { words, answers })
    }
}

impl ExerciseSheet {
    pub fn of(exercise: &Exercise) -> Result<Self> {
        let reason = |&(square, right): &(Square, Finding)| {
            if right == Finding::Unknown {
                return Ok("It is safe in one cave that fits the percepts, and deadly in another."
                    .to_owned());
            }
            let steps = explain(exercise, square, right)?.steps;
            Ok(steps
                .into_iter()
                .map(|step| format!("({}) {}", step.mark, step.words))
                .collect::<Vec<_>>()
                .join(" "))
        };
        Ok(Self {
            exercise: ExerciseView::of(exercise),
            key: exercise.key.iter().map(|&(_, finding)| finding).collect(),
            reasons: exercise.key.iter().map(reason).collect::<Result<_>>()?,
        })
    }
}

/// Whether the square can be proved to be so.
fn explain(exercise: &Exercise, square: Square, finding: Finding) -> Result<Explanation> {
    let atom = match finding {
        Finding::Pit => Atom::Thing(Thing::Pit),
        Finding::Wumpus => Atom::Thing(Thing::Wumpus),
        _ => Atom::Safe,
    };
    let knowledge = &exercise.exploration.knowledge;
    let question = Question::about(atom.at(square), knowledge.history());
    Explanation::of(&question, knowledge, exercise.exploration.cave())
}
