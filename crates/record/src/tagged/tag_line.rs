//! Finding the name and the value of a tag.

use std::{borrow::Cow, fmt, ops::Range};

use super::lanes::{LANES, Lanes, prefix_length};
use crate::{Place, Tag, Text};

const QUOTES: [char; 4] = ['"', '“', '”', '＂'];
const CLOSERS: [char; 2] = [']', '］'];

/// Where a tag's name lies and its value starts, if `text` (what follows a `[`) opens a tag.
pub fn opening(text: &str) -> Option<(Range<usize>, usize)> {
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
fn closing(text: &str) -> Option<(usize, usize)> {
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

/// A tag's name, its value and its end, counted from the start of `text`, which follows a `[`.
pub type Spans = (Range<usize>, Range<usize>, usize);

/// The spans of a tag as programs write it: ASCII letters, one space, and no escape.
#[inline(always)]
pub fn plain(bytes: &[u8]) -> Option<Spans> {
    let lanes = Lanes::of(bytes);
    let is_special = |it: Lanes| it.equal_to(b'\\') | it.within(0, b'\r');
    let letters = lanes.letters().to_bitmask().trailing_ones() as usize;
    // The next tag waits for nothing but the second quote.
    let quotes = lanes.equal_to(b'"').to_bitmask();
    let mut end = (quotes & quotes.wrapping_sub(1)).trailing_zeros() as usize;
    let is_clean = is_special(lanes).to_bitmask().trailing_zeros() as usize >= end;
    if !is_clean || !(1..LANES - 1).contains(&letters) || !bytes[letters..].starts_with(b" \"") {
        return None;
    }
    if end == LANES {
        end += prefix_length(&bytes[LANES..], |it| !(is_special(it) | it.equal_to(b'"')));
    }
    bytes[end..].starts_with(b"\"]").then_some((0..letters, letters + 2..end, end + 2))
}

/// The spans of a tag in the usual form.
pub fn usual(text: &str) -> Option<Spans> {
    let (name, value) = opening(text)?;
    let (length, end) = closing(&text[value..])?;
    Some((name, value..value + length, value + end))
}

/// The spans of a tag that lacks quotes, a value or its last bracket, or that runs over two lines.
pub fn odd(text: &str) -> Option<Spans> {
    const MOST_BYTES: usize = 1024;
    let text = &text[..text.floor_char_boundary(MOST_BYTES)];
    let offset = |rest: &str| rest.as_ptr() as usize - text.as_ptr() as usize;
    let span = |part: &str| offset(part)..offset(part) + part.len();
    let line = |from: usize| text[from..].split(['\n', '\r']).next().unwrap_or_default();

    // PDN allows a line break between any two parts of a tag.
    let is_broken = opening(text.trim_start()).is_some();
    let named = if is_broken { text.trim_start() } else { text.trim_start_matches(is_blank) };
    let after_name = named.trim_start_matches(Tag::is_name_character);
    let name = named[..named.len() - after_name.len()].trim_end_matches([':', '=']);
    name.starts_with(char::is_alphabetic).then_some(())?;
    let Some(quoted) = after_name.trim_start().strip_prefix(QUOTES) else {
        let rest = line(offset(after_name));
        let (value, end) = rest.split_once(CLOSERS).unwrap_or((rest, &rest[rest.len()..]));
        let value =
            value.trim_matches(|it: char| it.is_whitespace() || it == '\'' || QUOTES.contains(&it));
        return Some((span(name), span(value), offset(end)));
    };
    let first = line(offset(quoted));
    let second = line(offset(quoted[first.len()..].trim_start()));
    let runs_on = !second.starts_with('[') && second.trim_end().ends_with("\"]");
    let whole = if runs_on { &text[offset(quoted)..span(second).end] } else { first };
    let (value, after) = whole
        .split_once(QUOTES)
        .or(whole.split_once(CLOSERS))
        .unwrap_or((whole, &whole[whole.len()..]));
    let after = &text[offset(after)..];
    Some((
        span(name),
        span(value),
        offset(after.trim_start().strip_prefix(CLOSERS).unwrap_or(after)),
    ))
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

pub fn escape(value: &str) -> Cow<'_, str> {
    match value.bytes().any(|byte| matches!(byte, b'\\' | b'"')) {
        true => value.replace('\\', "\\\\").replace('"', "\\\"").into(),
        false => value.into(),
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\n' | '\r')
}

impl Tag {
    /// Reads a line that holds one tag and nothing else, for formats with a reader of their own.
    pub fn from_line(line: &str, place: Place) -> Option<Self> {
        let text = line.trim().strip_prefix(['[', '［'])?;
        Self::from_spans(text, usual(text)?, place)
    }

    /// The same for a tag that lacks its quotes or its last bracket, and has a name in ASCII.
    pub fn from_odd_line(line: &str, place: Place) -> Option<Self> {
        let text = line.trim().strip_prefix(['[', '［'])?;
        Self::from_spans(text, odd(text)?, place).filter(|tag| tag.name().is_ascii())
    }

    fn from_spans(text: &str, (name, value, end): Spans, place: Place) -> Option<Self> {
        let value = (end == text.len()).then(|| Text::new(unescape(&text[value]), place))?;
        Self::new(&text[name], value).ok()
    }
}

/// Writes `[White "Morphy"]`.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"{}\"]", self.name(), escape(self.value()))
    }
}
