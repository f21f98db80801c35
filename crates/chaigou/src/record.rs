//! Whole records.

use alloc::string::String;
use std::io::{self, Read};

use record::{Fault, Format, Item, Options, Reader, Record, Source, Syntax, closing};

use crate::{Position, Side, Style};

/// A record is a list of moves in any notation. Tags, move numbers, comments, variations and a
/// result may stand as in PGN: `Variant` names the rule set, `FEN` holds a start, and `1-0` is a
/// win for the jackals.
impl Format for Position {
    const CHINESE_SIDES: [&'static str; 2] = ["豺狗", "村民"];

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        // The notation's traditional characters, saved in GBK, would pass for Big5.
        let mut records =
            Reader::new(source.expecting(record::Hint::Gbk), Syntax::Prose).peekable();
        std::iter::from_fn(move || {
            Some(records.next()?.map(|mut record| {
                // A title after a game without a result was taken for its last move.
                if let Some(Item::Move(title)) = record.line.items.last()
                    && record.result.is_none()
                    && title.as_str().starts_with('第')
                    && title.as_str().ends_with(['局', '盘', '盤'])
                    && let Some(Ok(next)) = records.peek_mut()
                {
                    next.line.items.insert(0, Item::Comment(title.as_str().into()));
                    record.line.items.pop();
                }
                with_closing_words(record)
            }))
        })
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        let start = record::start_of(record, options);
        let first_ply = start.is_ok_and(|start| start.turn == Side::Villagers);
        record::write(record, Syntax::Prose, first_ply.into())
    }

    fn record_style() -> Style {
        Style::Traditional
    }
}

/// Running text has no braces, so `村民认输` stands where a move would.
fn with_closing_words(mut record: Record) -> Record {
    for item in record.line.items.iter_mut().rev() {
        match item {
            Item::Move(text) if closing::is_giving_up(text.as_str()) => {
                *item = Item::Comment(text.as_str().into());
            }
            Item::Move(_) => break,
            _ => {}
        }
    }
    record
}
