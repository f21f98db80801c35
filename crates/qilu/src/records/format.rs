//! What a game's records are like, whatever their rules.

use std::{boxed::Box, io::Read, vec::Vec};

use game_core::{MoveError, Named, SyntaxError};
use record::{Format, Record, Source, Text};

use super::Games;
use crate::GameKind;

pub(crate) struct FormatFacts {
    pub extension: Option<&'static str>,
    pub extension_of: fn(&Record) -> Option<&'static str>,
    pub letters: &'static [&'static str],
    pub unstated_starts: &'static [&'static str],
    /// The place of a notation among the game's.
    pub style: fn(Option<&str>) -> Result<usize, SyntaxError>,
    pub records: for<'a> fn(Source<Box<dyn Read + 'a>>) -> Games<'a, Record>,
    pub syntax_of: fn(&mut Source<Box<dyn Read + '_>>) -> Option<record::Syntax>,
    pub link: fn(&mut Record, &mut Option<std::sync::Arc<Record>>),
    pub well_formed_moves: fn(&Record) -> usize,
    pub is_named_in: fn(&Record) -> bool,
}

impl FormatFacts {
    pub fn of<P: Format>() -> Self {
        Self {
            extension: P::EXTENSION,
            extension_of: P::extension_of,
            letters: P::LETTERS,
            unstated_starts: P::SCORE_SHEET.map_or(&[], |sheet| sheet.unstated_starts()),
            style: |notation| {
                let style = notation.map_or(Ok(P::record_style()), Named::from_name)?;
                Ok(P::Style::ALL.iter().position(|&listed| listed == style).unwrap_or_default())
            },
            records: |source| Box::new(P::records(source)),
            syntax_of: |source| P::syntax_of(source),
            link: P::link,
            well_formed_moves: well_formed_moves::<P>,
            is_named_in: is_named_in::<P>,
        }
    }
}

impl GameKind {
    /// The [format](super::AnyRecord::format) that its games are written in.
    pub fn record_format(self) -> &'static str {
        self.format().extension.unwrap_or(self.family())
    }

    pub(crate) fn format_of(self, record: &Record) -> &'static str {
        (self.format().extension_of)(record).unwrap_or(self.family())
    }
}

/// How many words of the main line's start have the form of this game's moves, legal or not.
fn well_formed_moves<P: Format>(record: &Record) -> usize {
    const MOST: usize = 40;
    let starts: Vec<_> = P::Rules::ALL.iter().map(|&rules| P::initial(rules)).collect();
    let has_form = |text: &&Text| {
        starts.iter().any(|it| !matches!(it.read_move(text.as_str()), Err(MoveError::Malformed(_))))
    };
    record.line.moves().take(MOST).filter(has_form).count()
}

/// Whether a record's tags name this game's rules, or set up a position of it.
fn is_named_in<P: Format>(record: &Record) -> bool {
    let rules_tag = P::initial(Default::default()).start_tags().into_iter().next();
    let has_rules = rules_tag.is_some_and(|tag| record.stated_tag(tag.name()).is_some());
    let is_position = |text| {
        P::Rules::ALL.iter().any(|&rules| P::read_position_waiving(rules, text, |_| true).is_ok())
    };
    has_rules && P::rules_of(record, None).is_ok()
        || record.stated_tag(Record::POSITION_TAG).is_some_and(|tag| is_position(tag.value()))
}
