//! Marks a submission's play: each file that could be its agent is built, and plays the caves.

use anyhow::Result;

use super::{
    agent_file::AgentFile,
    blame,
    build::{self, COMPILING},
    examiner::Examiner,
    files::{OwnFile, axioms_among, own_work_first},
    games::Sitting,
    readings::{Deadline, Part, Reading},
    ways::Way,
    workspace::Workspace,
};
use crate::{cli::programs::ProgramKind, course::arena::Report, words::listed};

const MOST_FILES_NAMED: usize = 5;

pub fn mark(examiner: &Examiner, work: &Workspace, deadline: Deadline) -> Result<Part<Report>> {
    let files = &work.files;
    let run_all = |mut ways: Vec<(Option<AgentFile>, Way)>| -> Result<Part<Report>> {
        let mut part = Part::default();
        part.limit(&mut ways);
        for (place, (agent, way)) in ways.iter().enumerate() {
            let deadline = deadline.share(ways.len() - place);
            part.readings.extend(run(examiner, work, agent.as_ref(), way, deadline)?);
        }
        Ok(part)
    };
    if examiner.run.is_some() && files.iter().any(|it| it.is_handout || it.may_be_a_program()) {
        return run_all(Way::all(None, files).into_iter().map(|way| (None, way)).collect());
    }

    let found = AgentFile::all_in(files);
    let (handouts, own): (Vec<AgentFile>, Vec<_>) = found.iter().partition(|it| it.file.is_handout);
    let mut agents = Vec::new();
    for agent in &own {
        if agent.is_evident || plays(examiner, work, agent, deadline.share(own.len() + 1))? {
            agents.push(*agent);
        }
    }
    let is_own_work = !agents.is_empty();
    if !is_own_work {
        agents = if handouts.is_empty() { own.clone() } else { handouts };
    }
    let ways = agents.iter().flat_map(|&agent| {
        ways_of(agent.file, files).into_iter().map(move |way| (Some(agent), way))
    });
    let mut is_new = Way::is_new(files);
    let mut part = run_all(ways.filter(|(_, way)| is_new(way)).collect())?;

    if !is_own_work && !agents.is_empty() && agents.iter().all(|it| it.file.is_handout) {
        let note = "The agent is one that was handed out, unchanged.";
        part.readings.iter_mut().for_each(|reading| reading.notes.push(note.to_owned()));
    }
    // Where all is seen, an agent can have our own agents find its moves.
    let asks_ours =
        |file: &&OwnFile| [".suggest(", ".solve()"].iter().any(|call| file.text.contains(call));
    let askers: Vec<&OwnFile> =
        files.iter().filter(|file| file.is_source() && !file.is_test()).filter(asks_ours).collect();
    if !examiner.contest.game().is_explored && !askers.is_empty() {
        let names = names(&askers);
        part.doubts.push(format!(
            "Our own agents may be playing for it: see suggest or solve in {names}."
        ));
    }

    let has_played = |it: &Reading<Report>| it.report.as_ref().is_some_and(has_finished_a_game);
    let others = match is_own_work && part.readings.iter().any(has_played) {
        true => other_agents(files),
        false => other_programs(files, if is_own_work { &own } else { &agents }),
    };
    if !others.is_empty() {
        part.doubts
            .push(format!("The agent may be in {}, which cannot be run as one.", names(&others)));
    } else if part.readings.is_empty() && work.unopened.is_empty() {
        let cause = format!("had no agent: it holds {}", names(&Vec::from_iter(files)));
        part.readings.push(Sitting::new(examiner, String::new(), deadline).forfeit_all(cause)?);
    }
    Ok(part)
}

fn has_finished_a_game(report: &Report) -> bool {
    report.agents[0].forfeits < report.agents[0].games
}

