//! What the words between the moves mean.

use game_core::text;

use super::{Syntax, prose};

pub fn fold(word: &str) -> String {
    word.chars().filter(|&c| !text::is_invisible(c)).map(text::fold_char).collect()
}

/// The standard spelling of a result.
pub fn result(word: &str, syntax: Syntax) -> Option<&'static str> {
    let is_pdn = syntax == Syntax::Pdn;
    Some(match word {
        "1-0" | "1:0" => "1-0",
        "0-1" | "0:1" => "0-1",
        "1/2-1/2" | "1/2" | "½-½" | "½:½" | "0.5-0.5" => "1/2-1/2",
        "*" => "*",
        "2-0" if is_pdn => "2-0",
        "1-1" if is_pdn => "1-1",
        "0-2" if is_pdn => "0-2",
        "0-0" if is_pdn => "0-0",
        _ => return None,
    })
}

/// The number of an annotation glyph, written as `$14` or as a symbol.
pub fn glyph(word: &str) -> Option<u16> {
    Some(match word {
        "!" => 1,
        "?" => 2,
        "!!" | "‼" => 3,
        "??" | "⁇" => 4,
        "!?" | "⁉" => 5,
        "?!" | "⁈" => 6,
        "□" => 7,
        "=" => 10,
        "∞" | "~" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" => 18,
        "-+" => 19,
        "N" => 146,
        _ => {
            let digits = word.strip_prefix('$')?;
            return digits.parse().ok().filter(|_| !digits.starts_with('+'));
        }
    })
}

/// Whether a word only repeats what the move before it shows.
pub fn is_redundant(word: &str) -> bool {
    matches!(word, "e.p." | "e.p" | "ep" | "e.p.+" | "+" | "++" | "#")
}

/// Whether a line outside any game begins one, rather than being a heading.
pub fn opens_moves(line: &str, syntax: Syntax) -> bool {
    if syntax.is_prose() && prose::holds_move(line) {
        return true;
    }
    let line = fold(line);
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

fn is_shaped_like_a_move(word: &str) -> bool {
    let word = word.trim_end_matches(['!', '?', '+', '#', ',']);
    let is_square_number = |part: &str| part.len() <= 2 && part.bytes().all(|b| b.is_ascii_digit());
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return word.contains(['-', 'x', ':']) && word.split(['-', 'x', ':']).all(is_square_number);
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
