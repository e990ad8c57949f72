//! Finds a student's axioms, and checks them as `wumpus axioms` does.

use std::{path::Path, time::Duration};

use anyhow::Result;

use super::workspace::{files_in, first_name};
use crate::{
    axiom_check::{AxiomReport, USUAL_STEPS},
    cli::{
        logic::read_sentences,
        programs::{Program, ProgramKind, PythonStyle, run_to_end},
    },
    grid::Size,
};

/// The report on `axioms.py`, which prints the sentences, or else on `axioms.txt`, if there is
/// either. The one beside the agent comes first.
pub fn check(
    folder: &Path,
    agents_folder: &Path,
    timeout: Duration,
    page: &str,
) -> Option<Result<AxiomReport>> {
    let rank = |file: &Path| {
        let name = first_name(file).0.to_lowercase();
        let kind = ["axioms.py", "axioms.txt"].iter().position(|&known| known == name)?;
        // Of two with one name, the agent imports that which has no number.
        Some((file.parent() != Some(agents_folder), kind, file.iter().count(), first_name(file).1))
    };
    let ranked = files_in(folder).into_iter().filter_map(|file| Some((rank(&file)?, file)));
    let ((_, kind, ..), file) = ranked.min()?;
    let sentences = if kind == 0 { printed_by(&file, timeout) } else { read_sentences(&file) };
    Some(
        sentences.and_then(|text| Ok(AxiomReport::of(&text, Size::new(4, 4)?, USUAL_STEPS, page)?)),
    )
}

fn printed_by(file: &Path, timeout: Duration) -> Result<String> {
    let program = Program {
        kind: ProgramKind::Python(
            PythonStyle::Protocol,
            file.file_name().unwrap_or_default().into(),
        ),
        folder: file.parent().map(Path::to_owned),
        is_quiet: true,
    };
    Ok(String::from_utf8_lossy(&run_to_end(program.command(), timeout)?).into_owned())
}
