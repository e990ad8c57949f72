//! Finds a student's axioms, and checks them as `wumpus axioms` does.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;

use super::workspace::{copy_missing, files_in, name_and_version};
use crate::{
    axiom_check::AxiomReport,
    cli::{
        logic::read_sentences,
        programs::{Program, ProgramKind, PythonStyle, run_to_end},
    },
    grid::Size,
};

const USUAL_NAMES: [&str; 2] = ["axioms.py", "axioms.txt"];

fn is_program(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "py")
}

/// Finds `axioms.py`, which prints the sentences, or `axioms.txt`, or a file with a name that ends
/// so. One beside the agent comes first, then a program, and then the latest upload.
pub fn all_in(folder: &Path, agents_folder: &Path) -> Vec<PathBuf> {
    let name = |file: &Path| name_and_version(file).0.to_lowercase();
    let is_named_so = |file: &PathBuf| {
        USUAL_NAMES.iter().any(|usual| name(file).ends_with(usual))
            && !name(file).starts_with("test")
    };
    let mut files: Vec<_> = files_in(folder).into_iter().filter(is_named_so).collect();
    files.sort_by_cached_key(|file| {
        let is_elsewhere = file.parent() != Some(agents_folder);
        (is_elsewhere, !is_program(file), name(file).len(), Reverse(name_and_version(file).1))
    });
    files
}

/// Copies the student's axioms program into the agent's folder as `axioms.py`, unless that exists.
/// The agent imports it by that name, but it may have been handed in under another.
pub fn make_importable(file: &Path, agents_folder: &Path) {
    if is_program(file) {
        // If this fails, the agent's own error will say what it lacks.
        let _ = copy_missing(file, &agents_folder.join(USUAL_NAMES[0]));
    }
}

/// A line that cannot be read costs what a false one does, and is quoted in the notes.
pub fn check(
    file: &Path,
    timeout: Duration,
    page: &str,
    notes: &mut Vec<String>,
) -> Option<AxiomReport> {
    let checked = || {
        let text = if is_program(file) { printed_by(file, timeout) } else { read_sentences(file) }?;
        Ok(AxiomReport::of_readable_lines(&text, Size::new(4, 4)?, None, page)?)
    };
    let failed =
        |cause: anyhow::Error| notes.push(format!("Its axioms could not be checked: {cause}."));
    let report = checked().map_err(failed).ok()?;
    notes.extend(report.trouble());
    Some(report)
}

fn printed_by(file: &Path, timeout: Duration) -> Result<String> {
    let program = Program {
        kind: ProgramKind::Python(
            PythonStyle::Protocol,
            file.file_name().unwrap_or_default().into(),
        ),
        folder: file.parent().map(Path::to_owned),
        is_quiet: true,
        enclosure: None,
    };
    Ok(String::from_utf8_lossy(&run_to_end(program.command()?, timeout)?).into_owned())
}
