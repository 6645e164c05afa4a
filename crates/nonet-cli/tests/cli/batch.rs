//! The course's filter.

use crate::support::{PUZZLE, SOLUTION, clashing, nonet, unsolvable};

const GRID: &str = "\
4 1 7 | 3 6 9 | 8 2 5
6 3 2 | 1 5 8 | 9 4 7
9 5 8 | 7 2 4 | 3 1 6
------+-------+------
8 2 5 | 4 3 7 | 1 6 9
7 9 1 | 5 8 6 | 4 3 2
3 4 6 | 9 1 2 | 7 5 8
------+-------+------
2 8 9 | 6 4 3 | 5 7 1
5 7 3 | 2 9 1 | 6 8 4
1 6 4 | 8 7 5 | 2 9 3
";

#[test]
fn each_style_has_its_layout_with_or_without_the_command() {
    let (none, clash) = (unsolvable(), clashing());
    let input = format!("{PUZZLE}\n{none}\n{clash}\n");
    for (options, solved, unsolved) in [
        (&[][..], format!("Solution:\n{GRID}\n"), "No Solution"),
        (&["--style", "tight"], format!("solution:\n{GRID}"), "No solution"),
        (&["--style", "line"], format!("{SOLUTION}\n\n"), "No solution"),
    ] {
        let expected = format!("{PUZZLE}\n{solved}{none}\n{unsolved}\n\n{clash}\nError\n\n");
        for args in [options.to_vec(), [&["batch"], options].concat()] {
            let outcome = nonet(&args, &input);
            assert_eq!((outcome.status, outcome.text()), (0, &*expected));
            assert_eq!(outcome.stderr, "<stdin>:3:4: 5 appears twice in row 1, at r1c1 and r1c4\n");
        }
    }
}

#[test]
fn a_bom_crlf_and_a_missing_last_newline_are_dropped() {
    let outcome = nonet(&["--style", "line"], format!("\u{feff}{PUZZLE}\r\n{PUZZLE}"));
    assert_eq!(outcome.text(), format!("{PUZZLE}\n{SOLUTION}\n\n").repeat(2));
    assert_eq!(nonet(&["batch"], "\u{feff}").text(), "");
    assert_eq!(nonet(&["batch"], "").text(), "");
}

#[test]
fn a_hostile_record_is_echoed_and_does_not_affect_the_next() {
    let records: [Vec<u8>; 12] = [
        b"".into(),
        b"# comment".into(),
        PUZZLE.replace('.', "0").into(),
        format!("{PUZZLE} ").into(),
        format!("\u{feff}{PUZZLE}").into(),
        format!("{PUZZLE}\r{PUZZLE}").into(),
        PUZZLE[1..].into(),
        b"\x1b[2J".into(),
        vec![0; 81],
        vec![0xff; 81],
        vec![b'.'; 5_000_000],
        b"\r.".repeat(1_500_000),
    ];
    let (mut input, mut expected) = (Vec::new(), Vec::new());
    for record in &records {
        input.extend([record, &b"\r\n"[..], PUZZLE.as_bytes(), b"\n"].concat());
        expected.extend(record);
        expected.extend(format!("\nError\n\n{PUZZLE}\n{SOLUTION}\n\n").bytes());
    }
    let outcome = nonet(&["batch", "--style", "line"], input);
    assert!(outcome.stdout == expected);
    assert_eq!(outcome.status, 0);
    let lines = outcome.stderr.lines().map(|message| message.split(':').nth(1).unwrap());
    assert!(lines.map(|line| line.parse::<usize>().unwrap()).eq((1..24).step_by(2)));
    assert!(!outcome.stderr.contains(|c: char| c.is_control() && c != '\n'));
}
