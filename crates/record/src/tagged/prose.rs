//! The shape of a move in running text, where it may hold spaces or touch the next move.

use game_core::text::fold_char;

/// Whether a character only parts one move from the next, as in Chinese prose.
pub fn is_punctuation(character: char) -> bool {
    matches!(fold_char(character), ';' | '、' | '"' | '“' | '”' | '「' | '」')
}

/// The length of the move that `text` starts with, as `c1-c2` or `●D2 ↓ D1`. Any
/// name and any sign are taken, so that the game can say what is wrong with them.
pub fn move_length(text: &str) -> Option<usize> {
    let is_word = |c: char| !c.is_ascii() && !is_punctuation(c) && !matches!(c, '。' | '…');
    let rest = blanks(skip(text, 3, is_word));
    let rest = blanks(point(rest)?);
    let rest = blanks(skip(rest, 2, |c| is_word(c) || matches!(c, '-' | 'x' | 'X')));
    Some(text.len() - point(rest)?.len())
}

fn point(text: &str) -> Option<&str> {
    let mut characters = text.chars();
    let (file, rank) = (fold_char(characters.next()?), fold_char(characters.next()?));
    (file.is_ascii_alphabetic() && rank.is_ascii_digit()).then_some(characters.as_str())
}

fn blanks(text: &str) -> &str {
    let on_this_line = &text[..text.floor_char_boundary(16)];
    let is_blank = |c: char| fold_char(c) == ' ' && !matches!(c, '\n' | '\r');
    &text[on_this_line.len() - on_this_line.trim_start_matches(is_blank).len()..]
}

fn skip(text: &str, most: usize, wanted: impl Fn(char) -> bool) -> &str {
    let skipped = text.chars().take(most).take_while(|&c| wanted(fold_char(c)));
    &text[skipped.map(char::len_utf8).sum()..]
}
