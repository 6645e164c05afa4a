//! Published inputs with their published answers.

use std::fs;

use nonet::Backend;

use crate::shared::shared;
use crate::support::{command, feed, nonet, solves};

#[test]
#[ignore = "needs NONET_SHARED"]
fn the_course_files_match_byte_for_byte() {
    let course = shared("data/course");
    for (style, name) in [
        ("tight", "batch-grid/testSudoku"),
        ("line", "batch-line/testSudoku"),
        ("line", "batch-line/single"),
        ("line", "batch-line/hardPuzzle"),
    ] {
        let read = |ending| fs::read_to_string(course.join(name).with_extension(ending)).unwrap();
        let outcome = nonet(&["batch", "--style", style], read("in"));
        // This answer file stops early.
        let rest = if name.ends_with("hardPuzzle") { "\n\n\nError\n\n" } else { "" };
        assert_eq!((outcome.status, outcome.text()), (0, &*(read("out") + rest)), "{name}");
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn counts_match_on_every_backend() {
    let path = shared("data/counts/tdoku.txt");
    let text = fs::read_to_string(path).unwrap();
    let expected: Vec<_> = text.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert!(!expected.is_empty());
    for backend in Backend::available() {
        let outcome = feed(command(&["count"]).env("NONET_BACKEND", backend.to_string()), &text);
        assert_eq!(outcome.lines(), expected, "{backend}");
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn reported_cases_come_out_right() {
    let path = shared("data/reported/cases.tsv");
    for case in fs::read_to_string(path).unwrap().lines().skip(1) {
        let [kind, puzzle, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        assert_eq!(nonet(&["solve"], puzzle).lines(), [expected], "{kind}");
        assert_eq!(nonet(&["solve", puzzle], "").lines(), [expected], "{kind}");
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn the_speed_sets_are_solved() {
    let folder = shared("data/speed");
    for set in ["17-clue", "hardest-1106", "hardest-11plus", "kaggle", "serg", "top1465"] {
        let path = folder.join(set).with_extension("txt");
        let puzzles = fs::read_to_string(&path).unwrap();
        let outcome = nonet(&["solve", path.to_str().unwrap()], "");
        assert_eq!((outcome.status, outcome.lines().len()), (0, puzzles.lines().count()), "{set}");
        for (puzzle, line) in puzzles.lines().zip(outcome.lines()) {
            let (solution, note) = line.split_at(81);
            assert!(solves(puzzle, solution), "{set}: {puzzle}");
            assert_eq!(note, if set == "serg" { " multiple" } else { "" }, "{set}: {puzzle}");
        }
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn hard_pencil_marks_have_one_solution_within_them() {
    let text = fs::read_to_string(shared("data/pencil-marks/hard.txt")).unwrap();
    // Some of the others need millions of guesses.
    let puzzles = &text.lines().collect::<Vec<_>>()[2..5];
    let solutions = nonet(&["solve"], puzzles.join("\n"));
    assert_eq!(solutions.lines().len(), puzzles.len());
    for (marks, solution) in puzzles.iter().zip(solutions.lines()) {
        assert!(solution.len() == 81 && solves(&".".repeat(81), solution), "{solution}");
        for (cell, digit) in solution.chars().enumerate() {
            assert!(marks[cell * 9..][..9].contains(digit), "{solution}");
        }
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn grids_that_stall_backtrackers_are_answered_on_every_path() {
    let path = shared("data/thrashers/sparse.txt");
    let text = fs::read_to_string(&path).unwrap();
    let cases: Vec<_> = text.lines().map(|line| line.split_once(' ').unwrap()).collect();
    // One thread takes them as a batch, in the lanes; many take a few each, one by one.
    for threads in ["1", "8"] {
        let counts =
            nonet(&["count", "--limit", "2", "--threads", threads, path.to_str().unwrap()], "");
        let solutions = nonet(&["solve", "--threads", threads, path.to_str().unwrap()], "");
        assert_eq!((counts.lines().len(), solutions.lines().len()), (cases.len(), cases.len()));
        for (((puzzle, count), counted), solved) in
            cases.iter().zip(counts.lines()).zip(solutions.lines())
        {
            assert_eq!(counted.trim_end_matches('+'), *count, "{puzzle}");
            match solved.strip_suffix(" multiple") {
                Some(solution) => assert!(*count == "2" && solves(puzzle, solution), "{puzzle}"),
                None => assert_eq!((solved, *count), ("none", "0"), "{puzzle}"),
            }
        }
    }
}
