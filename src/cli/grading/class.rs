//! Grades many submissions side by side, and writes what the lecturer gets.

use anyhow::{Context, Result};

use super::{
    agent, axioms,
    examiner::Examiner,
    export::Export,
    files::STARTER,
    gradebook::{Gradebook, IMPORT},
    graded::Graded,
    readings::{Deadline, Part},
    submission::Submission,
    summary::{self, SummaryLine},
    workspace::Workspace,
};
use crate::{
    cli::{contest_options::progress_bar, csv_file::cannot_write, say},
    course::arena::AgentReport,
};
use std::{
    fs,
    path::Path,
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::Instant,
};

/// Where a class's results go. All of it is known to be writable before any game is played.
pub struct ClassFiles<'a> {
    pub out: &'a Path,
    pub gradebook: Gradebook,
    pub export: Option<Export>,
}

pub fn grade(
    examiner: Examiner,
    submissions: &[Submission],
    ClassFiles { out, mut gradebook, export }: ClassFiles,
    built_in: &[AgentReport],
    threads: usize,
) -> Result<()> {
    let to_compare = |name: &str, agent| SummaryLine::to_compare(name, agent, examiner.scale);
    // That starter explores by its percepts, so it says nothing of the other games.
    let starter =
        examiner.contest.game().is_explored.then(|| grade_starter(examiner)).transpose()?;
    let starter = starter.as_ref().and_then(|it| it.play.sure_report());
    let starter = starter.map(|it| to_compare("starter_agent.py", &it.agents[0]));
    let others: Vec<_> =
        built_in.iter().map(|agent| to_compare(&agent.name, agent)).chain(starter).collect();
    let (progress, mut results) =
        (progress_bar(submissions.len() as u64, "submissions")?, Vec::new());
    grade_each(examiner, submissions, threads, |place, graded| {
        gradebook.add(place, &graded)?;
        results.push((place, (SummaryLine::of(&graded), (graded.student.clone(), graded.total()))));
        progress.inc(1);
        Ok(())
    })?;
    progress.finish_and_clear();
    gradebook.save()?;
    results.sort_by_key(|&(place, _)| place);
    let (lines, totals): (Vec<_>, Vec<_>) = results.into_iter().map(|(_, result)| result).unzip();
    let mut endings =
        vec![format!("The gradebook and a page for each submission are in {}.", out.display())];
    if let Some(export) = export {
        let ((text, notes), file) = (export.filled(&totals)?, out.join(IMPORT));
        fs::write(&file, text).with_context(|| cannot_write(&file))?;
        endings.push(format!("Import {} into your platform.", file.display()));
        endings.extend(notes);
    }
    if lines.iter().all(SummaryLine::has_no_mark) {
        endings
            .push("Nobody earned a mark. Read the notes before you use these results.".to_owned());
    }
    if examiner.axioms_share == 0 && lines.iter().any(SummaryLine::has_axioms) {
        endings.push(
            "The axioms do not count in the total, unless you give --axioms-share.".to_owned(),
        );
    }
    endings.extend(summary::held(&lines));
    say!("{}\n{}", summary::table(&lines, &others, examiner.scale), endings.join("\n"));
    Ok(())
}

/// What a student gets for handing the Python starter in unchanged.
fn grade_starter(examiner: Examiner) -> Result<Graded> {
    let file = examiner.scratch.join("agent.py");
    fs::write(&file, STARTER)?;
    grade_submission(
        &Examiner { run: None, course_files: None, ..examiner },
        &Submission::whole(&file),
        |_| Ok(()),
    )
}

/// `keep` gets each result as soon as it is there, with its submission's place. The threads are not
/// rayon's, as one of those would take on another submission whenever it waited for the solver.
fn grade_each(
    examiner: Examiner,
    submissions: &[Submission],
    threads: usize,
    mut keep: impl FnMut(usize, Graded) -> Result<()>,
) -> Result<()> {
    let waiting = Mutex::new(submissions.iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                while let Some((place, submission)) = next()
                    && sender
                        .send((place, grade_submission(&examiner, submission, |_| Ok(()))))
                        .is_ok()
                {}
            });
        }
        results.into_iter().try_for_each(|(place, graded)| keep(place, graded?))
    })
}

/// Grades one submission. A broken submission still gets a result, so an error means that the
/// grading itself has failed. `so_far` is shown the result before the play, which takes longest.
pub fn grade_submission(
    examiner: &Examiner,
    submission: &Submission,
    so_far: impl FnOnce(&Graded) -> Result<()>,
) -> Result<Graded> {
    let deadline = Deadline(Instant::now() + examiner.time_limit);
    let mut graded = Graded::unfinished(submission, examiner.axioms_share);
    let work = Workspace::lay_out(submission, examiner.scratch, examiner.handouts)?;
    graded.axioms = axioms::mark(examiner, &work, deadline.share(2)).unwrap_or_else(Part::failed);
    graded.axioms.doubts.extend(work.unopened.iter().cloned());
    so_far(&graded)?;
    graded.play = agent::mark(examiner, &work, deadline).unwrap_or_else(Part::failed);
    graded.play.doubts.extend(work.unopened.iter().cloned());
    Ok(graded)
}
