//! Keeps a student's program away from everything but its own folder.
//!
//! The sandbox is made for Linux on the two usual 64-bit processors. Elsewhere it only says so.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
mod host;

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use anyhow::Result;

pub use host::Sandbox;

/// Whether a confined program may start other programs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Processes {
    /// A student's program stays one process, so that the cap on memory holds for all of it.
    One,
    /// A compiler, or the lecturer's command, has to start others.
    Many,
}

/// What must stay out of the submissions' reach. The probe tries each of these.
#[allow(dead_code, reason = "Nothing reads these where there is no sandbox.")]
pub struct Secrets<'a> {
    /// The folder in which the submissions are laid out.
    pub scratch: &'a Path,
    pub paths: Vec<PathBuf>,
    /// Whether our own command line holds the seed.
    pub is_seed_an_argument: bool,
}

/// A folder, with the sandbox that keeps programs inside it. Without one, they have all our rights.
#[derive(Clone)]
pub struct Enclosure {
    pub sandbox: Option<Arc<Sandbox>>,
    pub folder: PathBuf,
}

impl Enclosure {
    /// The same command, which will run in the sandbox if there is one.
    pub fn enclose(&self, command: Command, processes: Processes) -> Result<Command> {
        match &self.sandbox {
            Some(sandbox) => sandbox.enclose(&command, &self.folder, processes),
            None => Ok(command),
        }
    }
}
