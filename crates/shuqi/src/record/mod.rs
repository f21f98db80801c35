//! Whole games, numbered as in the course.

mod check;
mod numbering;
mod read;
mod repair;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{Named, Notation, Position as _};
use record::{Fault, Format, Item, Options, Record, Report, Source, Tag, Text};

use crate::{Position, Rules, Style};

const RULES_TAG: &str = "Variant";
const TITLE_TAG: &str = "Title";

/// A record is a title, if it has one, and moves in any notation, numbered or not. Tags may stand
/// on top as in PGN: `Variant` names the rules and `FEN` holds a start, such as `solo`.
impl Format for Position {
    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        read::Reader::new(source.lines())
    }

    fn write(record: &Record, _: &Options<Self>) -> Result<String, Fault> {
        let unwritable = |what| {
            record.fault(record.place, "unwritable", format!("a Shuqi record cannot hold {what}"))
        };
        let has_moves = record.line.moves().next().is_some();
        let mut lines = Vec::new();
        for (index, tag) in record.tags.iter().enumerate() {
            let is_bare =
                index == 0 && has_moves && tag.name() == TITLE_TAG && read::is_title(tag.value());
            lines.push(if is_bare { tag.value().into() } else { tag.to_string() });
        }
        let mut number = 0;
        for item in &record.line.items {
            match item {
                Item::Move(text) if !text.as_str().contains(['\n', '\r']) => {
                    number += 1;
                    lines.push(format!("第{}步：{}", numbering::chinese(number), text.as_str()));
                }
                Item::Comment(comment) => {
                    lines.extend(comment.split(['\n', '\r']).map(|line| format!("# {line}")));
                }
                Item::Move(_) => return Err(unwritable("a move with a line break")),
                _ => return Err(unwritable("variations, glyphs or a set-up in mid-game")),
            }
        }
        match record.result.as_ref().map(Text::as_str) {
            Some(result) if !read::RESULTS.contains(&result) => {
                return Err(unwritable("this result"));
            }
            result => lines.extend(result.map(String::from)),
        }
        let text = lines.join("\n") + "\n\n";
        record::ensure_reads_back(record, Self::records(Source::new(text.as_bytes())))?;
        Ok(text)
    }

    fn record_style() -> Style {
        Style::Spoken
    }

    /// With none named or given, the lowest level from `shuqi` up that allows the equations.
    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        Ok(record.named_rules(RULES_TAG)?.or(given).unwrap_or_else(|| check::evident_rules(record)))
    }

    fn start_tags(&self) -> Vec<Tag> {
        let start =
            if *self == Self::solitaire(self.rules) { "solo".into() } else { self.to_string() };
        let start =
            (*self != Self::initial(self.rules)).then(|| Tag::new(Self::POSITION_TAG, start));
        [Tag::new(RULES_TAG, self.rules.name())].into_iter().chain(start).flatten().collect()
    }

    /// A false equation is reported and play goes on, since the route still says what was played.
    /// A route that does not fit ends the replay, unless it is repaired.
    fn check(record: &Record, options: &Options<Self>) -> Report<Self> {
        check::replay(record, options)
    }

    /// With [`Options::repair`], the result is the record as it should have been written.
    fn convert(record: &Record, options: &Options<Self>, style: Style) -> Result<Record, Fault> {
        let report = Self::check(record, options);
        let is_whole = report.plies == record.line.moves().count() && record.faults.is_empty();
        let mut faults = report.faults.into_iter();
        let game = match report.game {
            Some(game) if options.repair && is_whole || faults.len() == 0 => game,
            _ => {
                let fault = if options.repair { faults.next_back() } else { faults.next() };
                return Err(fault.expect("a replay that stops short says why"));
            }
        };
        let mut converted = record.clone();
        let texts = converted.line.items.iter_mut().filter_map(|item| match item {
            Item::Move(text) => Some(text),
            _ => None,
        });
        for (text, (position, &mv)) in texts.zip(game.positions().zip(game.moves())) {
            *text = Text::new(position.write_move_as(mv, style), text.place());
        }
        record::state_start(&mut converted, game.start());
        Ok(converted)
    }
}
