//! Reading workbooks, which the tests write themselves, but for one `.xls`.
#![cfg(feature = "workbooks")]

use std::io::{Cursor, Write};

use nonet::format::{Chunk, Form, Parser, Reader};
use zip::{ZipWriter, write::SimpleFileOptions};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// Its first row has no given.
const HOLLOW: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// A row and a column from 0, and a text or, if it is short and parses, a number.
type Cells = Vec<(usize, usize, String)>;

/// Each record as `sheet:line: puzzle or cause`, or the one error.
fn read(bytes: &[u8]) -> Result<Vec<String>, String> {
    let mut reader = Reader::new(bytes, Form::Auto);
    let (mut chunk, mut parser, mut all) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk).map_err(|error| error.to_string())? {
        for record in parser.parse(&chunk).iter() {
            let content = match record.position() {
                Ok(position) => position.givens().to_string(),
                Err(fault) => fault.cause.to_string(),
            };
            all.push(format!("{}:{}: {content}", reader.sheet().unwrap_or(""), record.line()));
        }
    }
    Ok(all)
}

fn zip(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn is_number(text: &str) -> bool {
    text.len() < 30 && text.parse::<f64>().is_ok()
}

fn xlsx(sheets: &[(&str, Cells)]) -> Vec<u8> {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut list, mut relations) = (Vec::new(), String::new(), String::new());
    for (name, cells) in sheets {
        list += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        relations += &relation(name, "worksheet", &format!("worksheets/{name}.xml"));
        let rows = cells.iter().map(|(row, column, text)| {
            let letters = if *column < 26 {
                char::from(b'A' + *column as u8).into()
            } else {
                "XFD".to_owned()
            };
            let value = match is_number(text) {
                true => format!("><v>{text}</v>"),
                false => format!(r#" t="inlineStr"><is><t>{text}</t></is>"#),
            };
            format!(r#"<row r="{0}"><c r="{letters}{0}"{value}</c></row>"#, row + 1)
        });
        let rows: String = rows.collect();
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{name}.xml"), sheet));
    }
    let root = relation("book", "officeDocument", "xl/workbook.xml");
    let book = format!(r#"<workbook xmlns:r="{kinds}"><sheets>{list}</sheets></workbook>"#);
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), book),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{relations}</Relationships>"),
        ),
    ]);
    zip(&parts)
}

