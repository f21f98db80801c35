//! One place in an annotated game.

mod notes;
mod of_tree;

use std::num::NonZeroU32;

use pyo3::exceptions::PyValueError;
use pyo3::{
    prelude::*,
    types::{PyIterator, PyList},
};
use qilu::record::NodeId;
use qilu::{AnyTree, Effects, Remark};

use crate::data::{Data, Object, Tuple, list};
use crate::drawing::Drawing;
use crate::error::Result;
use crate::game::Game;
use crate::tree::Tree;

/// A move in a `Tree`, with the position after it and its notes.
#[pyclass(module = "qilu", frozen)]
pub struct Node {
    /// The tree that it belongs to.
    #[pyo3(get)]
    tree: Py<Tree>,
    id: NodeId,
}

impl Node {
    pub fn new(tree: &Bound<'_, Tree>, id: NodeId) -> Self {
        Self { tree: tree.clone().unbind(), id }
    }

    fn other(&self, py: Python<'_>, id: NodeId) -> Self {
        Self::new(self.tree.bind(py), id)
    }

    fn read<T>(&self, py: Python<'_>, look: impl FnOnce(&AnyTree, NodeId) -> T) -> PyResult<T> {
        Ok(look(&self.tree.try_borrow(py)?.0, self.id))
    }

    fn edit<T>(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut AnyTree, NodeId) -> T,
    ) -> PyResult<T> {
        Ok(change(&mut self.tree.try_borrow_mut(py)?.0, self.id))
    }
}

