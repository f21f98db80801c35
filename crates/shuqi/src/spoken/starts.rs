//! Telling moves from other text, for the reader of records. Each test looks at a few characters.

use super::parse::{digit, is_direction_or_verb, is_separator, side_label};
use super::{PASS, STOP};
use crate::Point;

/// The first characters, without spaces.
fn opening(text: &str) -> alloc::string::String {
    text.chars().take(24).filter(|&character| character != ' ').collect()
}

pub(crate) fn starts_with_side(text: &str) -> bool {
    text.starts_with(['红', '绿'])
}

pub(crate) fn starts_move(text: &str) -> bool {
    let opening = opening(text).to_ascii_lowercase().replace('進', "进");
    let text = side_label(&opening).1.trim_start_matches(is_separator);
    if let Some(rest) = text.strip_prefix(|first| digit(first).is_some()) {
        let rest = rest.trim_start_matches(['号', '號', '棋', '子', '先', '向']);
        return is_direction_or_verb(rest) || rest.starts_with(['左', '右', '到']);
    }
    let is_word =
        |word| text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    let after_point = match text.strip_prefix('(') {
        Some(name) => name.split_once(')').filter(|(name, _)| name.contains('.')).map(|it| it.1),
        None => [3, 2].into_iter().find_map(|length| {
            text.split_at_checked(length)
                .and_then(|(name, rest)| Point::from_name(name).and(Some(rest)))
        }),
    };
    let starts_point =
        |rest: &str| matches!(rest.as_bytes(), [b'a'..=b'o' | b'(', b'1'..=b'9', ..]);
    [STOP, PASS].into_iter().any(is_word)
        || text.starts_with("stop")
        || text.starts_with("pass")
        || after_point.is_some_and(|rest| starts_point(rest.trim_start_matches(['-', '>', '→'])))
}

/// Whether a line can only be the rest of the move above it: a leg, digits or arithmetic.
pub(crate) fn continues_move(text: &str) -> bool {
    let opening = opening(text);
    let text = opening.trim_start_matches(['再', '又']);
    let is_number = |character| digit(character).is_some();
    let is_arithmetic = |it| is_number(it) || is_separator(it) || "+-*/×÷=()²³^".contains(it);
    let is_circled = text.starts_with(|first: char| is_number(first) && !first.is_ascii());
    let words = text.trim_start_matches(is_arithmetic);
    let sum = &text[..text.len() - words.len()];
    is_direction_or_verb(text) || (is_circled || sum.contains('=')) && sum.contains(is_number)
}
