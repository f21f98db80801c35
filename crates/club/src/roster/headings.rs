//! The rows of a list that hold no names: titles, the headings of classes, and totals.

use qilu::game_core::text::fold_char;

use super::{Roster, filled, key, words_of};
use crate::sheet::Row;

const TITLE_WORDS: [&str; 40] = [
    "名单",
    "名單",
    "名册",
    "报名",
    "報名",
    "比赛",
    "参赛",
    "參賽",
    "选手",
    "選手",
    "小组",
    "社团",
    "队员",
    "成员",
    "人员",
    "学生",
    "學生",
    "小学",
    "数棋",
    "联赛",
    "list",
    "roster",
    "register",
    "class",
    "club",
    "tournament",
    "championship",
    "pupils",
    "players",
    "participants",
    "entrants",
    "entries",
    "competitors",
    "contestants",
    "students",
    "members",
    "children",
    "group",
    "grade",
    "year",
];
const FOOTERS: [&str; 8] = ["合计", "总计", "共计", "备注", "制表", "班主任", "total", "note"];

/// Whether a row is one cell such as `三（2）班` or `四年级`.
pub fn is_class(row: &Row) -> bool {
    let mut cells = filled(row).map(|it| key(it));
    let (Some(text), None) = (cells.next(), cells.next()) else { return false };
    let is_of_class = |it: char| {
        it.is_ascii_alphanumeric() || "一二三四五六七八九十年级級高初小甲乙丙丁()-".contains(it)
    };
    let number = ["班", "年级", "年級", "组"]
        .iter()
        .find_map(|word| text.trim_end_matches(':').strip_suffix(word));
    number.is_some_and(|it| !it.is_empty() && it.chars().all(is_of_class))
}

/// What marks a row as a title: its words, a colon at its end, or a `#` at its start.
pub fn title_marks(row: &Row) -> Vec<&'static str> {
    let text = words_of(row).chars().map(fold_char).collect::<String>().to_lowercase();
    // A class in brackets tells two pupils apart.
    let words = text.split('(').next().filter(|it| !it.is_empty()).unwrap_or(&text);
    let has = |word: &&str| match word.is_ascii() {
        true => words.split(|it: char| !it.is_alphabetic()).any(|it| it == *word),
        false => words.contains(word),
    };
    let signs = [text.ends_with(':').then_some(":"), text.starts_with('#').then_some("#")];
    TITLE_WORDS.into_iter().filter(has).chain(signs.into_iter().flatten()).collect()
}

/// How many rows on top of a list without headings are its title.
pub fn title_rows(rows: &[Row], is_class: impl Fn(&Row) -> bool) -> usize {
    let marks: Vec<_> = rows.iter().take(2 * Roster::MAX_NAMES).map(title_marks).collect();
    // A word that most rows have is part of the names, as when schools or clubs play.
    let is_rare = |mark| 2 * marks.iter().filter(|row| row.contains(mark)).count() <= marks.len();
    (0..marks.len()).take_while(|&at| is_class(&rows[at]) || marks[at].iter().any(is_rare)).count()
}

pub fn is_footer(row: &Row) -> bool {
    let first = filled(row).next().map(|it| key(it)).unwrap_or_default();
    let rest = FOOTERS.iter().find_map(|word| first.strip_prefix(word));
    rest.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_alphabetic()))
}
