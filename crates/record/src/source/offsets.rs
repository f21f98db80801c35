//! Which byte of the source each place of the decoded text came from.

use std::collections::VecDeque;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A place that is known in both. From there to the next, the text is as wide as its ASCII.
#[derive(Clone, Copy, Default)]
struct Anchor {
    text: u64,
    byte: u64,
}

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

    /// Appends text that is its own bytes, and so needs no anchor.
    pub fn copy(&mut self, valid: &str, text: &mut String) {
        text.push_str(valid);
        self.text += valid.len() as u64;
        self.bytes += valid.len() as u64;
    }

    /// Appends what a decoder makes of `bytes`.
    pub fn decode(
        &mut self,
        decoder: &mut Decoder,
        mut bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) {
        loop {
            let length = if self.is_unwanted { bytes.len() } else { piece_length(bytes, decoder) };
            let (piece, before) = (bytes.split_off(..length).unwrap_or_default(), text.len());
            text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or(0));
            let _ = decoder.decode_to_string(piece, text, is_last && bytes.is_empty());
            self.count(length, text.len() - before);
            if bytes.is_empty() {
                return;
            }
        }
    }

    /// A piece may start by ending a character of the one before, so it is anchored by its rest.
    fn count(&mut self, bytes: usize, text: usize) {
        self.bytes += bytes as u64;
        self.text += text as u64;
        if !self.is_unwanted && text > 0 {
            let rest = text.min(bytes / self.width);
            let byte = self.bytes - (rest * self.width) as u64;
            self.ahead.push_back(Anchor { text: self.text - rest as u64, byte });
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
}

/// A run of characters that are as wide as ASCII, or else one code unit.
fn piece_length(bytes: &[u8], decoder: &Decoder) -> usize {
    let ascii_units = |is_ascii: fn(&&[u8; 2]) -> bool| {
        2 * bytes.as_chunks().0.iter().take_while(is_ascii).count().max(1)
    };
    let length = match decoder.encoding() {
        it if it == UTF_8 => str::from_utf8(bytes).map_or_else(|it| it.valid_up_to(), str::len),
        it if it == UTF_16LE => ascii_units(|unit| matches!(unit, [..0x80, 0])),
        it if it == UTF_16BE => ascii_units(|unit| matches!(unit, [0, ..0x80])),
        it if it.is_ascii_compatible() => Encoding::ascii_valid_up_to(bytes),
        _ => 1,
    };
    length.max(1).min(bytes.len())
}
