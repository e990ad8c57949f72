//! What a lecturer teaches and marks with. Each folder has its own views.
//!
//! `lessons` steps through the book's algorithms. `axiom_check` judges a student's axioms.
//! `exercises` generates questions, and `homework` sets and marks them for a class. `arena` plays
//! contests between agents. Each of those uses only the ones before it. This wing may use all the
//! others, and only the two hosts, `cli` and `wasm`, use it.

pub mod arena;
pub mod axiom_check;
pub mod exercises;
pub mod homework;
pub mod lessons;
