//! Plain puzzles of other sizes, in every form and alphabet.

use serde_json::json;

use crate::support::{PUZZLE, SOLUTION, nonet};

const DIGITS: &str = "123456789ABCDEFGHIJKLMNOP";
const BOXES: [(usize, usize); 9] =
    [(2, 2), (1, 5), (2, 3), (2, 4), (2, 5), (3, 4), (3, 5), (4, 4), (5, 5)];

/// A puzzle and its solution. Each row lacks one digit, so there is no other.
pub fn sized((height, width): (usize, usize), symbols: &str) -> (String, String) {
    let size = height * width;
    let symbol = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        char::from(symbols.as_bytes()[(row % height * width + row / height + column) % size])
    };
    let given = |cell| if cell % size == cell / size * 3 % size { '.' } else { symbol(cell) };
    ((0..size * size).map(given).collect(), (0..size * size).map(symbol).collect())
}

/// The rows, with each cell as a decimal number or as `blank`.
fn numbers(puzzle: &str, blank: &str) -> Vec<Vec<String>> {
    let number = |cell: char| cell.to_digit(26).map_or(blank.to_owned(), |it| it.to_string());
    let cells: Vec<_> = puzzle.chars().map(number).collect();
    cells.chunks(puzzle.len().isqrt()).map(<[_]>::to_vec).collect()
}

