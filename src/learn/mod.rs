//! Lessons in the book's logic, over anybody's sentences, and exercises on the cave.
//!
//! Each lesson's file runs its method, and tells it a sentence a step.

mod by_hand;
mod chaining;
mod cnf;
mod dpll;
mod exercise;
mod lesson;
pub mod position;
mod problem;
mod resolution;
mod script;
mod sketch;
mod stage;
mod table;
mod worlds;

pub use by_hand::{ByHand, Try};
pub use chaining::Chaining;
pub use dpll::Searches;
pub use exercise::{Exercise, Finding, LEVELS};
pub use lesson::{Lesson, Method};
pub use problem::{Entailment, Problem, Texts};
pub use resolution::Refutations;
pub use stage::Stage;
pub use table::TruthTable;
