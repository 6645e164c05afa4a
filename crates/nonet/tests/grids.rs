//! Grids in code, with a player's progress, beside their solutions, and with a row missing.

#[path = "support/reading.rs"]
mod reading;

use std::io::Read;

use nonet::equivalence::shuffle;
use nonet::format::{Cause, Chunk, Form, Parser, Reader};
use nonet::{Cell, Digit, DigitSet, Grid, Position};
use reading::{SOLUTION, banded, drain, each, givens, puzzles, records_in_pieces, rows};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn bare(cells: &str) -> String {
    banded(rows(cells, ".", "", ""), "")
}

fn barred(cells: &str) -> String {
    banded(rows(cells, ".", "", "|"), "")
}

fn listed(cells: &str, blank: &str, between: &str, open: &str, close: &str) -> Vec<String> {
    each(rows(cells, blank, between, between), |_, row| format!("{open}{row}{close}"))
}

fn flat(cells: &str, width: usize) -> String {
    let values: Vec<_> = cells.replace('.', "0").chars().map(String::from).collect();
    values.chunks(width).map(|line| line.join(", ")).collect::<Vec<_>>().join(",\n    ")
}

fn wrapped(cells: &str, digit: fn(char) -> String, blank: &str) -> Vec<String> {
    let cell = |cell| if cell == '.' { blank.to_owned() } else { digit(cell) };
    let row = |row: String| format!("[{}]", row.chars().map(cell).collect::<Vec<_>>().join(", "));
    rows(cells, ".", "", "").into_iter().map(row).collect()
}

const CODE: &[fn(&str) -> String] = &[
    |p| format!("char *b =\n{};", listed(p, "0", "", "\"", "\\n\"").join("\n")),
    |p| listed(p, "0", "", "Data.s \"", "\"").join("\n"),
    |p| format!("solve(\"{}\".strip());", rows(p, ".", "", " ").join("\n")),
    |p| {
        format!(
            "g = reshape((/ &\n & {}/), &\n & (/9, 9/))",
            rows(p, "0", ", ", ", ").join(", &\n & ")
        )
    },
    |p| format!("a = {}", rows(p, ".", ",", ",").join("\\\n")),
    |p| format!("B = [\n  [{}],\n]", listed(p, "0", ", ", "[", "]").join(", ")),
    |p| format!("board = \"{p}\"\nsolve(board)"),
    |p| format!("int a[9][9] = {{\n{}\n}};", listed(p, "0", ",", "  {", "}").join(", // row\n")),
    |p| format!("var b = arrayOf(\n{})", listed(p, "0", ", ", "intArrayOf(", ")").join(",\n")),
    |p| format!("p(1, [{}]).", listed(p, "_", ",", "[", "]").join(",\n")),
    |p| format!("(def b '({}))", listed(p, "0", " ", "(", ")").join("\n")),
    |p| format!("let b = [|{}|];;", listed(p, "0", "; ", "[|", "|]").join(";\n")),
    |p| format!("m <- matrix(c({}), nrow = 9, byrow = TRUE)", rows(p, "NA", ",", ",").join(",\n")),
    |p| {
        format!(
            "M = [{}];",
            rows(p, "0", " ", " ")
                .chunks(3)
                .map(|it| it.join("; "))
                .collect::<Vec<_>>()
                .join("; ...\n")
        )
    },
    |p| format!("M = [{}];", rows(p, "0", " ", " ").join("; ")),
    |p| {
        format!(
            "Input: board = [{}]",
            wrapped(p, |digit| format!("\"{digit}\""), "\".\"").join(",")
        )
    },
    |p| format!("b = [\n{}\n]", wrapped(p, |digit| format!("'{digit}'"), "' '").join(",\n")),
    |p| format!("let b = [{}];", wrapped(p, |digit| format!("Some({digit})"), "None").join(",\n")),
    |p| format!("b = [{}]", wrapped(p, |digit| format!("Just {digit}"), "Nothing").join("\n ,")),
    |p| format!("b = [{}]", wrapped(p, String::from, "-1").join(",\n")),
    |p| format!("[{}]", wrapped(p, String::from, "None").join(", ")),
    |p| format!("[{}]7", listed(p, "0", " ", "[", "]").join("\n ")),
    |p| listed(p, "0", ", ", "[", "],").concat(),
    |p| format!("const B: [u8; 81] = [\n    {},\n];", flat(p, 26)),
    |p| format!("byte[] b = {{ {} }};", flat(p, 20)),
    |p| format!("c = array2d(1..9, 1..9, [\n{}\n]);", flat(p, 9)),
    |p| each(rows(p, "0", "", ""), |nth, row| format!("row[{nth}] = \"{row}\";")).join("\n"),
    |p| each(listed(p, "0", ",", "{", "},"), |nth, row| format!("/* {nth} */ {row}")).join("\n"),
    |p| {
        format!(
            "// see https://example.org/?s={}\nb = [{}]",
            p.replace('.', "0"),
            listed(p, "0", ",", "[", "]").join(",\n")
        )
    },
];

