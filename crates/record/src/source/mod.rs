//! Bytes in any encoding, as a stream of text.

mod encoding;
mod lines;
mod offsets;

use std::{
    fmt,
    io::{self, Read, Seek, SeekFrom},
    panic::AssertUnwindSafe,
};

use game_core::Message;

use self::offsets::Offsets;
pub use self::{
    encoding::{Encoding, Hint},
    lines::Decoded,
};
use crate::messages;

const CHUNK_BYTES: usize = 64 << 10;

/// How much of a file its encoding is guessed from, counted from the first byte that is not ASCII.
pub const GUESS_BYTES: usize = 8 << 20;

enum Mode {
    /// Nothing has been read yet. The caller may have named the encoding.
    Unopened(Option<Encoding>),
    /// All so far is ASCII, which reads the same whatever the guess will be.
    Ascii,
    Known(encoding_rs::Decoder),
}

impl Mode {
    fn known(encoding: Encoding) -> Self {
        Self::Known(encoding.0.new_decoder_without_bom_handling())
    }
}

/// A file or a stream, decoded as it is read. It needs no `BufReader`.
///
/// A file has one encoding: that of its byte order mark, else the caller's, else the one that
/// `chardetng` guesses from [`GUESS_BYTES`] of it. Bytes that do not fit become U+FFFD. The readers
/// give a notice for those, and for any guess but UTF-8.
pub struct Source<R> {
    reader: R,
    /// Appends the next chunk. A program that only has [texts](Self::of_text) links no decoder.
    read_chunk: fn(&mut Self, &mut String) -> io::Result<()>,
    mode: Mode,
    /// What has been read from the reader. The first `decoded` of them are done with.
    bytes: Vec<u8>,
    decoded: usize,
    pub(crate) offsets: Offsets,
    has_read_all: bool,
    is_closed: bool,
    /// Whether the encoding is a guess that no notice has named yet.
    has_new_guess: bool,
    hint: Option<Hint>,
    /// What [`peek`](Self::peek) has read.
    /// An error waits here untouched, so a panic cannot leave it half changed.
    peeked: AssertUnwindSafe<Option<io::Result<String>>>,
}

impl<R> fmt::Debug for Source<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

impl<'a> Source<&'a [u8]> {
    /// A text that needs no decoding.
    ///
    /// ```
    /// let long = "棋".repeat(50_000);
    /// assert_eq!(record::Source::of_text(&format!("\u{feff}{long}")).decode()?.text, long);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn of_text(text: &'a str) -> Self {
        let rest = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut source = Self::opened(rest.as_bytes(), Mode::Ascii, Self::copy_chunk);
        source.offsets.open(text.len() - rest.len(), 1);
        *source.peeked = ensure_text(text.as_bytes()).err().map(Err);
        source.is_closed = source.peeked.is_some();
        source
    }

    fn copy_chunk(&mut self, text: &mut String) -> io::Result<()> {
        let head = &self.reader[..self.reader.len().min(CHUNK_BYTES)];
        // The last character may be cut off.
        let chunk = head.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.offsets.copy(chunk, text);
        self.reader = &self.reader[chunk.len()..];
        self.is_closed = self.reader.is_empty();
        Ok(())
    }
}

impl<R: Read> Source<R> {
    /// A source whose encoding is detected.
    pub fn new(reader: R) -> Self {
        Self::with_encoding(reader, None)
    }

    /// A source in the given encoding, if one is given and no byte order mark says otherwise.
    pub fn with_encoding(reader: R, encoding: impl Into<Option<Encoding>>) -> Self {
        Self::opened(reader, Mode::Unopened(encoding.into()), Self::decode_chunk)
    }

    fn opened(
        reader: R,
        mode: Mode,
        read_chunk: fn(&mut Self, &mut String) -> io::Result<()>,
    ) -> Self {
        Self {
            reader,
            read_chunk,
            mode,
            bytes: Vec::new(),
            decoded: 0,
            offsets: Offsets::default(),
            has_read_all: false,
            is_closed: false,
            has_new_guess: false,
            hint: None,
            peeked: AssertUnwindSafe(None),
        }
    }

    /// Gives the detector a hint.
    #[must_use]
    pub fn expecting(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// The start of the text, which is left to be read. An error is left too.
    pub fn peek(&mut self) -> &str {
        if self.peeked.is_none() {
            let mut text = String::new();
            *self.peeked = Some(self.read_more(&mut text).map(|_| text));
        }
        self.peeked.as_ref().and_then(|text| text.as_deref().ok()).unwrap_or_default()
    }

    /// The encoding, once the text has needed one.
    pub(crate) fn encoding(&self) -> Option<Encoding> {
        match &self.mode {
            Mode::Known(decoder) => Some(Encoding(decoder.encoding())),
            Mode::Unopened(_) | Mode::Ascii => None,
        }
    }

    /// How the next part of the text was decoded. A guess is told with the first that rests on it.
    pub(crate) fn decoding_of(&mut self, text: &str) -> Decoding {
        let is_new_guess = self.has_new_guess && !text.is_ascii();
        self.has_new_guess &= !is_new_guess;
        Decoding { encoding: self.encoding().unwrap_or(Encoding::UTF_8), is_new_guess }
    }

    /// Reads no further.
    pub(crate) fn close(&mut self) {
        self.is_closed = true;
    }

    /// Appends some more text. `false` says that there was none left.
    pub(crate) fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        if let Some(peeked) = self.peeked.take() {
            return peeked.map(|peeked| text.push_str(&peeked)).map(|()| true);
        }
        if self.is_closed {
            return Ok(false);
        }
        (self.read_chunk)(self, text).map(|()| true)
    }

