use std::io::{Cursor, Read, Write};

use club::Roster;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{data, roster::names};

fn notices(list: &[u8]) -> Vec<String> {
    Roster::read(list).unwrap().notices().iter().map(ToString::to_string).collect()
}

/// A workbook of the tests' data, with `old` replaced in its parts.
fn edited(name: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(data(name))).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let (mut part, mut text) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        copy.start_file(
            part.name().unwrap(),
            SimpleFileOptions::default().compression_level(Some(2)),
        )
        .unwrap();
        copy.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn hidden_rows_are_left_out_with_a_notice() {
    for (file, line) in [("filtered.xlsx", 3), ("filtered.xls", 4), ("filtered.ods", 5)] {
        assert_eq!(names(data(file)), "甲一|丙三", "{file}");
        let notices = notices(&data(file));
        assert_eq!(
            notices[0],
            format!("line {line}: `乙二 三2` is left out, since its row is hidden")
        );
        assert_eq!(notices.len(), 2);
    }
}

#[test]
fn errors_and_empty_links_are_no_pupils() {
    for error in ["#N/A", "#REF!", "#SPILL!"] {
        let book = edited("error-cell.xlsx", "#N/A", error);
        assert_eq!(names(&book), "甲一|丙三|丁四");
        assert_eq!(notices(&book), [format!("line 3: `{error}` is not taken for a name")]);
        assert_eq!(names(format!("甲一\n{error}\n0\n0\n丙三")), "甲一|丙三");
    }
    assert_eq!(names(data("zero-formula.xlsx")), "甲一|乙二|丙三|丁四");
}

#[test]
fn cells_are_read_as_a_spreadsheet_shows_them() {
    assert_eq!(names(data("control.xlsx")), "Ann Lee|Bo Li|Cy");
    assert_eq!(names(data("one-cell-wrap.xlsx")), "Ann|Bo|Mary Jones");
    assert_eq!(names(data("cdata.xlsx")), "甲一|乙二|丙三|丁四");
}

#[test]
#[ignore = "slow"]
fn empty_cells_take_no_room() {
    let cells = r#"<c s="0"/>"#.repeat(12);
    let bordered: String =
        (6..=65_536).map(|row| format!(r#"<row r="{row}">{cells}</row>"#)).collect();
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert!(bordered.len() > 8 << 20);
    let book = edited("cdata.xlsx", "</sheetData>", &format!("{bordered}{far}</sheetData>"));
    assert_eq!(names(book), "甲一|乙二|丙三|丁四");
}

#[test]
fn what_unpacks_past_the_limits_is_refused() {
    let row = |repeats: u32, cell: &str| {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{cell}</table:table-row>"#
        );
        edited("filtered.ods", "</table:table>", &format!("{row}</table:table>"))
    };
    let spaces = r#"<text:s text:c="32000"/>"#.repeat(3000);
    let spaced = edited("filtered.ods", "甲一", &spaces);
    for book in [
        edited("cdata.xlsx", "乙二", &"x".repeat(9 << 20)),
        data("sparse.xls"),
        row(5, r#"<table:table-cell table:number-columns-repeated="90" office:value="1"/>"#),
        spaced,
    ] {
        assert!(names(book).contains("over the limits"));
    }
}

#[test]
fn dates_hidden_columns_and_formulas_without_values_are_named() {
    use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

    let mut book = Workbook::new();
    let (page, date) = (book.add_worksheet(), ExcelDateTime::from_ymd(2026, 3, 1).unwrap());
    page.write_with_format(0, 1, &date, &Format::new().set_num_format("yyyy-mm-dd")).unwrap();
    page.write_column(1, 0, ["旧一", "旧二"]).unwrap().set_column_hidden(0).unwrap();
    page.write_column(1, 1, ["甲一", "乙二", "丙三"]).unwrap().set_row_height(3, 0).unwrap();
    let book = book.save_to_buffer().unwrap();
    assert_eq!(names(&book), "甲一|乙二");
    let said = notices(&book).join("\n");
    assert!(["`2026-03-01`", "`旧一`", "`丙三`"].iter().all(|it| said.contains(it)), "{said}");

    let with = |cell: &str| {
        notices(&edited(
            "cdata.xlsx",
            "</sheetData>",
            &format!(r#"<row r="6">{cell}</row></sheetData>"#),
        ))
    };
    assert!(
        with(r#"<c r="A6"><f>Z9</f><v/></c>"#)[0].starts_with("line 6: a formula has no saved")
    );
    assert_eq!(with(r#"<c r="A6" t="str"><f>""</f><v></v></c>"#), [""; 0]);
}
