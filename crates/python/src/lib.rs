//! Qilu for Python. It converts values and errors, and holds no rule and no message.

mod arguments;
mod arrays;
mod batch;
mod data;
mod engine;
mod error;
mod game;
mod message;
mod node;
mod reader;
mod record;
mod search;
mod signals;
mod solver;
mod strings;
mod table;
mod tree;

use pyo3::prelude::*;

/// The names of the games, each family's default rules first.
#[pyfunction]
fn games() -> Vec<&'static str> {
    qilu::GameKind::all().map(qilu::GameKind::name).collect()
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        engine::Connection,
        game::Game,
        games,
        message::Message,
        node::Node,
        reader::Reader,
        record::Record,
        search::Computer,
        solver::{Solutions, Solver},
        table::Table,
        tree::Tree,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
