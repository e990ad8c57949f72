//! A paper on the page. Only the lecturer's secret adds marks and corrections to it.

use super::Paper;
use crate::{
    course::exercises::{Correction, TaskView},
    data::view_type,
    error::{Result, require},
    words::listed,
};

view_type! {
    /// Holds what the page shows of a homework paper.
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

}

impl HomeworkView {
    /// Builds the view of a paper, which is marked if the set's secret is given.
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
            let (topic, (view, is_finished)) = (task.topic(), task.show(answer)?);
            open.extend((!is_finished).then_some(number));
            let marks = task.mark(answer)?;
            total += marks;
            let earned = if is_marked { format!("{marks} of ") } else { String::new() };
            questions.push(QuestionView {
                title: format!("{number}. {topic} ({earned}{} marks)", task.worth()),
                task: view,
                correction: is_marked.then(|| task.correct(answer)).transpose()?,
            });
        }
        let standing = match open[..] {
            _ if is_marked => {
                format!(
                    "{total} of {} marks.",
                    tasks.iter().map(|task| task.worth()).sum::<usize>()
                )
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
