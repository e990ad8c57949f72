//! Grades one submission: finds its agent, builds it, lets it play, and checks its axioms.

use std::path::Path;

use anyhow::{Context, Result};

use super::{
    agent_file::AgentFile,
    axioms, build,
    download::{Student, Submission},
    scale::{Scale, to_tenths},
    workspace,
};
use crate::{
    arena::{Contest, Report, Round, Standings},
    axiom_check::AxiomReport,
    cli::programs::{FLOODED, Guest, Patience, Program, ProgramKind},
    narrate::words::{counted, listed, printable},
};

/// Each hang costs the whole timeout, so after this number the other games are forfeited unplayed.
const MOST_HANGS: usize = 3;
/// So are those of a program that has not answered once in this number of games. They are enough
/// that a crash on some first percept is not taken for one on all.
const MOST_SILENT_GAMES: u64 = 30;
const MOST_FILES_NAMED: usize = 5;

/// What is the same for every submission.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub contest: &'a Contest,
    pub patience: &'a Patience,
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

/// Why an agent does not play.
enum Obstacle {
    /// This says what it did, as the cause of a forfeit does.
    Students(String),
    MissingTool(String),
}

impl Examiner<'_> {
    /// Whatever the submission does, it gets a result. An error is the contest's own.
    pub fn grade(&self, submission: &Submission) -> Result<Graded> {
        let scratch = tempfile::tempdir_in(self.scratch).context("cannot make a scratch folder")?;
        // Python names its files by their real paths, and those are to be cut from the notes.
        let folder =
            &if cfg!(unix) { scratch.path().canonicalize()? } else { scratch.path().into() };
        let mut notes = workspace::lay_out(submission, folder);
        let agents = if self.run.is_some() { Vec::new() } else { AgentFile::all_in(folder) };
        let home = agents.first().and_then(|agent| agent.path.parent()).unwrap_or(folder);
        notes.extend(say_which(&agents, folder));
        let held = say_contents(folder);
        if let Err(cause) = workspace::restore_names(folder) {
            notes.push(format!("A renamed file could not be given its first name: {cause}."));
        }
        if let Some(course_files) = self.course_files {
            workspace::copy_missing(course_files, home)
                .context("cannot copy the files of --with")?;
        }
        let axioms = self.check_axioms(folder, home, &mut notes);
        let program = self.admit(agents.first(), home, &held);
        let play = match program {
            Err(Obstacle::MissingTool(tool)) => {
                notes.push(format!("It was not graded, as {tool} does not run on this computer."));
                None
            }
            Err(Obstacle::Students(cause)) => Some(self.play(Err(cause), false, &mut notes)?),
            Ok(program) => Some(self.play(Ok(&program), false, &mut notes)?),
        };
        let (share, earned) =
            (f64::from(self.axioms_share), axioms.as_ref().map_or(0, |of| of.mark));
        let total =
            |play: &Play| to_tenths((share * earned as f64 + (100.0 - share) * play.mark) / 100.0);
        let scratch_name = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        let notes = notes.iter().map(|note| printable(&note.replace(&scratch_name, ""))).collect();
        let (student, total) = (submission.student.clone(), play.as_ref().map(total));
        Ok(Graded { student, play, axioms, total, notes })
    }

    fn check_axioms(
        &self,
        folder: &Path,
        home: &Path,
        notes: &mut Vec<String>,
    ) -> Option<AxiomReport> {
        match axioms::check(folder, home, self.patience.timeout, self.page) {
            Some(Ok(report)) => return Some(report),
            Some(Err(cause)) => notes.push(format!("Its axioms could not be checked: {cause}.")),
            None if self.axioms_share > 0 => {
                notes.push("It has no axioms.py or axioms.txt.".into())
            }
            None => {}
        }
        None
    }

    fn admit(
        &self,
        agent: Option<&AgentFile>,
        home: &Path,
        held: &str,
    ) -> Result<Program, Obstacle> {
        let kind = match (self.run, agent) {
            (Some(command), _) => ProgramKind::Shell(command.to_owned()),
            (None, None) => {
                return Err(Obstacle::Students(format!("had no agent: it holds {held}")));
            }
            (None, Some(agent)) => match build::missing_tool(agent.language) {
                Some(tool) => return Err(Obstacle::MissingTool(tool)),
                None => build::build(agent, home)
                    .map_err(|cause| Obstacle::Students(format!("could not be built: {cause}")))?,
            },
        };
        Ok(Program { kind, folder: Some(home.to_owned()), is_quiet: true })
    }

    /// An agent that gives too many answers is out of step from then on. So it plays again, with a
    /// process for each game, where it is not told of the end and its extra answers can be counted.
    fn play(
        &self,
        program: Result<&Program, String>,
        is_apart: bool,
        notes: &mut Vec<String>,
    ) -> Result<Play> {
        let contest = self.contest;
        let mut guest = program.as_ref().ok().map(|program| Guest::new(program, self.patience));
        // Once the agent cannot go on, this is the cause that forfeits its other games.
        let mut given_up = program.clone().err();
        let mut standings = Standings::new(vec!["Your agent".to_owned()], contest);
        for index in 0..contest.games() {
            let mut round = Round::play(contest, index, &[])?;
            let mut game = round.guest_game()?;
            if let (Some(guest), None) = (&mut guest, &given_up) {
                let played =
                    if is_apart { guest.play_moves(&mut game) } else { guest.play(&mut game) };
                if is_apart {
                    guest.dismiss();
                    if std::mem::take(&mut guest.has_overanswered) {
                        game = round.guest_game()?;
                        game.forfeit(FLOODED);
                    }
                } else if guest.has_overanswered {
                    break;
                }
                given_up = match played {
                    Err(cause) => Some(format!("could not be started: {cause:#}")),
                    Ok(()) => why_give_up(guest, index + 1),
                };
            }
            if let Some(cause) = given_up.as_ref().filter(|_| !game.is_over()) {
                game.forfeit(cause);
            }
            round.enter(0, game.result());
            standings.add(&round.results);
        }
        if let Some(guest) = &mut guest {
            guest.dismiss();
            if guest.has_overanswered && !is_apart {
                notes.push(
                    "It gave answers that were not asked for, so it was started afresh for each game."
                        .to_owned(),
                );
                return self.play(program, true, notes);
            }
        }
        let report = standings.guest_report(contest, self.page)?;
        let agent = &report.agents[0];
        let causes = agent.forfeit_causes.first().into_iter().map(|(cause, _)| cause);
        let mut causes: Vec<_> =
            causes.chain(&given_up).map(|cause| format!("it {cause}")).collect();
        causes.dedup();
        if agent.forfeits > 0 {
            notes.push(format!("{} forfeited: {}.", agent.forfeits, causes.join("; then ")));
        }
        notes.extend(guest.iter().flat_map(|guest| guest.warnings.clone()));
        notes.extend(crate::arena::unread_beliefs(agent.unread_beliefs));
        if agent.unsound > 0 {
            notes.push(format!("A belief did not follow in {}.", counted(agent.unsound, "game")));
        }
        Ok(Play { mark: self.scale.mark(agent.mean), report })
    }
}

fn why_give_up(guest: &Guest, games: u64) -> Option<String> {
    if guest.hangs >= MOST_HANGS {
        return Some(format!("was given up, having hung in {MOST_HANGS} games"));
    }
    (!guest.has_answered && games == MOST_SILENT_GAMES)
        .then(|| format!("was given up, having given no answer in {MOST_SILENT_GAMES} games"))
}

/// Where several files could be the agent, says which was taken.
fn say_which(agents: &[AgentFile], folder: &Path) -> Option<String> {
    let (taken, others) = agents.split_first()?;
    let others = others.iter().filter(|other| other.source != taken.source);
    let others = listed(others.take(MOST_FILES_NAMED).map(|file| within(folder, &file.path)), "or");
    let taken = within(folder, &taken.path);
    (!others.is_empty()).then(|| format!("{taken} was taken as the agent, and not {others}."))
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
