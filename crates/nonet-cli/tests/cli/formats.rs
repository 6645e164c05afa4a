//! Reading any form, and writing what reads back.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::shared::shared;
use crate::support::{PUZZLE, SOLUTION, nonet, two_solutions, unsolvable};

const FORMATS: [&str; 9] =
    ["line", "grid", "csv", "json", "sdk", "ss", "pencil", "opensudoku", "link"];

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// Puzzles that all have [`SOLUTION`] as their only one, among some that are a cell short.
fn seeded_lines(seed: u64) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let line = |_| {
        let share = random.random::<f64>();
        let cell = |(given, digit)| if random.random_bool(share) { digit } else { given };
        let mut puzzle: String = PUZZLE.chars().zip(SOLUTION.chars()).map(cell).collect();
        // A full grid would be taken for the solution of the one before it.
        puzzle.replace_range(1..2, ".");
        puzzle[usize::from(random.random_bool(0.1))..].to_owned()
    };
    (0..60).map(line).collect()
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn every_sample_converts_to_its_puzzles() {
    let folder = shared("data/formats");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let answers: Vec<_> =
        paths.filter(|path| path.extension() == Some("puzzles".as_ref())).collect();
    assert!(!answers.is_empty());
    for answer in answers {
        let (sample, expected) = (answer.with_extension(""), fs::read_to_string(answer).unwrap());
        let named = nonet(&["convert", sample.to_str().unwrap()], "");
        for outcome in [named, nonet(&["convert"], fs::read(&sample).unwrap())] {
            assert_eq!((outcome.text(), &*outcome.stderr), (&*expected, ""), "{sample:?}");
        }
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn every_unsupported_sample_is_told_its_cause() {
    let folder = shared("data/formats/unsupported");
    for (name, cause) in [
        ("eight-rows.txt", "rows"),
        ("lost-zeros.csv", "zeros"),
        ("spreadsheet-numbers.csv", "spreadsheet"),
    ] {
        let outcome = nonet(&["convert"], fs::read(folder.join(name)).unwrap());
        assert_eq!(outcome.status, 1, "{name}");
        assert!(outcome.stderr.contains(cause), "{name}: {}", outcome.stderr);
    }
    for (name, cells) in [("four-by-four.csv", 16), ("sixteen.txt", 256)] {
        let outcome = nonet(&["convert"], fs::read(folder.join(name)).unwrap());
        assert_eq!((outcome.status, outcome.lines()[0].len()), (0, cells), "{name}");
    }
}

#[test]
fn what_is_written_reads_back_in_step() {
    let runs = FORMATS.iter().map(|&format| ("convert", format));
    let reports = ["solve", "count", "check"]
        .into_iter()
        .flat_map(|command| FORMATS[..4].iter().map(move |&format| (command, format)));
    for (seed, (command, format)) in runs.chain(reports).enumerate() {
        let mut lines = seeded_lines(seed as u64);
        let written = nonet(&[command, "--format", format], lines.join("\n"));
        let reread = match (command, format) {
            ("count", "line") => continue,
            // A lone candidate reads back as a filled cell, so only the solution is the same.
            (_, "pencil") => nonet(&["solve"], &written.stdout),
            _ => nonet(&["convert"], &written.stdout),
        };
        let is_solved = matches!((command, format), ("solve", "line" | "grid") | (_, "pencil"));
        for line in &mut lines {
            if line.len() != 81 {
                *line = "invalid".to_owned();
            } else if is_solved {
                *line = SOLUTION.to_owned();
            }
        }
        assert_eq!(reread.lines(), lines, "{command} --format {format}");
    }
}

#[test]
fn names_survive_every_format_that_has_them() {
    let input = json!({"puzzle": PUZZLE, "name": "=a, \"b\" <é> & 12"});
    for format in &FORMATS[1..] {
        let written = nonet(&["convert", "--format", format], input.to_string());
        let reread = nonet(&["convert", "--format", "json"], &written.stdout);
        assert_eq!(objects(reread.text())[0]["name"], input["name"], "{format}");
    }
}

#[test]
fn entries_and_candidates_survive_json() {
    let line = format!(":0000:x:4+1{}:713::", &PUZZLE[2..]);
    let written = nonet(&["convert", "--format", "json", &line], "");
    let object = &objects(written.text())[0];
    assert_eq!(object["entries"], format!("{:.<81}", ".1"));
    assert_eq!(&object["candidates"].as_str().unwrap()[..27], "...4.....1.........2...6..9");
    assert_eq!(nonet(&["solve"], &written.stdout).text(), "none\n");
}

#[test]
fn solve_writes_a_status_for_every_record() {
    let input = [PUZZLE, &two_solutions(), &unsolvable(), &PUZZLE[1..]].join("\n");
    let error = "expected 81 cells, found 80";
    assert_eq!(
        objects(nonet(&["solve", "--format", "json"], input).text()),
        [
            json!({"puzzle": PUZZLE, "status": "unique", "solution": SOLUTION}),
            json!({"puzzle": two_solutions(), "status": "multiple", "solution": SOLUTION}),
            json!({"puzzle": unsolvable(), "status": "none", "solution": null}),
            json!({"puzzle": null, "status": "invalid", "solution": null, "error": error}),
        ]
    );
}

#[test]
fn kept_fields_are_all_there_and_only_text() {
    let first = json!({"puzzle": PUZZLE, "status": "=1+1"});
    let second = json!({"puzzle": PUZZLE, "late": "\u{1b}\u{9b}"});
    let input = format!("{first}\n{second}\n");
    let csv = nonet(&["solve", "--format", "csv", "--keep"], &input);
    let table = rows(csv.text());
    assert_eq!(table[0][3..], ["error", "name", "input_status", "extra"]);
    assert_eq!(table[1][5..], ["'=1+1", ""]);
    assert_eq!(objects(&table[2][6]), [json!({"late": second["late"]})]);
    let json = nonet(&["solve", "--format", "json", "--keep"], &input);
    assert_eq!(objects(json.text())[0]["input_status"], "=1+1");
    assert_eq!(objects(json.text())[1]["late"], second["late"]);
    assert!(![csv, json].iter().any(|outcome| outcome.text().contains(['\u{1b}', '\u{9b}'])));
}

#[test]
fn there_is_one_header_for_all_inputs_and_chunks() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{PUZZLE}\n").repeat(200)).unwrap();
    let path = file.path().to_str().unwrap();
    let on = |threads| nonet(&["count", "--format", "csv", "--threads", threads, path, path], "");
    assert_eq!(rows(on("5").text()).len(), 401);
    assert_eq!(on("5").text(), on("1").text());
}

#[test]
fn an_input_with_no_puzzle_is_an_error_that_replaces_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old").unwrap();
    let outcome = nonet(&["convert", "-o", file.path().to_str().unwrap()], "Dear reader\n");
    assert_eq!((outcome.status, &*fs::read_to_string(&file).unwrap()), (1, "old"));
    assert!(outcome.stderr.starts_with("nonet: <stdin>: "));
    let outcome = nonet(&["convert", "-", PUZZLE], "Dear reader\n");
    assert_eq!((outcome.status, outcome.lines()), (1, vec![PUZZLE]));
}

#[test]
fn an_argument_may_be_a_grid_or_have_any_blank() {
    let grid = nonet(&["convert", "--format", "ss", PUZZLE], "");
    let blanks = ["_", "*", "x", "?"].map(|blank| PUZZLE.replace('.', blank));
    for argument in blanks.iter().map(String::as_str).chain([grid.text()]) {
        assert_eq!(nonet(&["convert", argument], "").lines(), [PUZZLE], "{argument}");
    }
}
