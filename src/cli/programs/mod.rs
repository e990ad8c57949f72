//! Running other people's programs as agents: starting them, talking to them, and ending them.

mod entrant;
mod family;
mod guest;
mod pipes;
mod process;
mod program;
mod sandbox;

pub use entrant::Entrant;
pub use family::Scratch;
pub use guest::{AFTER_SAYING, Guest, Patience, seconds};
pub use process::run_to_end;
pub use program::{Program, ProgramKind, PythonStyle, python};
pub use sandbox::{Enclosure, Processes, Sandbox, Secrets};
