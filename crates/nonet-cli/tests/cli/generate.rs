//! `nonet generate`

use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::support::{Outcome, command, feed, finish, nonet, without_hanging};

/// 32 clues with no symmetry.
fn drawing(clue: char, blank: char) -> String {
    (0..81).map(|cell| if cell * 50 % 81 < 32 { clue } else { blank }).collect()
}

fn run(options: &str, input: &str) -> Outcome {
    let args: Vec<_> = ["generate"].into_iter().chain(options.split_whitespace()).collect();
    nonet(&args, input)
}

fn generate(options: &str) -> String {
    let outcome = run(&format!("--seed 1 {options}"), "");
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""), "{options}");
    outcome.text().to_owned()
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What another command says of each puzzle.
fn judged(command: &str, puzzles: &str) -> Vec<Value> {
    let outcome = nonet(&[command, "--format", "json"], puzzles);
    assert_eq!(outcome.status, 0);
    objects(outcome.text())
}

#[test]
fn by_default_it_prints_one_line_and_reports_the_seed() {
    let drawn = run("", "");
    assert_eq!((drawn.status, drawn.text().len()), (0, 82));
    assert_eq!(judged("check", drawn.text())[0]["status"], "unique");
    let seed = drawn.stderr.split_whitespace().last().unwrap();
    assert_eq!(run(&format!("--seed {seed}"), "").text(), drawn.text());
    assert_ne!(run("", "").text(), drawn.text());
}

#[test]
fn threads_and_skipping_change_no_puzzle() {
    let all = generate("-n 700 --threads 1");
    assert_eq!(all.lines().count(), 700);
    assert_eq!(generate("-n 700 --threads 5"), all);
    assert_eq!(generate("-n 20 --skip 680"), all[680 * 82..]);
    let last = generate(&format!("--format json --skip {}", u64::MAX - 1));
    assert_eq!(objects(&last)[0]["number"], u64::MAX - 1);
}

#[test]
fn rate_agrees_with_the_request_and_the_columns() {
    for (options, ratings) in [
        ("--grade hard", 3.0..=4.4),
        ("--rating 4.2-5.0", 4.2..=5.0),
        ("--rating 2.6", 2.6..=2.6),
        ("--rating 7-", 7.0..=20.0),
        ("--rating -1.5", 0.0..=1.5),
    ] {
        let text = generate(&format!("-n 4 --skip 10 --format json {options}"));
        let rated = judged("rate", &text);
        assert_eq!(rated.len(), 4);
        for ((number, ours), rated) in (10..).zip(objects(&text)).zip(rated) {
            assert!(ratings.contains(&rated["er"].as_f64().unwrap()), "{options} {rated}");
            assert_eq!((&ours["rating"], &ours["grade"]), (&rated["er"], &rated["grade"]));
            assert_eq!(ours["clues"], ours["puzzle"].as_str().unwrap().replace('.', "").len());
            assert_eq!(ours["number"], number);
        }
    }
}

#[test]
fn check_and_explain_agree_with_the_request() {
    for (options, key, expected) in [
        ("", "symmetry", Value::from("rotate")),
        ("--symmetry rotate4", "symmetry", "rotate4".into()),
        ("--symmetry mirror", "symmetry", "mirror".into()),
        ("--symmetry diagonal", "symmetry", "diagonal".into()),
        ("--symmetry none", "symmetry", "none".into()),
        ("--minimal", "minimal", true.into()),
        ("--clues 33", "clues", 33.into()),
        ("--clues 34-36 --symmetry rotate4", "clues", 36.into()),
    ] {
        let checked = judged("check", &generate(&format!("-n 5 {options}")));
        assert_eq!(checked.len(), 5, "{options}");
        assert!(checked.iter().all(|it| it[key] == expected), "{options} {checked:?}");
    }
    let explained = nonet(&["explain", "--format", "json"], generate("--needs x-wing"));
    assert!(explained.text().contains("\"x-wing\""));
}

