//! Exercises that are generated from a seed, with their marking and their printed sheets.

mod squares;
mod view;

pub use squares::{Exercise, Finding, LEVELS};
pub use view::{ExerciseView, Marking, SheetSet};