#[test]
fn arrays_read_in_any_language() {
    for (seed, write) in CODE.iter().enumerate() {
        let puzzles = puzzles(seed as u64);
        let text: String = puzzles.iter().map(|puzzle| write(puzzle) + "\n\n").collect();
        assert_eq!(givens(&text), puzzles.into_iter().map(Some).collect::<Vec<_>>(), "\n{text}");
    }
}

#[test]
fn triples_of_row_column_and_digit_are_no_rows() {
    let triple =
        |(cell, digit)| format!("<{},{},{digit}>,{}", cell % 9, cell / 9, ["", "\n"][cell % 9 / 8]);
    let text: String = PUZZLE.replace('.', "0").chars().enumerate().map(triple).collect();
    assert!(givens(text).iter().all(Option::is_none));
}

#[test]
fn an_array_that_lacks_a_cell_is_invalid() {
    for write in CODE {
        let text = format!("{}\n\n{}\n", write(PUZZLE), write(&PUZZLE[..80]));
        let read = givens(&text);
        assert!(read.len() > 1 && read[0].as_deref() == Some(PUZZLE), "\n{text}");
        assert!(read[1..].iter().all(Option::is_none), "\n{text}");
    }
}

/// [`PUZZLE`] with 1 entered in r1c2, and 9 removed from r1c3.
fn progress() -> (String, Vec<String>) {
    let board = format!("41{}", &PUZZLE[2..]);
    let mut candidates = Position::from(board.parse::<Grid>().unwrap()).candidates();
    candidates[Cell::at(0, 2).unwrap()] -= DigitSet::only(Digit::new(9).unwrap());
    let marks = |cell| candidates[cell].iter().map(|digit| digit.to_string()).collect();
    (board, Cell::all().map(marks).collect())
}

