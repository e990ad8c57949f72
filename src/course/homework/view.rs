//! A paper on the page. Only the lecturer's secret adds marks and corrections to it.

use super::{
    Paper, Task,
    proof::WrittenProof,
    question::{findings, per_cent},
};
use crate::{
    course::{
        exercises::{ExerciseView, Finding, Marking},
        lessons::HandLine,
    },
    data::view_type,
    error::{Result, require},
    game::{formats::Texts, narrate::Said, scene::Board},
    words::listed,
    world::grid::{Square, SquareSet},
};

view_type! {
    pub struct HomeworkView {
        pub name: String,
        /// The name, with digits that tell it from another set of that name.
        pub title: String,
        /// The hash of the set's secret.
        pub set: String,
        pub id: String,
        /// For the link that hands it in.
        pub code: String,
        pub answers: Vec<String>,
        /// There are none until there is an ID.
        pub questions: Vec<QuestionView>,
        /// Which questions are not finished, or once it is marked, the total.
        pub standing: String,
    }

    pub struct QuestionView {
        pub title: String,
        pub task: TaskView,
        pub correction: Option<Correction>,
    }

    #[serde(tag = "kind")]
    pub enum TaskView {
        Squares { exercise: ExerciseView },
        Proof { knowledge: Vec<String>, question: String, lines: Vec<HandLine> },
        Chance { words: String, board: Board, square: Square, problem: Option<String> },
    }

    #[derive(Default)]
    pub struct Correction {
        pub squares: Option<Marking>,
        pub notes: Vec<Said>,
        /// The link of a lesson on a right proof.
        pub lesson: Option<String>,
    }
}

impl HomeworkView {
    pub fn of(paper: &Paper, secret: Option<&str>) -> Result<Self> {
        let is_marked = secret.is_some();
        require!(
            secret.is_none_or(|secret| paper.set.is_opened_by(secret)),
            Invalid,
            "the link’s secret is not that of this set"
        );
        let tasks = if paper.id.is_empty() { Vec::new() } else { paper.tasks()? };
        let (mut questions, mut open, mut total) = (Vec::new(), Vec::new(), 0);
        for ((task, answer), number) in tasks.iter().zip(&paper.answers).zip(1..) {
            let (topic, view, is_finished) = show(task, answer)?;
            open.extend((!is_finished).then_some(number));
            let marks = task.mark(answer)?;
            total += marks;
            let earned = if is_marked { format!("{marks} of ") } else { String::new() };
            questions.push(QuestionView {
                title: format!("{number}. {topic} ({earned}{} marks)", task.worth()),
                task: view,
                correction: is_marked.then(|| correct(task, answer)).transpose()?,
            });
        }
        let standing = match open[..] {
            _ if is_marked => {
                format!("{total} of {} marks.", tasks.iter().map(Task::worth).sum::<usize>())
            }
            [] => "Every question has an answer.".to_owned(),
            [only] => format!("Question {only} is not finished."),
            _ => format!("Questions {} are not finished.", listed(open, "and")),
        };
        let Paper { set, id, answers } = paper.clone();
        Ok(Self {
            set: set.seal(),
            title: set.title(),
            name: set.name,
            id,
            code: paper.code(),
            answers,
            questions,
            standing,
        })
    }
}

/// Its topic, what is drawn, and whether the answer looks whole.
fn show(task: &Task, answer: &str) -> Result<(&'static str, TaskView, bool)> {
    Ok(match task {
        Task::Squares(exercise) => {
            // The seed is hidden, or a student could open the same exercise in Learn and have it
            // marked there.
            let view = ExerciseView { seed: String::new(), ..ExerciseView::of(exercise) };
            let is_finished =
                findings(answer).take(exercise.key.len()).all(|given| given.is_some());
            ("The squares at the frontier", TaskView::Squares { exercise: view }, is_finished)
        }
        Task::Proof(problem) => {
            let lines = WrittenProof::read(problem, answer)?.lines;
            let is_finished = lines.iter().any(|line| line.literals.is_empty());
            let (knowledge, question) = (problem.show_knowledge(), problem.show(&problem.question));
            ("A proof by resolution", TaskView::Proof { knowledge, question, lines }, is_finished)
        }
        Task::Chance(question) => {
            let (square, is_finished) = (question.square, per_cent(answer).is_some());
            let words = format!(
                "Each square had a pit with the chance {}, whatever the others had. The board shows what was sensed on each visited square. What is the chance of a pit in {square} now, to the nearest per cent?",
                question.chance
            );
            let problem = (!is_finished && !answer.trim().is_empty())
                .then(|| "Write a number from 0 to 100, such as 42.".to_owned());
            let board = question.board(&SquareSet::empty(question.visited.size()));
            ("The chance of a pit", TaskView::Chance { words, board, square, problem }, is_finished)
        }
    })
}

fn correct(task: &Task, answer: &str) -> Result<Correction> {
    Ok(match task {
        Task::Squares(exercise) => {
            // A blank is explained as a wrong answer is.
            let wrong =
                |right| if right == Finding::Unknown { Finding::Safe } else { Finding::Unknown };
            let given = exercise.key.iter().zip(findings(answer));
            let given: Vec<_> =
                given.map(|(&(_, right), given)| given.unwrap_or(wrong(right))).collect();
            Correction { squares: Some(Marking::of(exercise, &given)?), ..Correction::default() }
        }
        Task::Proof(problem) => {
            let (kb, ask) = (problem.show_knowledge().join("\n"), problem.show(&problem.question));
            Correction {
                notes: WrittenProof::read(problem, answer)?.mistakes(),
                lesson: Some(Texts { kb, ask, over: String::new() }.link_to_resolution()),
                squares: None,
            }
        }
        Task::Chance(question) => {
            let notes = vec![
                Said::new(
                    format!("The chance is {:.1}%.", 100.0 * question.answer()),
                    format!(" That is {}.", question.ratio()),
                ),
                Said::new(
                    "The frontier’s models with the pit weigh",
                    format!(" {}.", question.sum(true)),
                ),
                Said::new("Those without it weigh", format!(" {}.", question.sum(false))),
            ];
            Correction { notes, ..Correction::default() }
        }
    })
}
