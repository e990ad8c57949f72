//! Grades one submission: finds its agent, builds it, lets it play, and checks its axioms.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::ThreadPool;

use super::{
    agent_file::{AgentFile, read_source},
    axioms, build,
    download::{Student, Submission},
    games::Sitting,
    scale::{Scale, to_tenths},
    workspace,
};
use crate::{
    arena::{Contest, Report},
    axiom_check::AxiomReport,
    cli::programs::{Patience, Program, ProgramKind},
    narrate::words::{listed, printable},
};

const MOST_FILES_NAMED: usize = 5;

/// What is the same for every submission.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub contest: &'a Contest,
    pub patience: &'a Patience,
    /// A pool of one thread, on which all games are solved. Every thread that runs the solver keeps
    /// a large table, so sharing one saves memory.
    pub solver: &'a ThreadPool,
    /// The command that starts each agent, if it is not to be looked for.
    pub run: Option<&'a str>,
    /// The folder of the course's own files.
    pub course_files: Option<&'a Path>,
    pub scale: Scale,
    /// The part of the total that the axioms earn, in per cent.
    pub axioms_share: u8,
    pub scratch: &'a Path,
    /// Where the links lead.
    pub page: &'a str,
}

/// What came of one submission.
pub struct Graded {
    pub student: Student,
    /// There is none if this computer lacks a tool that the agent needs.
    pub play: Option<Play>,
    pub axioms: Option<AxiomReport>,
    /// The two marks together.
    pub total: Option<f64>,
    /// What the lecturer and the student should know, in sentences.
    pub notes: Vec<String>,
}

pub struct Play {
    pub report: Report,
    pub mark: f64,
}

impl Examiner<'_> {
    /// Grades one submission. A broken submission still gets a result, so an error means that the
    /// grading itself has failed.
    pub fn grade(&self, submission: &Submission) -> Result<Graded> {
        let scratch = tempfile::tempdir_in(self.scratch).context("cannot make a scratch folder")?;
        // Python's errors name files with symbolic links resolved. Resolving them here too lets us
        // find this folder's path in the notes, and remove it.
        let folder =
            &if cfg!(unix) { scratch.path().canonicalize()? } else { scratch.path().into() };
        let mut notes = workspace::lay_out(submission, folder);
        let agents = if self.run.is_some() { Vec::new() } else { AgentFile::all_in(folder) };
        let home = &match agents.first().and_then(|agent| agent.path.parent()) {
            Some(home) => home.to_owned(),
            None => workspace::top_of_work(folder),
        };
        notes.extend(say_which("the agent", agents.iter().map(|agent| &agent.path), folder));
        // These two look at the student's own files, before any is added.
        let (held, axioms_files) = (say_contents(folder), axioms::all_in(folder, home));
        notes.extend(say_which("the axioms", axioms_files.iter(), folder));
        let axioms_file = axioms_files.into_iter().next();
        let may_replace = self.run.is_none();
        if let Err(cause) = workspace::restore_names(folder, may_replace) {
            notes.push(format!("A renamed file could not be given its first name: {cause}."));
        }
        if let Some(file) = &axioms_file {
            axioms::make_importable(file, home);
        }
        if let Some(course_files) = self.course_files {
            workspace::copy_missing(course_files, home)
                .context("cannot copy the files of --with")?;
        }
        if axioms_file.is_none() && self.axioms_share > 0 {
            notes.push("It has no axioms.py or axioms.txt.".to_owned());
        }
        let axioms = axioms_file
            .and_then(|file| axioms::check(&file, self.patience.timeout, self.page, &mut notes));
        let report = self.let_play(agents.first(), home, &held, &mut notes)?;
        let play =
            report.map(|report| Play { mark: self.scale.mark(report.agents[0].mean), report });
        let total = play.as_ref().map(|play| self.total(play, axioms.as_ref()));
        let scratch_name = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        let notes = notes.iter().map(|note| printable(&note.replace(&scratch_name, ""))).collect();
        Ok(Graded { student: submission.student.clone(), play, axioms, total, notes })
    }

    /// Builds the agent and lets it play. Gives `None` if it could not be run for a reason that may
    /// not be the student's fault, such as a missing compiler.
    fn let_play(
        &self,
        agent: Option<&AgentFile>,
        home: &Path,
        held: &str,
        notes: &mut Vec<String>,
    ) -> Result<Option<Report>> {
        let sitting = Sitting { examiner: self, notes };
        let kind = match (self.run, agent) {
            (Some(command), _) => ProgramKind::Shell(command.to_owned()),
            (None, None) => return sitting.forfeit_all(format!("had no agent: it holds {held}")),
            (None, Some(agent)) => {
                if let Some(tool) = build::missing_tool(agent.language) {
                    return sitting.leave_ungraded(format!("{tool} does not run on this computer"));
                }
                match build::build(agent, home) {
                    Ok(kind) => kind,
                    Err(cause) => {
                        return sitting.forfeit_all(format!("could not be built: {cause}"));
                    }
                }
            }
        };
        sitting.play_all(&Program {
            kind,
            folder: Some(home.to_owned()),
            is_quiet: true,
            enclosure: None,
        })
    }

    fn total(&self, play: &Play, axioms: Option<&AxiomReport>) -> f64 {
        let share = f64::from(self.axioms_share) / 100.0;
        let for_axioms = axioms.map_or(0.0, |report| report.mark as f64);
        to_tenths(share * for_axioms + (1.0 - share) * play.mark)
    }
}

/// Where several different files could be this thing, says that the first was taken.
fn say_which<'a>(
    thing: &str,
    mut files: impl Iterator<Item = &'a PathBuf>,
    folder: &Path,
) -> Option<String> {
    let taken = files.next()?;
    let others = files.filter(|other| read_source(other) != read_source(taken));
    let others = listed(others.take(MOST_FILES_NAMED).map(|file| within(folder, file)), "or");
    let taken = within(folder, taken);
    (!others.is_empty()).then(|| format!("{taken} was taken as {thing}, and not {others}."))
}

fn say_contents(folder: &Path) -> String {
    let files = workspace::files_in(folder);
    let more = (files.len() > MOST_FILES_NAMED).then(|| "more".to_owned());
    let names = files.iter().take(MOST_FILES_NAMED).map(|file| within(folder, file));
    if files.is_empty() { "nothing".to_owned() } else { listed(names.chain(more), "and") }
}

fn within(folder: &Path, file: &Path) -> String {
    file.strip_prefix(folder).unwrap_or(file).display().to_string().replace('\\', "/")
}
