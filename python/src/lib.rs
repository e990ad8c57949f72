//! The boundary to Python. It converts, and decides nothing.

mod episodes;
mod game;
mod knowledge_base;
mod picture;
mod record;
mod senses;
mod slippery;

use std::ffi::OsString;

use pyo3::{exceptions::PyValueError, prelude::*, types::PyDict};
use record::record;
use wumpus::{ErrorKind, Place, course::axiom_check::AxiomReport};

/// Every refusal is a `ValueError` that has a `kind` and a `place`, as an error has in JavaScript.
fn refusal(kind: ErrorKind, place: Option<Place>, cause: String) -> PyErr {
    let error = PyValueError::new_err(cause);
    let described = Python::attach(|python| {
        error.value(python).setattr("kind", record(python, kind)?)?;
        error.value(python).setattr("place", record(python, place)?)
    });
    described.err().unwrap_or(error)
}

fn refused(error: wumpus::Error) -> PyErr {
    refusal(error.kind(), error.place(), error.to_string())
}

/// The error to raise for an argument that will not do.
#[pyfunction]
fn invalid(cause: String) -> PyErr {
    refusal(ErrorKind::Invalid, None, cause)
}

/// Lends keyword arguments as the settings of a deal. One that is `None` is left out.
fn with_settings<T>(
    options: Option<&Bound<PyDict>>,
    deal: impl FnOnce(&[(&str, &str)]) -> Result<T, wumpus::Error>,
) -> PyResult<T> {
    // A chance has nine decimals, while a float such as 1/3 has more.
    let text = |key: &str, value: Bound<PyAny>| match value.extract::<f64>() {
        Ok(chance) if ["pits", "walls", "slip"].contains(&key) => format!("{chance:.9}"),
        _ => match value.cast::<PyDict>() {
            Ok(prices) => prices
                .iter()
                .map(|(name, price)| format!("{name} {price}"))
                .collect::<Vec<_>>()
                .join(","),
            Err(_) => value.to_string(),
        },
    };
    let given = options.into_iter().flatten().filter(|(_, value)| !value.is_none());
    let texts: Vec<_> =
        given.map(|(key, value)| (key.to_string(), text(&key.to_string(), value))).collect();
    let settings: Vec<_> =
        texts.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
    deal(&settings).map_err(refused)
}

/// Checks sentences, a line each, as `wumpus axioms --json` does. Without `steps`, a sentence that
/// is repeated at every time is continued, over games long enough to reach every case.
#[pyfunction]
#[pyo3(signature = (sentences, *, size = "4x4", steps = None))]
fn check_axioms(
    python: Python,
    sentences: &str,
    size: &str,
    steps: Option<usize>,
) -> PyResult<Py<PyAny>> {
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
    use super::{
        check_axioms,
        episodes::Episodes,
        game::{Game, open_game},
        invalid,
        knowledge_base::KnowledgeBase,
        run,
        slippery::{slippery_cave, transitions},
    };
}
