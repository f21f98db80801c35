//! Tables, as a terminal shows them and as spreadsheets keep them.

mod delimited;
mod survey;
mod workbook;

use qilu::{Language, Message, game_core::text::printable, record::Encoding};
use unicode_width::UnicodeWidthStr;

/// A table with a heading for each column. Whatever people wrote in it stays text in a spreadsheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub(crate) headings: Vec<Message>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Words(Message),
    Number(f64),
}

impl Cell {
    pub fn text(text: &str) -> Self {
        Self::Words(Message::text(text))
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }

    /// Half a point for each offence.
    pub fn penalty(offences: u32) -> Self {
        Self::Number(f64::from(offences) / 2.0)
    }

    fn render(&self, language: Language) -> String {
        match self {
            Self::Words(words) => printable(&words.render(language)).into(),
            Self::Number(number) => number.to_string(),
        }
    }
}

impl Sheet {
    /// The text of each cell, row by row, with the headings first.
    pub fn cells(&self, language: Language) -> Vec<Vec<String>> {
        let render = |row: Vec<Cell>| row.iter().map(|cell| cell.render(language)).collect();
        self.all_rows().map(render).collect()
    }

    /// Lines with the columns lined up for a terminal.
    pub fn to_text(&self, language: Language) -> String {
        let (cells, widths) = (self.cells(language), self.widths(language));
        let is_numeric =
            |column: usize| self.rows.iter().any(|it| matches!(it[column], Cell::Number(_)));
        let sides: Vec<_> = (0..widths.len()).map(is_numeric).zip(widths).collect();
        let padded = |(cell, &(is_numeric, width)): (&String, &(bool, usize))| {
            let gap = " ".repeat(width - cell.width());
            if is_numeric { gap + cell } else { cell.clone() + &gap }
        };
        let line = |row: &Vec<String>| {
            let cells: Vec<_> = row.iter().zip(&sides).map(padded).collect();
            format!("{}\n", cells.join("  ").trim_end())
        };
        cells.iter().map(line).collect()
    }

    /// CSV in UTF-8, with the byte order mark that spreadsheets need. Text that one would take for a
    /// formula, a number or a date starts with an apostrophe.
    pub fn to_csv(&self, language: Language) -> Vec<u8> {
        delimited::write(self, language)
    }

    /// An `.xlsx` workbook, in which text needs no mark to stay text.
    pub fn to_workbook(&self, language: Language) -> Vec<u8> {
        workbook::write(self, language)
    }

    /// Whether a file holds a table with these headings on top, in either language.
    pub fn has_headings_of(&self, file: &[u8]) -> bool {
        let Ok(Table { rows, notices, .. }) = Table::read(file, None) else { return false };
        let has_them = |&language: &Language| {
            let headings = self.headings.iter().map(|heading| heading.render(language));
            rows.first().is_some_and(|top| headings.eq(top.cells.iter().cloned()))
        };
        // A notice tells of more sheets, or that someone has saved it anew.
        notices.is_empty() && Language::ALL.iter().any(has_them)
    }

    fn all_rows(&self) -> impl Iterator<Item = Vec<Cell>> {
        let headings = self.headings.iter().cloned().map(Cell::Words).collect();
        [headings].into_iter().chain(self.rows.iter().cloned())
    }

    fn widths(&self, language: Language) -> Vec<usize> {
        let cells = self.cells(language);
        let widest = |column: usize| cells.iter().map(|row| row[column].width()).max().unwrap_or(0);
        (0..self.headings.len()).map(widest).collect()
    }
}

/// The rows of a file that was read.
pub(crate) struct Table {
    pub rows: Vec<Row>,
    /// What was assumed or passed over.
    pub notices: Vec<Message>,
    /// Whether it was text, whose cells are only as sure as its delimiter.
    pub is_text: bool,
}

impl Table {
    /// Reads a workbook, CSV or plain text. `encoding` is that of text, if it is known.
    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
        workbook::read(bytes).unwrap_or_else(|| delimited::read(bytes, encoding))
    }
}

/// A row that was read, with its line in the file or its number in the sheet.
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    pub is_hidden: bool,
}
