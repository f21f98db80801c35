//! An annotated game.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyType};
use qilu::{AnyGame, AnyTree};
use qilu::{record::NodeId, records::OpenError};

use crate::data::{Object, make, tag_dict};
use crate::error::Result;
use crate::game::Game;
use crate::node::{Node, reached};
use crate::reader;

/// A game with its variations, comments and tags. Every move in it is legal.
///
/// It starts from a game's name, or with a `Game` as its main line. `str` gives its record: PGN, PDN,
/// or the form of Shuqi or Chaigou.
#[pyclass(module = "qilu")]
pub struct Tree(pub AnyTree);

#[pymethods]
impl Tree {
    #[new]
    fn new(game: &Object<'_>) -> Result<Self> {
        Ok(Self(AnyTree::from(&match game.cast::<Game>() {
            Ok(game) => Game::snapshot(game)?,
            Err(_) => AnyGame::new(game.extract::<&str>()?.parse()?),
        })))
    }

    /// The one game in a record's text. `game` names the rules of a record that does not.
    #[classmethod]
    #[pyo3(signature = (text, game = None, lenient = false))]
    fn parse(_: &Bound<'_, PyType>, text: &str, game: Option<&str>, lenient: bool) -> Result<Self> {
        let mut settings = reader::settings(game, Some("utf-8"))?;
        settings.lenient = lenient;
        let mut games = qilu::records::read(text.as_bytes(), &settings)?;
        match (games.next(), games.next()) {
            (Some(Err(error)), _) | (_, Some(Err(error))) => Err(OpenError::Io(error).into()),
            (Some(Ok(only)), None) => Ok(Self(only.to_tree()?)),
            (None, _) => Err(OpenError::Unrecognised.into()),
            _ => Err(PyValueError::new_err("the text holds several games: use qilu.read").into()),
        }
    }

    /// The name of the rules.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The tags, which can be changed as a `dict` is.
    #[getter]
    fn tags<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        make(slf.py(), "Tags", (slf,))
    }

    /// The node of the start, which has no move.
    #[getter]
    fn root(slf: &Bound<'_, Self>) -> Node {
        Node::new(slf, NodeId::ROOT)
    }

    /// The last node of the main line.
    #[getter]
    fn end(slf: &Bound<'_, Self>) -> PyResult<Node> {
        Ok(Node::new(slf, slf.try_borrow()?.0.end()))
    }

    /// The main line's node after so many plies, if it is that long.
    fn at_ply(slf: &Bound<'_, Self>, ply: usize) -> PyResult<Option<Node>> {
        Ok(slf.try_borrow()?.0.at_ply(ply).map(|node| Node::new(slf, node)))
    }

    /// The nodes of the main line, after the root.
    fn main_line<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        Self::walk(slf, |tree| tree.main_line().collect())
    }

    /// Every node, each before its children.
    fn nodes<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        Self::walk(slf, |tree| tree.nodes().collect())
    }

    /// A tree that can be changed apart from this one.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn _tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        tag_dict(py, &self.0.current_tags())
    }

    fn _set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        Ok(self.0.set_tag(name, value)?)
    }

    fn _remove_tag(&mut self, name: &str) {
        self.0.remove_tag(name);
    }

    /// Unpickles a node.
    fn _follow(slf: &Bound<'_, Self>, steps: Vec<String>, twin: usize) -> PyResult<Node> {
        let node = reached(&slf.try_borrow()?.0, &steps).get(twin).copied();
        Ok(Node::new(slf, node.ok_or_else(|| PyIndexError::new_err(steps))?))
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Object<'py>, (String, &str, bool))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.0.write()?, self.name(), true)))
    }

    fn __str__(&self) -> Result<String> {
        Ok(self.0.write()?)
    }

    fn __repr__(&self) -> String {
        format!("<Tree {} of {} plies>", self.name(), self.0.ply(self.0.end()))
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> Result<String> {
        Self::end(slf)?.svg(slf.py(), false)
    }
}

impl Tree {
    /// The nodes are chosen first, so that the tree may be changed on the way.
    pub fn walk<'py>(
        tree: &Bound<'py, Self>,
        choose: impl FnOnce(&AnyTree) -> Vec<NodeId>,
    ) -> PyResult<Bound<'py, PyIterator>> {
        let nodes = choose(&tree.try_borrow()?.0);
        PyList::new(tree.py(), nodes.into_iter().map(|node| Node::new(tree, node)))?.try_iter()
    }
}
