//! Finding the names in a class list.

mod columns;
mod headings;
mod typed;

use qilu::{
    Message,
    game_core::{
        Argument,
        text::{excerpt, fold_char, is_invisible},
    },
    record::Encoding,
};

use self::columns::{columns_of, columns_under};
use crate::{
    Error, messages,
    sheet::{Row, Table},
};

/// The names in a list as people keep it.
///
/// It reads a workbook (`.xlsx`, `.xls` or `.ods`), CSV or plain text in any encoding. In a
/// table, the names stand under a heading such as `姓名` or `Name`, or in the only column that can
/// hold them.
///
/// ```
/// let roster = club::Roster::read("数棋小组名单\n1、甲一\n2、乙二".as_bytes())?;
/// assert_eq!(roster.names(), ["甲一", "乙二"]);
/// assert_eq!(roster.notices()[0].to_string(), "line 1: `数棋小组名单` is not taken for a name");
/// assert_eq!(roster.summary().to_string(), "2 names: 甲一; 乙二");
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
        Self::read_with_encoding(bytes, None)
    }

    /// The same, with the encoding of a text if it is known. Otherwise it is guessed, and a guess other
    /// than UTF-8 is among the [notices](Self::notices).
    pub fn read_with_encoding(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Error> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Error::Names(messages::long_list(Self::MAX_BYTES)));
        }
        let Table { rows, notices, is_text } =
            Table::read(bytes, encoding).map_err(Error::Names)?;
        let mut roster = Self { notices, ..Self::default() };
        let rows = roster.visible(rows, is_text);
        roster.take(rows, is_text).map_err(Error::Names)?;
        Ok(roster)
    }

    /// Whom the list enters, for the teacher to look over.
    pub fn summary(&self) -> Message {
        messages::entered(self.names.len(), Argument::list(self.names.iter().map(String::as_str)))
    }

    /// The names, in the order of the list.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What was left out, such as a title or a hidden row, and what had to be assumed.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// The rows that show something, in tidy cells.
    fn visible(&mut self, mut rows: Vec<Row>, is_text: bool) -> Vec<Row> {
        rows.retain(|row| row.cells.iter().any(|cell| !tidy(cell).is_empty()));
        if is_text && let Some(row) = typed::join_at_commas(&mut rows) {
            self.note(messages::comma_in_name(excerpt(&words_of(row))), row);
        }
        rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = tidy(cell));
        for row in rows.extract_if(.., |row| row.is_hidden) {
            self.note(messages::hidden_row(excerpt(&words_of(&row))), &row);
        }
        let is_column = !is_text && rows.iter().any(|row| columns_under(row).is_some());
        if !is_column && rows.iter().all(|row| filled(row).count() == 1) {
            typed::split(&mut rows);
        }
        rows
    }

    fn take(&mut self, rows: Vec<Row>, is_text: bool) -> Result<(), Message> {
        // A line of one word says nothing about the columns of longer lines.
        let is_wide = is_text && rows.iter().any(|row| row.cells.len() > 1);
        let heading = |row: &Row| columns_under(row).filter(|_| row.cells.len() > 1 || !is_wide);
        let headed = rows.iter().enumerate().find_map(|(at, row)| Some((at, heading(row)?)));
        let has_classes = headings::has_classes(&rows);
        let is_class = |row: &Row| has_classes && headings::is_class(row);
        let first = match (&headed, rows.iter().position(|row| columns_under(row).is_some())) {
            (Some((at, _)), _) => *at,
            (None, at) => at.unwrap_or_else(|| headings::title_rows(&rows, is_class)),
        };
        // `参赛选手` on a line of its own is a title as well as a heading.
        let is_title = |row: &&Row| {
            row.cells.len() == 1
                && columns_under(row).is_some()
                && !headings::title_marks(row).is_empty()
        };
        rows[..first]
            .iter()
            .chain(rows.get(first).filter(is_title))
            .for_each(|row| self.leave_out(row));
        let body = || rows[first..].iter().filter(|row| columns_under(row).is_none());
        let is_aside = |row: &Row| headings::is_footer(row) || is_class(row);
        let mut listed: Vec<_> =
            body().filter(|row| !is_aside(row) && !filled(row).all(|it| is_void(it))).collect();
        if listed.iter().any(|row| !filled(row).any(|it| is_error(it))) {
            listed.retain(|row| !filled(row).any(|it| is_error(it)));
        }
        let columns = headed.map_or_else(|| columns_of(&listed), |(_, columns)| Ok(columns))?;
        for row in body() {
            let cells = |places: &[usize]| {
                places.iter().filter_map(|&at| row.cells.get(at)).collect::<Vec<_>>()
            };
            let name = |places: &Vec<usize>| {
                let words = cells(places).into_iter().filter(|it| !is_void(it));
                tidy(&words.fold(String::new(), |name, word| name + " " + word))
            };
            let names: Vec<_> = columns.iter().map(name).filter(|it| !it.is_empty()).collect();
            let errors: Vec<_> =
                columns.iter().flat_map(|it| cells(it)).filter(|it| is_void(it)).collect();
            if is_aside(row)
                || names.is_empty() && errors.is_empty() && !filled(row).all(|it| is_number(it))
            {
                self.leave_out(row);
                continue;
            }
            errors.iter().for_each(|error| self.note(messages::left_out(excerpt(error)), row));
            for name in names
                .iter()
                .flat_map(|it| typed::unnumbered(headings::after_class(it), false).split('、'))
                .map(str::trim)
            {
                self.add(name, row.line).map_err(|cause| cause.at(messages::line(row.line)))?;
            }
        }
        if self.names.is_empty() { Err(messages::no_names()) } else { Ok(()) }
    }

    fn add(&mut self, name: &str, line: usize) -> Result<(), Message> {
        if name.is_empty() {
            return Ok(());
        }
        check_name(name, self.names.len())?;
        if let Some(earlier) = self.names.iter().position(|other| key(other) == key(name)) {
            return Err(messages::same_name_on_line(excerpt(name), self.lines[earlier]));
        }
        self.names.push(name.into());
        self.lines.push(line);
        Ok(())
    }

    fn leave_out(&mut self, row: &Row) {
        self.note(messages::left_out(excerpt(&words_of(row))), row);
    }

    fn note(&mut self, notice: Message, row: &Row) {
        if self.notices.len() < Self::MAX_NAMES {
            self.notices.push(notice.at(messages::line(row.line)));
        }
    }
}