fn forms(puzzle: &str, solution: &str) -> Vec<String> {
    let joined = |blank: &str, between: &str| -> Vec<String> {
        numbers(puzzle, blank).iter().map(|row| row.join(between)).collect()
    };
    let rows = puzzle.as_bytes().chunks(puzzle.len().isqrt());
    let rows: Vec<_> = rows.map(String::from_utf8_lossy).collect();
    let array = format!("[[{}]]", joined("0", ",").join("],\n["));
    let titles: Vec<_> = (0..puzzle.len()).map(|cell| format!("c{cell}")).collect();
    vec![
        puzzle.to_owned(),
        puzzle.to_lowercase().replace('.', "0"),
        format!("\u{feff}# a comment\r\nfirst: {puzzle} {solution}\r\n\r\n"),
        joined(".", " ").join(" "),
        rows.join("\n"),
        format!("Monday\n{}\n", joined(".", " ").join("\n")),
        joined("", ",").join("\r\n"),
        joined("0", "\t").join("\n"),
        format!("id,solution,puzzle\n7,{solution},{puzzle}\n"),
        format!("id,{}\n7,{}\n", titles.join(","), joined("0", ",").join(",")),
        format!("grid = {array}\n"),
        format!("[{}]", joined("null", ",").join(",")),
        format!(r#"{{"name": "a", "grid": {array}, "solution": "{solution}"}}"#),
        json!([{"a": solution, "b": puzzle}]).to_string(),
        json!(rows).to_string(),
        array,
    ]
}

#[test]
fn every_size_is_solved_in_every_form() {
    for boxes in BOXES {
        let (puzzle, solution) = sized(boxes, DIGITS);
        let folder = tempfile::tempdir().unwrap();
        let (forms, mut args) = (forms(&puzzle, &solution), vec!["solve".to_owned()]);
        for (nth, form) in forms.iter().enumerate() {
            args.push(folder.path().join(nth.to_string()).display().to_string());
            std::fs::write(&args[nth + 1], form).unwrap();
        }
        let outcome = nonet(&args.iter().map(String::as_str).collect::<Vec<_>>(), "");
        assert_eq!(outcome.stderr, "", "{boxes:?}");
        assert_eq!(outcome.lines(), vec![&solution; forms.len()], "{boxes:?}");
        assert_eq!(nonet(&["solve", &puzzle], "").lines(), [&solution]);
    }
}

#[test]
fn a_solution_is_in_its_puzzles_alphabet() {
    for (boxes, symbols) in [
        ((4, 4), "0123456789ABCDEF"),
        ((4, 4), "ABCDEFGHIJKLMNOP"),
        ((5, 5), "ABCDEFGHIJKLMNOPQRSTUVWXY"),
        ((3, 3), "ABCDEFGHI"),
        ((2, 2), "ABCD"),
    ] {
        let (puzzle, solution) = sized(boxes, symbols);
        assert_eq!(nonet(&["solve"], &puzzle).lines(), [solution]);
        assert_eq!(nonet(&["convert"], &puzzle).lines(), [puzzle]);
    }
}

#[test]
fn a_short_line_among_classic_puzzles_is_invalid_unless_its_size_is_stated() {
    for boxes in [(2, 2), (2, 3), (2, 4)] {
        let (puzzle, solution) = sized(boxes, DIGITS);
        let size = (boxes.0 * boxes.1).to_string();
        for input in [
            format!("{PUZZLE}\n{puzzle}\n{PUZZLE}\n"),
            format!("id,puzzle\n1,{PUZZLE}\n2,{puzzle}\n3,{PUZZLE}\n"),
            json!([PUZZLE, puzzle, PUZZLE]).to_string(),
        ] {
            let outcome = nonet(&["solve"], &input);
            assert_eq!((outcome.status, outcome.lines()), (1, vec![SOLUTION, "invalid", SOLUTION]));
            assert!(outcome.stderr.contains("expected 81 cells"), "{}", outcome.stderr);
            let stated = nonet(&["solve", "--size", &size], &input);
            assert_eq!(stated.lines(), [SOLUTION, &solution, SOLUTION]);
        }
    }
    // Even in first place, cells that make no likely puzzle are what is left of a classic one.
    let remains = format!("{:.<36}\n{PUZZLE}\n", "1..2");
    assert_eq!(nonet(&["solve"], remains).lines(), ["invalid", SOLUTION]);
}

#[test]
fn damage_keeps_its_place_and_names_its_cause() {
    for boxes in [(2, 3), (4, 4)] {
        let (puzzle, solution) = sized(boxes, DIGITS);
        let (short, stray) = (&puzzle[1..], puzzle.replacen('3', "Z", 1));
        let outcome = nonet(&["solve"], format!("{puzzle}\n{short}\n{stray}\nend\n{puzzle}\n"));
        assert_eq!(outcome.lines(), [&solution, "invalid", "invalid", "invalid", &solution]);
        let count = format!("expected {} cells", puzzle.len());
        assert!(outcome.stderr.contains(&count), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("<stdin>:3:1: \"Z\" in r1c3"), "{}", outcome.stderr);
    }
}

#[test]
fn boxes_are_those_that_are_stated_or_drawn() {
    let (puzzle, solution) = sized((3, 2), DIGITS);
    assert_eq!(nonet(&["solve"], &puzzle).lines(), ["invalid"]);
    assert_eq!(nonet(&["solve", "--boxes", "3x2"], &puzzle).lines(), [&solution]);
    let json = nonet(&["convert", "--boxes", "3x2"], &puzzle).stdout;
    assert_eq!(nonet(&["solve"], &json).lines(), [&solution]);
    let drawn = nonet(&["solve", "--format", "grid"], &json);
    assert_eq!(
        drawn.lines()[..4],
        ["1 2 | 3 4 | 5 6", "3 4 | 5 6 | 1 2", "5 6 | 1 2 | 3 4", "----+-----+----"]
    );
    assert_eq!(nonet(&["count"], &drawn.stdout).lines(), ["1"]);

    for args in [&["--size", "26"][..], &["--boxes", "6"], &["--size", "6", "--boxes", "2x2"]] {
        let outcome = nonet(&[&["solve"], args].concat(), &puzzle);
        assert_eq!((outcome.status, outcome.text()), (2, ""), "{args:?}");
    }
}

#[test]
fn regions_that_are_not_read_are_not_ignored() {
    let (puzzle, _) = sized((2, 2), DIGITS);
    let rows: Vec<_> = numbers(&puzzle, ".").iter().map(|row| row.join(" ")).collect();
    for input in [
        format!("{}\n\n1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4\n", rows.join("\n")),
        format!("{}\ncage 3: r1c1 r1c2\n", rows.join("\n")),
        json!({"puzzle": puzzle, "regions": "AAABCABBCCDBCDDD"}).to_string(),
        format!("puzzle,cages\n{puzzle},3=r1c1+r1c2 7=r1c3+r1c4\n"),
    ] {
        let outcome = nonet(&["solve"], &input);
        assert_eq!(outcome.lines(), ["invalid"], "{input}");
        assert!(outcome.stderr.contains("in a form that is not read"), "{}", outcome.stderr);
    }
}

/// The puzzle as CSV, with so many empty rows above and below, and columns left and right.
fn sheet(puzzle: &str, [above, below, left, right]: [usize; 4]) -> String {
    let rows = numbers(puzzle, "");
    let empty = ",".repeat(left + rows.len() + right - 1) + "\n";
    let row = |row: &Vec<String>| ",".repeat(left) + &row.join(",") + &",".repeat(right) + "\n";
    empty.repeat(above) + &rows.iter().map(row).collect::<String>() + &empty.repeat(below)
}

#[test]
fn a_sheets_margins_are_no_part_of_its_grid() {
    let mut puzzles =
        [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4)].map(|it| sized(it, DIGITS).0).to_vec();
    puzzles.extend(["....2.1..1.4....", "....56...2...315....214...4...31...."].map(String::from));
    for puzzle in puzzles {
        let size = puzzle.len().isqrt().to_string();
        for margins in [[1, 0, 1, 0], [0, 0, 0, 1], [0, 1, 0, 1], [3, 0, 3, 0], [2, 2, 1, 1]] {
            let input = format!("Class 3 sudoku,,,,\n{}", sheet(&puzzle, margins));
            for args in [&["convert"][..], &["convert", "--size", &size]] {
                let outcome = nonet(args, &input);
                assert_eq!(outcome.lines(), [&puzzle], "{args:?}\n{input}{}", outcome.stderr);
            }
        }
    }
}

