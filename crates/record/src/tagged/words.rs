//! What the words between the moves mean.

use std::borrow::Cow;

use game_core::text;

use super::{Syntax, glyphs, prose};
use crate::ordinal;

pub fn fold(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return word.into();
    }
    word.chars().filter(|&c| !text::is_invisible(c)).map(text::fold_char).collect()
}

/// The text with LF for each CRLF and CR.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

/// The standard spelling of a result.
pub fn result(word: &str, syntax: Syntax) -> Option<&'static str> {
    let is_pdn = syntax == Syntax::Pdn;
    Some(match word {
        "1-0" | "1:0" => "1-0",
        "0-1" | "0:1" => "0-1",
        "1/2-1/2" | "1/2:1/2" | "1/2" | "½" | "½-½" | "½:½" | "0.5-0.5" | "0.5:0.5" => {
            "1/2-1/2"
        }
        "和" | "和棋" | "和局" | "平局" => "1/2-1/2",
        "*" => "*",
        "2-0" | "2:0" if is_pdn => "2-0",
        "1-1" | "1:1" if is_pdn => "1-1",
        "0-2" | "0:2" if is_pdn => "0-2",
        "0-0" if is_pdn => "0-0",
        _ => return None,
    })
}

/// Whether the last word of a text is a result.
pub fn ends_in_result(text: &str, syntax: Syntax) -> bool {
    text.split_whitespace().next_back().is_some_and(|word| result(&fold(word), syntax).is_some())
}

/// The side that a result in Chinese names as the winner: `白` in `白方胜`.
pub fn named_winner(word: &str) -> Option<&str> {
    let winner = ["获胜", "獲勝", "胜", "勝"].iter().find_map(|verb| word.strip_suffix(verb))?;
    let is_name =
        (1..=3).contains(&winner.chars().count()) && !winner.contains(|it: char| it.is_ascii());
    is_name.then(|| winner.trim_end_matches(['方', '棋']))
}

/// The length of the move in a word that has a result or a symbol attached, as `Nc60-1` or `Nf3±`.
pub fn before_attachment(word: &str, syntax: Syntax) -> Option<usize> {
    const MOST_BYTES: usize = 12;
    let first = word.len().saturating_sub(MOST_BYTES).max(2);
    (first..word.len()).find(|&cut| {
        let Some((mv, tail)) = word.split_at_checked(cut) else { return false };
        let digits = mv.len() - mv.trim_end_matches(|it: char| it.is_ascii_digit()).len();
        let ends_move = match syntax {
            // A square's number has two digits at most, so only a third can start a result.
            Syntax::Pdn if tail.starts_with(|it: char| it.is_ascii_digit()) => {
                digits == 2 && mv.len() > 2
                    || digits == 1 && mv[..cut - 1].ends_with(|it| ('a'..='j').contains(&it))
            }
            _ => {
                digits > 0 || mv.ends_with(|it: char| it.is_ascii_uppercase() || "+#".contains(it))
            }
        };
        // `Qh5++-` is a check with `+-`.
        let is_symbol = !tail.starts_with(|it: char| it.is_ascii_alphanumeric() || it == '×')
            && !tail.starts_with("++")
            && glyphs::number(tail).is_some();
        let tail = fold(tail);
        ends_move && (is_symbol || result(&tail, syntax).is_some() || named_winner(&tail).is_some())
    })
}

/// Stand-ins for the braces inside a comment, which PGN and PDN cannot escape.
const BRACES: [(&str, &str); 2] = [("{", "❴"), ("}", "❵")];

