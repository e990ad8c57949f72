//! TELL and ASK.

use std::{collections::BTreeMap, ffi::CString, sync::Mutex};

use pyo3::{exceptions::PyUserWarning, prelude::*, types::PyType};
use wumpus::textbook;

use crate::refused;

/// A set of sentences of propositional logic, over any symbols.
#[pyclass(module = "wumpus_world")]
pub struct KnowledgeBase(Mutex<textbook::KnowledgeBase>);

impl KnowledgeBase {
    /// Other threads may run meanwhile. A name that may be misspelt is a Python warning.
    fn with<T: Send>(
        &self,
        python: Python,
        work: impl FnOnce(&mut textbook::KnowledgeBase) -> Result<T, wumpus::Error> + Send,
    ) -> PyResult<T> {
        let locked = || self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        warn_and_give(python, python.detach(|| with_warnings(&mut locked(), work)))
    }
}

type Worked<T> = (Result<T, wumpus::Error>, Vec<String>);

fn with_warnings<T>(
    kb: &mut textbook::KnowledgeBase,
    work: impl FnOnce(&mut textbook::KnowledgeBase) -> Result<T, wumpus::Error>,
) -> Worked<T> {
    let known = kb.warnings().len();
    (work(kb), kb.warnings()[known..].to_vec())
}

fn warn_and_give<T>(python: Python, (result, warnings): Worked<T>) -> PyResult<T> {
    for warning in warnings {
        PyErr::warn(python, &python.get_type::<PyUserWarning>(), &CString::new(warning)?, 1)?;
    }
    result.map_err(refused)
}

#[pymethods]
impl KnowledgeBase {
    #[new]
    fn new() -> Self {
        Self(Mutex::default())
    }

    /// Adds a sentence such as "B11 <=> (P12 | P21)", or several with a line each.
    fn tell(&self, python: Python, sentence: &str) -> PyResult<()> {
        let tell = |kb: &mut textbook::KnowledgeBase| {
            kb.tell(sentence).map_err(|error| error.quoting(sentence))
        };
        // A short sentence takes less time to tell than it takes to let other threads run.
        let at_once = self
            .0
            .try_lock()
            .ok()
            .filter(|_| sentence.len() < 1000)
            .map(|mut kb| with_warnings(&mut kb, tell));
        at_once.map_or_else(|| self.with(python, tell), |worked| warn_and_give(python, worked))
    }

    /// Whether the sentence is entailed. False means only "not entailed".
    fn ask(&self, python: Python, sentence: &str) -> PyResult<bool> {
        self.with(python, |kb| kb.ask(sentence).map_err(|error| error.quoting(sentence)))
    }

    /// A value for each symbol that makes all the sentences true, and this one too; or None.
    #[pyo3(signature = (sentence = None))]
    fn model(
        &self,
        python: Python,
        sentence: Option<&str>,
    ) -> PyResult<Option<BTreeMap<String, bool>>> {
        let sentence = sentence.unwrap_or("true");
        self.with(python, |kb| kb.model_with(sentence).map_err(|error| error.quoting(sentence)))
    }

    /// Another knowledge base with the same sentences. Telling one does not change the other.
    fn copy(&self, python: Python) -> PyResult<Self> {
        self.with(python, |kb| Ok(Self(kb.clone().into())))
    }

    fn __copy__(&self, python: Python) -> PyResult<Self> {
        self.copy(python)
    }

    fn __deepcopy__(&self, python: Python, _memo: &Bound<PyAny>) -> PyResult<Self> {
        self.copy(python)
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyType>, (), String)> {
        Ok((python.get_type::<Self>(), (), self.__str__(python)?))
    }

    /// It gives no warnings, since they were given when the sentences were told.
    fn __setstate__(&self, sentences: &str) -> PyResult<()> {
        let restored = textbook::KnowledgeBase::from_printed(sentences).map_err(refused)?;
        *self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) = restored;
        Ok(())
    }

    /// Its sentences, a line each, as `tell` reads them.
    fn __str__(&self, python: Python) -> PyResult<String> {
        self.with(python, |kb| Ok(kb.to_string()))
    }

    fn __repr__(&self, python: Python) -> PyResult<String> {
        self.with(python, |kb| Ok(format!("<{kb:?}>")))
    }
}
