//! Bytes in any encoding, as a stream of text.

mod guess;
mod offsets;

use std::{
    fmt,
    io::{self, Read, Seek, SeekFrom},
    iter,
    panic::AssertUnwindSafe,
};

use game_core::Message;

use self::offsets::Offsets;
use crate::{MAX_GAME_BYTES, say};

const CHUNK_BYTES: usize = 64 << 10;

/// The encodings that records are read in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8.
    Utf8,
    /// Little-endian UTF-16, which Windows calls Unicode.
    Utf16Le,
    /// Big-endian UTF-16.
    Utf16Be,
    /// Western European. It covers Latin-1.
    Windows1252,
    /// Cyrillic.
    Windows1251,
    /// Chinese. It covers GBK and GB2312.
    Gb18030,
    /// Traditional Chinese. It is never guessed.
    Big5,
}

game_core::names!(Encoding, "encoding" {
    Utf8 => "utf-8",
    Utf16Le => "utf-16le",
    Utf16Be => "utf-16be",
    Windows1252 => "windows-1252",
    Windows1251 => "windows-1251",
    Gb18030 => "gb18030",
    Big5 => "big5",
});

impl Encoding {
    fn is_legacy(self) -> bool {
        !matches!(self, Self::Utf8 | Self::Utf16Le | Self::Utf16Be)
    }

    /// The bytes of an ASCII character.
    fn width(self) -> usize {
        if matches!(self, Self::Utf16Le | Self::Utf16Be) { 2 } else { 1 }
    }

    fn decoder(self) -> encoding_rs::Decoder {
        let codec = match self {
            Self::Utf8 => encoding_rs::UTF_8,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Windows1252 => encoding_rs::WINDOWS_1252,
            Self::Windows1251 => encoding_rs::WINDOWS_1251,
            Self::Gb18030 => encoding_rs::GB18030,
            Self::Big5 => encoding_rs::BIG5,
        };
        codec.new_decoder_without_bom_handling()
    }
}

enum Mode {
    /// Nothing has been read yet.
    Unopened(Option<Encoding>),
    /// The caller, a byte order mark or the bytes have settled the encoding.
    Known(encoding_rs::Decoder, Encoding),
    /// A guess for each line, since files joined from many sources mix encodings.
    LineByLine(guess::Guesser),
}

/// A file or a stream, decoded as it is read.
///
/// UTF-16 is told by its byte order mark or its bytes. Otherwise each line is UTF-8, Windows-1252,
/// Windows-1251 or GB18030, as its bytes and the lines around it show. Bytes that are not text in a
/// given encoding become U+FFFD, for which the readers give a notice. It needs no `BufReader`.
pub struct Source<R> {
    reader: R,
    mode: Mode,
    bytes: Vec<u8>,
    pub(crate) offsets: Offsets,
    is_exhausted: bool,
    /// What [`peek`](Self::peek) has read.
    /// An error waits here untouched, so a panic cannot leave it half changed.
    peeked: AssertUnwindSafe<Option<io::Result<String>>>,
}

impl<R> fmt::Debug for Source<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

