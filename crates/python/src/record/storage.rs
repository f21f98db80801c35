//! A record in a pickle: as it was written, with the place of each part and the reader's faults.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::{exceptions::PyValueError, prelude::*};
use qilu::record::{self, Fault, Item, Line, Place, Tag, Text};
use qilu::records::{AnyRecord, ReadOptions};

use super::Record;
use crate::data::Object;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::pickling::{Recipe, recipe};

const FORMAT: u8 = 1;

/// What a part is, its text, its line and its column. A tag is a `name` and then a `value`.
type Part = (String, String, usize, usize);

/// The code, the words, the ply, the line, the column, and whether it is a gap.
type Finding<M> = (String, M, usize, usize, usize, bool);

/// The index, the line, the column, the parts, the faults and the notices.
type Stored<M> = (usize, usize, usize, Vec<Part>, Vec<Finding<M>>, Vec<Finding<M>>);

#[pymethods]
impl Record {
    fn __copy__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __deepcopy__<'py>(slf: Bound<'py, Self>, _memo: Object<'_>) -> Bound<'py, Self> {
        slf
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Recipe<'py>> {
        let ((kind, settings), record) = (self.0.source(), self.0.record());
        let options = ReadOptions {
            game: settings.kind.map(|kind| kind.name().into()),
            position: settings.position.clone(),
            encoding: None,
            letters: settings.letters.map(String::from),
            repair: settings.repair,
            lenient: settings.lenient,
        };
        let options = serde_json::to_string(&options).map_err(Error::unreadable)?;
        let sibling = record.sibling.as_deref().map(store);
        // The record itself may name a variant that this process defined.
        let named = record.tag("Variant").and_then(|name| name.parse().ok());
        let needed = named.filter(|&it| qilu::DraughtsVariant::of(it).is_some()).unwrap_or(kind);
        recipe::<Self>(
            py,
            needed,
            "_restore",
            (FORMAT, kind.name(), options, store(record), sibling),
        )
    }

    #[staticmethod]
    fn _restore(
        format: u8,
        kind: &str,
        options: &str,
        record: Stored<Py<Message>>,
        sibling: Option<Stored<Py<Message>>>,
    ) -> Result<Self> {
        if format != FORMAT {
            Err(PyValueError::new_err(format!("record format {format}: only {FORMAT} is known")))?;
        }
        let mut record = restore(record)?;
        record.sibling = sibling.map(restore).transpose()?.map(Arc::new);
        Ok(Self(AnyRecord::new(record, kind.parse()?, super::settings(options)?)?))
    }
}

fn store(record: &record::Record) -> Stored<Message> {
    let mut parts = Vec::new();
    for tag in &record.tags {
        parts.extend(
            [("name", tag.name()), ("value", tag.value())].map(|it| part(it.0, it.1, tag.place())),
        );
    }
    store_line(&record.line, &mut parts);
    parts.extend(record.result.as_ref().map(|it| part("result", it.as_str(), it.place())));
    let finding = |it: &Fault| {
        let Place { line, column } = it.place;
        (it.kind.into(), Message(it.cause().clone()), it.ply, line, column, it.is_gap)
    };
    let [faults, notices] =
        [&record.faults, &record.notices].map(|it| it.iter().map(finding).collect());
    (record.index, record.place.line, record.place.column, parts, faults, notices)
}

fn part(what: &str, text: &str, Place { line, column }: Place) -> Part {
    (what.into(), text.into(), line, column)
}

fn store_line(line: &Line, parts: &mut Vec<Part>) {
    let unplaced = |what, text: &str| part(what, text, Place::default());
    for item in &line.items {
        match item {
            Item::Move(text) => parts.push(part("move", text.as_str(), text.place())),
            Item::SetUp(text) => parts.push(part("set-up", text.as_str(), text.place())),
            Item::Glyph(number) => parts.push(unplaced("glyph", &number.to_string())),
            Item::Comment(text) => parts.push(unplaced("comment", text)),
            Item::Variation(variation) => {
                parts.push(unplaced("open", ""));
                store_line(variation, parts);
                parts.push(unplaced("close", ""));
            }
            _ => {}
        }
    }
}

fn restore(
    (index, line, column, parts, faults, notices): Stored<Py<Message>>,
) -> Result<record::Record> {
    let damaged = || PyValueError::new_err("the stored record is damaged");
    let mut record = record::Record::default();
    (record.index, record.place) = (index, Place { line, column });
    let (mut name, mut outer) = (String::new(), Vec::new());
    for (what, text, line, column) in parts {
        let (placed, items) = (Text::new(&text, Place { line, column }), &mut record.line.items);
        match &*what {
            "name" => name = text,
            "value" => record.tags.push(Tag::new(&name, placed)?),
            "move" => items.push(Item::Move(placed)),
            "set-up" => items.push(Item::SetUp(placed)),
            "glyph" => items.push(Item::Glyph(text.parse().map_err(|_| damaged())?)),
            "comment" => items.push(Item::Comment(text)),
            "open" if outer.len() <= record::MAX_NESTING => outer.push(std::mem::take(items)),
            "close" => {
                let inner = std::mem::replace(items, outer.pop().ok_or_else(damaged)?);
                items.push(Item::Variation(Line { items: inner }));
            }
            "result" => record.result = Some(placed),
            _ => Err(damaged())?,
        }
    }
    let finding = |(code, cause, ply, line, column, is_gap): Finding<Py<Message>>| {
        let mut fault =
            Fault::new(index, Place { line, column }, kept(code), cause.get().0.clone());
        (fault.ply, fault.is_gap) = (ply, is_gap);
        fault
    };
    [record.faults, record.notices] =
        [faults, notices].map(|it| it.into_iter().map(finding).collect());
    Ok(record)
}

/// A fault's code must last for ever. There are few, and each is kept once.
fn kept(code: String) -> &'static str {
    static CODES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
    let code = codes.get(&*code).copied().unwrap_or_else(|| code.leak());
    codes.insert(code);
    code
}
