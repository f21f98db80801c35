//! The index of a file, and reading on from one of its games.

use std::{
    boxed::Box,
    io::{self, Read, Seek},
    iter,
    string::String,
    vec::Vec,
};

use record::{Bookmark, Headers, Reader, Record, Source};

use super::{AnyRecord, Games, OpenError, Settings, any_record::Context, read_as, recognise};

/// One game in the [`index`] of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Indexed {
    /// Where it stands. Only PGN and PDN have offsets: elsewhere the offset is 0.
    pub bookmark: Bookmark,
    /// The name and the value of each tag, in order.
    pub tags: Vec<(String, String)>,
}

/// The tags of a file's games, and where each stands. The moves of PGN and PDN are passed over.
///
/// ```
/// use qilu::records::{Settings, index, read_from};
///
/// let (file, settings) = ("[White \"Ann\"]\n1. e4 *\n\n[White \"Bo\"]\n1. d4 d5 *", Settings::default());
/// let second = index(file.as_bytes(), &settings)?.nth(1).unwrap()?;
/// assert_eq!((second.bookmark.offset, &*second.tags[0].1), (23, "Bo"));
///
/// let mut games = read_from(std::io::Cursor::new(file), &settings, &second.bookmark)?;
/// assert_eq!(games.next().unwrap()?.check().plies, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn index<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
) -> Result<Games<'a, Indexed>, OpenError> {
    let (kind, reader) = recognise::open(reader, settings)?;
    let mut source = Source::with_encoding(Box::new(reader) as Box<dyn Read>, settings.encoding);
    let Some(syntax) = (kind.format().syntax_of)(&mut source) else {
        return Ok(Box::new((kind.format().records)(source).map(|it| it.map(unplaced))));
    };
    let mut headers = Headers::new(source, syntax);
    Ok(Box::new(iter::from_fn(move || {
        Some(headers.next_game().transpose()?.map(|header| Indexed {
            bookmark: header.bookmark(),
            tags: header.tags().map(|(name, value)| (name.into(), value.into())).collect(),
        }))
    })))
}

fn unplaced(record: Record) -> Indexed {
    let mut bookmark = Bookmark::default();
    (bookmark.index, bookmark.place) = (record.index, record.place);
    let tags = record.tags.iter().map(|tag| (tag.name().into(), tag.value().into()));
    Indexed { bookmark, tags: tags.collect() }
}

/// The games of a file from one that [`index`] found in it, under the same settings. Naming the
/// game in them saves recognising it again. Without an offset, the earlier games are read too.
pub fn read_from<'a>(
    mut reader: impl Read + Seek + 'a,
    settings: &Settings,
    bookmark: &Bookmark,
) -> Result<Games<'a, AnyRecord>, OpenError> {
    reader.rewind()?;
    let (kind, _) = recognise::open(&mut reader, settings)?;
    reader.rewind()?;
    if bookmark.offset == 0 {
        let index = bookmark.index;
        let is_earlier =
            move |it: &io::Result<AnyRecord>| it.as_ref().is_ok_and(|it| it.record.index < index);
        return Ok(Box::new(read_as(kind, Box::new(reader), settings)?.skip_while(is_earlier)));
    }
    let (context, format) = (Context::new(kind, settings.clone())?, kind.format());
    let start = Box::new(&mut reader) as Box<dyn Read>;
    let syntax = (format.syntax_of)(&mut Source::with_encoding(start, settings.encoding));
    let source = Source::with_encoding(reader, settings.encoding);
    let mut records = Reader::new(source, syntax.ok_or(OpenError::Unrecognised)?);
    records.seek(bookmark)?;
    let mut last = None;
    Ok(Box::new(records.map(move |record| {
        let mut record = record?;
        (format.link)(&mut record, &mut last);
        Ok(AnyRecord { record, context: context.clone() })
    })))
}
