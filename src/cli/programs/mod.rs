//! Running other people's programs as agents: starting them, talking to them, and ending them.

mod family;
mod guest;
mod pipes;
mod process;
mod program;

pub use family::Scratch;
pub use guest::{Entrant, Guest, Patience};
pub use process::run_to_end;
pub use program::{Program, ProgramKind, PythonStyle, python};
