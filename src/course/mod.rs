//! What a lecturer teaches and marks with. Each folder has its own views.
//!
//! `axiom_check` judges a student's axioms, and `laws` helps them to write those in first-order
//! logic. `lessons` steps through the book's algorithms. `exercises` generates questions, and
//! `homework` sets and marks them for a class. `arena` plays contests between agents. Each of those
//! uses only the ones before it. This wing may use all the
//! others, and only the two hosts, `cli` and `wasm`, use it.

pub mod arena;
pub mod axiom_check;
pub mod exercises;
pub mod homework;
pub mod laws;
pub mod lessons;
