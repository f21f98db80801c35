//! Finding the name and the value of a tag.

use std::{borrow::Cow, fmt, ops::Range};

use crate::{Place, Tag, Text};

const QUOTES: [char; 4] = ['"', '“', '”', '＂'];
const CLOSERS: [char; 2] = [']', '］'];

/// Where a tag's name lies and its value starts, if `text` (what follows a `[`) opens a tag.
pub fn opening(text: &str) -> Option<(Range<usize>, usize)> {
    // The usual form, without looking at Unicode tables.
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    if letters > 0 && text.as_bytes()[letters..].starts_with(b" \"") {
        return Some((0..letters, letters + 2));
    }
    let named = text.trim_start_matches(is_blank);
    let after_name = named.trim_start_matches(Tag::is_name_character);
    let value = after_name.trim_start_matches(is_blank).strip_prefix(QUOTES)?;
    let offset = |rest: &str| text.len() - rest.len();
    named
        .starts_with(char::is_alphabetic)
        .then(|| (offset(named)..offset(after_name), offset(value)))
}

/// The length of the value that `text` starts with, and the length up to the end of its tag.
///
/// Real files leave quotes and a final backslash unescaped, so only a quote with a bracket after
/// it ends a value. An escaped one does too, if the line has no other.
pub fn closing(text: &str) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let first = bytes.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
    if let Some(end) = first.filter(|&end| bytes[end..].starts_with(b"\"]")) {
        return Some((end, end + 2));
    }
    let (mut escaped_end, mut typographic_end, mut is_escaped) = (None, None, false);
    for (index, character) in text.char_indices().take_while(|(_, c)| !matches!(c, '\n' | '\r')) {
        if QUOTES.contains(&character) {
            let after = text[index + character.len_utf8()..].trim_start_matches(is_blank);
            let end = after.strip_prefix(CLOSERS).map(|rest| (index, text.len() - rest.len()));
            match end {
                Some(_) if character != '"' => typographic_end = typographic_end.or(end),
                Some(_) if is_escaped => escaped_end = end,
                Some(_) => return end,
                None => {}
            }
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    escaped_end.or(typographic_end)
}

/// A value without its `\"` and `\\` escapes. Any other backslash stands for itself.
pub fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return Cow::Borrowed(value);
    }
    let mut plain = String::with_capacity(value.len());
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|&next| character == '\\' && matches!(next, '"' | '\\'));
        plain.push(escaped.unwrap_or(character));
    }
    Cow::Owned(plain)
}

pub fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\n' | '\r')
}

impl Tag {
    /// Reads a line that holds one tag and nothing else, for formats with a reader of their own.
    pub fn from_line(line: &str, place: Place) -> Option<Self> {
        let text = line.trim().strip_prefix(['[', '［'])?;
        let (name, start) = opening(text)?;
        let (length, _) = closing(&text[start..]).filter(|&(_, end)| start + end == text.len())?;
        Self::new(&text[name], Text::new(unescape(&text[start..start + length]), place)).ok()
    }
}

/// Writes `[White "Morphy"]`.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"{}\"]", self.name(), escape(self.value()))
    }
}
