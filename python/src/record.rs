//! Converts between our data and Python's `Record`, which has the fields that the data has in JSON.

use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyList, PyType},
};
use serde_json::Value;

use crate::invalid;

pub fn empty_record(python: Python) -> PyResult<Bound<PyDict>> {
    static RECORD: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(RECORD.import(python, "wumpus_world._record", "Record")?.call0()?.cast_into()?)
}

pub fn record(python: Python, value: impl serde::Serialize) -> PyResult<Py<PyAny>> {
    converted(python, &serde_json::to_value(value).map_err(|cause| invalid(cause.to_string()))?)
}

fn converted(python: Python, value: &Value) -> PyResult<Py<PyAny>> {
    match value {
        Value::Null => Ok(python.None()),
        Value::Bool(truth) => truth.into_py_any(python),
        Value::Number(number) if number.is_f64() => number.as_f64().into_py_any(python),
        Value::Number(number) => number.as_i128().into_py_any(python),
        Value::String(text) => text.into_py_any(python),
        Value::Array(items) => {
            let items: PyResult<Vec<_>> =
                items.iter().map(|item| converted(python, item)).collect();
            PyList::new(python, items?)?.into_py_any(python)
        }
        Value::Object(fields) => {
            let record = empty_record(python)?;
            for (name, field) in fields {
                record.set_item(name, converted(python, field)?)?;
            }
            record.into_py_any(python)
        }
    }
}

/// Reads a dictionary of the protocol. `what` says what it should be, such as "a briefing".
pub fn read<T: serde::de::DeserializeOwned>(value: &Bound<PyAny>, what: &str) -> PyResult<T> {
    let json: String = value.py().import("json")?.call_method1("dumps", (value,))?.extract()?;
    let read = serde_json::from_str(&json).and_then(serde_json::from_value);
    read.map_err(|cause| invalid(format!("that is not {what}: {cause}")))
}
