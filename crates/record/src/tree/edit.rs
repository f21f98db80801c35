//! Rearranging a tree, and changing its tags and notes.

use std::ops::{Index, IndexMut};

use super::{NodeId, Notes, Tree};
use crate::{Format, Tag, TagError};

impl<P: Format> Tree<P> {
    /// Moves a variation one place up among its parent's children.
    pub fn promote(&mut self, node: NodeId) {
        self.outline.promote(node);
    }

    /// Moves a variation one place down.
    pub fn demote(&mut self, node: NodeId) {
        self.outline.demote(node);
    }

    /// Makes the way to this node the main line.
    pub fn promote_to_main(&mut self, node: NodeId) {
        self.outline.promote_to_main(node);
    }

    /// Makes the main line end at this node. What followed it becomes a variation that repeats its
    /// move. The root has no move to repeat, so there nothing changes.
    pub fn end_at(&mut self, node: NodeId) {
        self.promote_to_main(node);
        if let Some(parent) = self.parent(node).filter(|_| self.next(node).is_some()) {
            let (text, position) = (self.text(node).into(), self.position(node).clone());
            let twin = self.add(parent, self.step(node), text, position);
            self.outline.hand_over(node, twin);
        }
    }

    /// Takes a node out, with all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        self.outline.remove(node);
    }

    /// Replaces the tag of that name, or adds it.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        self.outline.header.set_tag(Tag::new(name, value)?);
        if name.eq_ignore_ascii_case("Result") {
            self.outline.header.result = Some(value.into());
            self.stated = Some(self.end());
        }
        Ok(())
    }

    /// Removes the tag of that name.
    pub fn remove_tag(&mut self, name: &str) {
        self.outline.header.remove_tag(name);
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
