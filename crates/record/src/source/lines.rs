//! A source, line by line or whole.

use std::io::{self, Read};
use std::{iter, mem};

use game_core::Message;

use super::{Decoding, Source, invalid};
use crate::{MAX_GAME_BYTES, messages};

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
    /// The lines, without their ends (LF, CRLF or CR), each with how it was decoded. One over
    /// [`MAX_GAME_BYTES`] is an error, and an error ends the lines.
    pub fn lines(mut self) -> impl Iterator<Item = io::Result<(String, Decoding)>> {
        self.offsets.is_unwanted = true;
        // Where the next line starts in the text, and how much of it is known to hold no end.
        let (mut text, mut start, mut searched) = (String::new(), 0, 0);
        iter::from_fn(move || {
            let line = loop {
                let rest = &text[start..];
                let end = memchr::memchr2(b'\n', b'\r', &rest.as_bytes()[searched..]);
                // A CR at the end of the text so far may be half of a CRLF.
                let end = end.map(|end| end + searched).filter(|&end| &rest[end..] != "\r");
                if let Some(end) = end {
                    start += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
                    searched = 0;
                    break rest[..end].to_owned();
                }
                searched = rest.len().saturating_sub(1);
                text.drain(..mem::take(&mut start));
                let more = if text.len() > MAX_GAME_BYTES {
                    Err(invalid(messages::long_line(MAX_GAME_BYTES)))
                } else {
                    self.read_more(&mut text)
                };
                if more.as_ref().is_ok_and(|&more| more) {
                    continue;
                }
                self.close();
                searched = 0;
                match (more, mem::take(&mut text)) {
                    (Err(error), _) => return Some(Err(error)),
                    (_, last) if last.is_empty() => return None,
                    (_, last) => break last.trim_end_matches('\r').to_owned(),
                }
            };
            let decoding = self.decoding_of(&line);
            Some(Ok((line, decoding)))
        })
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
        for (number, line) in (1_usize..).zip(self.lines()) {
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
