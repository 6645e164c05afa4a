//! Whole outputs as they are today, so that no change to them goes unseen. After a deliberate one,
//! run these with `INSTA_UPDATE=always` and read the diff.

use insta::assert_snapshot;
use nonet::Grid;

use crate::support::nonet;

const EASY: &str =
    "4...3...226.4.5.38...2...1..7462..599.67.83.452..4987..8...2...19.3.4.873...8...1";
const EXPERT: &str =
    "12.....3....1..2....8.9...126.8..4..7...1...8..3..7.563...7.8....2..9....5.....69";
const FORCING: &str =
    ".25.7.1....91..6.......8....6.....41.91...36.85.....7....4.......8..54....7.3.91.";
const MEDIUM: &str =
    "5....37..8..5..9......9..1..2..8.4..9..6.4..7..4.5..3..1..7......6..5..3..79....2";
/// A player's board, part of the way through [`MEDIUM`].
const ENTRIES: &str =
    "5.9..37..8315.79....2.9.315.2..8.4..9..6.4..7..4.5..3..1..7.....96..5.73..79....2";
/// [`ENTRIES`] with a wrong 6 in r1c2.
const MISTAKE: &str =
    "569..37..8315.79....2.9.315.2..8.4..9..6.4..7..4.5..3..1..7.....96..5.73..79....2";
const LAST_CELLS: &str =
    "5491637.88315.79.6672498315725389461983614257164752839318276594296845173457931682";
const MARKS: &str = include_str!("../../../../examples/pencil-marks.txt");

/// Both streams and the status. The last line also keeps the blanks before it, which insta trims.
fn transcript(args: &[&str], input: &str) -> String {
    let outcome = nonet(args, input);
    format!("{}{}[exit status {}]\n", outcome.text(), outcome.stderr, outcome.status)
}

/// Transcripts of the command lines, each under its own.
fn session(lines: impl IntoIterator<Item = String>, input: &str) -> String {
    let run = |line: String| {
        let args: Vec<_> = line.split(' ').collect();
        format!("$ nonet {line}\n{}\n", transcript(&args, input))
    };
    lines.into_iter().map(run).collect()
}

/// A step to a line, for the sake of diffs.
fn folded(json: &str) -> String {
    json.replace(",{\"technique\"", ",\n{\"technique\"")
}

#[test]
fn grids_as_svg() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.svg");
    assert_eq!(nonet(&["print", MEDIUM, "-o", path.to_str().unwrap()], "").status, 0);
    assert_snapshot!("svg_givens", std::fs::read_to_string(path).unwrap());

    let [givens, entries] = [MEDIUM, ENTRIES].map(|line| line.parse::<Grid>().unwrap());
    assert_snapshot!("svg_entries", nonet::report::svg(&givens, Some(&entries)));
}

#[test]
fn hints_as_html() {
    let hint =
        |args: &[&str], input| transcript(&[&["hint", "--format", "html"], args].concat(), input);
    assert_snapshot!("html_hint_entries", hint(&["--entries", ENTRIES], MEDIUM));
    assert_snapshot!("html_hint_mistake", hint(&["--entries", MISTAKE], MEDIUM));
    assert_snapshot!("html_hint_marks", hint(&[], MARKS));
    assert_snapshot!("html_hint_place_only", hint(&["--level", "2"], MARKS));
    for technique in PATTERNS {
        let name = format!("html_hint_{}", technique.replace('-', "_"));
        assert_snapshot!(name, hint(&["--technique", technique], MARKS));
    }
}

/// Between them they draw covers, links, groups and branches.
const PATTERNS: [&str; 4] = ["x-wing", "aic", "als-xz", "forcing-chain"];

#[test]
fn explanation_as_html() {
    let args = ["explain", "--format", "html", "--entries", LAST_CELLS];
    assert_snapshot!("html_explanation", transcript(&args, MEDIUM));
}

#[test]
fn text_pictures() {
    let hints = PATTERNS.map(|technique| format!("hint --pictures --technique {technique}"));
    assert_snapshot!("pictures_hints", session(hints, MARKS));
    assert_snapshot!("pictures_explanation", transcript(&["explain", "--pictures"], EXPERT));
}

#[test]
fn hints_as_text_and_json() {
    let in_both =
        |options: String| ["text", "json"].map(|form| format!("hint --format {form} {options}"));
    let levels = || (1..=3).map(|level| format!("--level {level}"));
    assert_snapshot!("hints_marks", session(levels().flat_map(in_both), MARKS));
    let boards = [ENTRIES, MISTAKE].map(|board| format!("--entries {board}"));
    assert_snapshot!("hints_entries", session(boards.into_iter().flat_map(in_both), MEDIUM));
}

#[test]
fn whole_explanations() {
    for (name, puzzle) in [("easy", EASY), ("expert", EXPERT), ("forcing", FORCING)] {
        assert_snapshot!(format!("text_{name}"), transcript(&["explain"], puzzle));
        let json = transcript(&["explain", "--format", "json"], puzzle);
        assert_snapshot!(format!("json_{name}"), folded(&json));
    }
    assert_snapshot!("text_rated", transcript(&["explain", "--scale", "se"], EXPERT));
}

#[test]
fn every_form() {
    let forms = ["line", "grid", "csv", "json", "sdk", "ss", "pencil", "opensudoku"];
    let lines = || forms.map(|form| format!("convert --format {form}"));
    assert_snapshot!("forms_puzzles", session(lines(), &format!("{EASY}\n{EXPERT}\n")));
    assert_snapshot!("forms_marks", session(lines(), MARKS));
}

#[test]
fn seeded_puzzles() {
    let requests = [
        "--symmetry rotate",
        "--symmetry none --minimal",
        "--symmetry rotate4 --skip 5",
        "--symmetry mirror --grade easy",
        "--symmetry diagonal --clues 28-30",
        "--grade hard",
        "--rating 4.2-7.0",
        "--needs xy-wing",
    ];
    let with_seeds = |request| {
        [1, 2024].map(|seed| format!("generate -n 2 --format csv --seed {seed} {request}"))
    };
    assert_snapshot!("seeds_generate", session(requests.into_iter().flat_map(with_seeds), ""));
    let lines = ["shuffle --seed 1", "minimize"].map(String::from);
    assert_snapshot!("seeds_transform", session(lines, EASY));
}
