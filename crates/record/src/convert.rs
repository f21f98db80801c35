//! Rewriting a record's moves in another notation.

use std::{
    mem,
    ops::{Deref, DerefMut},
};

use game_core::PositionError;

use crate::export::export;
use crate::replay::{Event, walk};
use crate::{BareGame, Fault, Format, Item, Line, Options, Record, Text, messages, start_of};

/// A record with its moves rewritten. It dereferences to that record.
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

impl Deref for Conversion {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.record
    }
}

impl DerefMut for Conversion {
    fn deref_mut(&mut self) -> &mut Record {
        &mut self.record
    }
}

/// `bare` has the moves that `record` leaves out, if it is only a frame.
pub fn convert<P: Format>(
    record: &Record,
    bare: Option<&BareGame<'_>>,
    options: &Options<P>,
    style: P::Style,
) -> Result<Conversion, Fault> {
    let (mut line, mut outer, usual) = (Line::default(), Vec::new(), P::record_style());
    line.items.reserve(record.line.items.len() + bare.map_or(0, |it| it.plies));
    let mut rewrite = |event: Event<'_, P>| match event {
        Event::Start(_) => {
            outer.clear();
            line.items.clear();
        }
        Event::Move { written, place, is_exact: true, .. } if style == usual => {
            line.push_move(written, place);
        }
        Event::Move { before, mv, written, place, says_more, .. } => {
            line.items.push(Item::Move(Text::new(before.rewrite_move(mv, written, style), place)));
            if says_more && style != usual {
                let own = Some(before.rewrite_move(mv, written, usual));
                let own = own.filter(|own| *own != before.write_move_as(mv, usual));
                line.items.extend(own.map(Item::Comment));
            }
        }
        Event::Null(_, place) => line.items.push(Item::Move(Text::new("--", place))),
        Event::SetUp(position, place) => {
            line.items.push(Item::SetUp(Text::new(position.to_string(), place)));
        }
        Event::Note(note) => line.items.push(note.clone()),
        Event::Unplayed(..) => {}
        Event::Open => outer.push(mem::take(&mut line)),
        Event::Close => {
            let variation = mem::replace(&mut line, outer.pop().unwrap_or_default());
            line.items.push(Item::Variation(variation));
        }
    };
    let (start, report) =
        match walk(record, bare, options, true, Some(&mut rewrite)).whole(options.repair) {
            Ok(whole) => whole,
            Err(fault) => return copy_diagram(record, options, fault),
        };
    // A check may go on under rules that are only a guess, but they must not be stated as a fact.
    if !report.notices.is_empty() {
        P::rules_of(record, options.given_rules())?;
    }
    let mut converted = Record {
        tags: record.tags.clone(),
        line,
        result: record.result.clone(),
        // Those that are left were let pass, and reported.
        faults: Vec::new(),
        notices: record.notices.clone(),
        // It now says all for itself.
        sibling: None,
        ..*record
    };
    export(&mut converted, &start, style, options);
    Ok(Conversion { record: converted, repairs: report.faults, notices: report.notices })
}

/// Studies show boards that no game could reach, such as pawns without kings. With no move to
/// rewrite, such a record needs no rules, and `fault` is only a notice.
fn copy_diagram<P: Format>(
    record: &Record,
    options: &Options<P>,
    fault: Fault,
) -> Result<Conversion, Fault> {
    let is_impossible = |text| {
        let rules = P::rules_of(record, options.given_rules());
        rules
            .is_ok_and(|it| matches!(P::read_position(it, text), Err(PositionError::Impossible(_))))
    };
    let has_only_notes =
        record.line.items.iter().all(|it| matches!(it, Item::Comment(_) | Item::Glyph(_)));
    let is_diagram = record.faults.is_empty()
        && record.result.is_some()
        && has_only_notes
        && record.tag(Record::POSITION_TAG).is_some_and(is_impossible);
    if !is_diagram {
        // A wrong guess of the encoding can be the cause, and no notice comes with a fault.
        let guess = record.notices.iter().find(|notice| notice.is_about_file());
        return Err(guess.iter().fold(fault, |fault, guess| {
            fault.reworded(|cause| messages::advising(cause, guess.cause().clone()))
        }));
    }
    let notices = [&record.notices[..], &[fault.reworded(messages::copied)]].concat();
    Ok(Conversion { record: record.clone(), repairs: Vec::new(), notices })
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
        if tags.iter().all(|tag| tag.name() != Record::POSITION_TAG) {
            record.remove_tag(Record::POSITION_TAG);
        }
        tags.into_iter().for_each(|tag| record.set_tag(tag));
    }
}
