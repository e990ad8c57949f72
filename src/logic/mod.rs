//! Propositional logic as the book has it. Nothing here knows of caves or squares: every type is
//! generic over its symbols, and `knowledge` gives the cave's symbols their meaning.

mod budget;
mod cnf;
mod parse;
mod resolution;
mod sat;
mod scanner;
mod sentence;

pub use budget::{Budget, TooHard};
pub use cnf::{Clause, Literal};
pub use parse::{Vocabulary, parse};
pub use resolution::{Line, MOST_PREMISES, Origin, refute};
pub use sat::{Lit, Solver};
pub use scanner::Scanner;
pub use sentence::Sentence;
