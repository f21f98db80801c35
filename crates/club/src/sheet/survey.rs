//! What `calamine` does not tell of a workbook: what is hidden, and whether it stays small
//! once it is unpacked and its repetitions are written out.

use std::{
    collections::{BTreeMap, HashMap},
    io::{self, BufReader, Cursor, Read},
};

use qilu::Message;
use quick_xml::{
    XmlVersion,
    events::{BytesStart, Event},
};
use zip::ZipArchive;

use crate::messages;

/// The most cells that are held, with the empty ones between the others.
pub const MAX_CELLS: usize = 1 << 20;
/// The most text in them, and the most in a part of the archive that is held whole.
pub const MAX_TEXT_BYTES: usize = 8 << 20;
/// The most in all parts. A sheet is long if its borders run down to the last row.
const MAX_UNPACKED_BYTES: usize = 64 << 20;

/// What a sheet does not show.
#[derive(Default)]
pub struct Hidden {
    pub rows: Runs,
    pub columns: Runs,
}

/// Runs of rows or columns, counted from 0: the first of each, and the one after its last.
#[derive(Default)]
pub struct Runs(BTreeMap<u32, u32>);

impl Runs {
    pub fn contains(&self, row: u32) -> bool {
        self.0.range(..=row).next_back().is_some_and(|(_, &end)| row < end)
    }

    fn add(&mut self, first: u32, count: u32) {
        let end = first.saturating_add(count);
        match self.0.last_entry().filter(|last| *last.get() == first) {
            Some(mut last) => _ = last.insert(end),
            None => _ = self.0.insert(first, end),
        }
    }
}