#[test]
fn a_sheet_may_have_grids_below_and_beside_each_other() {
    let (one, other) = ("...4...32...4...", "....2.1..1.4....");
    let below = sheet(one, [0, 1, 0, 0]) + &sheet(other, [0; 4]);
    let beside = ",,,4,,,,,\n,,,3,,2,,1,\n2,,,,,,1,,4\n4,,,,,,,,\n";
    for input in [&below, beside] {
        assert_eq!(nonet(&["convert"], input).lines(), [one, other]);
        assert_eq!(nonet(&["convert", "--size", "4"], input).lines(), [one, other]);
    }
}

#[test]
fn a_grid_in_doubt_is_refused_with_its_place_and_a_fix() {
    let six = "....56...2...315....214...4...31....";
    let spacers = ",,,,4\n,,,,3\n,,,,\n2,,,,\n4,,,,\n";
    for (size, input, message) in [
        (
            None,
            "....56\n...2..\n.315.\n..214.\n..4...\n31....\n",
            ":3:1: expected 6 cells in row 3",
        ),
        (None, ",,,\n2,,1,\n,1,,4\n", ":1:1: expected 4 rows, found 3; write 0"),
        (
            None,
            &sheet("....2.1..1......", [1; 4]),
            ":3:1: the grid's place in the sheet is unclear",
        ),
        (None, spacers, "may be a 5x5 grid or a smaller one"),
        (Some("4"), spacers, "expected a 4x4 grid, found 5 rows of 5 cells"),
        (Some("4"), &sheet(six, [1, 0, 1, 0]), "expected a 4x4 grid, found 7 rows of 7 cells"),
        (None, &format!("{PUZZLE}\n{six}\n"), "found 36; if it is 6x6, state its size (--size 6)"),
        (None, &format!("{PUZZLE}\n. 3 1 | 5 . .\n"), "name the form (--from grid)"),
        (None, "https://f-puzzles.com/?id=yabc1234", "copy the full link"),
    ] {
        let args: Vec<_> =
            ["solve"].into_iter().chain(size.into_iter().flat_map(|it| ["--size", it])).collect();
        let outcome = nonet(&args, input);
        assert_eq!(outcome.lines().last(), Some(&"invalid"), "{input}");
        assert!(outcome.stderr.contains(message), "{input}{}", outcome.stderr);
    }
    let mixed = format!("{PUZZLE}\n. . | . 4\n. . | . 3\n----+----\n2 . | . .\n4 . | . .\n");
    assert_eq!(nonet(&["solve", "--from", "grid"], mixed).lines(), [SOLUTION, "3214142323414132"]);
}

#[cfg(unix)]
#[test]
fn a_small_puzzle_is_answered_while_the_input_stays_open() {
    use crate::support::{command, finish, without_hanging};
    use std::io::{BufRead, BufReader, Write};

    let started = [
        (&["count"][..], "...4...32...4...\n", "1\n"),
        (&["count", "--size", "4"], "1234............\n", "12\n"),
        (&["count"], "1234............\n", "12\n"),
        (&["count"], "...4\n...3\n2...\n4...\n\n", "1\n"),
        (&["count"], ",,,,\n,,,,4\n,,,,3\n,2,,,\n,4,,,\n,,,,\n", "1\n"),
    ]
    .map(|(args, input, answer)| {
        let mut child = command(args).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        (child, answer)
    });
    without_hanging(move || {
        for (mut child, answer) in started {
            let mut heard = String::new();
            BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut heard).unwrap();
            assert_eq!(heard, answer);
            drop(child.stdin.take());
            finish(child);
        }
    });
}
