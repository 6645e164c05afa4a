//! `canon`, `shuffle`, `minimize` and `dedupe`.

use std::collections::HashSet;
use std::fs;

use crate::support::{
    PUZZLE, SOLUTION, clashing, command, feed, nonet, solves, two_solutions, unsolvable,
};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_FORM: &str =
    "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9.";

/// An equivalent puzzle, made with no help from nonet.
fn turned(puzzle: &str) -> String {
    puzzle.chars().rev().collect()
}

#[test]
fn canon_keeps_records_in_step() {
    let outcome = nonet(&["canon"], format!("{HARD}\n{}\n{}\n", clashing(), turned(HARD)));
    assert_eq!((outcome.status, outcome.lines()), (1, vec![HARD_FORM, "invalid", HARD_FORM]));
    assert!(outcome.stderr.starts_with("<stdin>:2:4: "), "{}", outcome.stderr);
    let csv = nonet(&["canon", "--format", "csv", HARD], "");
    assert_eq!(csv.text(), format!("puzzle,original,error,name\n{HARD_FORM},{HARD},,\n"));
}

#[test]
fn new_puzzles_read_back_from_every_format() {
    for args in [&["canon"][..], &["minimize"], &["shuffle", "--seed", "1", "-n", "2"]] {
        let input = format!("{SOLUTION}\n{HARD}\n");
        let lines = nonet(args, &input);
        for format in ["grid", "csv", "json", "sdk", "ss", "opensudoku"] {
            let written = nonet(&[args, &["--format", format]].concat(), &input);
            let read = nonet(&["convert"], written.stdout);
            assert_eq!(read.text(), lines.text(), "{args:?} {format}");
        }
    }
}

#[test]
fn shuffled_forms_differ_and_are_equivalent() {
    // Enough for several pages, which must share one header.
    let forms = nonet(&["shuffle", "--seed", "5", "-n", "4000", "--format", "csv", HARD], "");
    assert_eq!(forms.lines().into_iter().collect::<HashSet<_>>().len(), 4001);
    assert_eq!(nonet(&["canon"], forms.stdout).lines(), [HARD_FORM; 4000]);
}

#[test]
fn shuffled_forms_depend_only_on_the_seed_and_the_number() {
    let folder = tempfile::tempdir().unwrap();
    let (path, input) = (folder.path().join("in.txt"), format!("{HARD}\n").repeat(300));
    fs::write(&path, &input).unwrap();
    let drawn = nonet(&["shuffle", "--threads", "1"], &input);
    let seed = drawn.stderr.trim_end().rsplit(' ').next().unwrap();
    let args = ["shuffle", "--seed", seed, "-n", "2", "--threads", "5", path.to_str().unwrap()];
    let again = nonet(&args, "");
    assert_eq!(again.lines().into_iter().step_by(2).collect::<Vec<_>>(), drawn.lines());
    assert_eq!(again.lines().into_iter().collect::<HashSet<_>>().len(), 600);
    assert_eq!(again.stderr, "");
    assert_ne!(nonet(&["shuffle"], &input).text(), drawn.text());
}

#[test]
fn minimize_leaves_only_clues_that_are_needed() {
    let outcome = nonet(&["minimize", SOLUTION], "");
    let minimal = outcome.lines()[0];
    assert!(outcome.status == 0 && solves(minimal, SOLUTION));
    assert_eq!(nonet(&["count", minimal], "").text(), "1\n");
    let without =
        |(cell, _): (usize, &str)| format!("{}.{}\n", &minimal[..cell], &minimal[cell + 1..]);
    let smaller: String = minimal.match_indices(char::is_numeric).map(without).collect();
    assert_eq!(nonet(&["count", "--limit", "2"], &smaller).lines(), vec!["2+"; smaller.len() / 82]);
}

#[test]
fn minimize_reports_improper_puzzles() {
    for (puzzle, line) in [
        (unsolvable(), "none".to_owned()),
        (clashing(), "invalid".to_owned()),
        (two_solutions(), two_solutions() + " multiple"),
    ] {
        let outcome = nonet(&["minimize"], format!("{puzzle}\n{PUZZLE}\n"));
        assert_eq!((outcome.status, outcome.lines()), (1, vec![&*line, PUZZLE]));
    }
}

#[test]
fn dedupe_writes_records_as_they_came() {
    let kept = format!("id,quiz,note\r\n1,{},\"a, b\"\r\n", HARD.replace('.', "0"));
    let last = format!("4,{PUZZLE},d\r\n");
    let input = format!("{kept}2,{},b\r\n3,{},c\r\n{last}", turned(HARD), clashing());
    let outcome = nonet(&["dedupe"], input);
    assert_eq!((outcome.status, outcome.text()), (1, &*(kept + &last)));
    assert!(outcome.stderr.starts_with("<stdin>:4:"), "{}", outcome.stderr);
    assert!(
        outcome.stderr.ends_with("nonet: 2 distinct, 1 repeated, 1 invalid\n"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn dedupe_finds_leaks_by_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("train.csv", format!("id,puzzle\n1,{SOLUTION}\n2,{HARD}\n3,{HARD}\n"));
    write("a.txt", format!("{PUZZLE}\n{}\n", turned(HARD)));
    write("b.txt", format!("{}\n{}\n", two_solutions(), turned(PUZZLE)));
    let run = |args: &str| {
        feed(command(&args.split(' ').collect::<Vec<_>>()).current_dir(folder.path()), "")
    };
    let clean = run("dedupe a.txt b.txt --against train.csv");
    assert_eq!((clean.status, clean.lines()), (0, vec![PUZZLE, &two_solutions()]));
    assert_eq!(clean.stderr, "nonet: 2 distinct, 1 repeated, 1 found in --against\n");
    let pairs = run("dedupe a.txt b.txt --against train.csv --matches");
    assert_eq!(pairs.lines(), ["a.txt:2\ttrain.csv:3", "b.txt:2\ta.txt:1"]);
    assert_eq!(run("dedupe a.txt --against a.txt").text(), "");
    for refused in
        ["dedupe a.txt --against missing.txt", "dedupe a.txt --against /", "dedupe --against -"]
    {
        let outcome = run(refused);
        assert_eq!((outcome.status, outcome.text()), (2, ""), "{refused}");
    }
}

#[test]
fn dedupe_keeps_the_first_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("forms.txt");
    let forms = nonet(&["shuffle", "--seed", "1", "-n", "500", HARD, PUZZLE, SOLUTION], "");
    fs::write(&path, &forms.stdout).unwrap();
    let firsts: Vec<_> = forms.lines().into_iter().step_by(500).collect();
    for threads in ["1", "7"] {
        let outcome = nonet(&["dedupe", "--threads", threads, path.to_str().unwrap()], "");
        assert_eq!(outcome.lines(), firsts);
    }
}
