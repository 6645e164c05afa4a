//! Pictures as input. Turned, coloured and doubtful ones are tested in `python/tests`.

use std::fs;
use std::sync::LazyLock;

use nonet::view::Drawing;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, PUZZLE, SOLUTION, command, feed, nonet};

static PAGE: LazyLock<Vec<u8>> = LazyLock::new(|| png(PUZZLE));

fn png(givens: &str) -> Vec<u8> {
    nonet_pdf::png(&Drawing::of_grid(&givens.parse().unwrap(), None))
}

/// It holds `page.png`.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("page.png"), &*PAGE).unwrap();
    folder
}

fn within(folder: &TempDir, line: &str) -> Outcome {
    let mut command = command(&line.split(' ').collect::<Vec<_>>());
    feed(command.current_dir(folder.path()), "")
}

#[test]
fn commands_answer_a_picture_as_they_do_its_text() {
    let folder = folder();
    fs::write(folder.path().join("page.txt"), PUZZLE).unwrap();
    for line in [
        "hint page.EXT",
        "rate --from csv page.EXT",
        "count --rules x page.EXT",
        "hint --exhaustive --technique hidden-single page.txt --entries page.EXT",
        "generate --seed 1 -n 0 --near page.EXT",
    ] {
        let [text, picture] = ["txt", "png"].map(|it| within(&folder, &line.replace("EXT", it)));
        assert_eq!((picture.status, picture.text()), (0, text.text()), "{line}");
        assert_eq!(picture.stderr, text.stderr, "{line}");
    }
}

#[test]
fn json_has_all_three_members_and_is_what_a_filter_writes() {
    let converted = nonet(&["convert", "--format", "json"], &*PAGE);
    let json: Value = serde_json::from_str(converted.text()).unwrap();
    assert_eq!(json, json!({"puzzle": PUZZLE, "entries": ".".repeat(81), "doubtful": []}));
    assert_eq!(nonet(&["solve"], &converted.stdout).lines(), [SOLUTION]);

    let folder = folder();
    assert_eq!(within(&folder, "dedupe page.png page.png").text(), converted.text());
    let pairs = within(&folder, &format!("dedupe --matches {PUZZLE} page.png"));
    assert_eq!(pairs.lines(), ["page.png\t<argument>:1"]);
}

#[test]
fn a_bad_picture_gets_one_line_and_the_others_come_out() {
    let folder = folder();
    fs::write(folder.path().join("cut.png"), &PAGE[..PAGE.len() / 2]).unwrap();
    fs::write(folder.path().join("a.heic"), b"\0\0\0\x18ftypheix\0\0\0\0mif1heix").unwrap();
    let outcome = within(&folder, &format!("solve cut.png page.png a.heic {PUZZLE}"));
    assert_eq!((outcome.status, outcome.lines()), (1, vec![SOLUTION; 2]));
    let [cut, heic] = outcome.stderr.lines().collect::<Vec<_>>()[..] else {
        panic!("{}", outcome.stderr)
    };
    assert!(cut.starts_with("nonet: cut.png: ") && cut.contains("damaged"), "{cut}");
    assert!(heic.starts_with("nonet: a.heic: ") && heic.contains("HEIC"), "{heic}");
}

#[test]
fn givens_without_one_solution_put_the_reading_in_doubt() {
    let folder = folder();
    fs::write(folder.path().join("page.txt"), PUZZLE).unwrap();
    // One wrong given would be taken for an entry. These clash with nothing.
    let (wrong, short) = (format!("469{}3.9", &PUZZLE[3..78]), format!(".{}", &PUZZLE[1..]));
    for (givens, outcome) in [(wrong, "no solution"), (short, "several solutions")] {
        fs::write(folder.path().join("odd.png"), png(&givens)).unwrap();
        let hint = within(&folder, "hint odd.png");
        let warning = format!("odd.png: warning: the givens as read have {outcome}, so ");
        assert!(hint.status == 1 && hint.stderr.contains(&warning), "{}", hint.stderr);
        let solved = within(&folder, "solve odd.png");
        assert!(solved.stderr.starts_with(&hint.stderr) && !solved.stderr.contains("mistake"));
    }
    for line in ["convert odd.png", "count --rules x odd.png", "hint page.txt --entries odd.png"] {
        assert!(!within(&folder, line).stderr.contains("as read"), "{line}");
    }
}

#[test]
fn verify_takes_the_grid_as_it_is_filled_in() {
    assert_eq!(nonet(&["verify"], &*PAGE).lines(), ["wrong blanks"]);
    assert_eq!(nonet(&["verify"], png(SOLUTION)).lines(), ["correct"]);
}

#[test]
fn a_picture_is_never_replaced_by_its_answer() {
    let folder = folder();
    for line in ["solve page.png -o page.png", "print page.png -o page.png"] {
        let outcome = within(&folder, line);
        assert!(outcome.status == 2 && outcome.stderr.contains("a picture"), "{}", outcome.stderr);
        assert_eq!(fs::read(folder.path().join("page.png")).unwrap(), *PAGE);
    }
}

#[test]
fn the_courses_filter_echoes_a_picture_as_lines() {
    let outcome = nonet(&["batch"], &*PAGE);
    assert!(outcome.status == 0 && outcome.stdout.starts_with(b"\x89PNG\nError\n"));
}
