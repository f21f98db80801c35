//! The methods of a tree that give its nodes.

use pyo3::{exceptions::PyIndexError, prelude::*, types::PyIterator};
use qilu::record::NodeId;

use super::{Node, reached, walk};
use crate::{error::Result, tree::Tree};

#[pymethods]
impl Tree {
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
        walk(slf, |tree| tree.main_line().collect())
    }

    /// Every node, each before its children.
    fn nodes<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        walk(slf, |tree| tree.nodes().collect())
    }

    /// Unpickles a node.
    fn _follow(slf: &Bound<'_, Self>, steps: Vec<String>, index: usize) -> PyResult<Node> {
        let node = reached(&slf.try_borrow()?.0, &steps).get(index).copied();
        Ok(Node::new(slf, node.ok_or_else(|| PyIndexError::new_err(steps))?))
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> Result<String> {
        Self::end(slf)?._repr_svg_(slf.py())
    }
}
