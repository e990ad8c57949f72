//! From percepts to conclusions, by propositional logic.
//!
//! A [`History`] turns each step into [`Evidence`], evidence gives clauses, and a [`Theory`]
//! decides every symbol. `docs/reference/reasoning.md` tells the whole of it.

mod arrow;
mod background;
mod clause;
mod evidence;
mod facts;
mod formula;
mod frontier;
mod history;
mod odds;
mod proof;
mod reasoner;
mod theory;

pub use background::Background;
pub use clause::{CaveClause, CaveLiteral, Placement, Predicate};
pub use evidence::{Evidence, Toll};
pub use facts::{Facts, Model, Verdict};
pub use formula::{Atom, Formula, Question, Symbol};
pub use history::History;
pub use odds::{CaveOdds, Chances, Clues, Layouts};
pub use proof::{
    Basis, Justification, PitTally, PremiseSource, Proof, ProofLine, ProofStep, Signed, Summary,
    is_entailed,
};
pub use reasoner::{CaveConclusions, Reasoner, Temper};
pub use theory::Theory;