/// A comment that braces can hold.
pub fn hide_braces(comment: Cow<'_, str>) -> Cow<'_, str> {
    match comment.contains('}') {
        true => BRACES.iter().fold(comment, |text, (own, other)| text.replace(own, other).into()),
        false => comment,
    }
}

/// Undoes [`hide_braces`].
pub fn show_braces(comment: Cow<'_, str>) -> Cow<'_, str> {
    match !comment.is_ascii() && comment.contains(['❴', '❵']) {
        true => BRACES.iter().fold(comment, |text, (own, other)| text.replace(other, own).into()),
        false => comment,
    }
}

/// Whether a word only repeats what the move before it shows.
pub fn is_redundant(word: &str) -> bool {
    matches!(word, "e.p." | "e.p" | "ep" | "e.p.+" | "+" | "++" | "#")
}

/// Where the moves start in a line outside any game. A title has none, or has them after its words.
pub fn first_move(line: &str, syntax: Syntax) -> Option<usize> {
    const MOST_TITLE_BYTES: usize = 4096;
    let line = &line[..line.floor_char_boundary(MOST_TITLE_BYTES)];
    let start = |at: usize| fold(&line[at..line.floor_char_boundary(at + 64)]);
    if opens_moves(&start(0), syntax) {
        return Some(0);
    }
    let is_parting = |it: char| !it.is_ascii_alphanumeric() && !"-./".contains(it);
    let words = line.char_indices().filter(|&(_, it)| is_parting(it));
    let mut words = words.map(|(at, it)| at + it.len_utf8());
    words.find(|&at| !line[at..].starts_with(' ') && holds_moves(&start(at), syntax))
}

/// Whether the first word of a line can only be part of a game.
fn opens_moves(line: &str, syntax: Syntax) -> bool {
    if syntax.is_prose()
        && prose::move_length(line.trim_start_matches(prose::is_punctuation)).is_some()
    {
        return true;
    }
    if let Some(marker) = ordinal::marker(line).filter(|marker| marker.is_certain) {
        return !marker.rest.is_empty();
    }
    let word = line.split([' ', '{', '(']).next().unwrap_or_default();
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = word.len() - after_digits.len();
    if (1..=3).contains(&digits) {
        if let Some(rest) = after_digits.strip_prefix(['.', '…', '。', '、', ')']) {
            let is_date = rest.contains('.') && rest.starts_with(|c: char| c.is_ascii_digit());
            return !is_date || rest.contains(['-', 'x']);
        }
        if after_digits.is_empty() {
            let next = line[digits..].split_whitespace().next().unwrap_or_default();
            return is_shaped_like_a_move(next);
        }
    }
    result(word, syntax).is_some() || is_shaped_like_a_move(word) || line.starts_with("/FEN")
}

/// Whether text in the middle of a line starts with a numbered move, or with two moves.
fn holds_moves(text: &str, syntax: Syntax) -> bool {
    let numbered = ordinal::marker(text).filter(|it| it.is_certain || text.contains(['.', '、']));
    let rest = numbered.as_ref().map_or(text, |marker| marker.rest);
    let mut words =
        rest.split([' ', ',']).filter(|word| !word.is_empty()).map(is_shaped_like_a_move);
    syntax.is_prose() && prose::move_length(rest).is_some()
        || words.next() == Some(true) && (numbered.is_some() || words.next() == Some(true))
}

fn is_shaped_like_a_move(word: &str) -> bool {
    let word = word.trim_end_matches(['!', '?', '+', '#', ',']);
    const SIGNS: [char; 5] = ['-', 'x', ':', '×', '*'];
    let is_square_number = |part: &str| part.len() <= 2 && part.bytes().all(|b| b.is_ascii_digit());
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return word.contains(SIGNS) && word.split(SIGNS).all(is_square_number);
    }
    // Coordinates, with room for a piece's sign on either side, or one letter repeated with dashes.
    let is_sign = |c: char| c.is_alphabetic() || !c.is_ascii();
    let is_coordinate = |c: char| matches!(c, 'a'..='j' | '0'..='9' | 'x' | '×' | ':' | '=' | '-');
    let lower = word.to_ascii_lowercase();
    let inner = lower.strip_prefix(is_sign).unwrap_or(&lower);
    let inner = inner.strip_suffix(is_sign).unwrap_or(inner);
    let has_square = lower.as_bytes().windows(2).any(|w| matches!(w, [b'a'..=b'j', b'1'..=b'9']));
    (has_square && inner.chars().all(is_coordinate))
        || matches!(word.as_bytes(), [first @ b'A'..=b'Z', b'-', again, ..] if first == again)
}
