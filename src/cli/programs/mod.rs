//! Running other people's programs as agents: starting them, talking to them, and ending them.

mod family;
mod guest;
mod process;
mod program;

pub use guest::{Entrant, Guest, Patience};
pub use program::{Program, ProgramKind};
