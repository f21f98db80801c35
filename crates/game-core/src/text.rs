//! Text as people type and paste it.

use alloc::{borrow::Cow, string::String};

use crate::SyntaxError;

/// The most bytes in the text of one position or one move.
pub const MAX_LENGTH: usize = 4096;

const QUOTES: [char; 11] = ['"', '\'', '`', '“', '”', '‘', '’', '「', '」', '«', '»'];

/// The ASCII form of a full-width character, a dash or a space. Other characters stay as they are.
pub const fn fold_char(character: char) -> char {
    match character {
        '！'..='～' => (character as u32 - '！' as u32 + '!' as u32) as u8 as char,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Whether a character takes no room and means nothing, as a byte order mark or a direction mark.
pub const fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Cleans the text of one position or move: applies [`fold_char`], and drops invisible characters
/// and the spaces and quotes around it. Text over [`MAX_LENGTH`] is refused, naming `field`.
///
/// ```
/// assert_eq!(game_core::text::tidy("move", " “ｃ１－ｃ２” ").unwrap(), "c1-c2");
/// ```
pub fn tidy<'a>(field: &'static str, text: &'a str) -> Result<Cow<'a, str>, SyntaxError> {
    if text.len() > MAX_LENGTH {
        return Err(SyntaxError::too_long(field, text.len(), MAX_LENGTH));
    }
    let is_wrapping = |character| character == ' ' || QUOTES.contains(&character);
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return Ok(Cow::Borrowed(text.trim_matches(is_wrapping)));
    }
    let folded: String = text.chars().filter(|&c| !is_invisible(c)).map(fold_char).collect();
    Ok(Cow::Owned(folded.trim_matches(is_wrapping).into()))
}

/// Makes untrusted text safe to show. Control characters, those that reorder text, and the two that
/// XML cannot hold are written as escapes.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for character in text.chars() {
        if is_unsafe(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

/// The start of untrusted text, short enough and safe to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 48;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => alloc::format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
