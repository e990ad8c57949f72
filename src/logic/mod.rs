//! Propositional logic as the book has it. Every type is generic over its symbols, and `knowledge`
//! gives the cave's symbols their meaning. Only `names.rs` knows that `P12` is short for `P1,2`.

mod budget;
mod cnf;
mod dpll;
mod names;
mod notation;
mod parse;
mod resolution;
mod rewrite;
mod sat;
mod scanner;
mod sentence;
mod table;

pub use budget::{Budget, TooHard};
pub use cnf::{Clause, Literal};
pub use dpll::{Event, Node, dpll};
pub use names::Names;
pub use notation::Notation;
pub use parse::{Vocabulary, parse};
pub use resolution::{Limits, Line, Origin, clashes, refute, resolve};
pub use rewrite::{Law, Rewrite};
pub use sat::{Lit, Solver};
pub use scanner::Scanner;
pub use sentence::Sentence;
pub use table::{Column, Table};
