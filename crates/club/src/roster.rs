//! Finding the names in a class list.

use qilu::{
    Message,
    game_core::text::{excerpt, fold_char, is_invisible},
};

use crate::{
    Error, say,
    sheet::{Row, delimited, workbook},
};

const NAME_HEADINGS: [&str; 17] = [
    "姓名",
    "名字",
    "学生",
    "学生姓名",
    "选手",
    "选手姓名",
    "队员",
    "队名",
    "name",
    "names",
    "fullname",
    "pupil",
    "pupilname",
    "student",
    "studentname",
    "player",
    "playername",
];
const GIVEN_HEADINGS: [&str; 3] = ["firstname", "givenname", "forename"];
const FAMILY_HEADINGS: [&str; 3] = ["lastname", "familyname", "surname"];
const TITLE_WORDS: [&str; 12] = [
    "名单",
    "名册",
    "报名",
    "比赛",
    "list",
    "roster",
    "register",
    "class",
    "club",
    "tournament",
    "pupils",
    "players",
];
const FOOTERS: [&str; 8] = ["合计", "总计", "共计", "备注", "制表", "班主任", "total", "note"];

/// The names in a list as people keep it.
///
/// It reads an `.xlsx` workbook, CSV or plain text, in any encoding that records are read in. In a
/// table, the names stand under a heading such as `姓名` or `Name`, or in the only column that can
/// hold them.
///
/// ```
/// let roster = club::Roster::read("数棋小组名单\n1、甲一\n2、乙二".as_bytes())?;
/// assert_eq!(roster.names(), ["甲一", "乙二"]);
/// assert_eq!(roster.notices()[0].to_string(), "line 1: `数棋小组名单` is not taken for a name");
/// # Ok::<(), club::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    names: Vec<String>,
    lines: Vec<usize>,
    notices: Vec<Message>,
}

impl Roster {
    /// The most bytes in a list.
    pub const MAX_BYTES: usize = 2 << 20;
    /// The most names.
    pub const MAX_NAMES: usize = 500;
    /// The most characters in a name.
    pub const MAX_NAME_LENGTH: usize = 60;

    /// Reads a list. Two names that are alike are refused, since results could not tell them apart.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut roster = Self::default();
        roster.rows_of(bytes).and_then(|rows| roster.take(rows)).map_err(Error::Names)?;
        Ok(roster)
    }

    /// The names, in the order of the list.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What was left out, such as a title.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    fn rows_of(&mut self, bytes: &[u8]) -> Result<Vec<Row>, Message> {
        let mut rows = match bytes {
            _ if bytes.len() > Self::MAX_BYTES => return Err(say::long_list(Self::MAX_BYTES)),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(say::not_a_workbook()),
            [b'P', b'K', 3, 4, ..] => {
                let (rows, others) = workbook::read(bytes)?;
                self.notices.extend(others.iter().take(9).map(|it| say::other_sheet(excerpt(it))));
                rows
            }
            _ => delimited::read(bytes)?,
        };
        let has_breaks = |row: &Row| row.cells.iter().any(|it| it.trim().lines().count() > 1);
        if let [.., last] = &rows[..]
            && has_breaks(last)
            && last.cells.len() == 1
        {
            return Err(say::open_quote().at(say::line(last.line)));
        }
        rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = tidy(cell));
        rows.retain(|row| filled(row).next().is_some());
        if rows.iter().all(|row| filled(row).count() == 1) {
            split_typed(&mut rows);
        }
        Ok(rows)
    }

    fn take(&mut self, rows: Vec<Row>) -> Result<(), Message> {
        let headed = rows.iter().enumerate().find_map(|(at, row)| Some((at, columns_under(row)?)));
        let first = headed.as_ref().map_or_else(|| title_rows(&rows), |(at, _)| *at);
        rows[..first].iter().for_each(|row| self.leave_out(row));
        let is_listed = |row: &&Row| columns_under(row).is_none() && !is_footer(row);
        let listed: Vec<_> = rows[first..].iter().filter(is_listed).collect();
        let columns = headed.map_or_else(|| columns_of(&listed), |(_, columns)| Ok(columns))?;
        for row in rows[first..].iter().filter(|row| columns_under(row).is_none()) {
            let name = |places: &Vec<usize>| {
                let words: Vec<_> = places.iter().filter_map(|&at| row.cells.get(at)).collect();
                tidy(&words.iter().fold(String::new(), |name, word| name + " " + word))
            };
            let names: Vec<_> = columns.iter().map(name).filter(|it| !it.is_empty()).collect();
            if is_footer(row) || names.is_empty() && !filled(row).all(|it| is_number(it)) {
                self.leave_out(row);
                continue;
            }
            for name in names.iter().flat_map(|it| unnumbered(it, false).split('、')).map(str::trim)
            {
                self.add(name, row.line).map_err(|cause| cause.at(say::line(row.line)))?;
            }
        }
        if self.names.is_empty() { Err(say::no_names()) } else { Ok(()) }
    }

    fn add(&mut self, name: &str, line: usize) -> Result<(), Message> {
        if name.is_empty() {
            return Ok(());
        }
        check_name(name, self.names.len())?;
        if let Some(twin) = self.names.iter().position(|other| key(other) == key(name)) {
            return Err(say::same_name_on_line(excerpt(name), self.lines[twin]));
        }
        self.names.push(name.into());
        self.lines.push(line);
        Ok(())
    }

    fn leave_out(&mut self, row: &Row) {
        if self.notices.len() < Self::MAX_NAMES {
            let text = filled(row).cloned().collect::<Vec<_>>().join(" ");
            self.notices.push(say::left_out(excerpt(&text)).at(say::line(row.line)));
        }
    }
}

