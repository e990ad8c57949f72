//! `grade`: every submission of a class, on the same caves.
//!
//! [`download`] tells the students apart, [`examiner`] grades each of them, and [`gradebook`],
//! [`feedback`], [`platform`] and [`summary`] write the results.

mod agent_file;
mod archive;
mod axioms;
mod build;
mod download;
mod examiner;
mod feedback;
mod gradebook;
mod platform;
mod scale;
mod summary;
mod workspace;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::prelude::*;

use self::{
    download::Submission,
    examiner::Examiner,
    gradebook::{Gradebook, cannot_write, check_writable},
    platform::Export,
    scale::Scale,
    summary::SummaryLine,
};
use super::{
    contest_options::{ContestOptions, progress_bar},
    programs::Scratch,
    say, say_aside,
};
use crate::{Agent, arena::GuestGame};

const STARTER: &str = include_str!("../../../examples/starter_agent.py");
const IMPORT: &str = "import.csv";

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

/// Where a class's results go. All of it is known to be writable before any game is played.
struct ClassFiles<'a> {
    out: &'a Path,
    gradebook: Gradebook,
    export: Option<Export>,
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
        self.options.threads()?.install(|| {
            let built_in = scale::built_in_agents(&contest);
            let scale = self.marks.unwrap_or_else(|| Scale::of(&contest, &built_in));
            if scale.low >= scale.high {
                say_aside!("warning: no built-in agent beats climbing out here, so give more games or --marks");
            }
            let examiner = Examiner {
                contest: &contest,
                patience: &self.options.patience,
                run: self.run.as_deref(),
                course_files: self.with.as_deref(),
                scale,
                axioms_share: self.axioms_share,
                scratch: scratch.path(),
                page: &self.options.base,
            };
            let mut others: Vec<_> =
                built_in.iter().map(|agent| SummaryLine::to_compare(&agent.name, agent, scale)).collect();
            others.extend(starter(examiner)?);
            match files {
                Some(files) => grade_class(examiner, &submissions, files, &others),
                None => self.grade_one(examiner, &submissions[0], &others),
            }
        })
    }

    fn submissions(&self, scratch: &Path) -> Result<Vec<Submission>> {
        let download = &self.download;
        ensure!(download.exists(), "there is no folder or zip {}", download.display());
        let has_agent_on_top = || {
            let mut entries = download.read_dir().into_iter().flatten().flatten();
            entries.any(|entry| download::is_own_agent(&entry.path()))
        };
        if self.gradescope.is_some() || (self.out.is_none() && has_agent_on_top()) {
            return Ok(vec![Submission::whole(download)]);
        }
        let out = self.out.as_ref().and_then(|out| out.canonicalize().ok());
        let submissions = download::read(download, scratch, out.as_deref())?;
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
        let others = export.as_ref().map(|_| IMPORT);
        Ok(ClassFiles {
            out,
            gradebook: Gradebook::prepare(out, submissions, others.as_slice())?,
            export,
        })
    }

    fn grade_one(
        &self,
        examiner: Examiner,
        submission: &Submission,
        others: &[SummaryLine],
    ) -> Result<()> {
        let graded = examiner.grade(submission)?;
        if let Some(file) = &self.gradescope {
            // With no results, Gradescope reports a fault of the autograder, and gives no 0.
            ensure!(graded.total.is_some(), "{}", graded.notes.join(" "));
            let results = feedback::for_gradescope(&graded, self.axioms_share);
            fs::write(file, format!("{results:#}\n")).with_context(|| cannot_write(file))?;
        }
        say!("{}\n\n{}", summary::table(&[], others, examiner.scale), feedback::text(&graded));
        Ok(())
    }
}

/// What a student gets for handing the Python starter in unchanged.
fn starter(examiner: Examiner) -> Result<Option<SummaryLine>> {
    let file = examiner.scratch.join("agent.py");
    fs::write(&file, STARTER)?;
    let graded =
        Examiner { run: None, course_files: None, ..examiner }.grade(&Submission::whole(&file))?;
    let line = |play: examiner::Play| {
        SummaryLine::to_compare("the starter", &play.report.agents[0], examiner.scale)
    };
    Ok(graded.play.map(line))
}

fn grade_class(
    examiner: Examiner,
    submissions: &[Submission],
    ClassFiles { out, gradebook, export }: ClassFiles,
    others: &[SummaryLine],
) -> Result<()> {
    let (progress, gradebook) =
        (progress_bar(submissions.len() as u64, "submissions")?, Mutex::new(gradebook));
    let lock = || gradebook.lock().unwrap_or_else(PoisonError::into_inner);
    let grade = |(place, submission)| {
        let graded = examiner.grade(submission)?;
        lock().add(place, &graded)?;
        progress.inc(1);
        Ok((SummaryLine::of(&graded), (graded.student, graded.total)))
    };
    let results = submissions.par_iter().enumerate().with_max_len(1).map(grade);
    let (lines, totals): (Vec<_>, Vec<_>) = results.collect::<Result<_>>()?;
    progress.finish_and_clear();
    let mut endings =
        vec![format!("The gradebook and a page for each submission are in {}.", out.display())];
    if let Some(export) = export {
        let ((text, notes), file) = (export.filled(&totals)?, out.join(IMPORT));
        fs::write(&file, text).with_context(|| cannot_write(&file))?;
        endings.push(format!("Import {} into your platform.", file.display()));
        endings.extend(notes);
    }
    if examiner.axioms_share == 0 && lines.iter().any(SummaryLine::has_axioms) {
        endings.push(
            "The axioms do not count in the total, unless you give --axioms-share.".to_owned(),
        );
    }
    lock().save()?;
    say!("{}\n{}", summary::table(&lines, others, examiner.scale), endings.join("\n"));
    Ok(())
}
