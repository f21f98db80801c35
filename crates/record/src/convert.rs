//! Rewriting a record's moves in another notation.

use game_core::Position;

use crate::export::export;
use crate::replay::{Event, walk};
use crate::{Fault, Format, Item, Line, Options, Record, Text, start_of};

/// A record with its moves rewritten.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conversion {
    /// The record.
    pub record: Record,
    /// The faults of the original that [`Options::repair`] mended.
    pub repairs: Vec<Fault>,
    /// What was odd about the original.
    pub notices: Vec<Fault>,
}

/// A move's new text, and its old one if that must be kept as a comment.
type Rewritten = (String, Option<String>);

/// Rewrites every move of a record in `style`, in one replay, or gives its first fault.
///
/// What a player wrote beside a move is kept: as a comment, if `style` cannot hold it.
pub fn convert<P: Format>(
    record: &Record,
    options: &Options<P>,
    style: P::Style,
) -> Result<Conversion, Fault> {
    let (mut texts, usual) = (Vec::new(), P::record_style());
    let walked = walk(record, options, |event| match event {
        Event::Move { before, mv, written, says_more } => {
            let own =
                (says_more && style != usual).then(|| before.rewrite_move(mv, written, usual));
            let own = own.filter(|own| *own != before.write_move_as(mv, usual));
            texts.push((before.rewrite_move(mv, written, style), own));
        }
        Event::Null(_) => texts.push(("--".into(), None)),
        Event::SetUp(position) => texts.push((position.to_string(), None)),
        _ => {}
    });
    let (start, report) = walked.whole(options.repair)?;
    // A check may go on under rules that are only a guess, but they must not be stated as a fact.
    if !report.notices.is_empty() {
        P::rules_of(record, options.rules.or(options.start.as_ref().map(Position::rules)))?;
    }
    let mut converted = record.clone();
    rewrite(&mut converted.line, &mut texts.into_iter());
    // Those that are left were let pass, and reported.
    converted.faults.clear();
    export(&mut converted, &start, style, options);
    Ok(Conversion { record: converted, repairs: report.faults, notices: report.notices })
}

/// Makes a record say its rules and its start, which only the caller may have known. A tag that is
/// there stays, unless the record would then read otherwise, as with `[FEN ""]`.
pub fn state_start<P: Format>(record: &mut Record, start: &P) {
    let tags = start.start_tags();
    for tag in &tags {
        if record.find_tag(tag.name()).is_none() {
            record.tags.push(tag.clone());
        }
    }
    if start_of(record, &Options::default()).as_ref() != Ok(start) {
        if tags.iter().all(|tag| tag.name() != P::POSITION_TAG) {
            record.remove_tag(P::POSITION_TAG);
        }
        tags.into_iter().for_each(|tag| record.set_tag(tag));
    }
}

/// Replaces the moves and the set-ups in the order of the file.
fn rewrite(line: &mut Line, texts: &mut impl Iterator<Item = Rewritten>) {
    for item in std::mem::take(&mut line.items) {
        match item {
            Item::Move(old) => {
                let (new, own) = texts.next().unwrap_or_default();
                line.items.push(Item::Move(Text::new(new, old.place())));
                line.items.extend(own.map(Item::Comment));
            }
            Item::SetUp(old) => {
                let (new, _) = texts.next().unwrap_or_default();
                line.items.push(Item::SetUp(Text::new(new, old.place())));
            }
            Item::Variation(mut variation) => {
                rewrite(&mut variation, texts);
                line.items.push(Item::Variation(variation));
            }
            other => line.items.push(other),
        }
    }
}
