//! What a game adds to the tree: its file format and its rules.

use std::io::{self, Read};

use game_core::{Game, History, Notation, Side};

use crate::{Fault, Item, Record, Report, Source, Tag};

/// What the caller knows about records that may not say it themselves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options<P: Notation> {
    /// The rules, for a record that names none.
    pub rules: Option<P::Rules>,
    /// The start, for a record that sets up none.
    pub start: Option<P>,
    /// Whether to mend what the later moves settle, and go on. Each repair is still a fault.
    pub repair: bool,
}

impl<P: Notation> Default for Options<P> {
    fn default() -> Self {
        Self { rules: None, start: None, repair: false }
    }
}

impl<P: Notation> Options<P> {
    /// Sets [`rules`](Self::rules).
    #[must_use]
    pub fn with_rules(self, rules: P::Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Sets [`start`](Self::start).
    #[must_use]
    pub fn with_start(self, start: P) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Sets [`repair`](Self::repair).
    #[must_use]
    pub fn with_repair(self, repair: bool) -> Self {
        Self { repair, ..self }
    }
}

/// A game whose records can be read, checked and written.
pub trait Format: History + Notation {
    /// The tag that holds a set-up position.
    const POSITION_TAG: &'static str = "FEN";

    /// The games of a file, one at a time.
    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>>;

    /// A record as text. Several such texts, one after another, make a file.
    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault>;

    /// The notation that this game's records are usually written in.
    fn record_style() -> Self::Style;

    /// The rules of a record: those that it names, else those `given`, else the best evidence.
    fn rules_of(record: &Record, given: Option<Self::Rules>) -> Result<Self::Rules, Fault>;

    /// The tags that tell a reader the rules and, unless it is the usual one, this start.
    fn start_tags(&self) -> Vec<Tag>;

    /// How a result is written. `None` is a draw.
    fn result_text(_rules: Self::Rules, winner: Option<Self::Side>) -> &'static str {
        winner.map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner.index()])
    }

    /// If `text` is a null move, the position after it or why there can be none.
    fn read_null_move(&self, _text: &str) -> Option<Result<Self, Self::Refusal>> {
        None
    }

    /// Replays a record, variations included.
    fn check(record: &Record, options: &Options<Self>) -> Report<Self> {
        crate::replay(record, options)
    }

    /// The same record with every move rewritten in `style`, or its first fault.
    fn convert(
        record: &Record,
        options: &Options<Self>,
        style: Self::Style,
    ) -> Result<Record, Fault> {
        crate::convert::convert(record, options, style)
    }

    /// The record of a game.
    fn to_record(game: &Game<Self>) -> Record {
        let rules = game.start().rules();
        let result = game.outcome().map_or("*", |end| Self::result_text(rules, end.winner));
        let mut record = Record { result: Some(result.into()), ..Record::default() };
        record.tags.extend(Tag::new("Result", result));
        record.tags.extend(game.start().start_tags());
        let moves = game.positions().zip(game.moves());
        let texts = moves.map(|(position, &mv)| position.write_move_as(mv, Self::record_style()));
        record.line.items = texts.map(|text| Item::Move(text.into())).collect();
        record
    }
}