/// An `.xlsx` or `.ods` file whose parts are within the limits.
pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Message> {
        let mut zip =
            ZipArchive::new(Cursor::new(bytes)).map_err(|_| messages::not_a_workbook())?;
        let mut room = MAX_UNPACKED_BYTES as u64;
        for index in 0..zip.len() {
            let name = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            let is_streamed = name.contains("worksheets/sheet");
            let most = if is_streamed { room } else { room.min(MAX_TEXT_BYTES as u64) };
            // The size that an archive states may be false.
            let part = zip.by_index(index).map_err(|_| messages::not_a_workbook())?;
            let size = io::copy(&mut part.take(most + 1), &mut io::sink());
            match size.map_err(|_| messages::not_a_workbook())? {
                size if size > most => return Err(messages::large_workbook()),
                size => room -= size,
            }
        }
        Ok(Self(zip))
    }

    pub fn is_ods(&self) -> bool {
        self.0.index_for_name("content.xml").is_some()
    }

    /// The hidden rows and columns of the sheet with this name.
    pub fn survey_xlsx(&mut self, sheet: &str) -> Result<Hidden, Message> {
        let id = self.look_up("workbook.xml", ("name", sheet), "id")?;
        let target = self.look_up("workbook.xml.rels", ("Id", &id), "Target")?;
        let (mut hidden, mut row) = (Hidden::default(), 0_u32);
        self.walk(target.trim_start_matches(['/', '.']), |event| {
            let Event::Start(tag) = event else { return };
            let is_hidden = |size| {
                attribute(tag, "hidden").is_some_and(|it| it == "1" || it == "true")
                    || attribute(tag, size).is_some_and(|it| it.parse() == Ok(0.0))
            };
            match tag.local_name().as_ref() {
                "row" => {
                    row = count(tag, "r").unwrap_or(row.saturating_add(1)).max(1);
                    if is_hidden("ht") {
                        hidden.rows.add(row - 1, 1);
                    }
                }
                "col" if is_hidden("width") => {
                    let first = count(tag, "min").unwrap_or(1).saturating_sub(1);
                    hidden.columns.add(first, count(tag, "max").unwrap_or(0).saturating_sub(first));
                }
                _ => {}
            }
        })?;
        Ok(hidden)
    }

    /// The hidden rows and columns of each sheet, unless repeated rows and cells would make them too large.
    pub fn survey_ods(&mut self) -> Result<Vec<Hidden>, Message> {
        let mut survey = OdsSurvey::default();
        self.walk("content.xml", |event| survey.take(event))?;
        let cells = survey.area.saturating_add(survey.padding);
        match cells <= MAX_CELLS as u64 && survey.bytes <= MAX_UNPACKED_BYTES as u64 {
            true => Ok(survey.hidden),
            false => Err(messages::large_workbook()),
        }
    }

    /// The attribute `wanted` of the first element that has another with a known value.
    fn look_up(
        &mut self,
        part: &str,
        known: (&str, &str),
        wanted: &str,
    ) -> Result<String, Message> {
        let mut found = None;
        self.walk(part, |event| {
            if let Event::Start(tag) = event
                && found.is_none()
                && attribute(tag, known.0).is_some_and(|it| it == known.1)
            {
                found = attribute(tag, wanted);
            }
        })?;
        found.ok_or_else(messages::not_a_workbook)
    }

    /// Shows `visit` the XML of the part with the shortest name that ends so.
    fn walk(&mut self, ending: &str, mut visit: impl FnMut(&Event<'_>)) -> Result<(), Message> {
        let ending = ending.to_lowercase();
        let names = self.0.file_names().flatten().enumerate();
        let fits =
            names.filter(|(_, name)| name.replace('\\', "/").to_lowercase().ends_with(&ending));
        let (index, _) =
            fits.min_by_key(|(_, name)| name.len()).ok_or_else(messages::not_a_workbook)?;
        let part = self.0.by_index(index).map_err(|_| messages::not_a_workbook())?;
        let (mut reader, mut buffer) =
            (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event_into(&mut buffer).map_err(|_| messages::not_a_workbook())? {
                Event::Eof => return Ok(()),
                event => visit(&event),
            }
            buffer.clear();
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn count(tag: &BytesStart<'_>, name: &str) -> Option<u32> {
    let count: u64 = attribute(tag, name)?.parse().ok()?;
    Some(count.try_into().unwrap_or(u32::MAX))
}

/// What the sheets of an `.ods` file come to, where one element may stand for a million rows.
#[derive(Default)]
struct OdsSurvey {
    hidden: Vec<Hidden>,
    /// The cells up to the last that is filled, in all sheets, and the empty ones that lead to others.
    area: u64,
    padding: u64,
    bytes: u64,
    /// Of the present sheet: the rows and the columns so far, and those up to the last filled cell.
    rows: u32,
    columns: u32,
    /// The columns that it has described.
    described: u32,
    filled: (u32, u32),
    /// How often the present row stands, and the present cell if it is filled.
    row_repeats: u32,
    cell_repeats: u64,
    /// The columns that the last element of the row stood for.
    last_columns: u32,
}

impl OdsSurvey {
    fn take(&mut self, event: &Event<'_>) {
        let mut length = event.len() as u64;
        match event {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    self.hidden.push(Hidden::default());
                    (self.rows, self.described, self.filled) = (0, 0, (0, 0));
                }
                "table:table-column" => self.describe_column(tag),
                "table:table-row" => self.open_row(tag),
                "table:table-cell" | "table:covered-table-cell" => self.open_cell(tag),
                "text:s" => length += u64::from(count(tag, "c").unwrap_or(1)),
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref().ends_with("table-cell") => self.cell_repeats = 0,
            _ => {}
        }
        self.bytes = self.bytes.saturating_add(length.saturating_mul(self.cell_repeats));
    }

    fn describe_column(&mut self, tag: &BytesStart<'_>) {
        let repeats = count(tag, "number-columns-repeated").unwrap_or(1).max(1);
        if attribute(tag, "visibility").is_some_and(|it| it != "visible")
            && let Some(hidden) = self.hidden.last_mut()
        {
            hidden.columns.add(self.described, repeats);
        }
        self.described = self.described.saturating_add(repeats);
    }

    fn open_row(&mut self, tag: &BytesStart<'_>) {
        self.row_repeats = count(tag, "number-rows-repeated").unwrap_or(1).max(1);
        if attribute(tag, "visibility").is_some_and(|it| it != "visible")
            && let Some(hidden) = self.hidden.last_mut()
        {
            hidden.rows.add(self.rows, self.row_repeats);
        }
        (self.rows, self.columns, self.last_columns) =
            (self.rows.saturating_add(self.row_repeats), 0, 0);
    }

    fn open_cell(&mut self, tag: &BytesStart<'_>) {
        self.padding += u64::from(self.last_columns);
        self.last_columns = count(tag, "number-columns-repeated").unwrap_or(1);
        self.columns = self.columns.saturating_add(self.last_columns);
        let text = tag.attributes_raw();
        if text.contains("value") || text.contains("formula") {
            let area = |(rows, columns)| u64::from(rows) * u64::from(columns);
            let before = area(self.filled);
            self.filled = (self.rows, self.filled.1.max(self.columns));
            self.area = self.area.saturating_add(area(self.filled) - before);
            self.cell_repeats = area((self.row_repeats, self.last_columns));
        }
    }
}

/// The hidden rows and columns of each sheet of an `.xls` file, unless its cells repeat too much text.
pub fn survey_xls(bytes: &[u8]) -> Result<Vec<Hidden>, Message> {
    // The kinds of record, by [MS-XLS].
    const START: u16 = 0x0809;
    const END: u16 = 0x000a;
    const SHEET: u16 = 0x0085;
    const STRINGS: u16 = 0x00fc;
    const CONTINUATION: u16 = 0x003c;
    const STRING_CELL: u16 = 0x00fd;
    const ROW: u16 = 0x0208;
    const ROW_IS_HIDDEN: u8 = 0x20;
    const COLUMNS: u16 = 0x007d;
    const COLUMNS_ARE_HIDDEN: u8 = 0x01;

    let stream = workbook_stream(bytes).map_err(|_| messages::not_a_workbook())?;
    let (mut starts, mut sheets) = (Vec::new(), BTreeMap::new());
    let (mut uses, mut string_bytes) = (HashMap::new(), 0);
    let (mut at, mut depth, mut last_kind) = (0, 0_usize, 0);
    while let Some(&[a, b, c, d]) = stream.get(at..at + 4) {
        let end = at + 4 + usize::from(u16::from_le_bytes([c, d]));
        let Some(data) = stream.get(at + 4..end) else { break };
        last_kind =
            Some(u16::from_le_bytes([a, b])).filter(|&it| it != CONTINUATION).unwrap_or(last_kind);
        match (last_kind, data) {
            (START, _) => {
                sheets.extend((depth == 0).then(|| (at, Hidden::default())));
                depth += 1;
            }
            (END, _) => depth = depth.saturating_sub(1),
            (SHEET, &[a, b, c, d, ..]) => starts.push(u32::from_le_bytes([a, b, c, d]) as usize),
            (STRINGS, _) => string_bytes += data.len() as u64,
            (STRING_CELL, [_, _, _, _, _, _, index @ ..]) => {
                *uses.entry(index.get(..4)).or_insert(0) += 1
            }
            (COLUMNS, &[a, b, c, d, _, _, _, _, flags, ..]) if flags & COLUMNS_ARE_HIDDEN != 0 => {
                let [first, last] = [[a, b], [c, d]].map(|it| u32::from(u16::from_le_bytes(it)));
                if let Some(sheet) = sheets.last_entry() {
                    sheet.into_mut().columns.add(first, (last + 1).saturating_sub(first));
                }
            }
            (ROW, &[a, b, .., flags, _, _, _]) if flags & ROW_IS_HIDDEN != 0 => {
                if let Some(sheet) = sheets.last_entry() {
                    sheet.into_mut().rows.add(u16::from_le_bytes([a, b]).into(), 1);
                }
            }
            _ => {}
        }
        at = end;
    }
    if uses.into_values().max().unwrap_or(0_u64) * string_bytes > MAX_UNPACKED_BYTES as u64 {
        return Err(messages::large_workbook());
    }
    starts.iter().map(|start| sheets.remove(start).ok_or_else(messages::not_a_workbook)).collect()
}

fn workbook_stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    file.open_stream(name)?.take(bytes.len() as u64).read_to_end(&mut stream)?;
    Ok(stream)
}
