//! Hints, explanations and grades of other sizes and rules, through the commands.

use serde_json::{Value, json};

use crate::support::{Outcome, PUZZLE, nonet};

const SIX: &str = "....56...2...315....214...4...31....";
const SIX_SOLVED: &str = "123456546231431562652143264315315624";
const THERMO: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R2C1_3~R2C3_1~R3C1_2~R3C2_1~R3C3_4";
/// The regions are `aaab cabb ccdb cddd`.
const JIGSAW: &str =
    ".Shape~4x4.NoBoxes.Jigsaw~AAABCABBCCDBCDDD.~R1C1_1~R1C2_2~R1C3_3~R2C1_2~R3C1_3";

fn example(name: &str) -> String {
    format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn objects(outcome: &Outcome) -> Vec<Value> {
    outcome.lines().iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(args: &[&str]) -> Value {
    objects(&nonet(&[args, &["--format", "json"]].concat(), "")).remove(0)
}

/// Each candidate's cell from 0, and its digit's character.
fn places(candidates: &Value, size: usize) -> Vec<(usize, u8)> {
    let place = |it: &Value| {
        let (row, column) = it["cell"].as_str().unwrap()[1..].split_once('c').unwrap();
        let [row, column] = [row, column].map(|nth| nth.parse::<usize>().unwrap() - 1);
        (row * size + column, b".123456789ABCDEFG"[it["digit"].as_u64().unwrap() as usize])
    };
    candidates.as_array().unwrap().iter().map(place).collect()
}

#[test]
fn a_path_agrees_with_the_known_solution_in_json_and_text() {
    let known = std::fs::read_to_string(example("variants.csv")).unwrap();
    let rows: Vec<Vec<_>> =
        known.lines().skip(1).take(2).map(|it| it.split(',').collect()).collect();
    for row in rows {
        let (puzzle, solution) = (row[1], row[2]);
        let (path, size) = (answer(&["explain", puzzle]), solution.len().isqrt());
        assert_eq!((&path["status"], &path["size"]), (&json!("unique"), &json!(size)));
        let steps = path["steps"].as_array().unwrap();
        let all = |key| steps.iter().flat_map(move |step| places(&step[key], size));
        let is_right = |(cell, digit): (usize, u8)| solution.as_bytes()[cell] == digit;
        assert!(all("placements").all(is_right) && !all("eliminations").any(is_right));
        let givens = answer(&["check", puzzle])["clues"].as_u64().unwrap() as usize;
        assert_eq!(all("placements").count() + givens, solution.len());
        assert_eq!(nonet(&["solve", path["puzzle"].as_str().unwrap()], "").lines(), [solution]);

        let told = nonet(&["explain", puzzle], "");
        assert_eq!(told.status, 0);
        assert!(told.lines()[1].starts_with("Rule: Each row, column and box"));
        assert!(told.text().ends_with(&format!("Solution: {solution}\n\n")));
    }
}

#[test]
fn lower_levels_hold_the_step_back() {
    let keys = |level| -> Vec<String> {
        let hint = answer(&["hint", THERMO, "--level", level]);
        hint["steps"][0].as_object().unwrap().keys().cloned().collect()
    };
    assert_eq!(keys("1"), ["technique"]);
    assert_eq!(keys("2"), ["technique", "where"]);
    assert!(keys("3").contains(&"pattern".into()) && !keys("3").contains(&"marks".into()));
    let page = nonet(&["hint", THERMO, "--level", "2", "--format", "html"], "");
    assert_eq!(page.text().matches("<figure").count(), 1, "only the puzzle itself");
}

#[test]
fn a_board_of_the_puzzles_size_is_laid_on_it() {
    let hint = |board: &str| nonet(&["hint", SIX, "--entries", board], "");
    let last = hint(&format!(".{}", &SIX_SOLVED[1..]));
    assert!(last.text().starts_with("full-house: ") && last.text().contains("r1c1"));
    assert_eq!(
        (hint(SIX_SOLVED).status, hint(SIX_SOLVED).lines()[0]),
        (0, "The puzzle is solved.")
    );
    for (board, said) in [
        (&*format!("2{}", &SIX[1..]), "Mistake: The 2 in r1c1 is wrong."),
        (&SIX.replacen('5', "1", 1), "The entries have 1 in r1c5, where the puzzle gives 5."),
        (PUZZLE, "The entries are a 9x9 grid, but the puzzle is 6x6."),
    ] {
        let outcome = hint(board);
        assert_eq!((outcome.status, outcome.lines()[0]), (1, said));
    }
}

#[test]
fn a_puzzle_in_letters_is_explained_in_letters() {
    let letters = |cells: &str| -> String {
        cells.bytes().map(|it| char::from(if it == b'.' { it } else { it - b'1' + b'A' })).collect()
    };
    let (puzzle, wrong) = (letters(SIX), format!("2{}", &SIX[1..]));
    let path = nonet(&["explain", "--size", "6"], &puzzle);
    assert!(path.text().contains(&format!("Solution: {}", letters(SIX_SOLVED))));
    assert!(path.text().contains("=A (") && !path.text().contains("=1 ("));
    for board in [letters(&wrong), wrong] {
        let hint = nonet(&["hint", "--size", "6", "--entries", &board], &puzzle);
        assert_eq!(hint.lines()[0], "Mistake: The B in r1c1 is wrong.");
    }
}

#[test]
fn pictures_show_the_regions_and_pages_the_rules() {
    let picture = nonet(&["hint", "--pictures", JIGSAW], "");
    let walls = |line: &str| line.starts_with('r').then(|| line.matches('│').count());
    assert_eq!(picture.text().lines().filter_map(walls).collect::<Vec<_>>(), [3, 4, 4, 3]);

    let page = nonet(&["explain", "--format", "html", THERMO], "");
    let steps = answer(&["explain", THERMO])["steps"].as_array().unwrap().len();
    assert!(page.text().contains("<li>Digits rise along a thermometer, from its bulb.</li>"));
    assert!(page.text().contains("circle.thermometer {"));
    assert_eq!(page.text().matches(r#"<circle class="thermometer""#).count(), steps + 2);
}

#[test]
fn a_classic_option_is_refused_for_the_variant_alone() {
    let input = format!("{THERMO}\n{PUZZLE}\n");
    for args in [
        &["explain", "--scale", "se"][..],
        &["hint", "--technique", "unique-rectangle"],
        &["hint", "--exhaustive", "--technique", "hidden-single"],
    ] {
        let outcome = nonet(&[args, &["--format", "json"]].concat(), &input);
        let [variant, classic] = &objects(&outcome)[..] else { panic!("{args:?}") };
        assert!(variant["error"].as_str().unwrap().contains("for classic puzzles only"));
        assert_eq!((outcome.status, &classic["status"]), (1, &json!("unique")));
    }
}

#[test]
fn improper_and_slow_variants_say_why() {
    let (broken, slow) =
        (".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R1C2_4", example("beyond-reach.txt"));
    let unsolvable = format!("{THERMO}~R4C4_2");
    for command in ["hint", "explain", "rate"] {
        for (args, status) in [
            (&[".Shape~4x4.~R1C1_1"][..], "multiple"),
            (&[&unsolvable], "none"),
            (&[broken], "invalid"),
            (&[&slow, "--puzzle-timeout", "0.01"], "timeout"),
        ] {
            let outcome = nonet(&[&[command, "--format", "json"], args].concat(), "");
            assert_eq!((outcome.status, &objects(&outcome)[0]["status"]), (1, &json!(status)));
            assert_eq!(outcome.stderr.contains("cage"), status == "invalid", "{}", outcome.stderr);
        }
    }
}

#[test]
fn steps_that_are_stuck_say_so_in_every_format_and_fail() {
    // One of the hardest classic puzzles, with a cage that tells nothing new.
    const STUCK: &str = ".Cage~8~R1C1.~R1C1_8~R2C3_3~R2C4_6~R3C2_7~R3C5_9~R3C7_2~R4C2_5~R4C6_7\
        ~R5C5_4~R5C6_5~R5C7_7~R6C4_1~R6C8_3~R7C3_1~R7C8_6~R7C9_8~R8C3_8~R8C4_5~R8C8_1~R9C2_9~R9C7_4";
    for command in ["hint", "explain"] {
        for format in ["text", "json", "html"] {
            let outcome = nonet(&[command, "--format", format, STUCK], "");
            assert_eq!(outcome.status, 1, "{command} {format}");
            assert!(outcome.text().contains("Stuck: no technique"), "{command} {format}");
        }
        assert_eq!(answer(&[command, STUCK])["stuck"], true);
    }
    let rated = nonet(&["rate", STUCK], "");
    assert!(rated.status == 0 && rated.text().ends_with(" hardest=contradiction extreme\n"));
}

#[test]
fn a_variant_has_the_listed_grade_of_its_hardest_step_and_no_number() {
    let listed = nonet(&["techniques", "--variants"], "");
    let table: Vec<Vec<_>> =
        listed.lines().iter().map(|it| it.split_whitespace().collect()).collect();
    for puzzle in [SIX, &example("killer.txt")] {
        let (rated, path) = (answer(&["rate", puzzle]), answer(&["explain", puzzle]));
        let steps = path["steps"].as_array().unwrap();
        let is_used = |row: &&Vec<&str>| steps.iter().any(|step| step["technique"] == row[0]);
        let hardest = table.iter().rfind(is_used).unwrap();
        assert_eq!([&rated["hardest"], &rated["grade"]], [hardest[0], hardest[1]]);
        assert!(["er", "ep", "ed", "at_least"].iter().all(|key| rated[key].is_null()));
        let line = nonet(&["rate", puzzle], "");
        assert!(line.text().ends_with(&format!(" hardest={} {}\n", hardest[0], hardest[1])));
        assert_eq!(nonet(&["solve"], line.text()).text(), nonet(&["solve", puzzle], "").text());
    }
    assert!(!nonet(&["techniques"], "").text().contains("rule-of-45"));
}

#[test]
fn filters_choose_variants_by_grade_only_and_the_summary_counts_them() {
    let input = format!("{THERMO}\n{PUZZLE}\n");
    let passed = |args: &[&str]| {
        let outcome = nonet(&[&["rate"], args].concat(), &input);
        (outcome.status, outcome.text().trim_end().to_owned(), outcome.stderr)
    };
    assert_eq!(passed(&["--max", "easy"]), (0, THERMO.into(), String::new()));
    assert_eq!(passed(&["--min", "medium"]), (0, PUZZLE.into(), String::new()));
    let (status, text, said) = passed(&["--min", "easy", "--max", "9"]);
    assert!(
        status == 1 && text == PUZZLE && said.contains("<stdin>:1:1: a puzzle of another size")
    );

    let summary = nonet(&["rate", "--summary"], &input);
    let labels: Vec<_> =
        summary.lines().iter().filter_map(|it| it.split_whitespace().next()).collect();
    let hardest = answer(&["rate", THERMO]);
    assert_eq!(labels, ["2.6", hardest["hardest"].as_str().unwrap(), "easy", "medium", "total"]);
}
