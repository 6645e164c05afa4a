//! `nonet shell` against the course's transcripts and a plain model of the rules.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::shared::shared;
use crate::support::{PUZZLE, SOLUTION, clashing, nonet};

fn picture(cells: &[u8]) -> String {
    let rows: Vec<_> = cells.chunks(9).map(String::from_utf8_lossy).collect();
    format!("\n{}\n\n", rows.join("\n").replace('.', "-"))
}

fn opening(puzzle: &str) -> String {
    format!("Welcome to ASCII sudoku!\n{}", picture(puzzle.as_bytes()))
}

/// What the shell says after its opening.
fn replies(commands: &str) -> String {
    let outcome = nonet(&["shell"], format!("{PUZZLE} {commands}"));
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    outcome.text().strip_prefix(&opening(PUZZLE)).unwrap().to_owned()
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn the_course_transcripts_match() {
    let folder = shared("data/course/shell");
    for name in ["simple", "complex"] {
        let outcome = nonet(&["shell"], fs::read(folder.join(format!("{name}.in"))).unwrap());
        assert_eq!(outcome.stdout, fs::read(folder.join(format!("{name}.expect"))).unwrap());
    }
}

#[test]
fn odd_commands_get_the_protocols_lines() {
    for (commands, expected) in [
        ("", "EOF Reached\n"),
        ("fill 0 1", "EOF Reached\n"),
        ("bye print", "Goodbye!\n"),
        ("undo print", "Invalid Command: undo\n"),
        ("erase 0 x print", "Invalid Command: x\n"),
        ("fill\r\n+0\t01\n1 bye", "Successfully put 1 in the cell (0, 1)\nGoodbye!\n"),
        (
            "erase 99999999999999999999 -0",
            "Error erasing cell (99999999999999999999,0)\nEOF Reached\n",
        ),
        ("fill 0 1 257", "Error putting 257 in the cell (0,1)\nEOF Reached\n"),
    ] {
        assert_eq!(replies(commands), expected, "{commands}");
    }
}

#[test]
fn commands_in_the_file_run_before_those_of_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("\u{feff}{}\r\nchoices 0 0", PUZZLE.replace('.', "0 "))).unwrap();
    let outcome = nonet(&["shell", file.path().to_str().unwrap()], "bye");
    assert_eq!(outcome.text(), opening(PUZZLE) + "No possible value for cell (0,0)\nGoodbye!\n");
}

#[test]
fn bad_puzzles_are_named() {
    for (puzzle, cause) in [("12\n3", "2:2: expected 81 cells, found 3"), ("1é", "1:2: 'é' is")] {
        let outcome = nonet(&["shell"], puzzle);
        assert_eq!(outcome.status, 2);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    let outcome = nonet(&["shell"], clashing() + " solve");
    assert_eq!(outcome.status, 0);
    assert!(outcome.stderr.contains("(0,0) and (0,3) clash"));
    assert!(outcome.text().ends_with(":(\nEOF Reached\n"));
}

/// The rules, on the characters of a puzzle whose one solution is `SOLUTION`.
struct Model {
    givens: Vec<u8>,
    cells: Vec<u8>,
}

impl Model {
    fn open_cell(&self, row: i32, column: i32) -> Option<usize> {
        let on_board = (0..9).contains(&row) && (0..9).contains(&column);
        on_board.then_some((row * 9 + column) as usize).filter(|&cell| self.givens[cell] == b'.')
    }

    fn choices(&self, row: i32, column: i32) -> Vec<i32> {
        let Some(cell) = self.open_cell(row, column) else { return vec![] };
        let sees = |&other: &usize| {
            let same_box = (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3);
            other != cell && (other / 9 == cell / 9 || other % 9 == cell % 9 || same_box)
        };
        (1..=9)
            .filter(|&n| (0..81).filter(sees).all(|at| self.cells[at] != b'0' + n as u8))
            .collect()
    }

    fn reply(&mut self, name: &str, [r, c, n]: [i32; 3]) -> String {
        let cell = self.open_cell(r, c);
        match name {
            "fill" if self.choices(r, c).contains(&n) => {
                self.cells[cell.unwrap()] = b'0' + n as u8;
                format!("Successfully put {n} in the cell ({r}, {c})\n")
            }
            "fill" => format!("Error putting {n} in the cell ({r},{c})\n"),
            "erase" if cell.is_some_and(|cell| self.cells[cell] != b'.') => {
                self.cells[cell.unwrap()] = b'.';
                format!("The cell ({r},{c}) is now empty.\n")
            }
            "erase" => format!("Error erasing cell ({r},{c})\n"),
            "choices" => match format!("{:?}", self.choices(r, c)).trim_matches(['[', ']']) {
                "" => format!("No possible value for cell ({r},{c})\n"),
                list => format!("Cell ({r},{c}) could have values {list}.\n"),
            },
            "hint" => (0..81)
                .find(|&at| {
                    self.cells[at as usize] == b'.' && self.choices(at / 9, at % 9).len() == 1
                })
                .map_or("Could not find a cell with only one possible value\n".into(), |at| {
                    format!("Try filling cell ({},{})\n", at / 9, at % 9)
                }),
            "solve"
                if self.cells.iter().zip(SOLUTION.bytes()).all(|(&a, b)| a == b'.' || a == b) =>
            {
                self.cells = SOLUTION.into();
                picture(&self.cells)
            }
            "solve" => "Could not solve the puzzle using search and backtracking :(\n".into(),
            "reset" => {
                self.cells = self.givens.clone();
                String::new()
            }
            _ => picture(&self.cells),
        }
    }
}

#[test]
fn random_commands_agree_with_a_plain_model() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..40 {
        let mut model = Model { givens: PUZZLE.into(), cells: PUZZLE.into() };
        let (mut commands, mut expected) = (String::new(), String::new());
        for _ in 0..500 {
            let numbers =
                [rng.random_range(-1..10), rng.random_range(-1..10), rng.random_range(0..11)];
            let (name, count) = match rng.random_range(0..400) {
                0..280 => ("fill", 3),
                280..320 => ("erase", 2),
                320..360 => ("choices", 2),
                360..385 => ("hint", 0),
                385..390 => ("print", 0),
                390..398 => ("solve", 0),
                _ => ("reset", 0),
            };
            commands +=
                &numbers[..count].iter().fold(format!("\n{name}"), |line, n| format!("{line} {n}"));
            if model.cells.contains(&b'.') {
                expected += &model.reply(name, numbers);
            }
        }
        let solved = !model.cells.contains(&b'.');
        expected +=
            if solved { "Congratulations!  You solved the puzzle!\n" } else { "EOF Reached\n" };
        assert_eq!(replies(&commands), expected);
    }
}
