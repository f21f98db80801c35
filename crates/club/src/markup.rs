//! Text that stays text in HTML, SVG and XML.

use qilu::game_core::text::printable;

pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in printable(text).chars() {
        match character {
            '<' | '>' | '&' | '"' | '\'' => safe += &format!("&#{};", u32::from(character)),
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(character),
        }
    }
    safe
}
