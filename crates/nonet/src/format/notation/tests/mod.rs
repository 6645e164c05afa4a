pub(crate) mod data;
mod fpuzzles;
mod iss;
mod lines;
mod round_trip;

use super::{Reading, Refusal, read, recognises};
use crate::variant::Sudoku;
use crate::variant::rule::Rule;

fn reading(text: &str) -> Reading {
    assert!(recognises(text), "{text}");
    read(text).unwrap().unwrap_or_else(|refusal| panic!("{text}: {refusal:?}"))
}

fn sudoku(text: &str) -> Sudoku {
    reading(text).sudoku
}

fn rules(text: &str) -> Vec<Rule> {
    sudoku(text).rules.extra().to_vec()
}

fn refusal(text: &str) -> Refusal {
    read(text).expect(text).expect_err(text)
}

#[track_caller]
fn assert_refused(text: &str, part: &str) {
    let message = refusal(text).message;
    assert!(message.contains(part), "{message}");
}

#[test]
fn classic_records_are_in_no_notation() {
    let puzzle =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
    let solution =
        "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
    let boxes = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    let link = super::write_link(&sudoku(".AntiKing")).unwrap();
    let mut texts = vec![
        solution.to_owned(),
        format!("{puzzle},{solution}"),
        format!("{puzzle}{solution}"),
        format!("{puzzle} {boxes}"),
        (1..=9).map(|row| row.to_string().repeat(9)).collect(),
        "123456789".repeat(9),
        format!("{link},{puzzle}"),
        format!("{link} {puzzle}"),
        format!("{puzzle} {link}"),
        format!("https://sudokupad.app/{}", puzzle.replace('.', "0")),
        format!("https://example.org/?q={puzzle}"),
        format!(r#"{{"size":9,"grid":"{puzzle}"}}"#),
        r#"{"size":9,"grid":[[4,0,0]]}"#.into(),
        r#"{"puzzles":[{"size":4,"grid":[[{}]]}]}"#.into(),
    ];
    for blank in [".", "0", "x", "_", "^", "X", "~"] {
        let line = puzzle.replace('.', blank);
        texts.extend([format!("3x3:{line}"), format!(".{}", &line[1..]), line]);
    }
    let others = ["", "# a.b~c", ".~~~~~~~.", "...Done", "..E..K..MI....P.", "3x3:easy", "3x3#2"];
    for text in texts.iter().map(String::as_str).chain(others) {
        assert!(!recognises(text) && read(text).is_none(), "{text}");
    }
}