impl<R: Read> Source<R> {
    /// A source whose encoding is detected.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            mode: Mode::Unopened(None),
            bytes: Vec::new(),
            offsets: Offsets::default(),
            is_exhausted: false,
            peeked: AssertUnwindSafe(None),
        }
    }

    /// A source in a given encoding, unless a byte order mark says otherwise.
    pub fn with_encoding(reader: R, encoding: Encoding) -> Self {
        Self { mode: Mode::Unopened(Some(encoding)), ..Self::new(reader) }
    }

    /// The lines, without their ends (LF, CRLF or CR). One over [`MAX_GAME_BYTES`] is an error,
    /// and an error ends the lines.
    pub fn lines(mut self) -> impl Iterator<Item = io::Result<String>> {
        self.offsets.is_unwanted = true;
        let (mut text, mut start, mut searched) = (String::new(), 0, 0);
        iter::from_fn(move || {
            loop {
                let rest = &text[start..];
                let end = memchr::memchr2(b'\n', b'\r', &rest.as_bytes()[searched..]);
                // A CR at the end of the text so far may be half of a CRLF.
                let end = end.map(|end| end + searched).filter(|&end| &rest[end..] != "\r");
                if let Some(end) = end {
                    start += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
                    searched = 0;
                    return Some(Ok(rest[..end].into()));
                }
                searched = rest.len().saturating_sub(1);
                text.drain(..std::mem::take(&mut start));
                let more = if text.len() > MAX_GAME_BYTES {
                    Err(invalid(say::long_line(MAX_GAME_BYTES)))
                } else {
                    self.read_more(&mut text)
                };
                if more.as_ref().is_ok_and(|&more| more) {
                    continue;
                }
                self.close();
                searched = 0;
                let last = std::mem::take(&mut text);
                return match more {
                    Err(error) => Some(Err(error)),
                    Ok(_) => (!last.is_empty()).then(|| Ok(last.trim_end_matches('\r').into())),
                };
            }
        })
    }

    /// The start of the text, which is left to be read. An error is left too.
    pub fn peek(&mut self) -> &str {
        if self.peeked.is_none() {
            let mut text = String::new();
            *self.peeked = Some(self.read_more(&mut text).map(|_| text));
        }
        self.peeked.as_ref().and_then(|text| text.as_deref().ok()).unwrap_or_default()
    }

    /// Reads no further.
    pub(crate) fn close(&mut self) {
        self.is_exhausted = true;
    }

    /// Appends some more text. `false` says that there was none left.
    pub(crate) fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        if let Some(peeked) = self.peeked.take() {
            return peeked.map(|peeked| text.push_str(&peeked)).map(|()| true);
        }
        if self.is_exhausted {
            return Ok(false);
        }
        // Until the read has succeeded: an error ends the source.
        self.is_exhausted = true;
        self.bytes.reserve(CHUNK_BYTES);
        let count = self.reader.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut self.bytes)?;
        if let Mode::Unopened(given) = self.mode {
            let mark_length;
            (self.mode, mark_length) = open(&self.bytes, given)?;
            let width = if let Mode::Known(_, known) = self.mode { known.width() } else { 1 };
            self.bytes.drain(..mark_length);
            self.offsets.open(mark_length, width);
        }
        self.is_exhausted = count < CHUNK_BYTES;
        self.decode(text);
        Ok(true)
    }

    fn decode(&mut self, text: &mut String) {
        match &mut self.mode {
            Mode::Unopened(_) => {}
            Mode::Known(decoder, encoding) => {
                self.offsets.decode((decoder, *encoding), &self.bytes, self.is_exhausted, text);
                self.bytes.clear();
            }
            Mode::LineByLine(guesser) => {
                let end = if self.is_exhausted { self.bytes.len() } else { safe_cut(&self.bytes) };
                guesser.decode(&self.bytes[..end], text, &mut self.offsets);
                self.bytes.drain(..end);
            }
        }
    }
}

impl<R: Read + Seek> Source<R> {
    /// Goes on from a byte, in the encoding that the start of the file shows.
    pub(crate) fn seek(&mut self, offset: u64, guess: Option<Encoding>) -> io::Result<()> {
        *self.peeked = None;
        self.bytes.clear();
        self.is_exhausted = false;
        if let Mode::Unopened(_) = self.mode {
            self.reader.rewind()?;
            self.read_more(&mut String::new())?;
            self.bytes.clear();
        }
        match &mut self.mode {
            Mode::Unopened(_) => {}
            Mode::Known(decoder, encoding) => *decoder = encoding.decoder(),
            Mode::LineByLine(guesser) => guesser.resume(guess),
        }
        let sought = self.reader.seek(SeekFrom::Start(offset));
        self.is_exhausted = sought.is_err();
        sought.map(drop)
    }
}

/// How to decode a file that starts so, and the length of its byte order mark.
fn open(start: &[u8], given: Option<Encoding>) -> io::Result<(Mode, usize)> {
    let known = |encoding: Encoding| Mode::Known(encoding.decoder(), encoding);
    let guessed = |given| Mode::LineByLine(guess::Guesser::new(given));
    Ok(match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(invalid(say::utf_32())),
        // Files are joined to one with UTF-8's mark whatever their own encodings.
        [0xef, 0xbb, 0xbf, ..] => (guessed(given.filter(|it| it.is_legacy())), 3),
        [0xff, 0xfe, ..] => (known(Encoding::Utf16Le), 2),
        [0xfe, 0xff, ..] => (known(Encoding::Utf16Be), 2),
        _ if let Some(encoding) = given.or_else(|| guess::utf16(start)) => (known(encoding), 0),
        _ if start.iter().take(64).any(|&byte| byte == 0) => return Err(invalid(say::not_text())),
        _ => (guessed(None), 0),
    })
}

/// How many bytes can be decoded without cutting a line or, failing that, a character.
fn safe_cut(bytes: &[u8]) -> usize {
    let after = |index: usize| index + 1;
    memchr::memrchr2(b'\n', b'\r', bytes)
        .or_else(|| bytes.iter().rposition(|&byte| byte < b'0'))
        .map(after)
        .or_else(|| bytes.iter().rposition(|&byte| byte & 0xc0 != 0x80).filter(|&cut| cut > 0))
        .unwrap_or(bytes.len())
}

pub(crate) fn invalid(message: Message) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}
