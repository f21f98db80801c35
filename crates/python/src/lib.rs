//! Qilu for Python. It converts values and errors, and holds no rule and no message.

mod arguments;
mod arrays;
mod batch;
mod board;
mod book;
mod data;
mod drawing;
mod engine;
mod error;
mod game;
mod message;
mod node;
mod paste;
mod pickling;
mod reader;
mod record;
mod search;
mod setup;
mod signals;
mod solver;
mod strings;
mod table;
mod tree;

use pyo3::{exceptions::PyValueError, prelude::*};
use qilu::shuqi::Lesson;

use crate::{data::Data, error::Result, tree::Tree};

/// The names of the games, each family's default rules first.
#[pyfunction]
fn games() -> Vec<&'static str> {
    qilu::GameKind::all().map(qilu::GameKind::name).collect()
}

/// The lessons of the Shuqi course, in its order.
#[pyfunction]
fn lessons() -> Vec<Data<Lesson>> {
    data::list(Lesson::ALL.into())
}

/// The moves of one of those lessons, by its name in English or Chinese.
#[pyfunction]
fn lesson(name: &str) -> Result<Tree> {
    Ok(Tree(qilu::AnyTree::lesson(name)?))
}

/// Defines a variant of draughts, from `DraughtsVariant` as JSON.
#[pyfunction]
fn define(variant: &str) -> Result<&'static str> {
    let variant =
        serde_json::from_str(variant).and_then(serde_json::from_value::<qilu::DraughtsVariant>);
    Ok(variant.map_err(|error| PyValueError::new_err(error.to_string()))?.define()?.name())
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        book::Book,
        define,
        engine::Connection,
        game::Game,
        games, lesson, lessons,
        message::Message,
        node::Node,
        paste::{Candidate, identify},
        reader::Reader,
        record::Record,
        search::Computer,
        setup::Setup,
        signals::Flag,
        solver::{Solutions, Solver},
        table::Table,
        tree::Tree,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
