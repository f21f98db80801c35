//! The cells of a workbook: `.xlsx`, `.xls` or `.ods`.

use std::{collections::BTreeMap, io::Cursor};

use calamine::{Data, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use qilu::{Language, Message, game_core::text::excerpt};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, XlsxError};

use super::survey::{Archive, Hidden, MAX_CELLS, MAX_TEXT_BYTES, survey_xls};
use super::{Cell, Row, Sheet, Table};
use crate::{Roster, messages};

const MAX_COLUMNS: usize = 256;
const MAX_NAMED_SHEETS: usize = 9;
/// The number of the last date that a spreadsheet shows.
const LAST_DAY: f64 = 2_958_465.0;

/// What one sheet and one cell of a workbook can hold.
const SHEET_ROWS: usize = 1 << 20;
const CELL_CHARACTERS: usize = 32_767;

pub fn write(sheet: &Sheet, language: Language) -> Vec<u8> {
    let build = || -> Result<_, XlsxError> {
        let mut book = Workbook::new();
        // The same table gives the same bytes.
        let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
        book.set_properties(&DocProperties::new().set_creation_datetime(&created));
        let widths = sheet.to_table(language).column_max_content_widths();
        for rows in sheet.all_rows().collect::<Vec<_>>().chunks(SHEET_ROWS) {
            let page = book.add_worksheet();
            for (column, &width) in (0..).zip(&widths) {
                page.set_column_width(column, width.min(60) as f64 + 3.0)?;
            }
            for (line, row) in (0..).zip(rows) {
                for (column, cell) in (0..).zip(row) {
                    let text =
                        || cell.render(language).chars().take(CELL_CHARACTERS).collect::<String>();
                    match cell {
                        Cell::Number(number) => page.write_number(line, column, *number)?,
                        Cell::Words(_) => page.write_string(line, column, text())?,
                    };
                }
            }
        }
        book.save_to_buffer()
    };
    build().expect("the table is cut to a workbook's limits, and memory takes all that is written")
}

/// The first visible sheet, if the bytes are those of a workbook.
pub fn read(bytes: &[u8]) -> Option<Result<Table, Message>> {
    match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(read_xls(bytes)),
        [b'P', b'K', 3, 4, ..] => Some(Archive::open(bytes).and_then(|it| match it.is_ods() {
            true => read_ods(bytes, it),
            false => read_xlsx(bytes, it),
        })),
        _ => None,
    }
}

fn read_xlsx(bytes: &[u8], mut archive: Archive<'_>) -> Result<Table, Message> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (_, name, mut notices) = first_sheet(book.sheets_metadata())?;
    let mut filler = Filler { hidden: archive.survey_xlsx(&name)?, ..Filler::default() };
    // Cell by cell, since a whole range takes room for the empty ones between them.
    let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
        let value = Data::from(cell.value);
        if cell.formula.is_some() && value == Data::Empty && notices.len() < Roster::MAX_NAMES {
            notices.push(messages::no_value().at(messages::line(cell.pos.0 as usize + 1)));
        }
        filler.add(cell.pos, &value)?;
    }
    Ok(filler.finish(notices))
}

fn read_xls(bytes: &[u8]) -> Result<Table, Message> {
    let hidden = survey_xls(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        calamine::XlsError::CellLimitExceeded { .. } => messages::large_workbook(),
        _ => messages::not_a_workbook(),
    })?;
    read_whole(book, hidden)
}

fn read_ods(bytes: &[u8], mut archive: Archive<'_>) -> Result<Table, Message> {
    let hidden = archive.survey_ods()?;
    read_whole(Ods::new(Cursor::new(bytes)).map_err(unreadable)?, hidden)
}

/// `hidden` has an entry for each sheet.
fn read_whole<'a>(
    mut book: impl Reader<Cursor<&'a [u8]>>,
    hidden: Vec<Hidden>,
) -> Result<Table, Message> {
    let (index, name, notices) = first_sheet(book.sheets_metadata())?;
    let range: Range<Data> = book.worksheet_range(&name).map_err(unreadable)?;
    let hidden = hidden.into_iter().nth(index).unwrap_or_default();
    let mut filler = Filler { hidden, ..Filler::default() };
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        filler.add((top + row as u32, left + column as u32), value)?;
    }
    Ok(filler.finish(notices))
}

/// Its index and its name, with a notice for each of the others.
fn first_sheet(sheets: &[calamine::Sheet]) -> Result<(usize, String, Vec<Message>), Message> {
    let mut shown = sheets
        .iter()
        .enumerate()
        .filter(|(_, it)| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let (index, first) = shown.next().ok_or_else(messages::not_a_workbook)?;
    let others =
        shown.take(MAX_NAMED_SHEETS).map(|(_, it)| messages::other_sheet(excerpt(&it.name)));
    Ok((index, first.name.clone(), others.collect()))
}

fn unreadable(_: impl Sized) -> Message {
    messages::not_a_workbook()
}

/// Gathers cells into rows, within the limits.
#[derive(Default)]
struct Filler {
    rows: BTreeMap<u32, Vec<String>>,
    hidden: Hidden,
    /// A notice for each hidden column that holds something.
    left_out: BTreeMap<usize, Message>,
    cells: usize,
    bytes: usize,
}

impl Filler {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Message> {
        let column = column as usize;
        if matches!(value, Data::Empty | Data::Bool(_)) || column >= MAX_COLUMNS {
            return Ok(());
        }
        let text = match value {
            Data::DateTime(date)
                if date.is_datetime() && (1.0..LAST_DAY).contains(&date.as_f64()) =>
            {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            _ => value.to_string(),
        };
        if self.hidden.columns.contains(column as u32) {
            let notice =
                || messages::hidden_column(excerpt(&text)).at(messages::line(row as usize + 1));
            self.left_out.entry(column).or_insert_with(notice);
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        self.cells += (column + 1).saturating_sub(cells.len());
        self.bytes += text.len();
        if self.cells > MAX_CELLS || self.bytes > MAX_TEXT_BYTES {
            return Err(messages::large_workbook());
        }
        cells.resize(cells.len().max(column + 1), String::new());
        // A spreadsheet shows nothing for these.
        cells[column] = text.replace(|it: char| it.is_control() && !it.is_whitespace(), "");
        Ok(())
    }

    fn finish(self, mut notices: Vec<Message>) -> Table {
        notices.extend(self.left_out.into_values());
        let row = |(row, cells)| Row {
            line: row as usize + 1,
            cells,
            is_hidden: self.hidden.rows.contains(row),
        };
        Table { rows: self.rows.into_iter().map(row).collect(), notices, is_text: false }
    }
}
