//! Lessons in the book's logic, over anybody's sentences.
//!
//! Each lesson's file runs its method, and tells it a sentence a step.

mod by_hand;
mod cave_frame;
mod chaining;
mod chaining_lesson;
mod cnf;
mod dpll;
mod hard_region;
mod hybrid;
mod hybrid_proof;
mod lesson;
mod odds;
mod planning;
mod problem;
mod resolution;
mod saturation;
mod script;
mod sketch;
mod stage;
mod table;
mod walksat;
mod worlds;

pub use by_hand::{ByHand, HandLine, Try};
pub use chaining::Chaining;
pub use dpll::Searches;
pub use hard_region::{RandomTrial, try_random_sentences};
pub use hybrid_proof::link_to_agents_proof;
pub use lesson::{CaveSettings, Lesson, Method, Subject};
pub use odds::PitQuestion;
pub use problem::{Entailment, Problem};
pub use resolution::{Refutations, parents_in_words, shown_premises};
pub use stage::{Resolved, Stage, SymbolState};
pub use table::TruthTable;
