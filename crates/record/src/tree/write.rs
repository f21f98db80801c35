//! From a tree to a record.

use super::unplayed::{self, Unplayed};
use super::{NodeId, Step, Tree, ending, notes::PREFACE};
use crate::{
    Fault, Format, Item, Line, MAX_NESTING, Options, Place, Record, Tag, Text, export::export,
};

impl<P: Format> Tree<P> {
    /// The tree as the text of a record: PGN, PDN, or the form of Shuqi or Chaigou.
    pub fn write(&self) -> Result<String, Fault> {
        // Rules of the user's own cannot be found by their name.
        let rules = Some(self.position(NodeId::ROOT).rules());
        P::write(&self.to_record()?, &Options { rules, lenient: true, ..Options::default() })
    }

    /// The tree as a record, unless its variations nest deeper than [`MAX_NESTING`].
    ///
    /// The result is that of the main line's first declared ending, or else of its end. A result
    /// that the tags only state is kept while the main line passes through the node that it was for.
    pub fn to_record(&self) -> Result<Record, Fault> {
        self.record(false, None)
    }

    /// The same with the [unplayed](super::Notes::unplayed) moves back in their lines, so that an
    /// edited tree can be [proofread](Self::proofread) again. The game is its main line, and what was
    /// tried in place of an unplayed move is a variation. A move's place is only its number.
    ///
    /// With a `style`, the moves that were played are written anew in it.
    pub fn to_full_record(&self, style: Option<P::Style>) -> Result<Record, Fault> {
        let mut tree = self.clone();
        tree.promote_to_main(self.last_played());
        let mut record = tree.record(true, style)?;
        number_places(&mut record.line, &mut record.place.clone());
        Ok(record)
    }

    fn record(&self, is_full: bool, style: Option<P::Style>) -> Result<Record, Fault> {
        let (mut record, _) = self.current_header();
        record.keeps_lines = true;
        let (start, end) = (self.position(NodeId::ROOT), self.end());
        let is_in_tags = |outcome| {
            self.node_for(&record) == end && self.stated_at(&record, end) == Some(outcome)
        };
        let goes_on = |node| is_full && self[node].breaks_off();
        let pinned = self.pinned().filter(|&node| node != self.node_for(&record) && !goes_on(node));
        let in_tags = self
            .declared
            .get(&end)
            .is_some_and(|&it| pinned.is_none() && is_in_tags(it))
            .then_some(end);
        if record.tag("PlyCount").is_some() && self.stated != Some(end) {
            Tag::new("PlyCount", self.ply(end).to_string())
                .into_iter()
                .for_each(|it| record.set_tag(it));
        }
        let result = record.stated_result().map(String::from);
        let writer = Writer { tree: self, in_tags, pinned, is_full, style, result };
        writer.notes(NodeId::ROOT, &mut record.line.items);
        if !writer.unplayed(NodeId::ROOT, 0, &mut record.line.items)?
            && let Some(first) = self.next(NodeId::ROOT)
        {
            writer.line(first, 0, &mut record.line.items)?;
        }
        export(&mut record, start, style.unwrap_or_else(P::record_style), &Options::default());
        Ok(record)
    }
}

struct Writer<'a, P: Format> {
    tree: &'a Tree<P>,
    /// The node whose declared ending needs no comment.
    in_tags: Option<NodeId>,
    /// The node that has to say that the result is its own.
    pinned: Option<NodeId>,
    is_full: bool,
    style: Option<P::Style>,
    result: Option<String>,
}

