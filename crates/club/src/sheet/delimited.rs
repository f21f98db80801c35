//! Tables as text: CSV, and what is pasted from a spreadsheet.

use qilu::{
    Language, Message,
    game_core::text::fold_char,
    record::{Encoding, Source},
};

use super::{Cell, Row, Sheet, Table};
use crate::messages;

pub fn write(sheet: &Sheet, language: Language) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let field = |cell: &Cell| match cell.render(language) {
        text if matches!(cell, Cell::Words(_)) && is_reread(&text) => format!("'{text}"),
        text => text,
    };
    for row in sheet.all_rows() {
        writer.write_record(row.iter().map(field)).expect("the rows are equally long");
    }
    writer.into_inner().expect("memory takes all that is written")
}

/// Whether a spreadsheet may take the text for a formula, a number, a date or a truth value.
fn is_reread(text: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let text = text.trim().chars().map(fold_char).collect::<String>().to_ascii_lowercase();
    let is_numeric =
        |it: char| it.is_ascii_digit() || " .,:/-+%$¥￥€£()eapm年月日时分".contains(it);
    let after_month = MONTHS.iter().any(|month| text.contains(month));
    text.starts_with(['=', '+', '-', '@', '#'])
        || ["true", "false"].contains(&text.as_str())
        || text.contains(|it: char| it.is_ascii_digit())
            && (after_month || text.chars().all(is_numeric))
}

/// The text of a cell, without the mark that [`write`] may have given it.
fn unmarked(text: &str) -> String {
    text.strip_prefix('\'').filter(|rest| is_reread(rest)).unwrap_or(text).into()
}

pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Table, Message> {
    let decoded =
        Source::with_encoding(bytes, encoding).decode().map_err(|it| Message::from(&it))?;
    // Spreadsheets can be told the separator in a first line.
    let (told, text) = match decoded
        .text
        .strip_prefix("sep=")
        .and_then(|it| it.find('\n').map(|end| it.split_at(end)))
    {
        Some((mark, rest)) => (mark.bytes().next().filter(u8::is_ascii), rest),
        None => (None, decoded.text.as_str()),
    };
    let lines_with =
        |&mark: &u8| text.lines().filter(|line| line.contains(char::from(mark))).count();
    let delimiter = told.or([b',', b';', b'\t'].into_iter().max_by_key(lines_with)).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut rows, mut line, mut counted) = (Vec::<Row>::new(), 1, 0);
    for record in builder.from_reader(text.as_bytes()).into_records() {
        let record = record.map_err(Message::text)?;
        // A record's own position is that of the blank lines before it.
        let start = record.position().map_or(counted, |it| it.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        rows.push(Row { line, cells: record.iter().map(unmarked).collect(), is_hidden: false });
    }
    // A quotation mark that is never closed takes all the lines after it into one cell.
    let last = text[counted..].trim_end();
    if last.contains('\n') && last.matches('"').count() % 2 == 1 {
        return Err(messages::open_quote().at(messages::line(line)));
    }
    Ok(Table { rows, notices: decoded.notices, is_text: true })
}
