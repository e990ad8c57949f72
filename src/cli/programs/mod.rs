//! Running other people's programs as agents: starting them, talking to them, and ending them.

mod entrant;
mod family;
mod guest;
mod pipes;
mod process;
mod program;

pub use entrant::Entrant;
pub use family::Scratch;
pub use guest::{Guest, Patience};
pub use process::run_to_end;
pub use program::{Program, ProgramKind, PythonStyle, python};
