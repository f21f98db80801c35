//! A source, line by line or whole.

use std::io::{self, Read};

use game_core::Message;

use super::{Decoding, Source, invalid};
use crate::{MAX_GAME_BYTES, messages};

/// The lines of a [`Source`], without their ends (LF, CRLF or CR). One over [`MAX_GAME_BYTES`] is
/// an error, and an error ends the lines.
#[derive(Debug)]
pub struct Lines<R> {
    source: Source<R>,
    text: String,
    /// Where the next line starts in the text, and how much of it is known to hold no end.
    start: usize,
    searched: usize,
}

/// The whole of a [`Source`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, with LF after each line.
    pub text: String,
    /// An encoding that was guessed, unless it is UTF-8, and the first line that does not fit it.
    pub notices: Vec<Message>,
}

impl<R: Read> Source<R> {
    /// The lines, one at a time.
    pub fn lines(mut self) -> Lines<R> {
        self.offsets.is_unwanted = true;
        Lines { source: self, text: String::new(), start: 0, searched: 0 }
    }

    /// All of the text, for a file that is small enough to hold.
    ///
    /// ```
    /// let names = record::Source::new(&b"M\xfcller\r\nG\xf6tze"[..]).decode()?;
    /// assert_eq!(names.text, "Müller\nGötze\n");
    /// assert!(names.notices[0].to_string().contains("windows-1252"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn decode(self) -> io::Result<Decoded> {
        let (mut text, mut notices, mut has_misfit) = (String::new(), Vec::new(), false);
        for (number, line) in (1_usize..).zip(self.lines().with_decoding()) {
            let (line, decoding) = line?;
            notices.extend(decoding.guess());
            if !has_misfit && let Some((_, cause)) = decoding.misfit(&line) {
                notices.push(messages::in_line(number, cause));
                has_misfit = true;
            }
            text.extend([&line, "\n"]);
        }
        Ok(Decoded { text, notices })
    }
}

impl<R: Read> Lines<R> {
    /// Each line with how it was decoded, for [`check_decoding`](crate::RecordBuilder::check_decoding).
    pub fn with_decoding(mut self) -> impl Iterator<Item = io::Result<(String, Decoding)>> {
        std::iter::from_fn(move || {
            Some(self.next()?.map(|line| {
                let decoding = self.source.decoding_of(&line);
                (line, decoding)
            }))
        })
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let Self { source, text, start, searched } = self;
        loop {
            let rest = &text[*start..];
            let end = memchr::memchr2(b'\n', b'\r', &rest.as_bytes()[*searched..]);
            // A CR at the end of the text so far may be half of a CRLF.
            let end = end.map(|end| end + *searched).filter(|&end| &rest[end..] != "\r");
            if let Some(end) = end {
                *start += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
                *searched = 0;
                return Some(Ok(rest[..end].into()));
            }
            *searched = rest.len().saturating_sub(1);
            text.drain(..std::mem::take(start));
            let more = if text.len() > MAX_GAME_BYTES {
                Err(invalid(messages::long_line(MAX_GAME_BYTES)))
            } else {
                source.read_more(text)
            };
            if more.as_ref().is_ok_and(|&more| more) {
                continue;
            }
            source.close();
            *searched = 0;
            let last = std::mem::take(text);
            return match more {
                Err(error) => Some(Err(error)),
                Ok(_) => (!last.is_empty()).then(|| Ok(last.trim_end_matches('\r').into())),
            };
        }
    }
}