fn ods(sheets: &[(&str, Cells)]) -> Vec<u8> {
    let mut tables = String::new();
    for (name, cells) in sheets {
        tables += &format!(r#"<table:table table:name="{name}">"#);
        let mut next_row = 0;
        for row in cells.chunk_by(|one, other| one.0 == other.0) {
            if let skipped @ 1.. = row[0].0 - next_row {
                tables += &format!(r#"<table:table-row table:number-rows-repeated="{skipped}"/>"#);
            }
            tables += "<table:table-row>";
            let mut next_column = 0;
            for (_, column, text) in row {
                let skipped = column - next_column;
                let kind = match is_number(text) {
                    true => format!(r#""float" office:value="{text}""#),
                    false => r#""string""#.to_owned(),
                };
                tables += &format!(
                    r#"<table:table-cell table:number-columns-repeated="{skipped}"/>
                    <table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"#
                );
                next_column = column + 1;
            }
            tables += "</table:table-row>";
            next_row = row[0].0 + 1;
        }
        tables += "</table:table>";
    }
    zip(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}

fn grid(puzzle: &str, top: usize, left: usize) -> Cells {
    let givens = puzzle.chars().enumerate().filter(|(_, cell)| *cell != '.');
    givens.map(|(at, digit)| (top + at / 9, left + at % 9, digit.into())).collect()
}

fn turned(puzzle: &str) -> String {
    (0..81).map(|at| puzzle.as_bytes()[(8 - at % 9) * 9 + at / 9] as char).collect()
}

#[test]
fn a_grid_reads_at_any_offset_and_with_any_edge_empty() {
    let turns = std::iter::successors(Some(HOLLOW.to_owned()), |puzzle| Some(turned(puzzle)));
    for puzzle in turns.take(4).chain([PUZZLE.to_owned()]) {
        for (top, left) in [(0, 0), (1, 1), (3, 0), (4, 7)] {
            let title = (top > 2).then(|| (0, 0, "Monday".to_owned()));
            let sheets = [("a", title.into_iter().chain(grid(&puzzle, top, left)).collect())];
            for bytes in [xlsx(&sheets), ods(&sheets)] {
                assert_eq!(read(&bytes), Ok(vec![format!(":{}: {puzzle}", top + 1)]), "{left}");
            }
        }
    }
}

#[test]
fn a_small_grid_reads_with_its_edges_empty() {
    for puzzle in ["....2.1..1.4....", ".2....1..1....4.", "...4...32...4..."] {
        for (top, left) in [(0, 0), (1, 1), (5, 3)] {
            let givens = puzzle.chars().enumerate().filter(|(_, cell)| *cell != '.');
            let cells = givens.map(|(at, digit)| (top + at / 4, left + at % 4, digit.into()));
            let read = nonet::Sudoku::read(xlsx(&[("a", cells.collect())]));
            assert_eq!(read.unwrap().cells(), puzzle, "{top} {left}");
        }
    }
}

#[test]
fn sheets_are_read_in_turn_with_their_names_and_row_numbers() {
    let column = [(1, "puzzle"), (2, PUZZLE), (3, "4.000008050300001E+80"), (5, HOLLOW)];
    let last = turned(&turned(HOLLOW));
    let sheets = [
        ("Notes", vec![(0, 0, "Nothing here".to_owned())]),
        ("List", column.map(|(row, text)| (row, 2, text.to_owned())).to_vec()),
        ("Empty", Vec::new()),
        ("Grids", [grid(PUZZLE, 1, 1), grid(&last, 11, 1)].concat()),
    ];
    let rounded = nonet::format::Cause::SpreadsheetNumber;
    let expected = [
        format!("List:3: {PUZZLE}"),
        format!("List:4: {rounded}"),
        format!("List:6: {HOLLOW}"),
        format!("Grids:2: {PUZZLE}"),
        format!("Grids:12: {last}"),
    ];
    for bytes in [xlsx(&sheets), ods(&sheets)] {
        assert_eq!(read(&bytes).unwrap(), expected);
    }
    assert!(read(&xlsx(&sheets[..1])).unwrap_err().starts_with("no puzzle found"));
}

#[test]
fn the_rows_down_to_a_stray_cell_are_no_grids() {
    let cells = [grid(PUZZLE, 0, 0), vec![(5000, 3, "7".to_owned())]].concat();
    let records = read(&xlsx(&[("a", cells)])).unwrap();
    assert_eq!(records[0], format!(":1: {PUZZLE}"));
    assert!(records.len() <= 2, "{} records", records.len());
}

#[test]
fn an_xls_reads() {
    let expected = [format!("List:2: {PUZZLE}"), format!("Grid:2: {HOLLOW}")];
    assert_eq!(read(include_bytes!("fixtures/two-sheets.xls.gz")).unwrap(), expected);
}

#[test]
fn what_cannot_be_read_gets_one_error() {
    for (row, column) in [(1_048_575, 16_383), (1_048_575, 25)] {
        let sheets = [("a", vec![(0, 0, PUZZLE.to_owned()), (row, column, "x".to_owned())])];
        for bytes in [xlsx(&sheets), ods(&sheets)] {
            assert!(read(&bytes).unwrap_err().contains("stray cell"));
        }
    }
    let archive = zip(&[("puzzles.txt".into(), PUZZLE.into())]);
    assert_eq!(read(&archive), Err("this is a zip archive; unpack it first".into()));

    let whole = xlsx(&[("a", grid(PUZZLE, 0, 0))]);
    assert!(read(&whole[..whole.len() / 2]).unwrap_err().contains("damaged"));
    for at in 4..whole.len() {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x10;
        assert!(read(&bytes).is_err() || read(&bytes) == read(&whole), "byte {at}");
    }
}
