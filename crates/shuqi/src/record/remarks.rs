//! The words beside the moves: marks, results and continued lines.

use alloc::{format, string::String};

use game_core::text::fold_char;

use super::{RESULTS, entries::folded};
use crate::Position;
use crate::spoken::{continues_move, digit, is_move_word, is_separator};

/// The most characters in a remark on a move's own line.
const MOST_CHARACTERS: usize = 64;

fn is_readable(text: &str) -> bool {
    Position::default().utterance(text).is_ok()
}

fn is_mark(character: char) -> bool {
    "!?√✓✔✗✘".contains(fold_char(character))
}

/// A move's text, and the mark, the remark or the result after it.
///
/// A remark holds no digit and no word of a move, so that no part of a move can pass for one.
pub(super) fn split_off(text: &str) -> (&str, &str) {
    let trimmed = |text| str::trim_end_matches(text, |it| is_separator(fold_char(it)));
    let at = |cut: usize| (trimmed(&text[..cut]), text[cut..].trim());
    let result = RESULTS.iter().find(|result| text.ends_with(&format!(" {result}")));
    let whole = result.map_or(text.trim_end_matches(is_mark).len(), |it| text.len() - it.len());
    if is_readable(&text[..whole]) {
        return at(whole);
    }
    let cuts = text.char_indices().rev().take(MOST_CHARACTERS);
    let cuts =
        cuts.take_while(|&(cut, it)| digit(fold_char(it)).is_none() && !is_move_word(&text[cut..]));
    let ends_move =
        |last: char| digit(last).is_some() || is_separator(last) || ")移停位".contains(last);
    let mut cuts = cuts
        .map(|(cut, _)| cut)
        .filter(|&cut| text[..cut].ends_with(|it| ends_move(fold_char(it))));
    cuts.find(|&cut| is_readable(&text[..cut])).map_or((text, ""), at)
}

/// The move with the next line, if that is the rest of it, and any label that the line had.
pub(super) fn joined<'a>(last: &str, line: &'a str) -> Option<(String, &'a str)> {
    if continues_move(&folded(line)) {
        return Some((format!("{last} {line}"), ""));
    }
    let lacks_equation = last.contains('跨') && !folded(last).contains('=');
    let at_number = line.find(|it| digit(fold_char(it)).is_some() || fold_char(it) == '(');
    let unlabelled = at_number.map(|at| line.split_at(at)).filter(|(_, sum)| is_arithmetic(sum));
    if let Some((label, sum)) =
        line.split_once([':', '：']).or(unlabelled).filter(|_| lacks_equation)
        && continues_move(&folded(sum))
        && !has_direction(label)
    {
        return Some((format!("{last} {sum}"), label));
    }
    let is_cut_short = last.len() < game_core::text::MAX_LENGTH && !is_readable(last);
    let wrapped = is_cut_short.then(|| format!("{last}{line}"));
    wrapped.filter(|text| is_readable(text)).map(|text| (text, ""))
}

/// The result that some words state, as `1-0` or `绿方胜` do.
pub(super) fn result(text: &str) -> Option<&'static str> {
    let text = folded(text).replace(' ', "");
    let words = text.strip_prefix("结果").unwrap_or(&text).trim_matches(is_separator);
    let winner =
        ["获胜", "胜利", "胜", "赢了", "赢啦", "赢"].iter().find_map(|it| words.strip_suffix(it));
    match winner.map_or(words, |winner| winner.trim_end_matches(['方', '棋'])) {
        "红" if winner.is_some() => Some("1-0"),
        "绿" if winner.is_some() => Some("0-1"),
        "和棋" | "和局" | "平局" | "½-½" => Some("1/2-1/2"),
        _ => RESULTS.into_iter().find(|&result| result == words),
    }
}

fn has_direction(text: &str) -> bool {
    ["斜进", "斜退", "左平", "右平"].iter().any(|word| text.contains(word))
}

/// Whether a line that was not read as a move still has a direction, or starts with a point.
pub(super) fn looks_like_move(line: &str) -> bool {
    let line = folded(line);
    let rank = line.strip_prefix(|it| ('a'..='o').contains(&it)).unwrap_or_default();
    let after = rank.trim_start_matches(|it: char| it.is_ascii_digit());
    has_direction(&line) || after.len() < rank.len() && after.starts_with(['-', '到', '至', '→'])
}

/// Whether a line holds an equation, in signs or in words.
pub(super) fn is_arithmetic(line: &str) -> bool {
    let line = folded(line);
    (line.contains('=') || line.contains("等于"))
        && line.contains(|it| "+-*/×÷加减乘除".contains(it))
}

/// Whether a line on top says that Green starts, in words or by the order of a sheet's columns.
pub(super) fn puts_green_first(line: &str) -> bool {
    let is_first_column =
        line.starts_with("回合") && line.find('绿').is_some_and(|at| line[at..].contains('红'));
    is_first_column || line.contains("绿方先") || line.contains("绿先")
}

/// Whether a line names a game by its number, as `第二局` and `Game 2` do.
pub(super) fn names_game(line: &str) -> bool {
    let line = folded(line).to_ascii_lowercase();
    let is_numeral = |it: char| it.is_ascii_digit() || " 一二三四五六七八九十".contains(it);
    let counted = line.strip_prefix('第').map(|rest| rest.trim_start_matches(is_numeral));
    counted.is_some_and(|unit| unit.starts_with(['局', '盘']))
        || line.strip_prefix("game ").is_some_and(|rest| rest.starts_with(is_numeral))
}
