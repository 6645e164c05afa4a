//! `nonet hint`.

use std::collections::HashSet;

use crate::explain::{json, list, located};
use crate::support::{PUZZLE, SOLUTION, clashing, command, finish, nonet, two_solutions};

fn with(grid: &str, cell: usize, digit: u8) -> String {
    let mut grid = grid.as_bytes().to_vec();
    grid[cell] = digit;
    String::from_utf8(grid).unwrap()
}

/// [`PUZZLE`] with every pencil mark but the 6 of r1c5, which is its answer.
fn without_an_answer() -> String {
    let marks = with(&"123456789".repeat(81), 4 * 9 + 5, b'.');
    format!("{{\"puzzle\":\"{PUZZLE}\",\"candidates\":\"{marks}\"}}")
}

/// [`PUZZLE`] with a quarter of its solution. Its steps fill several pages of output.
fn partly_solved() -> String {
    let cells = PUZZLE.chars().zip(SOLUTION.chars()).enumerate();
    cells.map(|(cell, (given, answer))| if cell % 4 == 1 { answer } else { given }).collect()
}

#[test]
fn following_hints_solves_the_puzzle_a_digit_at_a_time() {
    let mut board = PUZZLE.to_owned();
    for _ in 0..PUZZLE.matches('.').count() {
        let hint = json(&["hint", "--entries", &board], PUZZLE);
        let (last, needed) = list(&hint, "steps").split_last().unwrap();
        assert!(needed.iter().all(|step| list(step, "placements").is_empty()));
        let (cell, digit) = located(&last["placements"][0]);
        board = with(&board, cell, digit);
    }
    assert_eq!(board, SOLUTION);
    assert_eq!(nonet(&["hint", "--entries", &board], PUZZLE).text(), "The puzzle is solved.\n\n");
}

#[test]
fn low_levels_give_nothing_away_in_any_format() {
    let puzzle = with(SOLUTION, 2, b'.');
    let hint = |level, format| {
        nonet(&["hint", "--level", level, "--format", format], &puzzle).text().to_owned()
    };
    assert_eq!(hint("1", "text"), "full-house\n\n");
    assert_eq!(hint("2", "text"), "full-house: Look at box 1.\n\n");
    assert_eq!(hint("3", "text"), "full-house: In box 1, only r1c3 is empty, so it is 7.\n\n");
    assert!(hint("1", "json").ends_with("\"steps\":[{\"technique\":\"full-house\"}]}\n"));
    assert!(hint("2", "json").ends_with("[{\"technique\":\"full-house\",\"where\":\"box 1\"}]}\n"));
    for level in ["1", "2", "3"] {
        let page = hint(level, "html");
        assert_eq!([page.contains("r1c3"), page.contains("<figure>")], [level == "3"; 2]);
    }
}

#[test]
fn mistakes_come_first() {
    let board = with(PUZZLE, 1, b'9');
    let outcome = nonet(&["hint", "--entries", &board], PUZZLE);
    assert_eq!(outcome.status, 1);
    assert!(outcome.text().starts_with("Mistake: ") && outcome.text().contains("r1c2"));
    let hint = json(&["hint", "--all", "--entries", &board], PUZZLE);
    assert_eq!(hint["mistakes"][0]["kind"], "wrong-entry");
    assert_eq!(located(&hint["mistakes"][0]), (1, b'9'));
    assert!(list(&hint, "steps").is_empty());

    let hint = json(&["hint"], &without_an_answer());
    assert_eq!(hint["mistakes"][0]["kind"], "removed-answer");
    assert_eq!(located(&hint["mistakes"][0]), (4, b'6'));
    let hint = json(&["hint", "--level", "2"], &without_an_answer());
    let told = format!("{}{}", hint["mistakes"], hint["message"]);
    assert!(told.contains("r1c5") && !told.contains('6'), "{told}");
}

