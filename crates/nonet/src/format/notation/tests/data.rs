//! Other people's puzzles, with their published answers.

#[path = "../../../../tests/support/shared.rs"]
mod shared;

use super::{reading, sudoku};
use crate::format::notation::{lz, write_link};
use crate::variant::{Alphabet, Outcome, Sudoku};

/// The kinds in `iss.tsv` that are read, beside the square shapes.
const ISS_KINDS: &str = "AllDifferent AntiConsecutive AntiKing AntiKnight Arrow Between BlackDot \
    Cage Diagonal DisjointSets DoubleArrow Entropic GreaterThan Indexing Jigsaw LittleKiller \
    Lockout Modular NoBoxes Palindrome PillArrow Quad RegionSumLine Renban SameValues Sandwich \
    Skyscraper StrictKropki StrictXV Sum Thermo V Whisper WhiteDot Windoku X XSum Zipper \
    pencilmarks 4x4 5x5 6x6 7x7 9x9 16x16";

/// The name, the puzzle, the answer and the kinds of rule.
pub(crate) fn rows(file: &str) -> Vec<[String; 4]> {
    let text = std::fs::read_to_string(shared::shared(&format!("data/variants/{file}"))).unwrap();
    let row = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    text.lines().map(|line| row(line).try_into().unwrap()).collect()
}

fn answer(sudoku: &Sudoku) -> String {
    match sudoku.solve() {
        Outcome::Unique(solution) => Alphabet::FromOne.write(solution.digits()),
        Outcome::None => "count=0".into(),
        _ => "count>=2".into(),
    }
}

/// The rules that a row's refusal must name, as it names them. There are none if it is in scope.
fn beyond_us([_, text, _, kinds]: &[String; 4]) -> Vec<&str> {
    let is_known = |kind: &&str| ISS_KINDS.split(' ').any(|known| known == *kind);
    let weighted = text.contains("_=_").then_some("Sum with coefficients");
    kinds.split(',').filter(|kind| !is_known(kind)).chain(weighted).collect()
}

/// Reads the column of puzzles as one input, the way that a file of them is read.
fn assert_answered(file: &str, count: usize) {
    let rows = rows(file);
    let input: String = rows.iter().map(|[_, text, ..]| format!("{text}\n")).collect();
    let records: Vec<_> = crate::format::read(input.as_bytes()).collect();
    assert_eq!(records.len(), rows.len(), "{file}");
    let mut answered = 0;
    for (row @ [name, text, expected, _], record) in rows.iter().zip(records) {
        let record = record.unwrap();
        let unknown = if file == "iss.tsv" { beyond_us(row) } else { Vec::new() };
        if !unknown.is_empty() {
            let message = record.sudoku().expect_err(name).cause.to_string();
            let named = message.strip_prefix("unsupported rules: ").expect(&message);
            for kind in unknown {
                let is_it =
                    |name: &str| name == kind || name.split([' ', '(', ')']).any(|it| it == kind);
                assert!(named.split(", ").any(is_it), "{name} has {kind}: {message}");
            }
            continue;
        }
        let read = record.sudoku().unwrap_or_else(|fault| panic!("{name}: {fault}"));
        assert!(file.starts_with("fpuzzles") || record.warnings().is_empty(), "{name}");
        answered += 1;
        // This layout is the usual boxes, and so is read as a full grid that clashes.
        if text.starts_with("111222333111222333111222333444555666444555666444555666777888999777")
            && read.is_full()
        {
            assert_eq!(answer(&read), "count=0");
            continue;
        }
        assert_eq!(&answer(&read), expected, "{name}");
        // Some rules are written as others, which must mean the same.
        if let Some(back) = write_link(&read).ok().map(|link| sudoku(&link))
            && (&back.rules, &back.givens, &back.marks) != (&read.rules, &read.givens, &read.marks)
        {
            assert_eq!(&answer(&back), expected, "{name}");
        }
    }
    assert_eq!(answered, count, "{file}");
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn links_get_their_answers() {
    assert_answered("fpuzzles.tsv", 103);
    assert_answered("fpuzzles-hidden-rules.tsv", 10);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn killers_jigsaws_and_solo_ids_get_their_answers() {
    assert_answered("solo.tsv", 94);
    assert_answered("jigsaw-layouts.tsv", 529);
    assert_answered("killer-hard.tsv", 69);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn large_grids_get_their_answers() {
    assert_answered("minimal-16x16.tsv", 50);
    assert_answered("hard-25x25.tsv", 5);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn iss_puzzles_get_their_answers_or_are_refused_by_name() {
    assert_answered("iss.tsv", 120);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn iss_puzzles_are_the_same_with_an_item_a_line() {
    for [name, text, ..] in rows("iss.tsv").iter().filter(|[_, text, ..]| text.contains('~')) {
        let spread = Sudoku::read(text.replace('.', "\n."));
        assert_eq!(spread.ok(), Sudoku::read(text).ok(), "{name}");
    }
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
