//! Files from other programs and people, each beside the puzzles that it holds.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shared::shared;
use crate::support::{Outcome, nonet};

/// Each sample with its puzzles, and what `convert` makes of it.
fn converted(folder: &Path) -> Vec<(PathBuf, String, Outcome)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let answers = paths.filter(|path| path.extension() == Some("puzzles".as_ref()));
    let convert = |answer: PathBuf| {
        let sample = answer.with_extension("");
        let argument = match sample.extension() == Some("arg".as_ref()) {
            true => fs::read_to_string(&sample).unwrap().trim().to_owned(),
            false => sample.to_str().unwrap().to_owned(),
        };
        (sample, fs::read_to_string(answer).unwrap(), nonet(&["convert", &argument], ""))
    };
    let all: Vec<_> = answers.map(convert).collect();
    assert!(!all.is_empty());
    all
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn ordinary_files_are_read() {
    let folder = shared("data/inputs/read");
    for (sample, puzzles, outcome) in converted(&folder) {
        assert_eq!((outcome.text(), &*outcome.stderr), (&*puzzles, ""), "{sample:?}");
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn unusual_files_are_read_or_refused_briefly() {
    let folder = shared("data/inputs/read-or-refuse");
    for (sample, puzzles, outcome) in converted(&folder) {
        if outcome.status == 0 {
            assert_eq!(outcome.text(), puzzles, "{sample:?}");
        } else {
            assert!((1..=5).contains(&outcome.stderr.lines().count()), "{sample:?}");
            let is_true = |line: &&str| *line == "invalid" || puzzles.contains(*line);
            assert!(outcome.lines().iter().all(is_true), "{sample:?}");
        }
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn an_open_naked_single_counts_towards_the_rating() {
    let path = shared("data/inputs/faults/sukaku-naked-single.txt");
    assert!(nonet(&["rate", path.to_str().unwrap()], "").text().contains(" ED=2.3/"));
}
