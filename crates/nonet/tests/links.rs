//! Reading links, which the tests pack themselves as the sites do.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use nonet::format::{Chunk, Form, Parser, Reader};
use nonet::{Cell, Digit, DigitSet, Grid, Position};
use serde_json::{Value, json};

const PUZZLE: &str =
    "400000805030000000000700000020000060000080400000010000000603070500200000104000000";
const SHORT_ID: &str = "https://sudokupad.app/6dP4xy27HB";

fn read(text: &str) -> Vec<Result<Position, String>> {
    let mut reader = Reader::new(text.as_bytes(), Form::Auto);
    let (mut chunk, mut parser, mut all) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk).unwrap_or(false) {
        let records = parser.parse(&chunk);
        all.extend(records.iter().map(|it| it.position().cloned().map_err(ToString::to_string)));
    }
    all
}

fn values() -> Vec<u32> {
    PUZZLE.chars().map(|digit| digit.to_digit(10).unwrap()).collect()
}

fn plain() -> Position {
    PUZZLE.parse::<Grid>().unwrap().into()
}

fn pairs(base: u32, numbers: &[u32]) -> String {
    let digits = numbers.iter().flat_map(|number| [number / base, number % base]);
    digits.map(|digit| char::from_digit(digit, base).unwrap()).collect()
}

fn exchange_short() -> String {
    let alphabet: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut numbers: Vec<usize> = Vec::new();
    for value in values() {
        match numbers.last_mut() {
            Some(last) if value == 0 && *last < 50 => *last += 10,
            _ => numbers.push(value as usize),
        }
    }
    let code: String = numbers.into_iter().map(|number| alphabet[number]).collect();
    format!("https://sudokuexchange.com/play/?d=3&s={code}")
}

fn wiki(code: &str) -> String {
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={code}")
}

fn masks() -> Vec<u32> {
    values().into_iter().map(|value| if value == 0 { 511 << 1 } else { 1 << value | 1 }).collect()
}

fn coach(state: Value) -> String {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::default());
    zlib.write_all(state.to_string().as_bytes()).unwrap();
    let code = data_encoding::BASE32HEX_NOPAD.encode(&zlib.finish().unwrap()).to_lowercase();
    format!("https://sudoku.coach/en/solver/SCv7_32_{code}")
}

fn packed_links() -> [String; 4] {
    [
        exchange_short(),
        wiki(&pairs(32, &masks())),
        wiki(&format!("S9B{}", pairs(36, &values()))),
        coach(json!({"gridSize": 9, "givenDigits": PUZZLE})),
    ]
}

#[test]
fn a_link_reads_wherever_a_puzzle_can_stand() {
    let plain_links = [
        format!("https://sudokuexchange.com/play/?s={PUZZLE}&d=2"),
        wiki(PUZZLE),
        format!("https://sudoku.coach/en/play/{PUZZLE}"),
        format!("https://example.org/?{PUZZLE}#top"),
        format!("https://example.org/sudoku-{PUZZLE}.html"),
        format!("https://example.org/#p={}&x=1", PUZZLE.replace('0', "%2E")),
        format!("https://example.org/?to=https%3A%2F%2Fexample.com%2F%3Fp%3D{PUZZLE}"),
    ];
    for link in plain_links.into_iter().chain(packed_links()) {
        for text in [
            link.clone(),
            link.replace("https://", ""),
            format!("Très dur: {link}.\n"),
            format!("<{link}>"),
            format!("**{link}**"),
            format!("[Monday]({link}) and [again]({link})"),
            format!("id,source,link\n7,{SHORT_ID},{link}\n"),
            json!([{"url": SHORT_ID, "puzzle": link}]).to_string(),
        ] {
            assert_eq!(read(&text), [Ok(plain())], "{text}");
        }
    }
}

#[test]
fn entries_and_candidates_are_kept() {
    // 1 is entered in r1c2, and r1c3 is marked 6 and 7.
    let (mut base_32, mut base_36, mut coach_masks) = (masks(), values(), vec!["0"; 81]);
    base_32.iter_mut().filter(|number| **number & 1 == 0).for_each(|number| *number &= !2);
    (base_32[1], base_32[2]) = (1 << 1, 0b110_0000 << 1);
    (base_36[1], base_36[2]) = (1 + 9, 0b110_0000 + 18);
    coach_masks[2] = "192";
    let (entries, marks) = (format!("01{}", "0".repeat(79)), coach_masks.join("-"));
    for link in [
        wiki(&pairs(32, &base_32)),
        wiki(&format!("S9B{}", pairs(36, &base_36))),
        coach(json!({"givenDigits": PUZZLE, "userDigits": entries, "userCellCandidates": marks})),
    ] {
        let position = read(&link).remove(0).unwrap();
        let candidates = |column| position.candidates()[Cell::at(0, column).unwrap()];
        assert_eq!(position.givens(), plain().givens());
        assert_eq!(position.entries(), &entries.parse::<Grid>().unwrap());
        assert_eq!(candidates(2), [6, 7].into_iter().filter_map(Digit::new).collect::<DigitSet>());
        assert!(!candidates(3).is_empty());
    }
}

#[test]
fn a_link_that_gives_no_puzzle_says_why_and_keeps_its_place() {
    let mut cases = vec![
        (SHORT_ID.to_owned(), "server"),
        ("sudoku.coach/en/s/Ab12".to_owned(), "server"),
        ("https://f-puzzles.com/?id=yc8nb3p4".to_owned(), "server"),
        (format!("https://f-puzzles.com/?load=N4Ig{}", "zglg".repeat(20)), "damaged"),
        (format!("https://sudokupad.app/fpuzN4Ig{}", "zg/g".repeat(20)), "damaged"),
        (wiki(&PUZZLE[1..]), "damaged"),
        (wiki("12345"), "damaged"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"), "variant"),
        (coach(json!({"gridSize": 6, "givenDigits": "0".repeat(36)})), "6x6"),
        (coach(json!({"givenDigits": PUZZLE, "givenConstraints": [{"type": "odd"}]})), "variant"),
        (coach(json!({"givenDigits": PUZZLE, "regions": []})), "variant"),
        (coach(json!({"givenDigits": PUZZLE, "colours": " ".repeat(2 << 20)})), "damaged"),
    ];
    cases.extend(packed_links().map(|link| (link[..link.len() - 3].to_owned(), "damaged")));
    for (link, word) in cases {
        let good = wiki(PUZZLE);
        let says_why = |it: &Result<_, String>| it.as_ref().is_err_and(|why| why.contains(word));
        assert!(matches!(&read(&link)[..], [only] if says_why(only)), "{link}");
        let records = read(&format!("{link}\n{good}\n{link}\n"));
        assert!(matches!(&records[..], [a, Ok(_), b] if says_why(a) && says_why(b)), "{link}");
    }
}

#[test]
fn a_link_beside_a_puzzle_is_harmless() {
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    for link in [SHORT_ID, "https://example.org/a?b=1", "https://f-puzzles.com/?load=N4Ig"] {
        for text in [
            format!("{link}\n{PUZZLE}\n"),
            format!("From {link}\n{}\n", wiki(PUZZLE)),
            format!("{link}\n{}\n{link}\n", rows.join("\n")),
            format!("{PUZZLE} {link}\n# {link}\n"),
            format!("{link},{PUZZLE}\n"),
            format!("{PUZZLE} {}\n", wiki("S9Bcut0short0by0a0chat")),
        ] {
            assert_eq!(read(&text), [Ok(plain())], "{text}");
        }
    }
}