/// Beside an agent that works, these may be the real one: a notebook, or one in another language.
fn other_agents(files: &[OwnFile]) -> Vec<&OwnFile> {
    let is_other = |file: &&OwnFile| !file.is_source() && !file.is_document() && !file.is_handout;
    files.iter().filter(is_other).filter(|file| file.looks_like_an_agent()).collect()
}

/// Where nothing of the student's own has played, any program whose part is not known may be the agent.
fn other_programs<'a>(files: &'a [OwnFile], tried: &[AgentFile<'a>]) -> Vec<&'a OwnFile> {
    let mut known: Vec<&OwnFile> =
        tried.iter().map(|it| it.file).chain(axioms_among(files)).collect();
    let mut others: Vec<&OwnFile> = files.iter().filter(|file| file.may_be_a_program()).collect();
    others.retain(|file| !file.is_test() || file.looks_like_an_agent());
    // Whatever a known file of the student's uses is known too.
    while let Some(user) = known.pop() {
        others.retain(|file| file.path != user.path);
        known.extend(others.extract_if(.., |file| !user.is_handout && user.uses(file)));
    }
    others
}

fn names(files: &[&OwnFile]) -> String {
    let more = (files.len() > MOST_FILES_NAMED).then(|| "more".to_owned());
    let names = files.iter().take(MOST_FILES_NAMED).map(|file| file.shown());
    if files.is_empty() { "nothing".to_owned() } else { listed(names.chain(more), "and") }
}

/// An agent that imports `axioms`, and has no such file of the student's own beside it, can be run
/// with each of their files of axioms.
fn ways_of<'a>(agent: &'a OwnFile, files: &'a [OwnFile]) -> Vec<Way<'a>> {
    let (ways, usual) = (Way::all(Some(agent), files), agent.folder().join("axioms.py"));
    let has_own = files.iter().any(|other| other.meant == usual && !other.is_handout);
    let mut importable = own_work_first(axioms_among(files));
    importable.retain(|it| it.ending() == "py" && !it.imports("axioms") && it.path != agent.path);
    match agent.imports("axioms") && !has_own && !importable.is_empty() {
        true => Way::with_each(&ways, &importable, &usual),
        false => ways,
    }
}

/// Whether a file that is not plainly an agent makes a move when it is run as one.
fn plays(
    examiner: &Examiner,
    work: &Workspace,
    agent: &AgentFile,
    deadline: Deadline,
) -> Result<bool> {
    let copy = examiner.copy(work, &ways_of(agent.file, &work.files)[0])?;
    let Ok(kind) = build::build(agent, &copy, COMPILING.min(deadline.left())) else {
        return Ok(false);
    };
    Sitting::new(examiner, String::new(), deadline).makes_a_move(&copy.program(kind))
}

/// With no agent, the lecturer's command is run.
fn run(
    examiner: &Examiner,
    work: &Workspace,
    agent: Option<&AgentFile>,
    way: &Way,
    deadline: Deadline,
) -> Result<Vec<Reading<Report>>> {
    let copy = examiner.copy(work, way)?;
    let mut sitting = Sitting::new(examiner, way.name(), deadline);
    let kind = match agent {
        None => Ok(ProgramKind::Shell(examiner.run.unwrap_or_default().to_owned())),
        Some(agent) => {
            if let Some(tool) = build::missing_tool(agent.language, &copy) {
                return Ok(vec![
                    sitting.leave_unplayed(format!("{tool} does not run on this computer")),
                ]);
            }
            build::build(agent, &copy, COMPILING.min(deadline.left()))
        }
    };
    let mut readings = match kind {
        Ok(kind) => sitting.play_all(&copy.program(kind))?,
        Err(cause) => {
            let cause = format!("could not be built: {cause}");
            sitting.doubt(&cause, blame::other_cause(&cause));
            vec![sitting.forfeit_all(cause)?]
        }
    };
    readings.iter_mut().for_each(|reading| copy.hide_path_in(reading));
    Ok(readings)
}