    fn decode_chunk(&mut self, text: &mut String) -> io::Result<()> {
        self.prepare_chunk().inspect_err(|_| self.close())?;
        let end = self.bytes.len().min(self.decoded + CHUNK_BYTES);
        let chunk = &self.bytes[self.decoded..end];
        (self.decoded, self.is_closed) = (end, self.has_read_all && end == self.bytes.len());
        match &mut self.mode {
            Mode::Known(decoder) => self.offsets.decode(decoder, chunk, self.is_closed, text),
            _ => self.offsets.copy(&encoding_rs::mem::decode_latin1(chunk), text),
        }
        Ok(())
    }

    /// Has the next bytes at hand, and settles the encoding if they need it.
    fn prepare_chunk(&mut self) -> io::Result<()> {
        if self.decoded == self.bytes.len() {
            self.bytes.clear();
            self.decoded = 0;
            self.bytes.reserve(CHUNK_BYTES);
            self.read_up_to(CHUNK_BYTES)?;
        }
        if let Mode::Unopened(given) = self.mode {
            (self.mode, self.decoded) = open(&self.bytes, given)?;
            self.offsets.open(self.decoded, self.encoding().map_or(1, Encoding::width));
        }
        if let Mode::Ascii = self.mode
            && !self.bytes.is_ascii()
        {
            self.read_up_to(encoding_rs::Encoding::ascii_valid_up_to(&self.bytes) + GUESS_BYTES)?;
            let guess = Encoding::guess(&self.bytes, self.hint);
            (self.mode, self.has_new_guess) = (Mode::known(guess), guess != Encoding::UTF_8);
        }
        Ok(())
    }

    fn read_up_to(&mut self, length: usize) -> io::Result<()> {
        // A terminal would wait for more after its end.
        if !self.has_read_all {
            let wanted = (length - self.bytes.len()) as u64;
            self.reader.by_ref().take(wanted).read_to_end(&mut self.bytes)?;
            self.has_read_all = self.bytes.len() < length;
        }
        Ok(())
    }
}

impl<R: Read + Seek> Source<R> {
    /// Goes on from a byte. `guess` stands in for what the text before it would have shown.
    pub(crate) fn seek(&mut self, offset: u64, guess: Option<Encoding>) -> io::Result<()> {
        self.close();
        if let Mode::Unopened(given) = self.mode {
            self.reader.rewind()?;
            let mut start = Vec::new();
            self.reader.by_ref().take(OPENING_BYTES as u64).read_to_end(&mut start)?;
            (self.mode, _) = open(&start, given)?;
        }
        self.mode = self.encoding().or(guess).map_or(Mode::Ascii, Mode::known);
        self.reader.seek(SeekFrom::Start(offset))?;
        self.bytes.clear();
        (*self.peeked, self.decoded) = (None, 0);
        (self.has_read_all, self.is_closed) = (false, false);
        Ok(())
    }
}

/// How a part of a [`Source`] was decoded.
#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    encoding: Encoding,
    is_new_guess: bool,
}

impl Decoding {
    /// Whether [`check_decoding`](crate::RecordBuilder::check_decoding) has anything to note.
    pub fn needs_notice(self, text: &str) -> bool {
        self.is_new_guess || text.contains(char::REPLACEMENT_CHARACTER)
    }

    pub(crate) fn guess(self) -> Option<Message> {
        self.is_new_guess.then(|| messages::encoding_guessed(self.encoding.to_string()))
    }

    /// The first place in `text` that stands for bytes that did not fit.
    pub(crate) fn misfit(self, text: &str) -> Option<(usize, Message)> {
        let offset = memchr::memmem::find(text.as_bytes(), "\u{fffd}".as_bytes())?;
        Some((offset, messages::undecodable(self.encoding.to_string())))
    }
}

/// As much as shows that a file is no text.
const OPENING_BYTES: usize = 64;

/// How to decode a file that starts so, and the length of its byte order mark.
fn open(start: &[u8], given: Option<Encoding>) -> io::Result<(Mode, usize)> {
    if let [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] = start {
        return Err(invalid(messages::utf_32()));
    }
    match (encoding_rs::Encoding::for_bom(start), given) {
        (Some((marked, length)), _) => Ok((Mode::known(Encoding(marked)), length)),
        (None, Some(given)) => Ok((Mode::known(given), 0)),
        _ => ensure_text(start).map(|()| (Mode::Ascii, 0)),
    }
}

fn ensure_text(start: &[u8]) -> io::Result<()> {
    let is_binary = start.iter().take(OPENING_BYTES).any(|&it| it == 0);
    if is_binary { Err(invalid(messages::not_text())) } else { Ok(()) }
}

pub(crate) fn invalid(message: Message) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}
