//! PGN.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use std::io::{self, Read};

use ::record::{Fault, Format, Options, Reader, Record, Source, Syntax, Tag, start_of};
use game_core::{Color, text::excerpt};

use crate::{Position, Refusal, Rules, Style, say};

impl Format for Position {
    const EXTENSION: Option<&'static str> = Some("pgn");

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        Reader::new(source, Syntax::Pgn)
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        let start = start_of(record, options)?;
        let first_ply = 2 * u64::from(start.fullmoves - 1) + u64::from(start.turn == Color::Black);
        ::record::write(record, Syntax::Pgn, first_ply)
    }

    fn record_style() -> Style {
        Style::San
    }

    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        let Some(tag) = record.find_tag("Variant") else { return Ok(given.unwrap_or_default()) };
        match tag.value().to_ascii_lowercase().replace([' ', '-'], "").as_str() {
            "" | "?" | "fromposition" => Ok(given.unwrap_or_default()),
            "standard" | "normal" | "chess" | "classical" => Ok(Rules::Standard),
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => {
                Ok(Rules::Chess960)
            }
            _ => {
                let message = say::unknown_variant(excerpt(tag.value()));
                Err(record.finding(tag.place(), "unknown-variant", message))
            }
        }
    }

    fn start_tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        if self.rules == Rules::Chess960 {
            tags.extend(Tag::new("Variant", "Chess960"));
        }
        if *self != Self::default() {
            tags.extend(Tag::new("SetUp", "1"));
            tags.extend(Tag::new("FEN", self.to_string()));
        }
        tags
    }

    fn read_null_move(&self, text: &str) -> Option<Result<Self, Refusal>> {
        matches!(text, "--" | "Z0" | "0000" | "@@@@").then(|| self.after_null_move())
    }
}
