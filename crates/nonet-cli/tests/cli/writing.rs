//! Users' text in CSV and JSON, and the XML that apps import.

use serde_json::{Value, json};

use crate::support::{PUZZLE, nonet};

/// What `--keep` makes of each text in CSV.
fn kept(texts: &[&str]) -> Vec<String> {
    let line = |text| format!("{}\n", json!({"puzzle": PUZZLE, "x": text}));
    let outcome = nonet(
        &["convert", "--keep", "--format", "csv"],
        texts.iter().map(line).collect::<String>(),
    );
    let mut reader = csv::Reader::from_reader(&outcome.stdout[..]);
    let column = reader.headers().unwrap().iter().position(|name| name == "x").unwrap();
    reader.records().map(|row| row.unwrap()[column].to_owned()).collect()
}

#[test]
fn what_cannot_be_a_formula_is_kept_as_it_is() {
    let dashed = PUZZLE.replace(['.', '4'], "-");
    let numbers =
        ["-5", "+1.5", "-0.25", "-.5", "-5.", "-1e-5", "+1.2E+10", "-0,25", "-5%", "-inf"];
    let amounts = ["-1,234.50", "-1 234,5 €", "-1'000", "-$5", "-3 dB", "-12.5°", "+44 20 7946"];
    let signs = ["-", "+", "--", "=", "@", "+/-", "=>", &dashed];
    let texts = [&numbers[..], &amounts, &signs].concat();
    assert_eq!(kept(&texts), texts);
}

#[test]
fn formulas_are_made_inert() {
    let padded = format!("{:-<79}A1", "");
    let sums = ["=1", "=-5", "+1+1", "-2+3", "-1-1", "-1/2", "-1e-5-1", "-5%*2", "=\"\"", "@1"];
    let references = ["-A1", "-E5", "-$A$1", "-1e-A1", "-1:1", "-inf+A1", "- note", &padded];
    let calls = ["@SUM(A1)", "+SUM(1,2)", "-2+3+cmd|' /C calc'!A0", "-1 cmd|x!A0", "-5;=1+1"];
    let texts = [&sums[..], &references, &calls].concat();
    assert_eq!(kept(&texts), texts.iter().map(|text| format!("'{text}")).collect::<Vec<_>>());
}

#[test]
fn json_escapes_what_a_terminal_obeys_and_loses_nothing() {
    let text = "a\u{1b}\u{7f}\u{9b}é\u{202e}\u{2066}\u{2028}\"\\😀z";
    let input = json!({"puzzle": PUZZLE, text: text}).to_string();
    let outcome = nonet(&["convert", "--keep", "--format", "json"], input);
    let escaped = r#""a\u001b\u007f\u009bé\u202e\u2066\u2028\"\\😀z""#;
    assert!(outcome.text().contains(&format!("{escaped}:{escaped}")), "{}", outcome.text());
    assert_eq!(serde_json::from_str::<Value>(outcome.text()).unwrap()[text], text);
}

#[test]
fn opensudoku_has_a_name_and_then_games_of_81_digits() {
    let converted = nonet(&["convert", "--format", "opensudoku"], PUZZLE);
    let generated = nonet(&["generate", "--seed", "1", "--format", "opensudoku"], "");
    let filtered = nonet(&["dedupe"], &converted.stdout);
    for outcome in [converted, generated, filtered] {
        let (before, after) = outcome.text().split_once("<game data=\"").unwrap();
        assert_eq!(before.matches("<name>nonet</name>").count(), 1);
        assert_eq!(after.find(|it: char| !it.is_ascii_digit()), Some(81));
    }
}
