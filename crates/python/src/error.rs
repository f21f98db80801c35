//! The library's errors as the exceptions of `qilu._errors`.

use std::convert::Infallible;

use pyo3::{exceptions::PyTypeError, prelude::*, pycell};
use qilu::game_core::{Coded, SyntaxError};
use qilu::{expr_solver, record, records::OpenError};

use crate::message::Message;

pub type Result<T> = std::result::Result<T, Error>;

/// An exception. It is a type of this crate so that `?` can make it from the library's errors.
pub struct Error(PyErr);

impl Error {
    pub fn new(class: &str, code: &str, message: qilu::Message) -> Self {
        Self(Message(message).raise(class, code))
    }

    pub fn coded(class: &str, error: &impl Coded) -> Self {
        Self::new(class, error.code(), error.to_message())
    }

    /// Stored data that cannot be written or read.
    pub fn unreadable(error: serde_json::Error) -> Self {
        Self::syntax(qilu::Message::text(error))
    }

    pub fn syntax(message: qilu::Message) -> Self {
        Self::new("ParseError", "syntax", message)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

macro_rules! conversions {
    ($($type:ty => $convert:expr;)+) => {$(
        impl From<$type> for Error {
            fn from(error: $type) -> Self {
                let convert: fn($type) -> Self = $convert;
                convert(error)
            }
        }
    )+};
}

conversions! {
    PyErr => Self;
    Infallible => |never| match never {};
    pycell::PyBorrowError => |error| Self(error.into());
    pycell::PyBorrowMutError => |error| Self(error.into());

    SyntaxError => |error| Self::coded("ParseError", &error);
    record::TagError => |error| Self::coded("ParseError", &error);
    qilu::chess::polyglot::BookError => |error| Self::coded("ParseError", &error);
    record::Fault => |fault| Self::coded("RecordError", &fault);
    expr_solver::Error => |error| Self::new("SolverError", error.code(), error.to_message());
    qilu::Error => |error| match error {
        qilu::Error::Malformed(error) => error.into(),
        qilu::Error::Table { .. } => Self::coded("QiluError", &error),
        error if error.code() == "conflicting-options" => Self(PyTypeError::new_err(error.to_string())),
        error => Self::coded("RuleError", &error),
    };
    OpenError => |error| match error {
        OpenError::Position(error) => error.into(),
        OpenError::Notation(error) => error.into(),
        error => Self::coded("RecordError", &error),
    };
    arbiter::Error => |error| match error {
        arbiter::Error::Rules(error) => error.into(),
        error => Self::coded("EngineError", &error),
    };
}
