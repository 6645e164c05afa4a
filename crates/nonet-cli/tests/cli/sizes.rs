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
