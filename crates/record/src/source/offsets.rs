//! Which byte of the source each place of the decoded text came from.

use std::collections::VecDeque;

use encoding_rs::Decoder;

use super::Encoding;

/// A place that is known in both. From there to the next, the text is as wide as its ASCII.
#[derive(Clone, Copy, Default)]
struct Anchor {
    text: u64,
    byte: u64,
    /// That of the character before it.
    encoding: Option<Encoding>,
}

/// Text that is its own bytes needs no anchor, so UTF-8 costs nothing.
#[derive(Default)]
pub struct Offsets {
    /// The last anchor that the reader has passed, and those ahead of it.
    passed: Anchor,
    ahead: VecDeque<Anchor>,
    /// How much text was made, of how many bytes.
    text: u64,
    bytes: u64,
    /// The bytes of an ASCII character.
    width: usize,
    pub is_unwanted: bool,
}

impl Offsets {
    /// Starts the text after a byte order mark.
    pub fn open(&mut self, mark_length: usize, width: usize) {
        (self.bytes, self.passed.byte, self.width) =
            (mark_length as u64, mark_length as u64, width);
    }

    /// Appends bytes that are UTF-8.
    pub fn copy(&mut self, valid: &str, text: &mut String) {
        text.push_str(valid);
        self.text += valid.len() as u64;
        self.bytes += valid.len() as u64;
    }

    /// Appends what a decoder of `encoding` makes of `bytes`.
    pub fn decode(
        &mut self,
        (decoder, encoding): (&mut Decoder, Encoding),
        mut bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) {
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        loop {
            let length = if self.is_unwanted { bytes.len() } else { piece_length(bytes, encoding) };
            let (piece, before) = (bytes.split_off(..length).unwrap_or_default(), text.len());
            text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or(0));
            let _ = decoder.decode_to_string(piece, text, is_last && bytes.is_empty());
            self.count(length, &text[before..], encoding);
            if bytes.is_empty() {
                return;
            }
        }
    }

    fn count(&mut self, bytes: usize, text: &str, encoding: Encoding) {
        self.bytes += bytes as u64;
        self.text += text.len() as u64;
        if !self.is_unwanted && !text.is_ascii() {
            let ascii = text.bytes().rev().take_while(u8::is_ascii).count();
            self.ahead.push_back(Anchor {
                text: self.text - ascii as u64,
                byte: self.bytes - (ascii * self.width) as u64,
                encoding: Some(encoding),
            });
        }
    }

    /// Forgets the text before `offset`, and gives the byte that stands there.
    #[inline]
    pub fn pass(&mut self, offset: u64) -> u64 {
        while let Some(anchor) = self.ahead.pop_front_if(|anchor| anchor.text <= offset) {
            self.passed = anchor;
        }
        self.passed.byte + (offset - self.passed.text) * self.width as u64
    }

    /// The encoding of the first character up to `end` that had to be decoded.
    #[inline]
    pub fn next_encoding(&self, end: u64) -> Option<Encoding> {
        self.ahead.front().filter(|anchor| anchor.text <= end)?.encoding
    }
}

/// A run of ASCII, or else one code unit, so that each other character ends a piece.
fn piece_length(bytes: &[u8], encoding: Encoding) -> usize {
    let is_ascii = |unit: &&[u8]| match (encoding, *unit) {
        (Encoding::Utf16Le, [byte, 0]) | (Encoding::Utf16Be, [0, byte]) | (_, [byte]) => {
            byte.is_ascii()
        }
        _ => false,
    };
    let units = bytes.chunks(encoding.width()).take_while(is_ascii).count();
    (units.max(1) * encoding.width()).min(bytes.len())
}
