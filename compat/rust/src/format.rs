//! Reading puzzles.

use std::io::{self, Read};

use nonet::format::{
    Cause, Chunk, Details, DrawingError, Fault, Form, Parser, ReadError, Reader, Record,
    read_cells, read_drawing,
};
use nonet::{CellSet, Clash, Position};

use crate::support::{CLASH, PUZZLE, grid, holds, position, read, variants};

pub fn check() {
    forms();
    records();
    readers();
    loose_cells_and_drawings();
    holds!(Cause:
        Cause::CellCount => usize, Cause::Character => char, Cause::Trailing => char,
        Cause::Byte => u8, Cause::Cell => String, Cause::RowCount => usize,
        Cause::RowLength => usize, Cause::Size => usize, Cause::LostZeros => usize,
        Cause::Candidate => char, Cause::Syntax => String, Cause::Clash => Clash);
    variants!(Cause:
        Cause::Variant, Cause::SpreadsheetNumber, Cause::NoPuzzle, Cause::Ambiguous,
        Cause::LongLine, Cause::TooLong, Cause::TooDeep);
}

fn rows(line: &str) -> String {
    (0..9).map(|row| &line[row * 9..][..9]).collect::<Vec<_>>().join("\n") + "\n"
}

fn forms() {
    assert_eq!(Form::default(), Form::Auto);
    let zeros = PUZZLE.replace('.', "0");
    let texts = [
        (Form::Line, format!("{PUZZLE}\n")),
        (Form::Course, format!("{PUZZLE}\n")),
        (Form::Argument, PUZZLE.to_owned()),
        (Form::Grid, rows(PUZZLE)),
        (Form::Csv, format!("id,puzzle\n1,{zeros}\n")),
        (Form::Json, format!("{{\"puzzle\":\"{PUZZLE}\"}}\n")),
        (Form::Xml, format!("<opensudoku><game data=\"{zeros}\"/></opensudoku>\n")),
    ];
    for (named, text) in texts {
        for form in [named, Form::Auto] {
            let mut positions: Vec<Position> = Vec::new();
            read(&text, form, |records| positions.extend_from_slice(records.positions()));
            assert_eq!(positions, [position(PUZZLE)], "{named:?} as {form:?}");
        }
    }
}

fn records() {
    let mut seen = Vec::new();
    read(&format!("{PUZZLE}\n{CLASH}\n{}\n", &PUZZLE[1..]), Form::Line, |records| {
        assert_eq!(records.iter().len(), records.iter().count());
        for record in records.iter() {
            let record: Record<'_> = record;
            let read: Result<&Position, &Fault> = record.position();
            let (line, source): (u64, &[u8]) = (record.line(), record.source());
            seen.push((line, source.to_vec(), read.cloned().map_err(Fault::clone), record.clash()));
        }
    });
    let [first, (2, _, Ok(_), Some(clash)), (3, _, Err(short), None)] = &seen[..] else {
        panic!("{seen:?}");
    };
    assert_eq!(first, &(1, PUZZLE.as_bytes().to_vec(), Ok(position(PUZZLE)), None));
    let Fault { line, column, cause, .. } = clash.clone();
    assert_eq!((line, column), (2_u64, 4_usize));
    assert_eq!(cause, Cause::Clash(grid(CLASH).first_clash().unwrap()));
    assert_eq!(clash.to_string(), format!("2:4: {cause}"));
    assert_eq!(short.cause, Cause::CellCount(80));

    let mut details = Vec::new();
    read(&format!("name,puzzle,day\nfirst,{PUZZLE},Mon\n"), Form::Csv, |records| {
        for record in records.iter() {
            let columns: &[String] = records.columns();
            assert_eq!(columns, ["day"]);
            details.push(record.details());
        }
    });
    let mut expected = Details::default();
    expected.name = Some("first".to_owned());
    expected.fields = vec![("day".to_owned(), "Mon".to_owned())];
    assert_eq!(details, [expected]);
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

fn readers() {
    let text = format!("{PUZZLE}\n").repeat(100);
    let mut reader: Reader<'_> =
        Reader::new(text.as_bytes(), Form::Line).with_chunk_size(500).live();
    let (mut chunk, mut parser, mut lines) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk).unwrap() {
        lines.extend(parser.parse(&chunk).iter().map(|record| record.line()));
        reader.set_chunk_size(1000);
    }
    assert!(lines.into_iter().eq(1..=100));

    let failure = Reader::new(Broken, Form::Line).fill(&mut chunk);
    assert!(matches!(failure, Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::Other));
    let mut prose = Reader::new(&b"Nothing to see here.\n"[..], Form::Auto);
    let end = std::iter::repeat_with(|| prose.fill(&mut chunk)).find(|it| !matches!(it, Ok(true)));
    assert!(matches!(end, Some(Err(ReadError::NoPuzzle))));
}

fn loose_cells_and_drawings() {
    let text = rows(&PUZZLE.replace('.', "-")) + "rest";
    let mut bytes = text.bytes();
    assert_eq!(read_cells(&mut bytes), Ok(grid(PUZZLE)));
    assert!(bytes.eq(*b"\nrest"));
    let _: Fault = read_cells("123".bytes()).unwrap_err();

    let drawing = rows(&PUZZLE.replace(char::is_numeric, "x"));
    let cells: Result<Option<CellSet>, DrawingError> = read_drawing(drawing.as_bytes());
    assert_eq!(cells, Ok(Some(grid(PUZZLE).filled())));
    assert_eq!(read_drawing(PUZZLE.as_bytes()), Ok(None));
}
