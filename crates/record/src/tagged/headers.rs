//! The tags of each game and where it stands, for an index.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use super::{GameText, Reader, Syntax, scan::Wanted};
use crate::{Encoding, Place, Source};

/// Reads the tags of a PGN or PDN file's games, and passes over their moves.
///
/// It parts the games exactly where a [`Reader`] does, and each can be found again by its
/// [`Bookmark`].
///
/// ```
/// use std::io::Cursor;
///
/// use record::{Headers, Reader, Source, Syntax};
///
/// let file = "[White \"Ann\"]\n1. e4 *\n\n[White \"Bo\"]\n1. d4 d5 *";
/// let mut headers = Headers::new(Source::new(file.as_bytes()), Syntax::Pgn);
/// let mut found = Vec::new();
/// while let Some(header) = headers.next_game()? {
///     if header.tag("White").as_deref() == Some("Bo") {
///         found.push(header.bookmark());
///     }
/// }
/// assert_eq!((found[0].index, found[0].offset), (1, 23));
///
/// let mut reader = Reader::new(Source::new(Cursor::new(file)), Syntax::Pgn);
/// reader.seek(&found[0])?;
/// assert_eq!(reader.next().unwrap()?.line.moves().count(), 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Headers<R> {
    reader: Reader<R>,
}

impl<R: Read> Headers<R> {
    /// A reader of tags at the start of `source`.
    pub fn new(source: Source<R>, syntax: Syntax) -> Self {
        Self { reader: Reader::wanting(Wanted::Tags, source, syntax) }
    }

    /// The next game's tags, borrowed instead of copied. Only an error of the source ends them.
    pub fn next_game(&mut self) -> io::Result<Option<Header<'_>>> {
        let Some(span) = self.reader.advance()? else { return Ok(None) };
        let start = span.start + blank_lines(self.reader.text(span.clone()));
        let (offset, encoding) = self.reader.origin(start);
        Ok(Some(Header { game: self.reader.game(span), start, offset, encoding }))
    }
}

/// The length of the empty lines that `text` starts with.
#[inline]
fn blank_lines(text: &str) -> usize {
    let blank =
        text.bytes().take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n')).count();
    text.as_bytes()[..blank]
        .iter()
        .rposition(|byte| matches!(byte, b'\r' | b'\n'))
        .map_or(0, |at| at + 1)
}

/// One game's tags, borrowed from [`Headers`]. They are those of its [`Record`](crate::Record).
#[derive(Debug)]
pub struct Header<'a> {
    game: GameText<'a>,
    /// Where the game's first line starts in the buffer.
    start: usize,
    offset: u64,
    encoding: Option<Encoding>,
}

impl<'a> Header<'a> {
    /// The name and the value of each tag, in order.
    #[inline]
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.game.tags()
    }

    /// The value of the first tag called `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        self.game.tag(name)
    }

    /// Where the game stands.
    pub fn bookmark(&self) -> Bookmark {
        let mut cursor = self.game.cursor.get();
        let place = cursor.advance(self.game.buffer, self.start);
        self.game.cursor.set(cursor);
        Bookmark { offset: self.offset, index: self.game.index, place, encoding: self.encoding }
    }
}

/// Where a game stands in its file, for [`Reader::seek`].
///
/// To make one again from a stored index, start from the default and set its fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bookmark {
    /// The game's first byte in the file as it is encoded, from 0. Empty lines before it are not
    /// its own, and a title is.
    pub offset: u64,
    /// The game's index in its file, from 0.
    pub index: usize,
    /// The line and the column at the offset, from which those of faults are counted.
    pub place: Place,
    /// The file's encoding, unless it had shown only ASCII. It saves a guess from a part of the file.
    pub encoding: Option<Encoding>,
}
