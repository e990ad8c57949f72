//! The conditions under which every submission is graded.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::Result;
use rayon::ThreadPool;

use super::{
    files::Handouts,
    scale::Scale,
    ways::Way,
    workspace::{Copy, Workspace},
};
use crate::{
    cli::programs::{Patience, Sandbox},
    course::arena::Contest,
};

/// What is the same for every submission.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub contest: &'a Contest,
    pub patience: &'a Patience,
    /// How long one submission may take in all.
    pub time_limit: Duration,
    pub sandbox: Option<&'a Arc<Sandbox>>,
    /// A pool of one thread, on which all games are solved. Every thread that runs the solver keeps
    /// a large table, so sharing one saves memory.
    pub solver: &'a ThreadPool,
    /// The command that starts each agent, if it is not to be looked for.
    pub run: Option<&'a str>,
    /// The folder of the course's own files.
    pub course_files: Option<&'a Path>,
    pub handouts: &'a Handouts,
    pub scale: Scale,
    /// The part of the total that the axioms earn, in per cent.
    pub axioms_share: u8,
    pub scratch: &'a Path,
    /// Where the links lead.
    pub page: &'a str,
}

impl Examiner<'_> {
    pub fn copy(&self, work: &Workspace, way: &Way) -> Result<Copy> {
        work.copy(way, self.course_files, self.sandbox.cloned())
    }
}