#[test]
fn all_lists_many_steps_and_a_technique_keeps_to_its_own() {
    let all = json(&["hint", "--exhaustive"], &partly_solved());
    assert!(list(&all, "steps").iter().all(|step| step["technique"] != "forcing-chain"));
    let naked = list(&all, "steps").iter().filter(|step| step["technique"] == "naked-single");
    let only = json(&["hint", "--exhaustive", "--technique", "naked-single"], &partly_solved());
    assert!(list(&only, "steps").len() > 1 && naked.eq(list(&only, "steps")));
    let only = json(&["hint", "--all", "--technique", "pointing"], PUZZLE);
    let first = json(&["hint", "--technique", "pointing"], PUZZLE);
    assert_eq!(list(&first, "steps"), &list(&only, "steps")[..1]);
    let none = nonet(&["hint", "--technique", "full-house"], PUZZLE);
    assert_eq!((none.status, none.text()), (0, "No such step applies here.\n\n"));
}

#[test]
fn all_keeps_the_first_step_for_each_conclusion_and_counts_the_rest() {
    let puzzle = partly_solved();
    let [all, every] = ["--all", "--exhaustive"].map(|flag| json(&["hint", flag], &puzzle));
    let mut seen = HashSet::new();
    let mut expected = list(&every, "steps").to_vec();
    expected.retain(|step| {
        let conclusions = ["placements", "eliminations"]
            .map(|kind| list(step, kind).iter().map(move |at| (kind, located(at))));
        conclusions.into_iter().flatten().filter(|&it| seen.insert(it)).count() > 0
    });
    assert_eq!(list(&all, "steps"), expected);
    let (kept, total) = (expected.len(), list(&every, "steps").len());
    assert!(total > 2 * kept && every.get("left_out").is_none());
    assert_eq!(all["left_out"], total - kept);

    let note = format!("Left out: {} steps", total - kept);
    for (flag, count) in [("--all", kept), ("--exhaustive", total)] {
        let text = nonet(&["hint", flag], &puzzle);
        assert_eq!(
            text.lines()
                .iter()
                .filter(|line| line.contains(". ") && !line.starts_with('('))
                .count(),
            count
        );
        let page = nonet(&["hint", flag, "--format", "html"], &puzzle);
        assert_eq!(page.text().matches("<article>").count(), count);
        assert_eq!(["<html", "</html>"].map(|tag| page.text().matches(tag).count()), [1, 1]);
        assert_eq!([text, page].map(|it| it.text().contains(&note)), [count < total; 2]);
    }
}

#[test]
fn an_exhaustive_listing_treats_records_without_steps_as_all_does() {
    let one_step = with(SOLUTION, 2, b'.');
    for puzzle in [SOLUTION, "12", &clashing(), &two_solutions(), &one_step] {
        for format in ["text", "json", "html"] {
            let [all, every] = ["--all", "--exhaustive"].map(|flag| {
                let args = ["hint", flag, "--technique", "naked-single", "--format", format];
                let outcome = nonet(&args, format!("{SOLUTION}\n{puzzle}\n"));
                (outcome.status, outcome.text().to_owned(), outcome.stderr)
            });
            assert_eq!(all, every);
        }
    }
}

#[test]
fn an_exhaustive_listing_ends_quietly_when_its_reader_goes() {
    for format in ["text", "json", "html"] {
        let mut child =
            command(&["hint", "--exhaustive", "--format", format, PUZZLE]).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(finish(child).stderr, "");
    }
}

#[test]
fn a_chain_has_an_arrow_for_each_link() {
    let hint = json(&["hint", "--technique", "aic"], PUZZLE);
    let links = list(&hint["steps"][0]["pattern"], "links");
    let strong = links.iter().filter(|link| link["strong"] == true).count();
    let page = nonet(&["hint", "--technique", "aic", "--format", "html"], PUZZLE);
    assert!(strong >= 2);
    assert_eq!(page.text().matches("class=\"link strong\"").count(), strong);
    assert_eq!(page.text().matches("class=\"link weak\"").count(), links.len() - strong);
}

#[test]
fn entries_may_be_in_a_file_and_must_fit_the_puzzle() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, SOLUTION).unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(json(&["hint", "--entries", path], PUZZLE)["status"], "solved");

    let other = nonet(&["hint", "--entries", &with(PUZZLE, 0, b'9')], PUZZLE);
    assert_eq!(other.status, 1);
    assert!(other.text().contains("9 in r1c1, where the puzzle gives 4"));
    let short = nonet(&["hint", "--entries", &PUZZLE[..80]], PUZZLE);
    assert_eq!(short.status, 2);
    assert!(short.stderr.contains("--entries") && short.stderr.contains("found 80"));
}
