//! `grade`: every submission of a class, on the same caves.

mod gradebook;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;

use self::gradebook::Graded;
use super::{
    contest_options::{ContestOptions, progress_bar},
    programs::{Guest, Program, ProgramKind, PythonStyle},
    say, say_aside,
};
use crate::{
    Agent,
    arena::{Contest, GuestGame, Round, Standings},
    narrate::words::{listed, printable},
};

/// Each hang costs the whole timeout, so after this number of hangs the other games are forfeited unplayed.
const MOST_HANGS: usize = 3;
/// So are those of a program that has not answered once in this number of games. They are enough that
/// a crash on some first percept is not taken for one on all.
const MOST_SILENT_GAMES: u64 = 30;

#[derive(Args)]
pub struct GradeCommand {
    /// A folder with a folder for each submission. Submissions are not sandboxed
    #[arg(value_name = "DIR")]
    class: PathBuf,
    /// Where to write gradebook.csv, and a page for each submission
    #[arg(long, value_name = "OUT")]
    out: PathBuf,
    /// What to run in each folder [default: its MyAI.py, agent.py, Agent.py or PyAgent.py]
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
        let folders = self.submissions()?;
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot make {}", self.out.display()))?;
        let progress = progress_bar(contest.games().saturating_mul(folders.len() as u64))?;
        let grade = |folder: &PathBuf| self.grade(folder, &contest, &progress);
        let reports: Vec<Graded> = self
            .options
            .threads()?
            .install(|| folders.par_iter().with_max_len(1).map(grade).collect::<Result<_>>())?;
        progress.finish_and_clear();
        gradebook::write(&self.out, &reports)
            .with_context(|| format!("cannot write in {}", self.out.display()))?;
        let is_current =
            |name: &str| reports.iter().any(|graded| graded.report.agents[0].name == name);
        for file in names_in(&self.out) {
            if file.strip_suffix(".html").is_some_and(|name| !is_current(name)) {
                say_aside!(
                    "warning: {} is left from before, and is not of this run",
                    printable(&file)
                );
            }
        }
        say!("{}", gradebook::summary(&reports));
        say!("The gradebook and a page for each submission are in {}.", self.out.display());
        Ok(())
    }

    fn submissions(&self) -> Result<Vec<PathBuf>> {
        let class = self.class.display();
        let entries =
            self.class.read_dir().with_context(|| format!("cannot read the folder {class}"))?;
        let (out, mut folders) = (self.out.canonicalize().ok(), Vec::new());
        for entry in entries {
            let path = entry?.path();
            let name = name_of(&path);
            if name.starts_with('.')
                || name == "__MACOSX"
                || path.canonicalize().ok() == out && out.is_some()
            {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else {
                say_aside!("skipped {}: a submission is a folder", printable(&name));
            }
        }
        ensure!(!folders.is_empty(), "{class} has no folder in it, and each submission is one");
        folders.sort();
        Ok(folders)
    }

    /// Whatever the submission does, it gets a report. An error is the contest's own.
    fn grade(&self, folder: &Path, contest: &Contest, progress: &ProgressBar) -> Result<Graded> {
        let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
        // Once the submission cannot go on, this holds the cause that forfeits its other games.
        let mut guest = self.admit(folder, scratch.path());
        let mut standings = Standings::new(vec![name_of(folder)], contest);
        let (mut is_given_up, mut unplayed) = (false, 0);
        for index in 0..contest.games() {
            let mut round = Round::play(contest, index, &[])?;
            let mut game = round.guest_game()?;
            unplayed += usize::from(is_given_up);
            if let Ok(playing) = &mut guest {
                if let Err(cause) = playing.play(&mut game) {
                    guest = Err(format!("could not be started: {cause:#}"));
                } else if playing.hangs == MOST_HANGS {
                    is_given_up = true;
                    guest = Err(format!("was given up, having hung in {MOST_HANGS} games"));
                } else if !playing.has_answered && index + 1 == MOST_SILENT_GAMES {
                    is_given_up = true;
                    guest = Err(format!(
                        "was given up, having given no answer in {MOST_SILENT_GAMES} games"
                    ));
                }
            }
            if let Err(cause) = &guest
                && !game.is_over()
            {
                game.forfeit(cause);
            }
            round.enter(0, game.result());
            standings.add(&round.results);
            progress.inc(1);
        }
        drop(guest);
        Ok(Graded { report: standings.guest_report(contest, &self.options.base)?, unplayed })
    }

    fn admit(&self, folder: &Path, scratch: &Path) -> Result<Guest, String> {
        let kind = self.run.clone().map(ProgramKind::Shell).or_else(|| {
            let is_there =
                |style: &PythonStyle| names_in(folder).contains(&style.usual_file().into());
            let style = PythonStyle::ALL.into_iter().find(is_there)?;
            Some(ProgramKind::Python(style, style.usual_file().into()))
        });
        let kind = kind.ok_or_else(|| {
            let found = listed(names_in(folder).iter().take(5), "and");
            let found = if found.is_empty() { "nothing" } else { &found };
            format!("had no MyAI.py, agent.py, Agent.py or PyAgent.py: its folder holds {found}")
        })?;
        copy(folder, scratch).map_err(|cause| format!("could not be copied: {cause}"))?;
        let program = Program { kind, folder: Some(scratch.to_owned()), is_quiet: true };
        Ok(Guest::new(&program, &self.options.patience))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.map(|entry| name_of(&entry.path())).collect();
    names.sort();
    names
}

/// Links to folders are left out, since they could lead in a circle.
fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    for entry in from.read_dir()? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            fs::create_dir(&target)?;
            copy(&entry.path(), &target)?;
        } else if entry.path().is_file() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}