#[test]
fn every_format_reads_back() {
    let lines = generate("-n 30");
    for format in ["grid", "sdk", "ss", "pencil", "opensudoku"] {
        let text = generate(&format!("-n 30 --format {format}"));
        assert_eq!(text, nonet(&["convert", "--format", format], &lines).text(), "{format}");
    }
    for format in ["csv", "json"] {
        let text = generate(&format!("-n 30 --format {format}"));
        assert_eq!(nonet(&["convert"], text).text(), lines, "{format}");
    }
    assert_eq!(generate("-n 0 --format csv"), "puzzle,number,clues,rating,grade\n");
}

#[test]
fn a_pattern_may_be_drawn_in_many_ways_or_be_a_puzzle() {
    let expected = run("--seed 1 --pattern -", &drawing('x', '.')).text().to_owned();
    assert_eq!(expected.trim().replace(|c| c != '.', "x"), drawing('x', '.'));
    let mut texts = vec![drawing('#', '-'), drawing('*', '0'), drawing('X', '_')];
    texts.push(expected.replace('.', "x"));
    for format in ["grid", "sdk", "ss", "json", "opensudoku"] {
        texts.push(nonet(&["convert", "--format", format], &expected).text().to_owned());
    }
    let redrawn = |text: &str, clue| text.replace(|c: char| c.is_ascii_digit(), clue);
    for format in ["grid", "sdk", "ss"] {
        let ruled = nonet(&["convert", "--format", format], &expected).text().to_owned();
        texts.push(format!("\u{feff}# design 2\n{}", redrawn(&ruled, "#")).replace('\n', "\r\n"));
        texts.push(redrawn(&ruled, "*").replace('.', "-"));
        texts.push(redrawn(&ruled, "x").replace('+', "|"));
        texts.push(redrawn(&ruled, "x").replace('\n', "\r").replace(' ', ";"));
    }
    let units: Vec<_> = format!("\u{feff}{}\r\n", drawing('x', '.')).encode_utf16().collect();
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| units.iter().copied().flat_map(bytes).collect::<Vec<_>>());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pattern.txt");
    for bytes in texts.into_iter().map(String::into_bytes).chain(utf16) {
        fs::write(&path, &bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let outcome = nonet(&["generate", "--seed", "1", "--pattern", path.to_str().unwrap()], "");
        assert_eq!((outcome.text(), &*outcome.stderr), (&*expected, ""), "{text}");
    }
}

