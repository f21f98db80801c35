//! The streaming reader.

use std::{
    cell::Cell,
    io::{self, Read, Seek},
    ops::Range,
};

use super::{
    Bookmark, GameText, Syntax,
    cursor::Cursor,
    scan::{Wanted, scan_game},
    token::{Kind, Token},
};
use crate::{Encoding, Flaw, MAX_GAME_BYTES, Record, Source, no_next_game};

/// How far the reader looks for the next game after one that is too long.
const MAX_SKIPPED_BYTES: usize = 32 * MAX_GAME_BYTES;

/// Reads the games of a PGN or PDN file, holding one at a time.
///
/// As an iterator it gives each game as a [`Record`]. A fault in one game is noted in its record,
/// and reading goes on with the next. Only an error of the source ends it.
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    syntax: Syntax,
    wanted: Wanted,
    buffer: String,
    /// How much text came before the buffer.
    dropped: u64,
    /// Where the next game starts in the buffer.
    start: usize,
    cursor: Cell<Cursor>,
    tokens: Vec<Token>,
    games_read: usize,
    is_inside_long_game: bool,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `source`.
    pub fn new(mut source: Source<R>, syntax: Syntax) -> Self {
        source.offsets.is_unwanted = true;
        Self::wanting(Wanted::All, source, syntax)
    }

    pub(super) fn wanting(wanted: Wanted, source: Source<R>, syntax: Syntax) -> Self {
        Self {
            source,
            syntax,
            wanted,
            buffer: String::new(),
            dropped: 0,
            start: 0,
            cursor: Cell::default(),
            tokens: Vec::with_capacity(256),
            games_read: 0,
            is_inside_long_game: false,
        }
    }

    /// The next game, borrowed instead of copied.
    ///
    /// ```
    /// use record::{Reader, Source, Syntax};
    ///
    /// let mut reader = Reader::new(Source::new(&b"1. e4 e5 (1... c5) *"[..]), Syntax::Pgn);
    /// while let Some(game) = reader.next_game()? {
    ///     assert_eq!(game.moves().collect::<Vec<_>>(), ["e4", "e5"]);
    /// }
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn next_game(&mut self) -> io::Result<Option<GameText<'_>>> {
        Ok(self.advance()?.map(|span| self.game(span)))
    }

    /// Scans the next game, and gives its part of the buffer.
    pub(super) fn advance(&mut self) -> io::Result<Option<Range<usize>>> {
        let length = self.scan_next().inspect_err(|_| self.start = self.buffer.len())?;
        let start = self.start;
        self.start += length;
        if self.tokens.is_empty() && self.start == self.buffer.len() {
            return Ok(None);
        }
        self.games_read = self.games_read.wrapping_add(1);
        Ok(Some(start..self.start))
    }

    /// The game that was scanned last.
    pub(super) fn game(&mut self, Range { start, end }: Range<usize>) -> GameText<'_> {
        let decoding = self.source.decoding_of(&self.buffer[start..end]);
        let Self { buffer, tokens, cursor, .. } = self;
        let index = self.games_read.wrapping_sub(1);
        GameText { buffer, start, end, tokens, cursor, index, syntax: self.syntax, decoding }
    }

    /// The byte of the source that an offset in the buffer came from, and the source's encoding.
    pub(super) fn origin(&mut self, offset: usize) -> (u64, Option<Encoding>) {
        (self.source.offsets.pass(self.dropped + offset as u64), self.source.encoding())
    }

    pub(super) fn text(&self, span: Range<usize>) -> &str {
        &self.buffer[span]
    }

    /// Fills `tokens` with the next game, and gives its length.
    fn scan_next(&mut self) -> io::Result<usize> {
        if std::mem::take(&mut self.is_inside_long_game) {
            self.skip_to_next_game()?;
        }
        loop {
            let text = &self.buffer[self.start..];
            let available = text.len();
            let found = scan_game(text, self.syntax, self.wanted, &mut self.tokens);
            let length = found.map_or(available, |end| end.length);
            if length > MAX_GAME_BYTES {
                let blank = available - text.trim_start().len();
                self.tokens = vec![Token::new(Kind::Flaw(Flaw::TooLong), blank..blank)];
                self.is_inside_long_game = found.is_none();
                return Ok(length);
            }
            if found.is_some_and(|end| end.is_certain) {
                return Ok(length);
            }
            // Doubling keeps the rescanning of a long game in proportion to its length.
            if !self.refill((2 * available).min(MAX_GAME_BYTES))? {
                return Ok(length);
            }
        }
    }

    /// Drops what has been read, and reads until more than `wanted` bytes are at hand. `false`
    /// says that the source had nothing more.
    fn refill(&mut self, wanted: usize) -> io::Result<bool> {
        // A CR stays, since it may be half of a CRLF.
        let done = self.start - usize::from(self.buffer[..self.start].ends_with('\r'));
        let place = self.cursor.get_mut().advance(&self.buffer, done);
        self.cursor.set(Cursor { offset: 0, place });
        self.buffer.drain(..done);
        self.start -= done;
        self.dropped += done as u64;
        self.source.offsets.pass(self.dropped);
        let before = self.buffer.len();
        while self.source.read_more(&mut self.buffer)? && self.buffer.len() <= wanted.max(before) {}
        Ok(self.buffer.len() > before)
    }

    fn skip_to_next_game(&mut self) -> io::Result<()> {
        const OPENING: &[u8] = b"\n[Event ";
        let mut skipped = 0;
        while self.refill(0)? {
            if let Some(found) = memchr::memmem::find(self.buffer.as_bytes(), OPENING) {
                self.start = found + 1;
                return Ok(());
            }
            self.start =
                self.buffer.floor_char_boundary(self.buffer.len().saturating_sub(OPENING.len()));
            skipped += self.start;
            if skipped > MAX_SKIPPED_BYTES {
                self.source.close();
                return Err(no_next_game(MAX_SKIPPED_BYTES));
            }
        }
        self.start = self.buffer.len();
        Ok(())
    }
}

impl<R: Read + Seek> Reader<R> {
    /// Goes to a game that [`Headers`](crate::Headers) found in the same file, so that it is read
    /// next. The source must have been made in the same way, at the start of the file.
    pub fn seek(&mut self, bookmark: &Bookmark) -> io::Result<()> {
        self.buffer.clear();
        (self.start, self.games_read, self.is_inside_long_game) = (0, bookmark.index, false);
        self.cursor.set(Cursor { offset: 0, place: bookmark.place });
        self.source.seek(bookmark.offset, bookmark.encoding)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().map(|game| game.map(|game| game.to_record())).transpose()
    }
}
