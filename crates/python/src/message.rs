//! What the library says, as data.

use std::sync::LazyLock;

use pyo3::exceptions::PyRecursionError;
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{IntoPyObjectExt, exceptions::PyKeyError, prelude::*};
use qilu::Language;
use qilu::game_core::{Argument, Coded, Phrase, SyntaxError};

/// A stable key with named arguments. `str` gives its English.
#[pyclass(module = "qilu", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Message(pub qilu::Message);

static PHRASES: LazyLock<Vec<&Phrase>> =
    LazyLock::new(|| [qilu::phrases(), arbiter::phrases()].concat());

/// Far more than any of the library's messages has, and far less than would overflow the stack.
const MOST_NESTING: usize = 32;

#[pymethods]
impl Message {
    #[new]
    fn new(key: &str, arguments: &Bound<'_, PyDict>) -> PyResult<Self> {
        let phrase = PHRASES.iter().find(|phrase| phrase.key() == key);
        let phrase = phrase.ok_or_else(|| PyKeyError::new_err(key.to_owned()))?;
        let read = |name| argument_from(&arguments.as_any().get_item(name)?, MOST_NESTING);
        let arguments = phrase.arguments().iter().map(read).collect::<PyResult<_>>()?;
        Ok(Self(qilu::Message::new(phrase, arguments)))
    }

    /// The key, such as `chess.refusal.blocked`.
    #[getter]
    fn key(&self) -> &'static str {
        self.0.key()
    }

    /// The facts by name: texts, numbers, messages, and lists of those.
    #[getter]
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for (name, argument) in self.0.arguments() {
            dict.set_item(name, argument_into(py, argument)?)?;
        }
        Ok(dict)
    }

    /// The words in `en` or `zh`.
    #[pyo3(signature = (language = "en"))]
    fn render(&self, language: &str) -> PyResult<String> {
        let tags: Vec<_> = Language::ALL.iter().map(|known| known.tag()).collect();
        let unknown = || {
            let error = SyntaxError::not_among("name", language, &tags);
            Self(error.to_message()).raise("ParseError", error.code())
        };
        Ok(self.0.render(Language::from_locale(language).ok_or_else(unknown)?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Message {}: {}>", self.0.key(), self.0)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(&str, Bound<'py, PyDict>)> {
        Ok((self.key(), self.arguments(py)?))
    }
}

impl Message {
    /// An exception of the class in `qilu._errors` that carries this message.
    pub fn raise(self, class: &str, code: &str) -> PyErr {
        Python::attach(|py| {
            let class = py.import("qilu._errors").and_then(|module| module.getattr(class));
            let raised = class.and_then(|class| class.call1((code, self)));
            raised.map_or_else(|failure| failure, PyErr::from_value)
        })
    }
}

fn argument_into<'py>(py: Python<'py>, argument: &Argument) -> PyResult<Bound<'py, PyAny>> {
    match argument {
        Argument::Number(number) => number.into_bound_py_any(py),
        Argument::Message(message) => Message(message.clone()).into_bound_py_any(py),
        Argument::List(items) => {
            let items = items.iter().map(|item| argument_into(py, item));
            items.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        text => text.to_string().into_bound_py_any(py),
    }
}

fn argument_from(value: &Bound<'_, PyAny>, levels: usize) -> PyResult<Argument> {
    let too_deep = || PyRecursionError::new_err(MOST_NESTING);
    let below = levels.checked_sub(1).ok_or_else(too_deep)?;
    Ok(if let Ok(message) = value.cast::<Message>() {
        let message = Argument::Message(message.get().0.clone());
        Some(message).filter(|message| nesting(message) <= levels).ok_or_else(too_deep)?
    } else if let Ok(items) = value.cast::<PyList>() {
        let items = items.iter().map(|item| argument_from(&item, below));
        Argument::List(items.collect::<PyResult<_>>()?)
    } else if value.is_instance_of::<PyString>() {
        Argument::Text(value.extract()?)
    } else {
        Argument::Number(value.extract()?)
    })
}

fn nesting(argument: &Argument) -> usize {
    let inside = match argument {
        Argument::Message(message) => message.arguments().map(|(_, it)| nesting(it)).max(),
        Argument::List(items) => items.iter().map(nesting).max(),
        _ => None,
    };
    1 + inside.unwrap_or(0)
}
