//! From a record to a tree.

use game_core::Outcome;

use super::{NULL_MOVE, NodeId, Step, Tree, ending};
use crate::replay::{Event, Walked, walk};
use crate::{Fault, Format, GameResult, Item, Options, Record, Report};

impl<P: Format> Tree<P> {
    /// The tree of a record, or its first fault that [`Options::repair`] does not mend.
    pub fn from_record(record: &Record, options: &Options<P>) -> Result<Self, Fault> {
        let (tree, walked) = Self::build(record, options, true, &mut |_, _, _| {});
        walked.whole(options.repair)?;
        Ok(tree.expect("a whole record has a start"))
    }

    /// As much of a record as is legal, with the report on it. Each line ends before its first
    /// illegal move, and a false Shuqi equation stays. A main line that is cut short is written
    /// without its result, which [`result`](Self::result) still gives. Only a record without a start gives no tree.
    pub fn salvage(record: &Record, options: &Options<P>) -> (Option<Self>, Report<P>) {
        let (tree, walked) = Self::build(record, options, false, &mut |_, _, _| {});
        (tree, walked.report)
    }

    /// `watch` is shown each event, with the node that its line has then reached. `is_brief`
    /// stands in for [`Options::brief`].
    pub(super) fn build(
        record: &Record,
        options: &Options<P>,
        is_brief: bool,
        watch: &mut dyn FnMut(&mut Self, NodeId, Event<'_, P>),
    ) -> (Option<Self>, Walked<P>) {
        let mut builder = None;
        let mut take = |event: Event<'_, P>| match (&mut builder, event) {
            (_, Event::Start(start)) => builder = Some(Builder::new(start.clone(), record)),
            (Some(builder), event) => {
                builder.take(event.clone());
                watch(&mut builder.tree, builder.line.at, event);
            }
            (None, _) => {}
        };
        let walked = walk(record, None, options, is_brief, Some(&mut take));
        let finish = |Builder { tree, has_comments, .. }| match has_comments {
            true => Self::with_prefaces(tree)
                .with_commands()
                .with_endings(record, &walked.report)
                .with_unplayed(),
            false => Self::with_endings(tree, record, &walked.report),
        };
        (builder.map(finish), walked)
    }

    fn with_prefaces(mut self) -> Self {
        for node in self.nodes().collect::<Vec<_>>() {
            if let Some(next) = self.next(node) {
                let prefaces = self[node].take_prefaces();
                self[next].preface.extend(prefaces);
            }
        }
        self
    }

    fn with_unplayed(mut self) -> Self {
        self.nodes().collect::<Vec<_>>().into_iter().for_each(|it| self[it].set_unplayed_apart());
        self
    }

    /// Takes the ends that the comments state, where the rules allow them. Others stay as text.
    fn with_commands(mut self) -> Self {
        let in_comment = |node| {
            let outcome = self[node].operands(ending::COMMAND).find_map(ending::from_operands::<P>);
            Some((node, outcome?))
        };
        let found: Vec<_> = self.nodes().filter_map(in_comment).collect();
        for (node, outcome) in found {
            if self.set_ending(node, Some(outcome)).is_ok() {
                self[node].set_command(ending::COMMAND, None);
            }
        }
        let pinned = self.nodes().find(|&node| self[node].operands(ending::PIN).next().is_some());
        self.pinned = pinned.inspect(|&node| self[node].set_command(ending::PIN, None));
        self
    }

    /// Takes the end that the tags and the last words state.
    fn with_endings(mut self, record: &Record, report: &Report<P>) -> Self {
        let node = self.pinned.unwrap_or_else(|| self.node_for(&self.header));
        let is_open = report.is_whole && !self.declared.contains_key(&node);
        if let Some(outcome) = self.stated_at(&self.header, node).filter(|_| is_open) {
            let _ = self.set_ending(node, Some(outcome));
        }
        self.stated = (report.plies == record.line.moves().count()).then_some(node);
        // The time call, and words such as "Green resigns", are in no tag.
        let end = self.end();
        let is_untagged = record.stated_result().is_none()
            || P::SCORE_SHEET.is_some_and(|sheet| sheet.ends_at_time_call(record));
        if let Some(GameResult { winner, reason: Some(reason) }) = report.result
            && report.is_whole
            && is_untagged
            && self.pinned.is_none()
            && self.game(end).outcome().is_none()
        {
            let _ = self.set_ending(end, Some(Outcome { winner, reason }));
        }
        let cut_at = (!report.is_whole).then_some(report.sound_plies);
        self.reading = Some(ending::Reading { end, cut_at, result: report.result });
        self
    }
}

