//! The boundary to Python. It converts, and decides nothing.

mod episodes;
mod game;
mod knowledge_base;
mod picture;
mod senses;

use std::ffi::OsString;

use pyo3::{exceptions::PyValueError, prelude::*, types::PyDict};
use wumpus::axiom_check::AxiomReport;

/// Every refusal is a `ValueError` with the crate's message.
fn refused(cause: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Lends keyword arguments as the settings of a deal. One that is `None` is left out.
fn with_settings<T>(
    options: Option<&Bound<PyDict>>,
    deal: impl FnOnce(&[(&str, &str)]) -> Result<T, wumpus::Error>,
) -> PyResult<T> {
    let given = options.into_iter().flatten().filter(|(_, value)| !value.is_none());
    let texts: Vec<_> = given.map(|(key, value)| (key.to_string(), value.to_string())).collect();
    let settings: Vec<_> =
        texts.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
    deal(&settings).map_err(refused)
}

/// Checks sentences about a game of `steps` actions, a line each, as `wumpus axioms --json` does.
#[pyfunction]
#[pyo3(signature = (sentences, *, size = "4x4", steps = 3))]
fn check_axioms(python: Python, sentences: &str, size: &str, steps: usize) -> PyResult<Py<PyAny>> {
    game::send(python, python.detach(|| AxiomReport::of(sentences, size.parse()?, steps, "")))
}

/// Runs the command line, and gives its exit code.
#[pyfunction]
fn run(python: Python, arguments: Vec<OsString>) -> u8 {
    python.detach(|| wumpus::cli::run(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{check_axioms, episodes::Episodes, game::Game, knowledge_base::KnowledgeBase, run};
}
