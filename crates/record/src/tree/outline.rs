//! The shape of a tree, its tags and its notes: all that needs no rules.

use std::{iter, ops::Index, sync::OnceLock};

use compact_str::CompactString;
use smallvec::SmallVec;

use super::Notes;
use crate::{Record, Tag};

/// A node of a [`Tree`](crate::Tree). It can be looked at as long as its tree lasts, even if it is
/// removed. Like an index into another slice, a node of another tree may cause a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// The node of the start, which has no move.
    pub const ROOT: Self = Self(0);

    /// A number to hand to a user interface. [`Outline::node`] takes it back.
    pub const fn number(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    /// The main continuation first.
    children: SmallVec<[NodeId; 2]>,
    ply: usize,
    /// The nodes before it. Unlike its ply, this counts set-ups.
    depth: usize,
    text: CompactString,
    notes: Notes,
    is_removed: bool,
}

/// What every [`Tree`](crate::Tree) has, whatever its game: tags, and nodes with their notes.
/// `tree[node]` is that node's [`Notes`]. It is changed only through its tree.
///
/// ```
/// use record::{NodeId, Tree};
///
/// let mut tree = Tree::new(chess::Position::default());
/// let e4 = tree.play_text(NodeId::ROOT, "e4")?;
/// let d4 = tree.play_text(NodeId::ROOT, "d2d4")?;
/// assert_eq!(tree.children(NodeId::ROOT), [e4, d4]);
///
/// tree.promote_to_main(d4);
/// tree[d4].set_comment("Solid.");
/// tree.remove(e4);
/// assert_eq!(tree.main_line().map(|node| tree.text(node)).collect::<Vec<_>>(), ["d4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outline {
    /// The tags and the result. Its line is empty.
    pub(super) header: Record,
    nodes: Vec<Node>,
    /// The root and the main line, once they have been asked for, and until they are rearranged.
    main: OnceLock<Vec<NodeId>>,
}

impl Outline {
    pub(super) fn new(header: Record) -> Self {
        Self { header, nodes: vec![Node::default()], main: OnceLock::new() }
    }

    pub(super) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
    }

    /// Adds a last child, which is a ply further on if it is a move.
    pub(super) fn add(&mut self, parent: NodeId, text: &str, is_move: bool) -> NodeId {
        let (node, ply) = (NodeId(self.nodes.len()), self.ply(parent) + usize::from(is_move));
        let (depth, text) = (self.nodes[parent.0].depth + 1, text.into());
        self.nodes.push(Node { parent: Some(parent), ply, depth, text, ..Node::default() });
        self.nodes[parent.0].children.push(node);
        if let Some(main) = self.main.get_mut().filter(|main| main.last() == Some(&parent)) {
            main.push(node);
        }
        node
    }

    fn main(&self) -> &[NodeId] {
        self.main.get_or_init(|| iter::once(NodeId::ROOT).chain(self.main_line()).collect())
    }

    /// Forgets the main line, if it went through a node whose main way on has changed.
    fn reroute(&mut self, node: NodeId) {
        if self.main.get().is_some() && self.is_main(node) {
            self.main.take();
        }
    }

    /// The node with this [number](NodeId::number), unless it has been removed.
    pub fn node(&self, number: usize) -> Option<NodeId> {
        self.nodes.get(number).filter(|node| !node.is_removed).map(|_| NodeId(number))
    }

    /// The node before. The root has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].parent
    }

    /// The ways to go on: the main one, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The main way to go on.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.children(node).first().copied()
    }

    /// The nodes after this one, by the main way at each turn.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.next(node), |&node| self.next(node))
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_after(NodeId::ROOT)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main().last().copied().unwrap_or(NodeId::ROOT)
    }

    /// The last node of the main line that is `ply` moves from the start, if the line is that long.
    pub fn at_ply(&self, ply: usize) -> Option<NodeId> {
        let reached = &self.main()[..self.main().partition_point(|&node| self.ply(node) <= ply)];
        reached.last().copied().filter(|&node| self.ply(node) == ply)
    }

    /// This node, and each before it back to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Every node, the root first, and each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![NodeId::ROOT];
        iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// The moves from the start to here, null moves included.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node.0].ply
    }

    /// The node's move as its record has it, with whatever route and equations the player gave.
    /// A null move is `--`, a set-up is its position, and the root is empty.
    pub fn text(&self, node: NodeId) -> &str {
        &self.nodes[node.0].text
    }

    pub(super) fn set_text(&mut self, node: NodeId, text: &str) {
        self.nodes[node.0].text = text.into();
    }

    /// Whether the node is on the main line.
    pub fn is_main(&self, node: NodeId) -> bool {
        self.main().get(self.nodes[node.0].depth) == Some(&node)
    }

    pub(super) fn remove(&mut self, node: NodeId) {
        self.reorder(node, |siblings, at| _ = siblings.remove(at));
        let mut waiting = Vec::from_iter(self.parent(node).and(self.node(node.0)));
        while let Some(gone) = waiting.pop() {
            self.nodes[gone.0].is_removed = true;
            waiting.extend(self.children(gone));
        }
    }

    /// Gives all that follows a node to its childless copy, which becomes the first variation.
    pub(super) fn hand_over(&mut self, node: NodeId, copy: NodeId) {
        let children = std::mem::take(&mut self.nodes[node.0].children);
        children.iter().for_each(|child| self.nodes[child.0].parent = Some(copy));
        self.nodes[copy.0].children = children;
        self.put_after(copy, 1);
        self.reroute(node);
    }

    /// Moves a node up until only `elders` of its siblings come before it.
    pub(super) fn put_after(&mut self, node: NodeId, elders: usize) {
        self.reorder(node, |siblings, at| siblings[elders.min(at)..=at].rotate_right(1));
    }

    pub(super) fn reorder(
        &mut self,
        node: NodeId,
        change: impl FnOnce(&mut SmallVec<[NodeId; 2]>, usize),
    ) {
        let Some(parent) = self.parent(node) else { return };
        let (first, siblings) = (self.next(parent), &mut self.nodes[parent.0].children);
        if let Some(at) = siblings.iter().rposition(|&sibling| sibling == node) {
            change(siblings, at);
        }
        if self.next(parent) != first {
            self.reroute(parent);
        }
    }

    /// The tags, in order. Those of the start and of the end are put right when the tree is written.
    pub fn tags(&self) -> &[Tag] {
        &self.header.tags
    }

    /// The value of the tag called `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.header.tag(name)
    }

    pub(super) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }
}

impl Index<NodeId> for Outline {
    type Output = Notes;

    fn index(&self, node: NodeId) -> &Notes {
        &self.nodes[node.0].notes
    }
}
