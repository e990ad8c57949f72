//! The question about the squares at the frontier.

use super::{Correction, Exercise, ExerciseView, Finding, Marking, Task, TaskView};
use crate::{error::Result, world::cave::Seed};

pub fn draw(seed: Seed, level: usize) -> Result<Box<dyn Task>> {
    Ok(Box::new(Exercise::of(seed, level)?))
}

impl Task for Exercise {
    fn topic(&self) -> &'static str {
        "The squares at the frontier"
    }

    fn worth(&self) -> usize {
        self.key.len()
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        let pairs = self.key.iter().zip(findings(answer));
        Ok(pairs.filter(|&(&(_, right), given)| given == Some(right)).count())
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        // The seed is hidden, or a student could open the same exercise in Learn and have it marked.
        let exercise = ExerciseView { seed: String::new(), ..ExerciseView::of(self) };
        let is_finished = findings(answer).take(self.key.len()).all(|given| given.is_some());
        Ok((TaskView::Squares { exercise }, is_finished))
    }

    fn correct(&self, answer: &str) -> Result<Correction> {
        // A blank is explained as a wrong answer is.
        let wrong =
            |right| if right == Finding::Unknown { Finding::Safe } else { Finding::Unknown };
        let given = self.key.iter().zip(findings(answer));
        let given: Vec<_> =
            given.map(|(&(_, right), given)| given.unwrap_or(wrong(right))).collect();
        Ok(Correction { squares: Some(Marking::of(self, &given)?), ..Correction::default() })
    }
}

/// An answer for each square, for as many squares as are asked about.
fn findings(answer: &str) -> impl Iterator<Item = Option<Finding>> {
    answer.split(',').map(|given| given.parse().ok()).chain(std::iter::repeat(None))
}