#[test]
fn a_faulty_pattern_is_told_its_line_and_cause() {
    let row = "x..x..x..\n";
    for (text, cause) in [
        (format!("{row}x..q..x..\n"), "<stdin>:2:4: 'q' is neither"),
        (format!("{row}{row}x..x..x.\n"), "<stdin>:3: expected a row of 9 marks"),
        (row.repeat(8), "<stdin>:8: expected 81 marks, found 72"),
        (row.repeat(10), "<stdin>:10: the pattern goes on"),
        (String::new(), "<stdin>:1: expected 81 marks, found 0"),
        (format!("{:.<80}\n", "123"), "<stdin>:1:81: expected 81 cells, found 80"),
    ] {
        let outcome = run("--pattern -", &text);
        assert_eq!((outcome.status, outcome.text()), (2, ""), "{text}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn impossible_and_malformed_requests_have_status_2() {
    for (options, cause) in [
        ("--clues 16 --format csv", "17"),
        ("--grade easy --rating 5-", "easy"),
        ("--clues 30-24", "lower first"),
        ("--clues 82", "81"),
        ("--rating -", "4.2-5.0"),
        ("--rating 4.25", "4.2-5.0"),
        ("--needs luck", "nonet techniques"),
        ("--timeout 0", "seconds"),
        ("--pattern - --symmetry rotate", "--symmetry"),
        ("--pattern no-such-file", "no-such-file"),
        ("--skip 18446744073709551615 -n 2", "--skip"),
    ] {
        let outcome = run(options, "");
        assert_eq!((outcome.status, outcome.text()), (2, ""), "{options}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert!(!outcome.stderr.contains("using --seed"), "{options}");
    }
}

#[test]
fn a_timeout_keeps_what_was_found_and_else_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("found.xml");
    let to_file = |options: &str| {
        fs::write(&path, "old").unwrap();
        let options = format!("generate --seed 1 --threads 1 --format opensudoku {options} -o");
        let args: Vec<_> = options.split(' ').chain(path.to_str()).collect();
        let child = command(&args).spawn().unwrap();
        let outcome = without_hanging(|| finish(child));
        assert_eq!(outcome.status, 1);
        (outcome.stderr, fs::read_to_string(&path).unwrap())
    };
    // However slow the machine, some timeout is long enough for the first puzzle.
    let (message, text) = (-4..8)
        .map(|power| to_file(&format!("-n 1000000000000 --timeout {}", 2_f64.powi(power))))
        .find(|(_, text)| text != "old")
        .expect("no timeout kept a puzzle");
    let found = text.matches("<game ").count();
    assert_eq!(message, format!("nonet: timed out with {found} of 1000000000000 puzzles\n"));
    assert!(text.ends_with("</opensudoku>\n"));
    assert!(nonet(&["convert"], text).text().starts_with(&generate("")));
    let nothing = to_file("--clues 17 --symmetry none --rating 11- --timeout 0.2");
    assert_eq!(nothing, ("nonet: timed out with 0 of 1 puzzle\n".to_owned(), "old".to_owned()));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["generate", "--seed", "1", "-n", "1000000000000"]).spawn().unwrap();
    let (first, outcome) = without_hanging(move || {
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        (first.unwrap().unwrap(), finish(child))
    });
    assert_eq!(first + "\n", generate(""));
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
}

#[test]
fn a_variant_has_its_grade_on_any_number_of_threads() {
    let options = "--size 6 --rules killer,x --grade medium";
    let all = generate(&format!("-n 8 --threads 1 {options}"));
    assert_eq!(generate(&format!("-n 8 --threads 3 {options}")), all);
    let later = generate(&format!("-n 3 --skip 5 {options}"));
    assert!(later.lines().count() == 3 && all.ends_with(&later));
    let grades: Vec<_> = judged("rate", &all).iter().map(|it| it["grade"].clone()).collect();
    assert_eq!(grades, ["medium"; 8]);
}

#[test]
fn medium_six_by_sixes_are_the_same_on_every_backend() {
    let args = ["generate", "--seed", "1", "-n", "200", "--size", "6", "--grade", "medium"];
    let usual = nonet(&args, "");
    assert!(judged("rate", usual.text()).iter().all(|it| it["grade"] == "medium"));
    for backend in nonet::Backend::available() {
        let outcome = feed(command(&args).env("NONET_BACKEND", backend.to_string()), "");
        assert_eq!((outcome.lines().len(), outcome.text()), (200, usual.text()), "{backend}");
    }
}

#[test]
fn impossible_variants_are_refused() {
    for (options, cause) in [
        ("--size 7", "not 7"),
        ("--rules renban", "unknown rule \"renban\""),
        ("--size 6 --rules windoku", "windoku needs"),
        ("--size 4 --rules anti-king", "no 4x4 grid is anti-king"),
        ("--size 4 --grade hard", "no hard 4x4 puzzle"),
        ("--rules windoku,non-consecutive", "too rare"),
        ("--rules x --minimal", "--minimal is only for classic"),
        ("--size 6 --format sdk", "only classic"),
    ] {
        let outcome = run(options, "");
        assert_eq!((outcome.status, outcome.text()), (2, ""), "{options}");
        assert!(outcome.stderr.contains(cause), "{options}: {}", outcome.stderr);
    }
}
