//! Other people's puzzles, with their published answers.

#[path = "../../../../tests/support/shared.rs"]
mod shared;

use std::cell::Cell;

use super::{reading, sudoku};
use crate::format::notation::{lz, read, write_link};
use crate::variant::{Alphabet, Sudoku};

/// How often a search may ask whether to stop, before its row counts as slow.
const MOST_POLLS: u32 = 40;

/// The kinds in `iss.tsv` that are read, beside the square shapes.
const ISS_KINDS: &str = "AllDifferent AntiConsecutive AntiKing AntiKnight Arrow Between BlackDot \
    Cage Diagonal DisjointSets DoubleArrow Entropic GreaterThan Indexing Jigsaw LittleKiller \
    Lockout Modular NoBoxes Palindrome PillArrow Quad RegionSumLine Renban SameValues Sandwich \
    Skyscraper StrictKropki StrictXV Sum Thermo V Whisper WhiteDot Windoku X XSum Zipper \
    pencilmarks 4x4 5x5 6x6 7x7 9x9 16x16";

/// The name, the puzzle, the answer and the kinds of rule.
fn rows(file: &str) -> Vec<[String; 4]> {
    let text = std::fs::read_to_string(shared::shared(&format!("data/variants/{file}"))).unwrap();
    let row = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    text.lines().map(|line| row(line).try_into().unwrap()).collect()
}

/// `None` if it is slow.
fn answer(sudoku: &Sudoku) -> Option<String> {
    let polls = Cell::new(0);
    let stop = || polls.replace(polls.get() + 1) >= MOST_POLLS;
    Some(match sudoku.count_until(2, &stop).ok()? {
        0 => "count=0".into(),
        1 => Alphabet::FromOne.write(sudoku.solve().solution().unwrap().digits()),
        _ => "count>=2".into(),
    })
}

/// Whether a published solution obeys the rules as they were read.
fn allows(sudoku: &Sudoku, solution: &str) -> bool {
    let entries = solution.chars().map(|digit| digit.to_digit(26).unwrap() as u8).collect();
    let filled = Sudoku { entries, ..sudoku.clone() };
    Alphabet::FromOne.write(&filled.digits()) == solution && filled.count(2) == 1
}

fn assert_answered(rows: &[[String; 4]], most_slow: usize) {
    let mut slow = Vec::new();
    for [name, text, expected, _] in rows {
        let read = sudoku(text);
        let Some(found) = answer(&read) else {
            assert!(expected.starts_with("count") || allows(&read, expected), "{name}");
            slow.push(name);
            continue;
        };
        assert_eq!(&found, expected, "{name}");
        // Some rules are written as others, which must mean the same.
        let back = write_link(&read).map(|link| sudoku(&link));
        if let Some(back) = back.ok().filter(|back| *back != read) {
            assert!(answer(&back).is_none_or(|again| again == found), "{name}");
        }
    }
    assert!(slow.len() <= most_slow, "{} of {} are slow: {slow:?}", slow.len(), rows.len());
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn links_get_their_answers() {
    assert_answered(&rows("fpuzzles.tsv"), 5);
    assert_answered(&rows("fpuzzles-hidden-rules.tsv"), 0);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn killers_jigsaws_and_solo_ids_get_their_answers() {
    assert_answered(&rows("solo.tsv"), 0);
    // One layout is the usual boxes, which is a classic grid full of clashes.
    let mut layouts = rows("jigsaw-layouts.tsv");
    let boxes = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    layouts.retain(|[_, layout, ..]| *layout != boxes);
    assert_answered(&layouts, 160);
    assert_answered(&rows("killer-hard.tsv"), 40);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn iss_puzzles_get_their_answers_or_are_refused_by_name() {
    let is_known = |kind: &str| ISS_KINDS.split(' ').any(|known| known == kind);
    let (known, others): (Vec<_>, Vec<_>) = rows("iss.tsv")
        .into_iter()
        .partition(|[_, text, _, kinds]| kinds.split(',').all(is_known) && !text.contains("_=_"));
    for [name, text, _, kinds] in &others {
        let message = read(text).expect(name).expect_err(name).message;
        let mut unknown = kinds.split(',').filter(|&kind| !is_known(kind) || kind == "Sum");
        assert!(unknown.any(|kind| message.contains(kind)), "{name}: {message}");
    }
    assert!(known.len() > 100);
    assert_answered(&known, 30);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn hidden_rules_get_a_warning() {
    for [name, link, _, kinds] in rows("fpuzzles-hidden-rules.tsv") {
        let warnings = reading(&link).warnings.concat();
        assert!(warnings.contains("prose"), "{name}");
        assert_eq!(warnings.contains("drawings"), kinds.contains("cosmetic"), "{name}");
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn json_is_packed_as_the_site_packs_it() {
    for [name, link, ..] in rows("fpuzzles.tsv") {
        let packed = link.split_once("load=").unwrap().1;
        let packed = percent_encoding::percent_decode_str(packed).decode_utf8().unwrap();
        let (json, _) = lz::unpack(packed.as_bytes(), usize::MAX).unwrap();
        assert_eq!(lz::pack(&json), packed.trim_end_matches('='), "{name}");
    }
}
