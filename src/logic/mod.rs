//! Propositional logic as the book has it, with a file for each of the chapter's algorithms.
//!
//! The types are generic over their symbols, and `knowledge` gives the cave's symbols their
//! meaning. Within this folder, it is `spelling.rs` that reads `P12` as short for `P1,2`.

mod backward_chaining;
mod budget;
mod cnf;
mod definite;
mod dimacs;
mod dpll;
mod forward_chaining;
mod label;
mod lines;
mod markup;
mod names;
mod notation;
mod parse;
mod pasted;
mod quantifiers;
mod resolution;
mod rewrite;
mod sat;
mod saturation;
mod scanner;
mod sentence;
mod sentence_solver;
mod spelling;
mod table;
mod term;
mod token;
mod tseitin;
mod walksat;

pub use backward_chaining::{BackwardStep, GoalEvent, chain_backward};
pub use budget::{Budget, TooHard};
pub use cnf::{Clause, Literal};
pub use definite::DefiniteClause;
pub use dpll::{Event, Node, dpll};
pub use forward_chaining::{ForwardStep, chain_forward};
pub use lines::{NumberedSentence, lines_of, misplaced_conclusion, on_line};
pub use names::Names;
pub use notation::Notation;
pub use parse::{Query, Vocabulary, parse, parse_query};
pub use quantifiers::{Atom, Part, Predicates, Quantified, looks_first_order};
pub use resolution::{Limits, Line, Origin, clashes, refute, resolve};
pub use rewrite::{Law, Rewrite};
pub use sat::{Lit, Solver};
pub use saturation::Saturation;
pub use scanner::Scanner;
pub use sentence::{Sentence, conjuncts};
pub use sentence_solver::SentenceSolver;
pub use table::{Column, Table};
pub use term::{Relation, Term};
pub use walksat::walksat;