impl<P: Format> Writer<'_, P> {
    /// Writes `first` and the main way on from it, each node with the alternatives to it.
    fn line(&self, first: NodeId, depth: usize, items: &mut Vec<Item>) -> Result<(), Fault> {
        let tree = self.tree;
        if depth > MAX_NESTING {
            return Err(tree.header.too_deep());
        }
        // A variation starts before the last move, so one that replaces a set-up repeats these.
        let mut since_branch = Vec::new();
        for node in [first].into_iter().chain(tree.line_after(first)) {
            if tree.step(node) != Step::SetUp {
                since_branch.clear();
            }
            let opens_variation = depth > 0 && items.is_empty();
            let marked =
                |it: &String| if opens_variation { it.clone() } else { format!("{PREFACE} {it}") };
            items.extend(tree[node].preface.iter().map(marked).map(Item::Comment));
            items.push(self.step(node));
            self.notes(node, items);
            let siblings = tree.parent(node).map_or(&[][..], |parent| tree.children(parent));
            for &other in siblings.iter().skip(1).filter(|_| siblings[0] == node) {
                let mut items_inside = since_branch.iter().map(|&it| self.step(it)).collect();
                self.line(other, depth + 1, &mut items_inside)?;
                items.push(Item::Variation(Line { items: items_inside }));
            }
            if let Some(parent) = tree.parent(node).filter(|_| self.is_full && siblings[0] == node)
            {
                items.extend(self.restored(parent).0);
            }
            if self.unplayed(node, depth, items)? {
                break;
            }
            since_branch.push(node);
        }
        Ok(())
    }

    fn step(&self, node: NodeId) -> Item {
        let tree = self.tree;
        match (tree.step(node), tree.parent(node).zip(self.style)) {
            (Step::SetUp, _) => Item::SetUp(tree.text(node).into()),
            (Step::Move(mv), Some((parent, style))) => {
                Item::Move(tree.position(parent).write_move_as(mv, style).into())
            }
            _ => Item::Move(tree.text(node).into()),
        }
    }

    fn notes(&self, node: NodeId, items: &mut Vec<Item>) {
        let mut notes = self.tree[node].clone();
        if let Some(&outcome) = self.tree.declared.get(&node).filter(|_| Some(node) != self.in_tags)
        {
            notes.set_command(ending::COMMAND, Some(ending::to_operands::<P>(outcome)));
        }
        if Some(node) == self.pinned {
            notes.set_command(ending::PIN, Some("played".into()));
        }
        if node == NodeId::ROOT {
            items.extend(notes.preface.drain(..).map(Item::Comment));
        }
        items.extend(notes.glyphs.iter().copied().map(Item::Glyph));
        items.extend(notes.comments().iter().cloned().map(Item::Comment));
    }

    /// Writes what could not be played after a node, and says whether that is the rest of the line.
    fn unplayed(&self, node: NodeId, depth: usize, items: &mut Vec<Item>) -> Result<bool, Fault> {
        let (notes, tried) = (&self.tree[node], self.tree.children(node));
        if self.is_full && notes.breaks_off() {
            let (variations, mut line) = self.restored(node);
            let is_note = |item: &&Item| matches!(item, Item::Comment(_) | Item::Glyph(_));
            let later =
                line.split_off(line.len().min(1 + line.iter().skip(1).take_while(is_note).count()));
            items.extend(line);
            if let Some(&first) = tried.first() {
                let mut inside = Vec::new();
                self.line(first, depth + 1, &mut inside)?;
                items.push(Item::Variation(Line { items: inside }));
            }
            // Those of a move that was tried have been written with it.
            items.extend(variations.into_iter().filter(|_| tried.is_empty()).chain(later));
            return Ok(true);
        }
        for Unplayed { text, comments } in
            notes.unplayed.iter().filter(|_| !self.is_full || tried.is_empty())
        {
            items.push(Item::Comment(format!("[%{} {text}]", unplayed::COMMAND)));
            items.extend(comments.iter().cloned().map(Item::Comment));
        }
        Ok(false)
    }

    /// The variations that fail at their first move after a node, and the rest of its own line.
    fn restored(&self, node: NodeId) -> (Vec<Item>, Vec<Item>) {
        let mut items = unplayed::restore(&self.tree[node].unplayed, self.result.as_deref());
        let line =
            items.split_off(items.iter().take_while(|it| matches!(it, Item::Variation(_))).count());
        (items, line)
    }
}

/// Gives each move and set-up a line of its own, after `last`.
fn number_places(line: &mut Line, last: &mut Place) {
    for item in &mut line.items {
        match item {
            Item::Move(text) | Item::SetUp(text) => {
                last.line += 1;
                *text = Text::new(text.as_str(), *last);
            }
            Item::Variation(variation) => number_places(variation, last),
            _ => {}
        }
    }
}