struct Builder<P: Format> {
    tree: Tree<P>,
    line: OpenLine,
    /// The lines around it, the outermost first.
    outer: Vec<OpenLine>,
    /// Without any, no node has a command to look for.
    has_comments: bool,
}

struct OpenLine {
    /// Its last node or, before it has any, the one that it starts from.
    at: NodeId,
    /// The node before its last move.
    branch: NodeId,
    /// How many children `at` had before this line's own variations added any.
    elders: usize,
    /// In a variation that has no node yet, the comments and glyphs so far.
    waiting: Option<Vec<Item>>,
}

impl<P: Format> Builder<P> {
    fn new(start: P, record: &Record) -> Self {
        let (tags, result) = (record.tags.clone(), record.result.clone());
        let header = Record { index: record.index, tags, result, ..Record::default() };
        let line = OpenLine { at: NodeId::ROOT, branch: NodeId::ROOT, elders: 0, waiting: None };
        let mut tree = Tree::with_header(start, header);
        tree.states.reserve(record.line.items.len());
        tree.outline.reserve(record.line.items.len());
        Self { tree, line, outer: Vec::new(), has_comments: false }
    }

    fn take(&mut self, event: Event<'_, P>) {
        match event {
            Event::Start(_) | Event::Unplayed(..) => {}
            Event::Move { before, mv, written, is_exact, .. } => {
                let text = match is_exact {
                    true => written,
                    false => &before.rewrite_move(mv, written, P::record_style()),
                };
                self.add(Step::Move(mv), text, before.after_unchecked(mv));
            }
            Event::Null(after, _) => self.add(Step::Null, NULL_MOVE, after.clone()),
            Event::SetUp(position, _) => {
                self.add(Step::SetUp, &position.to_string(), position.clone())
            }
            Event::Note(item) => self.note(item.clone()),
            Event::Open => {
                let (at, waiting) = (self.line.branch, Some(Vec::new()));
                let inner =
                    OpenLine { at, branch: at, elders: self.tree.children(at).len(), waiting };
                self.outer.push(std::mem::replace(&mut self.line, inner));
            }
            Event::Close => {
                // A variation without moves is a remark on the move before it.
                let left = self.line.waiting.take().unwrap_or_default();
                self.line = self.outer.pop().expect("only what was opened is closed");
                left.into_iter().for_each(|item| self.note(item));
            }
        }
    }

    fn add(&mut self, step: Step<P::Move>, text: &str, position: P) {
        let OpenLine { at: parent, branch, elders, .. } = self.line;
        let node = self.tree.add(parent, step, text, position);
        // A variation that stands before the first move of its line still comes after that move.
        if self.tree.children(parent).len() > 1 {
            self.tree.outline.put_after(node, elders);
        }
        for item in self.line.waiting.take().unwrap_or_default() {
            match item {
                Item::Glyph(glyph) => self.tree[node].glyphs.push(glyph),
                Item::Comment(comment) => self.tree[node].preface.push(comment),
                _ => {}
            }
        }
        let branch = if step == Step::SetUp { branch } else { parent };
        self.line = OpenLine { at: node, branch, elders: 0, waiting: None };
    }

    fn note(&mut self, item: Item) {
        self.has_comments |= matches!(item, Item::Comment(_));
        match (&mut self.line.waiting, item) {
            (Some(waiting), item) => waiting.push(item),
            (None, Item::Glyph(glyph)) => self.tree[self.line.at].glyphs.push(glyph),
            (None, Item::Comment(comment)) => self.tree[self.line.at].add_comment(comment),
            (None, _) => {}
        }
    }
}
