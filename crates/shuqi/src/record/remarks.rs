//! The words beside the moves: marks, results and continued lines.

use alloc::{format, string::String, vec::Vec};

use game_core::text::fold_char;
use record::{Item, Record};

use super::{RESULTS, TITLE_TAG, entries::folded, players};
use crate::spoken::{continues_move, digit, is_move_word, is_separator};
use crate::{Position, Side};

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
        "和棋" | "和局" | "平局" | "½-½" | "双方和棋" | "同意和棋" | "双方同意和棋" | "打平"
        | "平手" => Some("1/2-1/2"),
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

/// The title and the comments above the moves.
pub(super) fn heading(record: &Record) -> impl Iterator<Item = &str> + Clone {
    let comments = record.line.items.iter().map_while(|item| match item {
        Item::Comment(text) => Some(text.as_str()),
        _ => None,
    });
    record.tag(TITLE_TAG).into_iter().chain(comments)
}

/// The words that say which side starts.
pub(super) fn starts(side: Side) -> &'static str {
    ["红方先", "绿方先"][side as usize]
}

/// The side that starts, by the words of a line on top.
pub(super) fn first_mover(line: &str) -> Option<Side> {
    let says = |words: [&str; 3]| words.iter().any(|it| line.contains(it));
    let green = says([starts(Side::Green), "绿先", "绿棋先"]).then_some(Side::Green);
    green.or(says([starts(Side::Red), "红先", "红棋先"]).then_some(Side::Red))
}

/// The side of the left column, if a line holds the headings of a score sheet.
pub(super) fn left_column(line: &str) -> Option<Side> {
    const NUMBERS: [&str; 9] =
        ["回合", "序号", "步数", "步序", "手数", "轮次", "move", "round", "no"];
    let line = folded(line).to_ascii_lowercase();
    let mut cells = line.split([' ', ',', ';', '|']).filter(|it| !it.is_empty()).peekable();
    let is_numbered = cells.next_if(|cell| NUMBERS.iter().any(|it| cell.starts_with(it))).is_some();
    let side = |cell: &str| {
        let names = [(["红", "red"], Side::Red), (["绿", "green"], Side::Green)];
        names
            .into_iter()
            .find(|(names, _)| names.iter().any(|it| cell.starts_with(it)))
            .map(|it| it.1)
    };
    match cells.filter_map(side).collect::<Vec<_>>()[..] {
        [left, right]
            if left != right
                && (is_numbered
                    || !line.contains(':')
                        && line.chars().count() < 12
                        && !players::is_named_in(&line)) =>
        {
            Some(left)
        }
        _ => None,
    }
}

/// Whether a line names a game by its number, as `第二局` and `Game 2` do.
pub(super) fn names_game(line: &str) -> bool {
    let line = folded(line).to_ascii_lowercase();
    let is_numeral = |it: char| it.is_ascii_digit() || " 一二三四五六七八九十".contains(it);
    let counted = line.strip_prefix('第').map(|rest| rest.trim_start_matches(is_numeral));
    counted.is_some_and(|unit| unit.starts_with(['局', '盘']))
        || line.strip_prefix("game ").is_some_and(|rest| rest.starts_with(is_numeral))
}
