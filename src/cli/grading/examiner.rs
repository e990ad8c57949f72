//! Grades one submission: lays it out, marks its axioms and its play, and says whether that is sure.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Result;
use rayon::ThreadPool;

use super::{
    agent, axioms,
    download::Submission,
    files::Handouts,
    graded::Graded,
    readings::{Deadline, Part},
    scale::Scale,
    ways::Way,
    workspace::{Copy, Workspace},
};
use crate::{
    arena::Contest,
    cli::programs::{Patience, Sandbox},
};

/// What is the same for every submission.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub contest: &'a Contest,
    /// The same contest, as a student may see it.
    pub as_shown: &'a Contest,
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
    /// Grades one submission. A broken submission still gets a result, so an error means that the
    /// grading itself has failed. `so_far` is shown the result before the play, which takes longest.
    pub fn grade(
        &self,
        submission: &Submission,
        so_far: impl FnOnce(&Graded) -> Result<()>,
    ) -> Result<Graded> {
        let deadline = Deadline(Instant::now() + self.time_limit);
        let mut graded = Graded::unfinished(submission, self.axioms_share);
        let work = Workspace::lay_out(submission, self.scratch, self.handouts)?;
        graded.axioms = axioms::mark(self, &work, deadline.share(2)).unwrap_or_else(Part::failed);
        graded.axioms.doubts.extend(work.unopened.iter().cloned());
        so_far(&graded)?;
        graded.play = agent::mark(self, &work, deadline).unwrap_or_else(Part::failed);
        graded.play.doubts.extend(work.unopened.iter().cloned());
        Ok(graded)
    }

    pub fn copy(&self, work: &Workspace, way: &Way) -> Result<Copy> {
        work.copy(way, self.course_files, self.sandbox.cloned())
    }
}