#[pymethods]
impl Node {
    /// The node before it. The root has none.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        self.read(py, |tree, id| tree.parent(id).map(|id| self.other(py, id)))
    }

    /// The main continuation, and then the variations.
    #[getter]
    fn children(&self, py: Python<'_>) -> PyResult<Tuple<Self>> {
        self.read(py, |tree, id| {
            Tuple(tree.children(id).iter().map(|&it| self.other(py, it)).collect())
        })
    }

    /// The main continuation.
    #[getter]
    fn next(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        self.read(py, |tree, id| tree.next(id).map(|id| self.other(py, id)))
    }

    /// The move in plain form. The root, a null move and a set-up have none.
    #[getter(r#move)]
    fn plain_move(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.read(py, AnyTree::plain_move)
    }

    /// The move as the record has it.
    #[getter]
    fn text(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |tree, id| tree.text(id).into())
    }

    /// The number of moves from the root.
    #[getter]
    fn ply(&self, py: Python<'_>) -> PyResult<usize> {
        self.read(py, |tree, id| tree.ply(id))
    }

    /// The move's number on a score sheet. The root and a set-up have none.
    #[getter]
    fn number(&self, py: Python<'_>) -> PyResult<Option<u64>> {
        self.read(py, |tree, id| tree.move_number(id).map(|(number, _)| number))
    }

    /// Whether it is the second of that number's two moves, as Black's is in chess.
    #[getter]
    fn is_second(&self, py: Python<'_>) -> PyResult<bool> {
        self.read(py, |tree, id| tree.move_number(id).is_some_and(|(_, is_second)| is_second))
    }

    /// The position after the move.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, AnyTree::position)
    }

    /// Whether it is on the main line.
    #[getter]
    fn is_main(&self, py: Python<'_>) -> PyResult<bool> {
        self.read(py, |tree, id| tree.is_main(id))
    }

    /// The game as it stands here, with its history. Playing on in it does not change the tree.
    fn game(&self, py: Python<'_>) -> PyResult<Game> {
        self.read(py, AnyTree::game).map(Game)
    }

    /// The main continuations, from the next node to the end.
    fn line<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        walk(self.tree.bind(py), |tree| tree.line_after(self.id).collect())
    }

    /// The proof or the effects of the move in words, with the player's own equations.
    fn explain(&self, py: Python<'_>) -> PyResult<Vec<Data<Remark>>> {
        self.read(py, AnyTree::explain).map(list)
    }

    /// What the move did on the board.
    fn effects(&self, py: Python<'_>) -> PyResult<Option<Data<Effects>>> {
        self.read(py, |tree, id| tree.effects(id).map(Data))
    }

    /// The node after a move: a new last child, unless one has that move. `--` is a null move.
    fn play(&self, py: Python<'_>, r#move: &str) -> Result<Self> {
        Ok(self.other(py, self.edit(py, |tree, id| tree.play(id, r#move))??))
    }

    /// The node of a jump to another position, in a format that has those.
    fn set_up(&self, py: Python<'_>, position: &str) -> Result<Self> {
        Ok(self.other(py, self.edit(py, |tree, id| tree.set_up(id, position))??))
    }

    /// Says how the game ended here, or with `None` that it did not.
    fn set_ending(&self, py: Python<'_>, outcome: Option<Object<'_>>) -> Result<()> {
        let kind = self.read(py, |tree, _| tree.kind())?;
        let read = |it: Object<'_>| -> Result<_> {
            let (winner, reason) = (it.getattr("winner")?, it.getattr("reason")?);
            Ok(kind.verdict(winner.extract()?, reason.extract()?)?)
        };
        let verdict = outcome.map(read).transpose()?;
        Ok(self.edit(py, |tree, id| tree.set_ending(id, verdict))??)
    }

    /// Moves it one place up among its parent's children.
    fn promote(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(py, AnyTree::promote)
    }

    /// Moves it one place down.
    fn demote(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(py, AnyTree::demote)
    }

    /// Makes the way to it the main line.
    fn promote_to_main(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(py, AnyTree::promote_to_main)
    }

    /// Makes the main line end here, and keeps the rest as a variation.
    fn end_here(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(py, AnyTree::end_at)
    }

    /// Takes it out, with all that follows it. The root stays.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(py, AnyTree::remove)
    }

    /// The board as SVG, with the way of the move, the arrows and the marks.
    #[pyo3(signature = (*, flipped = false, size = None, coordinates = true))]
    fn svg(
        &self,
        py: Python<'_>,
        flipped: bool,
        size: Option<NonZeroU32>,
        coordinates: bool,
    ) -> Result<String> {
        let diagram = self.read(py, AnyTree::diagram)?;
        Drawing { flipped, size, coordinates, ..Drawing::default() }.to_svg(diagram)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Way)> {
        let way = self.read(py, |tree, id| {
            let mut steps: Vec<_> = tree.ancestors(id).map(|node| step(tree, node)).collect();
            steps.pop();
            steps.reverse();
            let index = reached(tree, &steps).iter().position(|&node| node == id)?;
            Some((self.tree.clone_ref(py), steps, index))
        })?;
        let way = way.ok_or_else(|| PyValueError::new_err("the node has been removed"))?;
        Ok((py.get_type::<Tree>().getattr("_follow")?, way))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.tree.is(&other.tree) && self.id == other.id
    }

    fn __hash__(&self) -> usize {
        self.id.number()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |tree, id| format!("<Node at ply {}: {}>", tree.ply(id), tree.text(id)))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> Result<String> {
        self.svg(py, false, None, true)
    }
}

/// A tree, the steps to a node of it, and the node's place among all that they reach. Places among
/// the children would not do, since a record may have to write a variation from an earlier move.
type Way = (Py<Tree>, Vec<String>, usize);

fn step(tree: &AnyTree, node: NodeId) -> String {
    tree.plain_move(node).unwrap_or_else(|| tree.text(node).into())
}

/// The nodes that these steps lead to from the root. There are several if variations repeat a move.
fn reached(tree: &AnyTree, steps: &[String]) -> Vec<NodeId> {
    steps.iter().fold(vec![NodeId::ROOT], |nodes, wanted| {
        let children = nodes.iter().flat_map(|&node| tree.children(node)).copied();
        children.filter(|&child| step(tree, child) == *wanted).collect()
    })
}

/// The nodes are chosen first, so that the tree may be changed on the way.
fn walk<'py>(
    tree: &Bound<'py, Tree>,
    choose: impl FnOnce(&AnyTree) -> Vec<NodeId>,
) -> PyResult<Bound<'py, PyIterator>> {
    let nodes = choose(&tree.try_borrow()?.0);
    PyList::new(tree.py(), nodes.into_iter().map(|node| Node::new(tree, node)))?.try_iter()
}
