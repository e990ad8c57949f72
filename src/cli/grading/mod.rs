//! `grade`: every submission of a class, on the same caves.
//!
//! [`download`] tells the students apart, [`class`] has the [`examiner`] grade each of them, and
//! [`gradebook`], [`feedback`], [`platform`] and [`summary`] write the results.

mod agent_file;
mod archive;
mod axioms;
mod build;
mod class;
mod download;
mod examiner;
mod feedback;
mod games;
mod gradebook;
mod platform;
mod scale;
mod summary;
mod workspace;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::ThreadPoolBuilder;

use self::{
    class::ClassFiles,
    download::Submission,
    examiner::Examiner,
    gradebook::{Gradebook, cannot_write, check_writable},
    platform::Export,
    scale::Scale,
};
use super::{contest_options::ContestOptions, programs::Scratch, say, say_aside};
use crate::{Agent, arena::GuestGame};

#[derive(Args)]
pub struct GradeCommand {
    /// A download from Canvas or Moodle, a folder or zip of students' folders, or one student's work. Submissions are not sandboxed
    #[arg(value_name = "DOWNLOAD")]
    download: PathBuf,
    /// Where to write gradebook.csv and a page for each student. Without it, one student's report is printed
    #[arg(long, value_name = "OUT")]
    out: Option<PathBuf>,
    /// Canvas's exported gradebook or Moodle's grading worksheet, to be filled in as OUT/import.csv
    #[arg(long, value_name = "CSV", requires = "out")]
    gradebook: Option<PathBuf>,
    /// The assignment's column in that file, if it has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Grade one student's work, and write Gradescope's results.json here
    #[arg(long, value_name = "FILE", conflicts_with = "out")]
    gradescope: Option<PathBuf>,
    /// The mean scores that earn 0 and 100 [default: those of climbing out, and of the best built-in agent]
    #[arg(long, value_name = "LOW:HIGH", allow_hyphen_values = true)]
    marks: Option<Scale>,
    /// How much of the total a student's axioms earn. Their agent's play earns the rest
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=100))]
    axioms_share: u8,
    /// A folder of the course's own files, which are put beside each agent that lacks them
    #[arg(long, value_name = "DIR")]
    with: Option<PathBuf>,
    /// What to run in each student's folder, in place of looking for the agent
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    options: ContestOptions,
}

impl GradeCommand {
    pub fn run(self) -> Result<()> {
        let contest = self.options.contest(Agent::Expectiminimax, |_, cave| {
            Ok(GuestGame::new(cave.clone(), None).map(drop)?)
        })?;
        if let Some(folder) = &self.with {
            ensure!(folder.is_dir(), "--with takes a folder, and {} is none", folder.display());
        }
        let scratch = Scratch::new().context("cannot make a scratch folder")?;
        let submissions = self.submissions(scratch.path())?;
        let files = self.out.as_deref().map(|out| self.prepare(out, &submissions)).transpose()?;
        self.gradescope.as_deref().map(check_writable).transpose()?;
        let solver = ThreadPoolBuilder::new().num_threads(1).build()?;
        let built_in = solver.install(|| scale::built_in_agents(&contest));
        let scale = self.marks.unwrap_or_else(|| Scale::of(&contest, &built_in));
        if scale.low >= scale.high {
            say_aside!(
                "warning: no built-in agent beats climbing out: give more games, or --marks"
            );
        }
        let examiner = Examiner {
            contest: &contest,
            patience: &self.options.patience,
            solver: &solver,
            run: self.run.as_deref(),
            course_files: self.with.as_deref(),
            scale,
            axioms_share: self.axioms_share,
            scratch: scratch.path(),
            page: &self.options.base,
        };
        let Some(files) = files else { return self.grade_one(examiner, &submissions[0]) };
        let threads = self.options.threads()?.current_num_threads();
        class::grade(examiner, &submissions, files, &built_in, threads)
    }

    fn submissions(&self, scratch: &Path) -> Result<Vec<Submission>> {
        let download = &self.download;
        ensure!(download.exists(), "there is no folder or zip {}", download.display());
        if self.gradescope.is_some() || (self.out.is_none() && download::has_own_agent(download)) {
            return Ok(vec![Submission::whole(download)]);
        }
        let out = self.out.as_ref().and_then(|out| out.canonicalize().ok());
        let submissions = download::read(download, scratch, out.as_deref(), self.run.is_some())?;
        ensure!(
            self.out.is_some() || submissions.len() == 1,
            "{} holds {} submissions: give --out, with a folder for their results",
            download.display(),
            submissions.len()
        );
        Ok(submissions)
    }

    fn prepare<'a>(&self, out: &'a Path, submissions: &[Submission]) -> Result<ClassFiles<'a>> {
        let read = |file: &Path| {
            Export::read(file, self.column.as_deref()).with_context(|| file.display().to_string())
        };
        let export = self.gradebook.as_deref().map(read).transpose()?;
        fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
        Ok(ClassFiles { out, gradebook: Gradebook::prepare(out, submissions)?, export })
    }

    fn grade_one(&self, examiner: Examiner, submission: &Submission) -> Result<()> {
        let graded = examiner.grade(submission)?;
        if let Some(file) = &self.gradescope {
            // With no results, Gradescope reports a fault of the autograder, and gives no 0.
            ensure!(graded.total.is_some(), "{}", graded.notes.join(" "));
            let results = feedback::for_gradescope(&graded, self.axioms_share);
            fs::write(file, format!("{results:#}\n")).with_context(|| cannot_write(file))?;
        }
        say!("{}\n{}", feedback::text(&graded), examiner.scale);
        Ok(())
    }
}