fn table(cells: &[String], between: &str) -> String {
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

fn saved_positions() -> Vec<String> {
    let (board, marks) = progress();
    let (puzzle, state, pencil) = (bare(PUZZLE), bare(&board), table(&marks, "  "));
    let mut noted = vec![String::new(); 81];
    noted[2].clone_from(&marks[2]);
    let (noted, colours) = (table(&noted, ","), bare(&format!("{:.<81}", "..212")));
    let mut entered = marks.clone();
    entered[1] = "u1".into();
    let mut flagged = entered.clone();
    for (cell, flag) in [(2, "*"), (9, "#"), (11, "-")] {
        flagged[cell].insert_str(0, flag);
    }
    vec![
        format!("[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n{noted}[Colours]\n{colours}"),
        format!(
            "#Dname\n[Puzzle]\n{puzzle}\n[Later]\n{colours}[PencilMarks]\n{noted}\n[State]\n{state}"
        ),
        format!("*-----------*\n{}*-----------*\n\nI011\nE02009\n", barred(PUZZLE)),
        format!("{puzzle}\n\n{state}\n\n{pencil}"),
        format!("Puzzle:\n{puzzle}After a step:\n{pencil}"),
        table(&entered, " "),
        table(&flagged, " "),
        format!("4+1{}:913\n", &PUZZLE[2..]),
    ]
}

#[test]
fn a_saved_position_is_one_record_with_its_progress_in_pieces_of_every_size() {
    let (board, marks) = progress();
    for saved in saved_positions() {
        let text = saved.repeat(2);
        let text = if saved.starts_with('4') { format!("{saved}\n{saved}") } else { text };
        let records = records_in_pieces(text.as_bytes(), (1..text.len() as u64 / 2).step_by(3));
        assert_eq!(records.len(), 2, "\n{text}");
        for (position, _) in records {
            let position = position.expect(&text);
            assert_eq!(position.givens().to_string(), PUZZLE, "\n{text}");
            assert_eq!(position.digits().to_string(), board, "\n{text}");
            let left = position.candidates()[Cell::at(0, 2).unwrap()];
            assert_eq!(left.iter().map(|it| it.to_string()).collect::<String>(), marks[2]);
        }
    }
}

#[test]
fn progress_that_changes_a_given_is_invalid() {
    let changed = bare(&format!("9{}", &PUZZLE[1..]));
    for rest in [format!("[State]\n{changed}"), "I009\n".into()] {
        assert_eq!(givens(barred(PUZZLE) + &rest), [None]);
    }
}

#[test]
fn a_title_that_resembles_something_else_costs_no_puzzle() {
    let puzzles = puzzles(9);
    for titles in [
        ["[Puzzle]", "[Hard]", "[Notes]\nnice one", "[Puzzle 4]"],
        ["I001", "I002", "E10003", "E10004"],
        ["One", "By Nicolas Cage", "Three", "Four"],
    ] {
        let titled = |(title, puzzle): (&&str, &String)| format!("{title}\n{}", bare(puzzle));
        let text: String = titles.iter().zip(&puzzles).map(titled).collect();
        let read = records_in_pieces(text.as_bytes(), [1]).into_iter().map(|it| it.0.unwrap());
        assert!(read.eq(puzzles.iter().map(|it| Position::from(it.parse::<Grid>().unwrap()))));
    }
}

#[test]
fn a_shift_is_found_though_a_later_slip_undoes_it() {
    let puzzles = many_grids(30);
    let mut lines: Vec<_> = puzzles.iter().flat_map(|it| rows(it, ".", "", "")).collect();
    lines.insert(90, lines[90].clone());
    lines.remove(22);
    let read = givens(lines.join("\n"));
    assert!(read.len() <= 3 && read.last() == Some(&None), "{read:?}");
}

#[test]
fn a_pause_changes_no_record_without_a_word() {
    let paused = |before: &str, after: &str| {
        drain(Reader::new(before.as_bytes().chain(after.as_bytes()), Form::Auto).live()).unwrap()
    };
    let sdk = &saved_positions()[0];
    for (cut, _) in sdk.match_indices('\n') {
        assert_eq!(paused(&sdk[..=cut], &sdk[cut + 1..]), paused(sdk, ""));
    }
    assert_eq!(paused(&bare(PUZZLE), &format!("\n{}", bare(SOLUTION))).len(), 1);
    let late = paused(&barred(PUZZLE), "I011\n");
    assert!(matches!(&late[..], [(Ok(_), _), (Err(Cause::Syntax(_)), _)]), "{late:?}");
}

#[test]
fn an_open_naked_single_is_no_given() {
    let (_, mut marks) = progress();
    marks[2] = "7".into();
    let slots = |cell: &String| {
        ('1'..='9').map(|it| if cell.contains(it) { it } else { '.' }).collect::<String>()
    };
    for text in [table(&marks, " "), marks.iter().map(slots).collect()] {
        assert_eq!(givens(text), [Some(format!("41{}", &PUZZLE[2..]))]);
    }
}

#[test]
fn marks_that_were_never_reduced_leave_the_givens() {
    let cells: Vec<_> =
        PUZZLE.chars().map(|cell| cell.to_string().replace('.', "123456789")).collect();
    assert_eq!(givens(table(&cells, " ")), [Some(PUZZLE.to_owned())]);
}

#[test]
fn a_solution_grid_belongs_to_its_puzzle() {
    let other = shuffle(&SOLUTION.parse().unwrap(), 1, 0).to_string();
    let (puzzle, solution) = (bare(PUZZLE), bare(SOLUTION));
    for (text, expected) in [
        (format!("Puzzle\n{puzzle}Answer\n{solution}").repeat(2), &[PUZZLE, PUZZLE][..]),
        (format!("{puzzle}{solution}").repeat(2), &[PUZZLE, PUZZLE]),
        (format!("{solution}\n{puzzle}"), &[PUZZLE]),
        (format!("{puzzle}{SOLUTION}\n"), &[PUZZLE]),
        (format!("{puzzle}\n{}", bare(&other)), &[PUZZLE, &other]),
        (format!("{puzzle}\n{puzzle}"), &[PUZZLE, PUZZLE]),
        (format!("{solution}\n{solution}"), &[SOLUTION, SOLUTION]),
    ] {
        assert!(
            givens(&text).iter().map(Option::as_deref).eq(expected.iter().copied().map(Some)),
            "\n{text}"
        );
    }
}

#[test]
fn solutions_on_alternate_lines_stay_records_with_one_warning() {
    let warnings = |text: String, size: usize| {
        let mut reader = Reader::new(text.as_bytes(), Form::Auto).with_chunk_size(size);
        let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
        let (mut count, mut lines) = (0, Vec::new());
        while reader.fill(&mut chunk).unwrap() {
            let records = parser.parse(&chunk);
            count += records.positions().len();
            lines.extend(records.warning().map(|warning| warning.line));
        }
        (count, lines)
    };
    for size in [1, 200, 1 << 20] {
        assert_eq!(warnings(format!("{PUZZLE}\n{SOLUTION}\n").repeat(300), size), (600, vec![2]));
        assert_eq!(warnings(format!("{PUZZLE}\n").repeat(300), size), (300, vec![]));
    }
}

fn many_grids(count: u64) -> Vec<String> {
    (0..count).map(|nth| shuffle(&PUZZLE.parse().unwrap(), 3, nth).to_string()).collect()
}

#[test]
fn gapless_grids_stop_before_a_missing_or_extra_row() {
    // The long list is read in several parts, and the damage falls near where one ends.
    let short = (0..40).map(|nth| (60, 13 * nth));
    let long = [(4000, 15_835), (4000, 15_845), (4000, 30_001)];
    for (nth, (count, damaged)) in short.chain(long).enumerate() {
        let puzzles = many_grids(count);
        let mut lines: Vec<_> = puzzles.iter().flat_map(|it| rows(it, ".", "", "")).collect();
        match nth % 3 {
            0 => drop(lines.remove(damaged)),
            1 => lines.insert(damaged, lines[damaged].clone()),
            _ => drop(lines.drain(damaged..damaged + 2)),
        }
        let text = lines.join("\n") + "\n\n" + &bare(PUZZLE);
        let read = drain(Reader::new(text.as_bytes(), Form::Auto)).unwrap();
        let [good @ .., (Err(Cause::Shifted), _), (Ok(_), _)] = &read[..] else {
            panic!("row {damaged}")
        };
        assert!((damaged / 9).abs_diff(good.len()) <= 8, "row {damaged}: {}", good.len());
        for ((position, _), puzzle) in good.iter().zip(&puzzles) {
            assert_eq!(position.as_ref().unwrap().givens().to_string(), *puzzle, "row {damaged}");
        }
    }
}

#[test]
fn a_mistyped_grid_among_gapless_ones_is_no_shift() {
    let mut puzzles = many_grids(4000);
    puzzles.iter_mut().step_by(7).for_each(|puzzle| puzzle.replace_range(..2, "55"));
    let text: String = puzzles.iter().map(|puzzle| bare(puzzle)).collect();
    let read = drain(Reader::new(text.as_bytes(), Form::Auto)).unwrap();
    assert!(
        read.iter()
            .map(|(position, _)| position.as_ref().unwrap().givens().to_string())
            .eq(puzzles)
    );
}
