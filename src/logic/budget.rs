//! A bound on work. It counts steps and not time, so the same question gets the same answer on
//! every machine.

use crate::error::{Error, error};

/// Counts the steps that a task may still take. A step is some tens of machine instructions.
#[derive(Debug)]
pub struct Budget {
    steps_left: usize,
}

/// The budget ran out. That says nothing about the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TooHard;

impl Budget {
    /// Makes a budget that allows this many steps.
    pub fn of(steps: usize) -> Self {
        Self { steps_left: steps }
    }

    /// Takes steps from the budget. If too few are left, it empties the budget and fails.
    pub fn spend(&mut self, steps: usize) -> Result<(), TooHard> {
        let left = self.steps_left.checked_sub(steps);
        self.steps_left = left.unwrap_or(0);
        left.map(drop).ok_or(TooHard)
    }
}

impl From<TooHard> for Error {
    fn from(_: TooHard) -> Self {
        error!(TooHard, "too hard: the search reached its limit of work before it had an answer")
    }
}
