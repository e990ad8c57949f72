//! Marks a submission's play: each file that could be its agent is built, and plays the caves.

use std::collections::HashSet;

use anyhow::Result;

use super::{
    agent_file::AgentFile,
    axioms, blame,
    build::{self, COMPILING},
    examiner::Examiner,
    files::{OwnFile, own_work_first},
    games::Sitting,
    readings::{Deadline, MOST_READINGS, Part, Reading},
    workspace::{Choices, Workspace, product},
};
use crate::{arena::Report, cli::programs::ProgramKind, narrate::words::listed};

const MOST_FILES_NAMED: usize = 5;

/// One way to run a submission. With no agent, the lecturer's command is run.
struct Way<'a> {
    agent: Option<AgentFile<'a>>,
    choices: Choices<'a>,
    name: String,
}

pub fn mark(examiner: &Examiner, work: &Workspace, deadline: Deadline) -> Result<Part<Report>> {
    let mut part = Part::default();
    let run_all = |mut ways: Vec<Way>, part: &mut Part<Report>| -> Result<()> {
        part.limit(&mut ways);
        for (place, way) in ways.iter().enumerate() {
            part.readings.extend(run(examiner, work, way, deadline.share(ways.len() - place))?);
        }
        Ok(())
    };
    if examiner.run.is_some() && work.files.iter().any(|it| it.is_handout || it.may_be_a_program())
    {
        let versions = work.versions_for(None, MOST_READINGS + 1);
        run_all(named_ways(None, versions), &mut part)?;
        return Ok(part);
    }

    let found = AgentFile::all_in(&work.files);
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
    let mut seen = HashSet::new();
    let ways = agents.iter().flat_map(|agent| ways_of(work, agent));
    let ways: Vec<Way> = ways.filter(|way| seen.insert(all_that_runs(work, way))).collect();
    run_all(ways, &mut part)?;
    if part.readings.is_empty() {
        let sitting = Sitting::new(examiner, "no agent".to_owned(), deadline);
        part.readings
            .push(sitting.forfeit_all(format!("had no agent: it holds {}", names(&work.files)))?);
    }

    // What was not run may be the real work. That is likely if nothing of the student's own played.
    let has_played = |it: &Reading<Report>| it.report.as_ref().is_some_and(has_finished_a_game);
    let has_working_agent = is_own_work && part.readings.iter().any(has_played);
    let was_run = |file: &OwnFile| {
        let tried = if is_own_work { &own } else { &agents };
        tried.iter().any(|agent| agent.file.path == file.path)
    };
    let axioms = axioms::all_in(&work.files);
    let is_used = |file: &OwnFile| {
        let users = agents.iter().map(|agent| agent.file).chain(axioms.iter().copied());
        let users: Vec<_> = if is_own_work { work.files.iter().collect() } else { users.collect() };
        users.iter().any(|user| user.is_source() && !user.is_handout && user.uses(file))
    };
    let may_be_the_work = |file: &&OwnFile| match has_working_agent {
        true => file.ending() == "ipynb" && file.looks_like_an_agent(),
        false => {
            let is_axioms = axioms.iter().any(|axioms| axioms.path == file.path);
            let is_a_test = file.is_test() && !file.looks_like_an_agent();
            file.may_be_a_program() && !is_a_test && !was_run(file) && !is_used(file) && !is_axioms
        }
    };
    let others: Vec<OwnFile> = work.files.iter().filter(may_be_the_work).cloned().collect();
    if !others.is_empty() {
        part.doubts.push(format!(
            "The agent may be in {}, which could not be run as one.",
            names(&others)
        ));
    }
    Ok(part)
}

fn has_finished_a_game(report: &Report) -> bool {
    report.agents[0].forfeits < report.agents[0].games
}

