//! From percepts to conclusions, by propositional logic.
//!
//! A [`Journal`] turns each step into [`Evidence`], evidence gives clauses, and a [`Theory`]
//! decides every symbol. `docs/reasoning.md` tells the whole of it.

mod base;
mod clause;
mod evidence;
mod facts;
mod journal;
mod sat;
mod theory;
mod witness;

pub use base::{Conclusions, KnowledgeBase, Temper};
pub use clause::{Clause, Literal};
pub use evidence::Evidence;
pub use facts::{Facts, Verdict};
pub use journal::Journal;
pub use theory::Theory;
