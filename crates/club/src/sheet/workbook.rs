//! The cells of an `.xlsx` workbook, which is a ZIP archive of XML parts.

use std::io::{Cursor, Read, Write};

use qilu::{Language, Message};
use roxmltree::{Document, Node};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Cell, Row, Sheet};
use crate::{markup::escaped, say};

const MAX_PART_BYTES: u64 = 8 << 20;
const MAX_COLUMNS: usize = 256;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats";

pub fn write(sheet: &Sheet, language: Language) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="{TYPES}-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="{TYPES}-officedocument.spreadsheetml.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="{TYPES}-officedocument.spreadsheetml.worksheet+xml"/></Types>"#
    );
    let book = format!(
        r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>"#
    );
    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", worksheet(sheet, language)),
    ];
    let pack = || {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, xml) in parts {
            archive.start_file(name, SimpleFileOptions::default())?;
            write!(archive, r#"<?xml version="1.0" encoding="UTF-8"?>{xml}"#)?;
        }
        archive.finish()
    };
    pack().expect("memory takes all that is written").into_inner()
}

fn worksheet(sheet: &Sheet, language: Language) -> String {
    let mut xml = format!(r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main"><cols>"#);
    for (column, width) in (1..).zip(sheet.widths(language)) {
        let width = width.min(60) + 3;
        xml += &format!(r#"<col min="{column}" max="{column}" width="{width}" customWidth="1"/>"#);
    }
    xml += "</cols><sheetData>";
    for (line, row) in (1..).zip(sheet.all_rows()) {
        xml += &format!(r#"<row r="{line}">"#);
        for (column, cell) in ('A'..='Z').zip(row) {
            // `_x0041_` would be read as a character's code.
            let text = escaped(&cell.render(language)).replace("_x", "_x005F_x");
            xml += &match cell {
                Cell::Number(_) => format!(r#"<c r="{column}{line}"><v>{text}</v></c>"#),
                Cell::Words(_) => {
                    format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>"#)
                }
            };
        }
        xml += "</row>";
    }
    xml + "</sheetData></worksheet>"
}

/// The rows of the first sheet, and the names of the others.
pub fn read(bytes: &[u8]) -> Result<(Vec<Row>, Vec<String>), Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| say::not_a_workbook())?;
    let mut part = |name: &str| {
        let mut text = String::new();
        let file = archive.by_name(name).ok()?;
        file.take(MAX_PART_BYTES).read_to_string(&mut text).ok().map(|_| text)
    };
    let mut first_sheet = || {
        let (book, links) = (part("xl/workbook.xml")?, part("xl/_rels/workbook.xml.rels")?);
        let (book, links) = (parse(&book)?, parse(&links)?);
        let mut sheets = named(book.root(), "sheet")
            .filter(|it| it.attribute("state").is_none_or(|it| it == "visible"));
        let id = sheets.next()?.attributes().find(|it| it.name() == "id")?.value();
        let link = named(links.root(), "Relationship").find(|it| it.attribute("Id") == Some(id))?;
        let target = link.attribute("Target")?;
        let cells = part(&target.strip_prefix('/').map_or(format!("xl/{target}"), String::from))?;
        let strings = part("xl/sharedStrings.xml").unwrap_or_else(|| "<sst/>".into());
        let strings: Vec<_> = named(parse(&strings)?.root(), "si").map(text_of).collect();
        let others = sheets.filter_map(|it| it.attribute("name")).map(String::from).collect();
        Some((rows(&parse(&cells)?, &strings)?, others))
    };
    first_sheet().ok_or_else(say::not_a_workbook)
}

/// The parser recurses, so what nests deeper than any workbook does is not given to it.
fn parse(xml: &str) -> Option<Document<'_>> {
    let mut depth = 0_usize;
    for tag in xml.split('<').skip(1) {
        let is_whole = tag.split_once('>').is_some_and(|(inside, _)| {
            inside.ends_with('/') && inside.matches('"').count() % 2 == 0 && !inside.contains('\'')
        });
        match tag.chars().next()? {
            '/' => depth = depth.saturating_sub(1),
            '!' if tag.starts_with("!--") || tag.starts_with("![") => return None,
            '?' | '!' => {}
            _ => depth += usize::from(!is_whole),
        }
        (depth < 200).then_some(())?;
    }
    Document::parse(xml).ok()
}

fn named<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.descendants().filter(move |it| it.tag_name().name() == name)
}

/// The runs of a string, without its phonetic guide.
fn text_of(string: Node<'_, '_>) -> String {
    let is_guide =
        |run: &Node<'_, '_>| run.parent().is_some_and(|it| it.tag_name().name() == "rPh");
    let runs = named(string, "t").filter(|run| !is_guide(run)).filter_map(|run| run.text());
    runs.collect::<String>().replace("_x000D_", " ").replace("_x005F_", "_")
}

fn rows(sheet: &Document<'_>, strings: &[String]) -> Option<Vec<Row>> {
    let (mut rows, mut room) = (Vec::new(), MAX_PART_BYTES as usize);
    for (index, row) in named(sheet.root(), "row").enumerate() {
        let mut cells = Vec::new();
        for cell in named(row, "c") {
            let value = named(cell, "v").next().and_then(|it| it.text()).unwrap_or_default();
            let text = match cell.attribute("t") {
                Some("s") => strings.get(value.parse::<usize>().ok()?)?.clone(),
                Some("inlineStr") => text_of(cell),
                _ => value.into(),
            };
            let column = cell.attribute("r").map_or(cells.len(), column_of);
            if column < MAX_COLUMNS && !text.is_empty() {
                room = room.checked_sub(text.len() + column.saturating_sub(cells.len()))?;
                cells.resize(column, String::new());
                cells.push(text);
            }
        }
        let line = row.attribute("r").and_then(|it| it.parse().ok()).unwrap_or(index + 1);
        rows.push(Row { line, cells });
    }
    Some(rows)
}

/// 0 for `A7`, and 27 for `AB7`.
fn column_of(place: &str) -> usize {
    let letters = place.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1).saturating_sub(1)
}