/// Whether a name can join so many others.
pub fn check_name(name: &str, others: usize) -> Result<(), Message> {
    match name.chars().count() {
        _ if others >= Roster::MAX_NAMES => Err(say::too_many_names(Roster::MAX_NAMES)),
        1..=Roster::MAX_NAME_LENGTH if !name.contains(char::is_control) => Ok(()),
        _ => Err(say::bad_name(excerpt(name), Roster::MAX_NAME_LENGTH)),
    }
}

/// With single spaces, and nothing invisible.
pub fn tidy(text: &str) -> String {
    text.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is left of a name without its spaces, its case and the width of its characters.
pub fn key(name: &str) -> String {
    let kept = name.chars().map(fold_char).filter(|&it| it != ' ' && !is_invisible(it));
    kept.flat_map(char::to_lowercase).collect()
}

fn filled(row: &Row) -> impl Iterator<Item = &String> {
    row.cells.iter().filter(|cell| !cell.is_empty())
}

fn is_number(cell: &str) -> bool {
    cell.chars().all(|it| it.is_numeric() || " .-/:()、".contains(fold_char(it)))
}

/// Cuts typed lines into cells. Their numbers are a column only where there are headings.
fn split_typed(rows: &mut [Row]) {
    let split = |row: &Row, keeps_number: bool| {
        let line = filled(row).next().map_or("", String::as_str);
        Row {
            line: row.line,
            cells: parts(if keeps_number { line } else { unnumbered(line, true) }),
        }
    };
    let is_heading = |row: Row| row.cells.len() > 1 && columns_under(&row).is_some();
    let has_headings = rows.iter().map(|row| split(row, true)).any(is_heading);
    rows.iter_mut().for_each(|row| *row = split(row, has_headings));
}

/// The cells of a typed line. Spaces part Chinese names, but also pad those of two characters.
fn parts(line: &str) -> Vec<String> {
    let is_word =
        |word: &str| is_number(word) || !word.contains(|it: char| it.is_ascii_alphabetic());
    let words: Vec<_> = line.split(' ').collect();
    let is_padded =
        words.windows(2).any(|two| two.iter().all(|it| it.chars().count() == 1 && !is_number(it)));
    let is_spaced = words.iter().all(|it| is_word(it)) && !is_padded && !line.contains('、');
    line.split(|it| "，；".contains(it) || is_spaced && it == ' ')
        .map(tidy)
        .filter(|it| !it.is_empty())
        .collect()
}

/// Without the `1.`, `2、` or `(3)` of a numbered list. A space will do only at the start of a line.
fn unnumbered(name: &str, starts_line: bool) -> &str {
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

/// If the row has headings, the places of the words of each name in the rows below.
fn columns_under(row: &Row) -> Option<Vec<Vec<usize>>> {
    let under = |headings: &[&str]| -> Vec<usize> {
        let is_heading = |cell: &String| {
            let key = key(cell).replace(['_', '-', '*', ':'], "");
            headings.contains(&key.split(['(', '/']).next().unwrap_or_default())
        };
        (0..row.cells.len()).filter(|&at| is_heading(&row.cells[at])).collect()
    };
    let (whole, given, family) =
        (under(&NAME_HEADINGS), under(&GIVEN_HEADINGS), under(&FAMILY_HEADINGS));
    // Of several columns, only those with the same heading continue the list.
    let continues = |&&at: &&usize| key(&row.cells[at]) == key(&row.cells[whole[0]]);
    match (given.first().or(whole.first()), family.first()) {
        (Some(&given), Some(&family)) => Some(vec![vec![given, family]]),
        _ if !whole.is_empty() => {
            Some(whole.iter().filter(continues).map(|&at| vec![at]).collect())
        }
        (given, family) => given.or(family).map(|&at| vec![vec![at]]),
    }
}

/// How many rows on top of a list without headings are its title.
fn title_rows(rows: &[Row]) -> usize {
    let is_title = |row: &&Row| {
        let text =
            filled(row).flat_map(|it| it.chars().chain([' '])).map(fold_char).collect::<String>();
        let text = text.trim().to_lowercase();
        let has = |word: &&str| match word.is_ascii() {
            true => text.split(|it: char| !it.is_alphabetic()).any(|it| it == *word),
            false => text.contains(word),
        };
        text.ends_with(':') || text.starts_with('#') || TITLE_WORDS.iter().any(has)
    };
    let titles = rows.iter().take_while(is_title).count();
    // Teams may all be called after their classes.
    if titles == rows.len() { 0 } else { titles }
}

fn is_footer(row: &Row) -> bool {
    let first = filled(row).next().map(|it| key(it)).unwrap_or_default();
    let rest = FOOTERS.iter().find_map(|word| first.strip_prefix(word));
    rest.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_alphabetic()))
}

