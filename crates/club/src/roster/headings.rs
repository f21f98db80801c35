//! The rows of a list that hold no names: titles, the headings of classes, and totals.

use qilu::game_core::text::fold_char;

use super::{Roster, filled, key, words_of};
use crate::sheet::Row;

const TITLE_WORDS: [&str; 51] = [
    "象棋",
    "围棋",
    "跳棋",
    "棋队",
    "棋社",
    "公开赛",
    "锦标赛",
    "chess",
    "draughts",
    "shuqi",
    "open",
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
/// These are no pupil before a colon, or in a cell of their own.
const LABELS: [&str; 16] = [
    "老师",
    "教师",
    "指导老师",
    "指导教师",
    "带队老师",
    "辅导老师",
    "教练",
    "领队",
    "裁判",
    "日期",
    "时间",
    "地点",
    "teacher",
    "coach",
    "date",
    "venue",
];
/// With one of these in front, three characters such as `王学生` are a name.
const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵钱張劉陳楊黃趙吳";

/// Whether a row is one cell such as `三（2）班`, `第一组`, `女生` or `Class 3B`.
pub fn is_class(row: &Row) -> bool {
    let mut cells = filled(row);
    matches!((cells.next(), cells.next()), (Some(text), None) if names_class(text))
}

fn names_class(text: &str) -> bool {
    const SEXES: [&str; 8] = ["男生", "女生", "男子", "女子", "男", "女", "boys", "girls"];
    let text = text.chars().map(fold_char).collect::<String>().to_lowercase();
    let text = text.trim_matches([':', ' ', '[', ']', '【', '】']);
    let is_of_class = |it: char| {
        it.is_ascii_alphanumeric()
            || " 第一二三四五六七八九十年级級高中低初小甲乙丙丁男女生子()-".contains(it)
    };
    let number = ["班", "年级", "年級", "组", "組"].iter().find_map(|word| text.strip_suffix(word));
    let code = ["class ", "group ", "grade ", "year ", "form "]
        .iter()
        .find_map(|it| text.strip_prefix(it));
    SEXES.contains(&text)
        || number.is_some_and(|it| !it.is_empty() && it.chars().all(is_of_class))
        || code.is_some_and(|it| it.len() == 1 || it.starts_with(|it: char| it.is_ascii_digit()))
}

/// A name without the `第一组：` before it.
pub fn after_class(text: &str) -> &str {
    text.split_once([':', '：']).filter(|(class, _)| names_class(class)).map_or(text, |it| it.1)
}

/// Whether the classes in a list head its names. Otherwise they are teams, and play.
pub fn has_classes(rows: &[Row]) -> bool {
    let others: Vec<_> = rows.iter().filter(|row| !is_class(row)).collect();
    let is_name = |row: &Row| !is_class(row) && !words_of(row).ends_with(['队', '隊']);
    let names =
        others.iter().filter(|row| is_name(row) && title_marks(row).is_empty() && !is_footer(row));
    2 * others.len() > rows.len() || names.count() > 1 && rows.last().is_some_and(is_name)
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
    let is_name = words.chars().count() == 3 && words.starts_with(|it| SURNAMES.contains(it));
    let signs = [text.ends_with(':').then_some(":"), text.starts_with('#').then_some("#")];
    TITLE_WORDS
        .into_iter()
        .filter(|it| !is_name && has(it))
        .chain(signs.into_iter().flatten())
        .collect()
}

/// How many rows on top of a list without headings are its title.
pub fn title_rows(rows: &[Row], is_class: impl Fn(&Row) -> bool) -> usize {
    let marks: Vec<_> = rows.iter().take(2 * Roster::MAX_NAMES).map(title_marks).collect();
    // A word that most rows have is part of the names, as when schools or clubs play.
    let is_rare = |mark| 2 * marks.iter().filter(|row| row.contains(mark)).count() <= marks.len();
    // A year in other rows too is part of the names.
    let is_dated = |row: &Row| filled(row).count() == 1 && has_year(&words_of(row));
    let has_one_year = rows.iter().filter(|row| is_dated(row) && !is_footer(row)).count() == 1;
    let is_top = |&at: &usize| {
        let row = &rows[at];
        is_class(row)
            || is_footer(row)
            || has_one_year && is_dated(row)
            || marks[at].iter().any(is_rare)
    };
    (0..marks.len()).take_while(is_top).count()
}

/// Whether a row is a total, a date, or a line such as `指导老师：王老师`.
pub fn is_footer(row: &Row) -> bool {
    let first = filled(row).next().map(|it| key(it)).unwrap_or_default();
    let rest = FOOTERS.iter().find_map(|word| first.strip_prefix(word));
    let is_count = first.starts_with('共') && first.ends_with(['人', '名', '位', '队']);
    rest.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_alphabetic()))
        || is_count
        || LABELS.contains(&first.split(':').next().unwrap_or_default())
        || filled(row).count() == 1 && is_date(&words_of(row))
}

fn has_year(text: &str) -> bool {
    let mut numbers = text.split(|it: char| !it.is_ascii_digit());
    numbers.any(|it| it.len() == 4 && it.starts_with("20"))
}

fn is_date(text: &str) -> bool {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let text = text.chars().map(fold_char).collect::<String>().to_lowercase();
    let is_of_date = |word: &str| {
        ["", "年", "月", "日", "st", "nd", "rd", "th"].contains(&word)
            || MONTHS.split(' ').any(|month| word == month || word == &month[..3])
    };
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    has_year(&text)
        && numbers.count() > 1
        && text.split(|it: char| !it.is_alphabetic()).all(is_of_date)
}