/// Whether a name can join so many others.
pub fn check_name(name: &str, others: usize) -> Result<(), Message> {
    match name.chars().count() {
        _ if others >= Roster::MAX_NAMES => Err(messages::too_many_names(Roster::MAX_NAMES)),
        1..=Roster::MAX_NAME_LENGTH if !name.contains(char::is_control) => Ok(()),
        _ => Err(messages::bad_name(excerpt(name), Roster::MAX_NAME_LENGTH)),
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

fn words_of(row: &Row) -> String {
    filled(row).map(String::as_str).collect::<Vec<_>>().join(" ")
}

/// Whether a cell is what a formula shows when it fails, or when it links to an empty cell.
fn is_error(cell: &str) -> bool {
    // The codes are in the spreadsheet's language: `#N/A`, `#NV`, `#ЗНАЧ!`.
    let is_code = |code: &str| {
        !code.contains(|it: char| it.is_lowercase() || it == ' ')
            && (code.matches(char::is_uppercase).count() > 1 || code.ends_with(['!', '?', '#']))
    };
    let decimals = cell.strip_prefix("0.").or(cell.strip_prefix("0,"));
    cell.strip_prefix('#').is_some_and(is_code)
        || cell == "0"
        || decimals.is_some_and(|it| it.bytes().all(|digit| digit == b'0'))
        || cell.strip_prefix("Err:").is_some_and(is_number)
}

/// Whether a cell is an error, or what people write where there is nobody.
fn is_void(cell: &str) -> bool {
    const NOBODY: [&str; 8] = ["无", "無", "空", "暂无", "待定", "n/a", "tbd", "tba"];
    let key = key(cell);
    let is_stroke = !key.is_empty() && key.chars().all(|it| "-—–/\\_.…?`".contains(it));
    is_error(cell) || is_stroke || NOBODY.contains(&key.as_str())
}
