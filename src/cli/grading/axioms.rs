//! Marks a submission's axioms: each file that could hold them is checked as `wumpus axioms` does.

use std::{sync::mpsc, thread};

use anyhow::{Context, Result};

use super::{
    agent_file::Language,
    blame, build,
    examiner::Examiner,
    files::{OwnFile, axioms_among, has_new_at, own_work_first},
    games::MOST_TIMEOUTS,
    readings::{Deadline, Part, Reading},
    ways::Way,
    workspace::Workspace,
};
use crate::{
    cli::programs::{ProgramKind, PythonStyle, run_to_end},
    course::axiom_check::AxiomReport,
    words::listed,
    world::grid::Size,
};

pub fn mark(
    examiner: &Examiner,
    work: &Workspace,
    deadline: Deadline,
) -> Result<Part<AxiomReport>> {
    let (mut part, files) = (Part::default(), own_work_first(axioms_among(&work.files)));
    let is_own_work = files.iter().any(|file| !file.is_handout);
    let ways = files.iter().flat_map(|&file| Way::all(Some(file), &work.files));
    let mut ways: Vec<Way> = ways.filter(Way::is_new(&work.files)).collect();
    part.limit(&mut ways);
    for (place, way) in ways.iter().enumerate() {
        part.readings.extend(readings_of(examiner, work, way, deadline.share(ways.len() - place))?);
    }
    let may_hold_them = |file: &&OwnFile| {
        let is_named_so = file.name().to_lowercase().contains("axiom");
        let has_sentences =
            ["<=>", "&lt;=&gt;", "<->", "⇔", "↔"].iter().any(|it| file.text.contains(it));
        match is_own_work {
            true => file.ending() == "ipynb" && has_new_at(file),
            false => {
                (is_named_so || has_sentences) && !file.is_handout && file.name() != "handout.md"
            }
        }
    };
    let others = listed(work.files.iter().filter(may_hold_them).take(3).map(OwnFile::shown), "or");
    if !others.is_empty() {
        part.doubts.push(format!("The axioms may be in {others}, which could not be checked."));
    }
    Ok(part)
}

/// A program's axioms are what it prints. If that falls short, its `new_at` may still be right, as
/// when the printing was removed or a debugging line was left in.
fn readings_of(
    examiner: &Examiner,
    work: &Workspace,
    way: &Way,
    deadline: Deadline,
) -> Result<Vec<Reading<AxiomReport>>> {
    let file = way.program.context("no file of axioms was chosen")?;
    let print = |kind, name| printed(examiner, work, way, kind, name, deadline);
    let mut first = match file.ending() == "py" {
        true => print(ProgramKind::Python(PythonStyle::Protocol, file.name().into()), way.name())?,
        false => checked(Reading::new(way.name()), file.text.clone(), examiner.page, deadline),
    };
    if first.mark < 100.0
        && file.ending() == "txt"
        && file.text.contains(char::REPLACEMENT_CHARACTER)
    {
        first
            .doubts
            .push(format!("{} is not in UTF-8, so some of its signs were lost.", way.name()));
    } else if first.mark < 100.0 && has_new_at(file) {
        let second =
            print(ProgramKind::NewAt(file.name().into()), "what its new_at returns".into())?;
        if second.mark > first.mark {
            first.way = format!("what {} prints", way.name());
            return Ok(vec![first, second]);
        }
    } else if let Some(report) = &first.report {
        let mark = report.mark_if_unread_lines_are_not_sentences() as f64;
        if mark != first.mark {
            let name =
                format!("{}, if the lines that cannot be read are only remarks,", way.name());
            return Ok(vec![first, Reading { mark, ..Reading::new(name) }]);
        }
    }
    Ok(vec![first])
}

fn printed(
    examiner: &Examiner,
    work: &Workspace,
    way: &Way,
    kind: ProgramKind,
    name: String,
    deadline: Deadline,
) -> Result<Reading<AxiomReport>> {
    let (mut reading, copy) = (Reading::new(name), examiner.copy(work, way)?);
    if let Some(tool) = build::missing_tool(Language::Python(PythonStyle::Protocol), &copy) {
        reading
            .doubts
            .push(format!("It could not be run, as {tool} does not run on this computer."));
        return Ok(reading);
    }
    let timeout = (examiner.patience.timeout * MOST_TIMEOUTS).min(deadline.left());
    match run_to_end(copy.program(kind).command()?, timeout) {
        Ok(text) => {
            let text = String::from_utf8_lossy(&text).into_owned();
            reading = checked(reading, text, examiner.page, deadline);
        }
        Err(cause) => {
            let failure = format!("{} failed: {cause}", way.name());
            match blame::other_cause_of_crash(&cause.to_string()) {
                Some(other) => reading.doubts.push(format!("{failure}; {other}.")),
                None => reading.notes.push(format!("{failure}.")),
            }
        }
    }
    copy.hide_path_in(&mut reading);
    Ok(reading)
}

/// The check runs on a thread of its own, so that sentences which are very hard to judge cannot hold
/// up the class. That thread is left to itself if it does not end in time.
fn checked(
    mut reading: Reading<AxiomReport>,
    text: String,
    page: &str,
    deadline: Deadline,
) -> Reading<AxiomReport> {
    let ((sender, report), page) = (mpsc::channel(), page.to_owned());
    let check = move || AxiomReport::of_readable_lines(&text, Size::new(4, 4)?, None, &page);
    thread::spawn(move || sender.send(check()).is_ok());
    let report = report.recv_timeout(deadline.left()).ok().context("the time limit came first");
    match report.and_then(|report| Ok(report?)) {
        Ok(report) => {
            reading.notes.extend(report.trouble());
            Reading { mark: report.mark as f64, report: Some(report), ..reading }
        }
        Err(cause) => {
            reading.doubts.push(format!("Its axioms could not be checked: {cause}."));
            reading
        }
    }
}
