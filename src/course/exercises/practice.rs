//! A question of any kind whose answer is typed, for a student to try and have marked at once.

use super::{Correction, Kind, TaskView, task::Typed};
use crate::{
    data::view_type,
    error::{Result, error},
    world::cave::Seed,
};

view_type! {
    /// What the page shows of such a question.
    pub struct Practice {
        pub task: Box<Typed>,
        pub is_right: bool,
        /// There is none until the answer is checked.
        pub correction: Option<Correction>,
    }
}

impl Practice {
    /// Gives the question of this kind and seed, with the answer so far.
    pub fn of(kind: Kind, seed: Seed, answer: &str, is_checked: bool) -> Result<Self> {
        let question = kind.draw(seed)?;
        let (TaskView::Typed(task), _) = question.show(answer)? else {
            return Err(error!(
                Unsupported,
                "a question of the kind {kind} is not answered by typing"
            ));
        };
        // The same sentence may be in somebody's homework, so no answer is given here to copy.
        let correction = is_checked.then(|| question.correct(answer)).transpose()?;
        Ok(Self {
            task,
            is_right: is_checked && question.mark(answer)? == question.worth(),
            correction: correction.map(|correction| Correction { answer: None, ..correction }),
        })
    }
}
