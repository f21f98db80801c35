//! Tables as text: CSV, and what is pasted from a spreadsheet.

use qilu::{Language, Message, game_core::text::fold_char, record::Source};

use super::{Cell, Row, Sheet};
use crate::say;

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

pub fn read(bytes: &[u8]) -> Result<Vec<Row>, Message> {
    let lines: Result<Vec<_>, _> = Source::new(bytes).lines().collect();
    let mut lines = lines.map_err(|error| Message::from(&error))?;
    // Spreadsheets can be told the separator in a first line.
    lines.iter_mut().take(1).filter(|it| it.starts_with("sep=")).for_each(String::clear);
    let lines_with = |&mark: &char| lines.iter().filter(|line| line.contains(mark)).count();
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(lines_with).unwrap_or(',');
    let text = lines.join("\n");
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for record in builder.from_reader(text.as_bytes()).into_records() {
        let record = record.map_err(Message::text)?;
        // A record's own position is that of the blank lines before it.
        let start = record.position().map_or(counted, |it| it.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        if record.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(say::garbled().at(say::line(line)));
        }
        rows.push(Row { line, cells: record.iter().map(unmarked).collect() });
    }
    Ok(rows)
}
