//! Lines that were typed, where a space or a comma may part two names or stand inside one.

use qilu::game_core::text::fold_char;

use super::{columns_under, filled, is_number, tidy};
use crate::sheet::Row;

const COMPOUND_SURNAMES: [&str; 24] = [
    "欧阳", "歐陽", "司马", "司馬", "上官", "诸葛", "諸葛", "东方", "皇甫", "尉迟", "公孙", "令狐",
    "慕容", "司徒", "司空", "夏侯", "长孙", "宇文", "端木", "南宫", "西门", "独孤", "轩辕", "申屠",
];

/// Puts `Smith, Ann` together again, if no row of headings says that commas part columns.
/// Gives the first such row, unless a heading shows that each row is one name.
pub fn join_at_commas(rows: &mut [Row]) -> Option<&Row> {
    let is_part = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && !cell.contains(|it: char| it.is_numeric() || is_ideograph(it))
    };
    let is_headed = rows.iter().any(|row| row.cells.len() == 1 && columns_under(row).is_some());
    let is_name = |row: &Row| match &row.cells[..] {
        [_] => true,
        [family, given] => {
            let is_prose = is_headed || given.starts_with(' ');
            is_prose
                && is_part(unnumbered(family, true))
                && is_part(given)
                && given.trim().len() > 1
                && columns_under(row).is_none()
        }
        _ => false,
    };
    if rows.len() < 2 || !rows.iter().all(is_name) {
        return None;
    }
    let first = rows.iter().position(|row| row.cells.len() > 1 && !is_headed);
    for row in &mut *rows {
        row.cells = vec![row.cells.iter().map(|it| it.trim()).collect::<Vec<_>>().join(", ")];
    }
    rows.get(first?)
}

/// Cuts typed lines into cells. Their numbers are a column only where there are headings.
pub fn split(rows: &mut [Row]) {
    let split = |row: &Row, keeps_number: bool| {
        let line = filled(row).next().map_or("", String::as_str);
        Row { cells: parts(if keeps_number { line } else { unnumbered(line, true) }), ..*row }
    };
    let is_heading = |row: Row| row.cells.len() > 1 && columns_under(&row).is_some();
    let has_headings = rows.iter().map(|row| split(row, true)).any(is_heading);
    rows.iter_mut().for_each(|row| *row = split(row, has_headings));
}

/// The cells of a typed line. Spaces part Chinese names, but also pad those of two characters, or
/// follow a surname.
fn parts(line: &str) -> Vec<String> {
    let is_word = |word: &str| {
        is_number(word) || !word.contains(|it: char| it.is_alphabetic() && !is_ideograph(it))
    };
    let words: Vec<_> = line.split(' ').collect();
    let is_padded =
        words.windows(2).any(|two| two.iter().all(|it| it.chars().count() == 1 && !is_number(it)));
    let is_surname = |word: &str| {
        word.chars().count() == 1 && !is_number(word) || COMPOUND_SURNAMES.contains(&word)
    };
    let is_one_name = matches!(words[..], [family, given] if is_surname(family) && given.chars().count() <= 2 && !is_number(given));
    let is_spaced =
        words.iter().all(|it| is_word(it)) && !is_padded && !is_one_name && !line.contains('、');
    line.split(|it| "，；".contains(it) || is_spaced && it == ' ')
        .map(tidy)
        .filter(|it| !it.is_empty())
        .collect()
}

/// Without the `1.`, `2、` or `(3)` of a numbered list. A space will do only at the start of a line.
pub fn unnumbered(name: &str, starts_line: bool) -> &str {
    let bare = name.trim_start_matches(['(', '（']);
    let rest = bare.trim_start_matches(|it: char| fold_char(it).is_ascii_digit());
    let rest = if starts_line || !rest.starts_with(' ') { rest } else { return name };
    let after = rest.trim_start_matches(|it| " .)、:".contains(fold_char(it)));
    if rest.len() < bare.len() && after.len() < rest.len() && !is_number(after) {
        after
    } else {
        name
    }
}

/// Whether a character is of a script that puts no space inside a name.
fn is_ideograph(character: char) -> bool {
    character >= '\u{2e80}'
}
