//! The encodings, by their standard labels.

use std::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use game_core::{SyntaxError, text};

/// An encoding of the WHATWG Encoding Standard. It is parsed from any of its labels.
///
/// ```
/// let encoding: record::Encoding = "CP1250".parse()?;
/// assert_eq!(encoding.to_string(), "windows-1250");
/// # Ok::<(), game_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The detector's guess, with a hint if there is one.
    pub(super) fn guess(bytes: &[u8], hint: Option<Hint>) -> Self {
        // Bytes may be cut off inside a character, so their end counts only if it is all there is.
        let is_ended = bytes[..bytes.len().saturating_sub(3)].is_ascii();
        // The detector is slow. It says the same of UTF-8, and learns nothing from lines of ASCII.
        if str::from_utf8(bytes).err().is_none_or(|it| it.error_len().is_none() && !is_ended) {
            return Self::UTF_8;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for line in bytes.split_inclusive(|byte| b"\n\r".contains(byte)).filter(|it| !it.is_ascii())
        {
            detector.feed(line, false);
        }
        detector.feed(&[], is_ended);
        // The detector takes a top-level domain for its hint.
        let domain = hint.map(|hint| if hint == Hint::Gbk { &b"cn"[..] } else { b"sg" });
        Self(detector.guess(domain, Utf8Detection::Allow))
    }

    /// The bytes of an ASCII character.
    pub(super) fn width(self) -> usize {
        if [encoding_rs::UTF_16LE, encoding_rs::UTF_16BE].contains(&self.0) { 2 } else { 1 }
    }
}

/// What a format's files are expected to be in, if they are not UTF-8. A few words of Chinese could
/// otherwise pass for Korean or Japanese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// GBK or Big5.
    Chinese,
    /// GBK, wherever the bytes fit it.
    Gbk,
}

impl FromStr for Encoding {
    type Err = SyntaxError;

    fn from_str(label: &str) -> Result<Self, SyntaxError> {
        let label = text::tidy("encoding", label)?;
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or_else(|| {
            let usual = ["utf-8", "utf-16le", "gbk", "big5", "windows-1252", "koi8-r", "…"];
            SyntaxError::not_among("encoding", &label, &usual)
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.name().to_ascii_lowercase())
    }
}
