//! Keeps a student's program away from everything but its own folder.
//!
//! [`toolchain`] finds what it may read, `linux` confines it with Landlock, `system_calls` lists what
//! seccomp lets it ask of the kernel, and `probe` proves that all this holds before anybody is run.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod probe;
#[cfg(target_os = "linux")]
mod system_calls;
#[cfg(target_os = "linux")]
mod toolchain;

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use anyhow::Result;

#[cfg(target_os = "linux")]
pub use linux::Sandbox;

/// Whether a confined program may start other programs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Processes {
    /// A student's program stays one process, so that the cap on memory holds for all of it.
    One,
    /// A compiler, or the lecturer's command, has to start others.
    Many,
}

/// What must stay out of the submissions' reach. The probe tries each of these.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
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

/// No sandbox can be made on this system.
#[cfg(not(target_os = "linux"))]
pub enum Sandbox {}

#[cfg(not(target_os = "linux"))]
impl Sandbox {
    pub fn new(_: Option<&str>, _: Option<&str>, _: &Secrets) -> Result<Self> {
        anyhow::bail!("it is only made for Linux")
    }

    pub fn of_user_alone(_: &str, _: Option<&str>, _: &Secrets) -> Result<Self> {
        anyhow::bail!("--user is only for Linux")
    }

    fn enclose(&self, _: &Command, _: &Path, _: Processes) -> Result<Command> {
        match *self {}
    }
}
