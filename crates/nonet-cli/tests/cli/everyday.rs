//! `solve` and `count`.

use std::fs;

use crate::support::{PUZZLE, SOLUTION, clashing, nonet, solves, two_solutions, unsolvable};

#[test]
fn solve_prints_a_line_for_each_record() {
    let input = [PUZZLE, &two_solutions(), &unsolvable(), &clashing(), "words"].join("\n");
    let outcome = nonet(&["solve"], input);
    let multiple = format!("{SOLUTION} multiple");
    assert_eq!(outcome.lines(), [SOLUTION, &multiple, "none", "invalid", "invalid"]);
    assert_eq!(outcome.stderr.lines().count(), 2);
}

#[test]
fn the_status_says_whether_the_command_got_what_it_needs() {
    for (puzzle, solve, count) in
        [(PUZZLE, 0, 0), (&two_solutions(), 0, 0), (&unsolvable(), 1, 0), (&clashing(), 1, 1)]
    {
        assert_eq!(nonet(&["solve"], puzzle).status, solve, "{puzzle}");
        assert_eq!(nonet(&["count"], puzzle).status, count, "{puzzle}");
    }
}

#[test]
fn count_marks_a_reached_limit() {
    let input = [PUZZLE, &two_solutions(), &unsolvable(), &clashing()].join("\n");
    for (limit, one, two) in [("0", "1", "2"), ("1", "1+", "1+"), ("2", "1", "2+"), ("3", "1", "2")]
    {
        assert_eq!(nonet(&["count", "--limit", limit], &input).lines(), [one, two, "0", "invalid"]);
    }
    assert_eq!(nonet(&["count"], ".".repeat(81)).text(), "1000000+\n");
}

#[test]
fn blanks_notes_and_comments_are_understood() {
    let long = "x".repeat(3_000_000);
    let (zeros, dashes) = (PUZZLE.replace('.', "0"), PUZZLE.replace('.', "-"));
    let mut input = format!("\u{feff}# title\r\n\n \t\n{zeros}\r\n  {dashes}\n#{long}\n");
    for note in [" 123", "\tname", "#hard", ":1:", ",x", ";", "\u{a0}é", &format!(" {long}")] {
        input += &format!("{PUZZLE}{note}\n");
    }
    let outcome = nonet(&["solve"], input);
    assert_eq!((outcome.status, outcome.lines()), (0, vec![SOLUTION; 10]));
}

#[test]
fn a_fault_names_its_place_and_cause() {
    let cases: [(Vec<u8>, &str); 10] = [
        (format!("{PUZZLE}1").into(), "82: expected 81 cells, found 82"),
        (format!("{PUZZLE}-").into(), "82: expected 81 cells, found 82"),
        (format!("{PUZZLE}{PUZZLE}").into(), "82: expected 81 cells, found 162"),
        (format!("{} name", &PUZZLE[1..]).into(), "81: expected 81 cells, found 80"),
        (format!("{PUZZLE}x").into(), "82: unexpected 'x' after the 81 cells"),
        (format!("  {}", clashing()).into(), "6: 5 appears twice in row 1, at r1c1 and r1c4"),
        ("12é".into(), "3: 'é' is neither a digit from 1 to 9 nor a blank"),
        ("\x1b".into(), r"1: '\u{1b}' is neither a digit from 1 to 9 nor a blank"),
        (b"1\xff".into(), "2: 'ÿ' is neither a digit from 1 to 9 nor a blank"),
        (vec![b'1'; 2_000_000], "65537: the line is longer than 65536 bytes"),
    ];
    for (line, message) in cases {
        let lines = [PUZZLE.as_bytes(), &line, PUZZLE.as_bytes()];
        let outcome = nonet(&["solve"], lines.join(&b'\n'));
        assert_eq!(outcome.lines(), [SOLUTION, "invalid", SOLUTION], "{message}");
        assert_eq!(outcome.stderr, format!("<stdin>:2:{message}\n"));
    }
}

#[test]
fn a_puzzle_may_be_the_argument_even_if_mistyped() {
    let dashes = format!("--{}", &SOLUTION[2..]);
    let outcome = nonet(&["solve", PUZZLE, &dashes, "--threads", "1"], "");
    assert_eq!(outcome.lines(), [SOLUTION; 2]);
    for mistyped in [&PUZZLE[1..], &PUZZLE.replace('7', "/"), &dashes.replace('9', "x"), "4..8"] {
        let outcome = nonet(&["solve", mistyped], "");
        assert_eq!((outcome.status, outcome.text()), (1, "invalid\n"), "{mistyped}");
        assert!(outcome.stderr.starts_with("<argument>:1:"));
    }
}

#[test]
fn inputs_come_out_in_order_past_one_that_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("first.txt");
    fs::write(&file, format!("{PUZZLE}\nbad")).unwrap();
    let file = file.to_str().unwrap();
    let outcome = nonet(&["count", file, "absent\x1b.txt", "-"], two_solutions());
    assert_eq!((outcome.status, outcome.lines()), (2, vec!["1", "invalid", "2"]));
    let messages: Vec<_> = outcome.stderr.lines().collect();
    assert!(messages[0].starts_with(&format!("{file}:2:1: ")));
    assert!(messages[1].starts_with(r"nonet: absent\u{1b}.txt: "));
}

#[test]
fn the_bundled_examples_have_one_solution_each() {
    let text = include_str!("../../../../examples/puzzles.txt");
    let puzzles: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
    let outcome = nonet(&["solve"], text);
    assert!(!puzzles.is_empty() && outcome.lines().len() == puzzles.len());
    assert!(puzzles.iter().zip(outcome.lines()).all(|(puzzle, line)| solves(puzzle, line)));
}
