//! Telling moves from other text, for the reader of records. Each test looks at a few characters.

use alloc::string::String;

use super::parse::{digit, is_direction_or_verb, is_separator, side_label};
use super::{PASS, STOP, spelling};

/// The first characters, without spaces, in standard spelling.
fn opening(text: &str) -> String {
    let first: String = text.chars().take(24).filter(|&character| character != ' ').collect();
    spelling::standard(&first.to_ascii_lowercase()).0
}

pub(crate) fn starts_with_side(text: &str) -> bool {
    text.starts_with(['红', '绿'])
}

/// Whether a move starts here, if one is expected.
pub(crate) fn starts_move(text: &str) -> bool {
    let opening = opening(text);
    let text = side_label(&opening).1.trim_start_matches(is_separator);
    if let Some(rest) = after_piece(text) {
        return is_direction_or_verb(rest) || rest.starts_with(['左', '右', '到']);
    }
    let is_word =
        |word| text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    [STOP, PASS].into_iter().any(is_word)
        || text.starts_with("stop")
        || text.starts_with("pass")
        || after_point(text)
            .is_some_and(|rest| after_point(rest.trim_start_matches(DASHES)).is_some())
}

/// Whether so much of a move starts here that it counts in the middle of other text.
pub(crate) fn starts_whole_move(text: &str) -> bool {
    if !text.starts_with(|it: char| it.is_ascii_alphabetic() || digit(it).is_some())
        && !starts_with_side(text)
    {
        return false;
    }
    let opening = opening(text);
    let text = side_label(&opening).1.trim_start_matches(is_separator);
    match after_piece(text) {
        Some(rest) => rest.starts_with(['左', '右']) && is_direction_or_verb(rest),
        None => {
            after_point(text).and_then(|it| it.strip_prefix(DASHES)).and_then(after_point).is_some()
        }
    }
}

/// Whether a word starts here that would change a move.
pub(crate) fn is_move_word(text: &str) -> bool {
    is_direction_or_verb(text) || text.starts_with(STOP) || text.starts_with("stop")
}

const DASHES: [char; 3] = ['-', '>', '→'];

fn after_piece(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(|first| digit(first).is_some())?;
    Some(rest.trim_start_matches(['号', '棋', '子', '先', '向']))
}

/// What follows the form of a point's name, on the board or not.
fn after_point(text: &str) -> Option<&str> {
    if let Some(name) = text.strip_prefix('(') {
        return name.split_once(')').filter(|(name, _)| name.contains('.')).map(|it| it.1);
    }
    let number = text.strip_prefix(|first: char| first.is_ascii_alphabetic())?;
    let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
    (rest.len() < number.len()).then_some(rest)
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