/// Without headings: all of a single row, or else the one column of words that are all different.
fn columns_of(rows: &[&Row]) -> Result<Vec<Vec<usize>>, Message> {
    let cells = |at: usize| {
        rows.iter().filter_map(move |row| row.cells.get(at)).filter(|it| !it.is_empty())
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width > 2 * Roster::MAX_NAMES || rows.len() > 2 * Roster::MAX_NAMES {
        return Err(say::too_many_names(Roster::MAX_NAMES));
    }
    let is_headed = |at| {
        let numeric: Vec<_> = cells(at).map(|cell| is_number(cell)).collect();
        matches!(&numeric[..], [false, rest @ ..] if !rest.is_empty() && !rest.contains(&false))
    };
    if width > 1 && (0..width).any(is_headed) {
        return Err(say::which_column());
    }
    let mut columns: Vec<_> =
        (0..width).filter(|&at| width == 1 || !cells(at).all(|it| is_number(it))).collect();
    if rows.len() > 1 && columns.len() > 1 {
        let count = |at| cells(at).collect::<std::collections::BTreeSet<_>>().len();
        // A column of classes or of sexes repeats itself. One of names does so at most by mistake.
        columns
            .retain(|&at| count(at) == cells(at).count() || 2 * count(at) > cells(at).count() + 1);
        if !matches!(columns[..], [only] if cells(only).count() == rows.len()) {
            return Err(say::which_column());
        }
    }
    Ok(columns.into_iter().map(|at| vec![at]).collect())
}
