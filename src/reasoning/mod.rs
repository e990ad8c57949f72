//! What can be known of a cave, and what is best to do in it. All of this is built for speed.
//!
//! `first_order` spells quantifiers out over a cave. `knowledge` goes from percepts to conclusions,
//! proofs and odds. `solver` finds exact values, and `agents` choose moves with the help of both.
//! This wing may use `logic`, `world` and `textbook`.

pub mod agents;
pub mod first_order;
pub mod knowledge;
pub mod solver;
