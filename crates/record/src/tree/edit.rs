//! Rearranging a tree, and changing its tags and notes.

use std::ops::{Index, IndexMut};

use super::{NodeId, Notes, Tree};
use crate::{Format, Tag, TagError};

impl<P: Format> Tree<P> {
    /// Moves a variation one place up among its parent's children.
    pub fn promote(&mut self, node: NodeId) {
        self.outline.reorder(node, |siblings, at| siblings.swap(at, at.saturating_sub(1)));
    }

    /// Moves a variation one place down.
    pub fn demote(&mut self, node: NodeId) {
        self.outline.reorder(node, |siblings, at| {
            let below = (at + 1).min(siblings.len() - 1);
            siblings.swap(at, below);
        });
    }

    /// Makes the way to this node the main line.
    pub fn promote_to_main(&mut self, node: NodeId) {
        let Some(node) = self.node(node.0) else { return };
        for node in self.ancestors(node).collect::<Vec<_>>() {
            self.outline.put_after(node, 0);
        }
    }

    /// Makes the main line end at this node. What followed it becomes a variation that repeats its
    /// move. The root has no move to repeat, so there nothing changes.
    pub fn end_at(&mut self, node: NodeId) {
        let Some(node) = self.node(node.0) else { return };
        self.promote_to_main(node);
        if let Some(parent) = self.parent(node).filter(|_| self.next(node).is_some()) {
            let copy = self.copy(parent, node);
            self.outline.hand_over(node, copy);
        }
    }

    /// The variation that repeats a node's move, which is added if there is none. Moves after it
    /// are analysis, and leave the node's own line and its ending as they are. The root has no move
    /// to repeat, and gives itself.
    pub fn repeat(&mut self, node: NodeId) -> NodeId {
        let Some(parent) = self.node(node.0).and(self.parent(node)) else { return node };
        let mut later = self.children(parent).iter().copied().skip_while(|&it| it != node).skip(1);
        let known = later.find(|&it| self.text(it) == self.text(node));
        known.unwrap_or_else(|| self.copy(parent, node))
    }

    fn copy(&mut self, parent: NodeId, node: NodeId) -> NodeId {
        self.add(
            parent,
            self.step(node),
            String::from(self.text(node)),
            self.position(node).clone(),
        )
    }

    /// Takes a node out, with all that follows it. Nothing can be added to them again. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        self.outline.remove(node);
    }

    /// Replaces the tag of that name, or adds it.
    ///
    /// `Result`, `Termination` and `Ending` change [how the game ended](Self::set_ending), as they
    /// would in a record. Another winner drops the old cause. No tag undoes an end that the moves show.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        self.change_tag(name, Some(Tag::new(name, value)?));
        Ok(())
    }

    /// Removes the tag of that name, with what it [said of the end](Self::set_tag).
    pub fn remove_tag(&mut self, name: &str) {
        self.change_tag(name, None);
    }
}

impl<P: Format> Index<NodeId> for Tree<P> {
    type Output = Notes;

    fn index(&self, node: NodeId) -> &Notes {
        &self.outline[node]
    }
}

impl<P: Format> IndexMut<NodeId> for Tree<P> {
    fn index_mut(&mut self, node: NodeId) -> &mut Notes {
        self.outline.notes_mut(node)
    }
}
