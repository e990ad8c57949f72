//! The table of the kinds of question. Each kind is drawn from a seed, shown, marked and corrected
//! by a file of its own.
//!
//! Links and printed sheets name questions by their kind and seed, so the way that a kind is drawn
//! can never change. Golden tests pin it.

mod bellman;
mod chance;
mod expansion;
mod frontier;
mod frontier_view;
mod patterns;
mod practice;
mod proof;
mod pruning;
mod saying;
mod squares;
mod symmetry;
mod task;
mod written_proof;

pub use frontier::{Exercise, Finding, LEVELS};
pub use frontier_view::{ExerciseView, Marking, SheetSet};
pub use practice::Practice;
pub use saying::Saying;
pub use task::{Correction, Task, TaskView};

use crate::{error::Result, named::named_table, world::cave::Seed};

named_table! {
    /// A kind of question. All the questions of one kind take the same reasoning.
    pub enum Kind as "kind of question", with drawer: fn(Seed) -> Result<Box<dyn Task>> {
        Squares1 = "squares-1" => |seed| squares::draw(seed, 1),
        Squares2 = "squares-2" => |seed| squares::draw(seed, 2),
        Squares3 = "squares-3" => |seed| squares::draw(seed, 3),
        Proof = "proof" => proof::draw,
        Chance = "chance" => chance::draw,
        Say1 = "say-1" => |seed| saying::draw(seed, 1),
        Say2 = "say-2" => |seed| saying::draw(seed, 2),
        Say3 = "say-3" => |seed| saying::draw(seed, 3),
        Expansion = "a-star" => expansion::draw,
        Pruning = "alpha-beta" => pruning::draw,
        Bellman = "bellman" => bellman::draw,
    }
}

impl Kind {
    /// Gives the question of this kind that the seed names.
    pub fn draw(self, seed: Seed) -> Result<Box<dyn Task>> {
        self.drawer()(seed)
    }
}