fn names(files: &[OwnFile]) -> String {
    let more = (files.len() > MOST_FILES_NAMED).then(|| "more".to_owned());
    let names = files.iter().take(MOST_FILES_NAMED).map(OwnFile::shown);
    if files.is_empty() { "nothing".to_owned() } else { listed(names.chain(more), "and") }
}

/// An agent can be run with each version of the files beside it. One that imports `axioms`, and has
/// no such file of the student's own beside it, can be run with each of their files of axioms.
fn ways_of<'a>(work: &'a Workspace, agent: &AgentFile<'a>) -> Vec<Way<'a>> {
    let (file, most) = (agent.file, MOST_READINGS + 1);
    let mut versions = work.versions_for(Some(file), most);
    let usual = file.folder().join("axioms.py");
    let has_own = work.files.iter().any(|other| other.meant == usual && !other.is_handout);
    let mut importable = own_work_first(axioms::all_in(&work.files));
    importable.retain(|it| it.ending() == "py" && !it.imports("axioms") && it.path != file.path);
    if file.imports("axioms") && !has_own && !importable.is_empty() {
        versions = product(versions, &importable, &usual, most);
    }
    named_ways(Some(*agent), versions)
}

/// Each way is named by its agent, and by the files in which it differs from the other ways.
fn named_ways<'a>(agent: Option<AgentFile<'a>>, versions: Vec<Choices<'a>>) -> Vec<Way<'a>> {
    let way = |choices: &Choices<'a>| {
        let is_in_all = |file: &OwnFile| {
            versions.iter().all(|other| other.iter().any(|(it, _)| it.path == file.path))
        };
        let own = choices.iter().filter(|(file, _)| !is_in_all(file)).map(|(file, _)| file.shown());
        let (own, mut choices) = (listed(own, "and"), choices.clone());
        choices.extend(agent.map(|agent| (agent.file, agent.file.meant.clone())));
        let main = agent.map_or("the command".to_owned(), |agent| agent.file.shown());
        Way {
            agent,
            choices,
            name: if own.is_empty() { main } else { format!("{main} with {own}") },
        }
    };
    versions.iter().map(way).collect()
}

/// The agent's text, and those of the files that it can use. Two ways that agree in these are one.
fn all_that_runs<'a>(work: &'a Workspace, way: &Way<'a>) -> Vec<&'a str> {
    let Some(AgentFile { file: main, .. }) = way.agent else { return Vec::new() };
    let is_replaced = |file: &OwnFile| way.choices.iter().any(|(_, place)| *place == file.meant);
    let beside =
        work.files.iter().filter(|it| it.path.starts_with(main.folder()) && !is_replaced(it));
    let others = beside.chain(way.choices.iter().map(|&(file, _)| file));
    let mut texts: Vec<&str> = others.filter(|it| it.is_source()).map(|it| &*it.text).collect();
    texts.sort_unstable();
    texts.dedup();
    texts.insert(0, &main.text);
    texts
}

/// Whether a file that is not plainly an agent makes a move when it is run as one.
fn plays(
    examiner: &Examiner,
    work: &Workspace,
    agent: &AgentFile,
    deadline: Deadline,
) -> Result<bool> {
    let way = &ways_of(work, agent)[0];
    let copy = examiner.copy(work, agent.file.folder(), &way.choices)?;
    let Ok(kind) = build::build(agent, &copy, COMPILING.min(deadline.left())) else {
        return Ok(false);
    };
    Sitting::new(examiner, String::new(), deadline).makes_a_move(&copy.program(kind))
}

fn run(
    examiner: &Examiner,
    work: &Workspace,
    way: &Way,
    deadline: Deadline,
) -> Result<Vec<Reading<Report>>> {
    let home = way.agent.map_or_else(|| work.top_of_work(), |agent| agent.file.folder().into());
    let copy = examiner.copy(work, &home, &way.choices)?;
    let mut sitting = Sitting::new(examiner, way.name.clone(), deadline);
    let kind = match &way.agent {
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
