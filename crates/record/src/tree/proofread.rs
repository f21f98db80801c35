//! Opening a faulty record without losing any of it.

use std::collections::BTreeMap;

use super::unplayed::{self, Part};
use super::{NodeId, Tree};
use crate::{Fault, Format, Item, Line, Options, Place, Record, Report, replay::Event};

/// A record that was opened whatever its faults. `T` is its tree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proofread<T> {
    /// The record as it stands. What cannot be played is [kept](crate::Notes::unplayed).
    pub written: Marked<T>,
    /// The record after the smallest repair, if one changes it. Each mended move
    /// [keeps its text](crate::Notes::as_written).
    pub repaired: Option<Marked<T>>,
    /// What is odd about it, and what had to be assumed.
    pub notices: Vec<Fault>,
}

/// A tree, with the faults of its record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marked<T> {
    /// The tree.
    pub tree: T,
    /// The faults, in the order of the file.
    pub findings: Vec<Finding>,
}

/// A fault, at its move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The node of the move, or of the last one before the fault.
    pub node: NodeId,
    /// The move's index among the node's [unplayed](crate::Notes::unplayed) ones, if it is one.
    pub unplayed: Option<usize>,
    /// The fault.
    pub fault: Fault,
}

impl<T> Proofread<T> {
    /// A tree with nothing to find.
    pub fn sound(tree: T) -> Self {
        Self { written: Marked { tree, findings: Vec::new() }, repaired: None, notices: Vec::new() }
    }

    /// The same with each tree in another form.
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Proofread<U> {
        let change = |Marked { tree, findings }| Marked { tree: change(tree), findings };
        let (written, repaired) = (change(self.written), self.repaired.map(change));
        Proofread { written, repaired, notices: self.notices }
    }
}

impl<P: Format> Tree<P> {
    /// As [`salvage`](Self::salvage), but the tree also [keeps](crate::Notes::unplayed) what cannot
    /// be played, and the text of each repaired move. Only a record without a start is refused.
    pub fn salvage_with_text(
        record: &Record,
        options: &Options<P>,
    ) -> Result<(Self, Report<P>), Fault> {
        let draft = Draft::new(record, options)?;
        let Draft { tree, report, .. } = if options.repair { draft.quoting(record) } else { draft };
        Ok((tree, report))
    }

    /// Opens a record with each fault at its move. Only one without a start is refused.
    ///
    /// The faults are those that a [repair](Options::repair) finds, so a misprint is blamed even
    /// where it leaves a legal move, and the faults after it are found too.
    ///
    /// ```
    /// use record::{Format, Options, Source, Tree};
    ///
    /// let record = chess::Position::records(Source::new(&b"1. e4 e4 2. d4"[..])).next().unwrap()?;
    /// let written = Tree::<chess::Position>::proofread(&record, &Options::default())?.written;
    /// let finding = &written.findings[0];
    /// assert_eq!((written.tree.text(finding.node), finding.unplayed), ("e4", Some(0)));
    /// assert_eq!(written.tree[finding.node].unplayed(), ["e4", "d4"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proofread(record: &Record, options: &Options<P>) -> Result<Proofread<Self>, Fault> {
        let draft = |repair| Draft::new(record, &options.clone().with_repair(repair));
        let written = draft(false)?;
        let mended = (!written.report.faults.is_empty()).then(|| draft(true)).transpose()?;
        let mended = mended.filter(|mended| mended.report.plies >= written.report.plies);
        let Report { faults, notices, .. } = mended.as_ref().unwrap_or(&written).report.clone();
        let repaired = mended.filter(|mended| !mended.texts().eq(written.texts()));
        Ok(Proofread {
            repaired: repaired.map(|mended| mended.quoting(record).marked(&faults)),
            written: written.marked(&faults),
            notices,
        })
    }
}

/// A tree that knows where each move of its record went.
struct Draft<P: Format> {
    tree: Tree<P>,
    report: Report<P>,
    homes: BTreeMap<Place, (NodeId, Option<usize>)>,
}

impl<P: Format> Draft<P> {
    fn new(record: &Record, options: &Options<P>) -> Result<Self, Fault> {
        let (mut homes, mut opens_variation) = (BTreeMap::new(), false);
        let (tree, walked) =
            Tree::build(record, options, false, &mut |tree, node, event| match event {
                Event::Move { place, .. } | Event::Null(_, place) | Event::SetUp(_, place) => {
                    homes.insert(place, (node, None));
                    opens_variation = false;
                }
                Event::Open | Event::Close => opens_variation = matches!(event, Event::Open),
                Event::Unplayed(items, opening) => {
                    // Its node is another line's, so a variation that fails at once keeps its brackets.
                    let whole =
                        opens_variation.then(|| [Item::Variation(Line { items: items.into() })]);
                    let items = whole.as_ref().map_or(items, |whole| whole);
                    let notes = &mut tree[node];
                    unplayed::spell(items, &|text| opening.standard(text).into(), &mut |part| {
                        match part {
                            Part::Comment(comment) => notes.add_last_comment(comment),
                            Part::Text(text, place) => {
                                let home = (node, Some(notes.unplayed.len()));
                                homes.extend(place.map(|place| (place, home)));
                                notes.add_unplayed(&text);
                            }
                        }
                    });
                }
                _ => {}
            });
        let report = walked.report;
        let Some(mut tree) = tree else { return Err(report.faults[0].clone()) };
        let end = tree.end();
        if let Some(result) = record.stated_result()
            && report.plies < record.line.moves().count()
        {
            tree[end].add_unplayed(result);
            // Other programs look for it in the tag.
            tree.stated = Some(end);
        }
        // The moves are numbered anew when they are written, which would hide the gap.
        if record.faults.iter().chain(&report.notices).any(|it| it.is_gap) && !report.is_whole {
            tree[end].set_command("gap", Some(report.sound_plies.to_string()));
        }
        Ok(Self { tree, report, homes })
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.tree.nodes().map(|node| self.tree.text(node))
    }

    /// Keeps the text of each faulty move that was played otherwise.
    fn quoting(mut self, record: &Record) -> Self {
        for text in record.line.all_moves() {
            let is_faulty = |fault: &Fault| fault.place == text.place();
            if let Some(&(node, None)) = self.homes.get(&text.place())
                && self.report.faults.iter().any(is_faulty)
                && self.tree.text(node) != text.as_str()
            {
                self.tree[node].set_as_written(text.as_str());
            }
        }
        self
    }

    fn marked(self, faults: &[Fault]) -> Marked<Tree<P>> {
        let finding = |fault: &Fault| {
            let home = self.homes.range(..=fault.place).next_back();
            let (node, unplayed) = home.map_or((NodeId::ROOT, None), |(_, &home)| home);
            Finding { node, unplayed, fault: fault.clone() }
        };
        Marked { findings: faults.iter().map(finding).collect(), tree: self.tree }
    }
}
