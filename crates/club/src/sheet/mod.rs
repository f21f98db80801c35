//! Tables, as a terminal shows them and as spreadsheets keep them.

mod delimited;
mod survey;
mod workbook;

use comfy_table::{CellAlignment, presets};
use qilu::{Language, Message, game_core::text::printable, record::Encoding};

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

    pub fn optional(words: Option<Message>) -> Self {
        words.map_or(Self::text(""), Self::Words)
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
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
        let mut table = self.to_table(language);
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((0, 2));
            if self.rows.iter().any(|row| matches!(row[index], Cell::Number(_))) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        table.trim_fmt() + "\n"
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

    fn to_table(&self, language: Language) -> comfy_table::Table {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).add_rows(self.cells(language));
        table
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
