//! A picture is one record however it arrives. A stand-in sees for the reader.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use nonet::format::{Chunk, Form, OwnedRecord, Parser, Picture, PictureReader, ReadError, Reader};
use nonet::report::{self, Format, Page};
use nonet::{Cell, CellSet, Position};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const LIMIT: usize = 10_000;

/// Its last byte says how many cells are doubtful.
const STAND_IN: PictureReader = PictureReader {
    read: |bytes| match bytes.last() {
        Some(&count) if bytes.len() <= LIMIT => {
            let doubtful = Cell::all().take(count.into()).collect();
            Ok(Picture { position: position(), doubtful, is_one_of_several: false })
        }
        _ => Err(format!("{} bytes are too many", bytes.len())),
    },
    byte_limit: LIMIT,
};

/// The entry in r1c2 clashes with a given.
fn position() -> Position {
    Position::read(format!("4+4{}", &PUZZLE[2..])).unwrap()
}

/// What follows the start would pass for text, and even for a puzzle.
fn picture(start: &[u8], doubtful: u8) -> Vec<u8> {
    [start, format!("\n{}\n", "1".repeat(81)).repeat(100).as_bytes(), &[doubtful]].concat()
}

fn only(input: impl Read + Send) -> Result<OwnedRecord, ReadError> {
    Reader::new(input, Form::Auto).with_pictures(STAND_IN).only(Ok)
}

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(3).read(buffer)
    }
}

#[test]
fn every_kind_reaches_the_picture_reader_whole_in_pieces_or_gzipped() {
    let brands = "heic heix heim heis hevc hevx hevm hevs mif1 mif2 msf1 avif avis".split(' ');
    let boxes = brands.map(|brand| format!("\0\0\x01\x18ftyp{brand}").into_bytes());
    let others = [&b"\xFF\xD8\xFF\xE1"[..], b"\x89PNG\r\n\x1a\n", b"RIFFabcdWEBPVP8X"];
    for start in boxes.chain(others.map(Vec::from)) {
        let bytes = picture(&start, 2);
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(&bytes).unwrap();
        let gzip = gzip.finish().unwrap();
        for record in [only(&bytes[..]), only(Trickle(&bytes)), only(Trickle(&gzip))] {
            let record = record.unwrap();
            assert_eq!(record.position(), Ok(&position()), "{start:?}");
            assert_eq!(record.doubtful().map(CellSet::len), Some(2));
        }
        let unaided = Position::read(&bytes).unwrap_err().to_string();
        assert!(unaided.contains("picture") && unaided.contains("nonet-scan"), "{unaided}");
    }
}

#[test]
fn an_endless_picture_is_read_only_to_its_limit() {
    let error = only(b"\x89PNG".chain(io::repeat(0))).unwrap_err();
    assert!(matches!(error, ReadError::NotText(why) if why == "10001 bytes are too many"));
}

#[test]
fn messages_have_no_line_and_say_what_was_read() {
    let record = only(&picture(b"\x89PNG", 3)[..]).unwrap();
    assert_eq!(
        record.picture_warnings()[0].within("a.png").to_string(),
        "a.png: warning: the reading is doubtful at r1c1 (given 4), r1c2 (entry 4), r1c3 (blank)"
    );
    assert_eq!(record.clash().unwrap().to_string(), "4 appears twice in row 1, at r1c1 and r1c2");
    assert_eq!(only(&picture(b"\x89PNG", 0)[..]).unwrap().picture_warnings(), []);
}

/// Some lists of cells have the shape of a small grid, or as many items as a grid has cells.
#[test]
fn the_json_reads_back_however_many_cells_are_doubtful() {
    for count in 0..=81 {
        let (bytes, mut chunk, mut page) =
            (picture(b"\x89PNG", count), Chunk::default(), Page::default());
        Reader::new(&bytes[..], Form::Auto).with_pictures(STAND_IN).fill(&mut chunk).unwrap();
        report::puzzles(&Parser::default().parse(&chunk), Format::Json.into(), &mut page);
        let json: serde_json::Value = serde_json::from_slice(page.text()).unwrap();
        assert_eq!(json["doubtful"].as_array().unwrap().len(), usize::from(count));

        for text in [page.text().to_vec(), serde_json::to_vec_pretty(&json).unwrap()] {
            let again = only(&text[..]).unwrap();
            assert_eq!(again.position(), Ok(&position()), "{count}");
            assert!(again.warnings().is_empty() && again.doubtful().is_none(), "{count}");
        }
    }
}
