//! `rate`, and `explain --scale se`

use serde_json::{Value, json};

use crate::support::{PUZZLE as MEDIUM, SOLUTION, clashing, nonet, two_solutions, unsolvable};

/// Arto Inkala's puzzle of 2012, which needs nested chains.
const EXTREME: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Over before any search for a forcing chain starts.
const INSTANT: &str = "1e-9";

/// Two last cells of a house.
fn easy() -> String {
    format!("..{}", &SOLUTION[2..])
}

fn lines(puzzles: &[&str]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

fn mixed() -> String {
    lines(&[MEDIUM, &easy(), &unsolvable(), &two_solutions(), &clashing(), MEDIUM])
}

#[test]
fn each_record_gets_a_rating_or_the_reason_for_none() {
    let outcome = nonet(&["rate"], mixed());
    let expected = [
        format!("{MEDIUM} ED=2.6/1.2/1.2 medium"),
        format!("{} ED=1.0/1.0/1.0 easy", easy()),
        format!("{} none", unsolvable()),
        format!("{} multiple", two_solutions()),
        "invalid".to_owned(),
    ];
    assert_eq!(
        (&outcome.lines()[..5], outcome.status),
        (&expected.each_ref().map(|it| &**it)[..], 1)
    );
    assert!(outcome.stderr.starts_with("<stdin>:5:4: 5 appears twice"));
    assert_eq!(nonet(&["rate", MEDIUM], "").status, 0);
}

#[test]
fn csv_and_json_count_the_steps() {
    let csv = nonet(&["rate", "--format", "csv"], easy());
    let header = "puzzle,status,er,ep,ed,grade,hardest,steps,techniques,at_least,error,name";
    let row = format!("{},unique,1.0,1.0,1.0,easy,full-house,2,full-house=2,,,", easy());
    assert_eq!(csv.lines(), [header, &row]);

    let parse =
        |args: &[&str]| serde_json::from_slice::<Value>(&nonet(args, MEDIUM).stdout).unwrap();
    let rated = parse(&["rate", "--format", "json"]);
    assert_eq!((&rated["er"], &rated["hardest"]), (&json!(2.6), &json!("pointing")));
    let path = parse(&["explain", "--scale", "se", "--format", "json"]);
    let steps = path["steps"].as_array().unwrap();
    assert_eq!(rated["steps"], steps.len());
    for (technique, count) in rated["techniques"].as_object().unwrap() {
        assert_eq!(*count, steps.iter().filter(|step| step["technique"] == **technique).count());
    }
    for key in ["er", "ep", "ed", "grade"] {
        assert_eq!(rated[key], path[key]);
    }
}

#[test]
fn an_explanation_on_the_scale_ends_with_the_rating() {
    let text = nonet(&["explain", "--scale", "se"], MEDIUM);
    assert!(text.text().ends_with(&format!("{SOLUTION}\nRating: ED=2.6/1.2/1.2 medium\n\n")));
    let html = nonet(&["explain", "--scale", "se", "--format", "html"], MEDIUM);
    assert!(html.text().contains("Rating: ED=2.6/1.2/1.2 medium"));
    assert!(!nonet(&["explain"], MEDIUM).text().contains("Rating"));
}

#[test]
fn bounds_are_inclusive_and_a_grade_is_its_whole_range() {
    let easy = easy();
    for (bounds, passing) in [
        ("--max 2.6", &[&easy, MEDIUM][..]),
        ("--max 2.5", &[&easy]),
        ("--min 2.6 --max 2.6", &[MEDIUM]),
        ("--min medium --max Medium", &[MEDIUM]),
        ("--min 2.7 --max hard", &[]),
    ] {
        let args: Vec<_> = ["rate"].into_iter().chain(bounds.split(' ')).collect();
        let outcome = nonet(&args, lines(&[&easy, EXTREME, MEDIUM]));
        assert_eq!((outcome.text(), outcome.status), (&*lines(passing), 0), "{bounds}");
    }
}

#[test]
fn senseless_options_are_refused() {
    for (options, cause) in [
        (&["--min", "hard", "--max", "2.8"][..], "is above --max"),
        (&["--min", "tough"], "or easy, medium"),
        (&["--max", "7.25"], "such as 7.2"),
        (&["--puzzle-timeout", "0"], "above 0"),
        (&["--puzzle-timeout", "nan"], "above 0"),
        (&["--summary", "--format", "csv"], "cannot be used with"),
    ] {
        let outcome = nonet(&[&["rate"], options].concat(), MEDIUM);
        assert_eq!((outcome.text(), outcome.status), ("", 2));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn a_filter_passes_no_bad_record_and_says_so() {
    let outcome = nonet(&["rate", "--min", "medium"], mixed());
    assert_eq!((outcome.lines(), outcome.status), (vec![MEDIUM; 2], 1));
    assert!(outcome.stderr.contains(":5:4: ") && outcome.stderr.contains("left out 2 puzzles"));
    let rated = nonet(&["rate", "--min", "medium", "--format", "line"], mixed());
    assert_eq!(rated.lines(), [&format!("{MEDIUM} ED=2.6/1.2/1.2 medium"); 2]);
}

fn ruled(puzzle: &str) -> String {
    let rule = "+---+---+---+\n";
    let row = |row: usize| {
        let [left, middle, right] = [0, 3, 6].map(|at| &puzzle[9 * row + at..][..3]);
        format!("|{left}|{middle}|{right}|\n{}", if row % 3 == 2 { rule } else { "" })
    };
    rule.to_owned() + &(0..9).map(row).collect::<String>()
}

#[test]
fn a_filtered_file_is_the_file_without_the_other_records() {
    type Record = fn(usize, &str) -> String;
    let xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>nonet</name>\n";
    let forms: [(&str, Record, &str, &str); 8] = [
        ("", |id, it| format!("no{id}  {} # note\n", it.replace('.', "0")), "", ""),
        ("puzzle\n", |_, it| format!("{it}\n"), "", ""),
        ("id;\"quiz\";note\n", |id, it| format!("{id};{it};\"two\nlines\"\n"), "", ""),
        ("", |id, it| format!("Grid {id}\n{}", ruled(it)), "\n", ""),
        ("", |id, it| format!("{{\"id\": {id}, \"game\": {{\"puzzle\": \"{it}\"}}}}\n"), "", ""),
        ("[", |id, it| format!("\n  {{\"id\": {id}, \"puzzle\": \"{it}\"}}"), ",", "\n]\n"),
        ("[", |_, it| format!("\n  \"{it}\""), ",", "\n]\n"),
        (xml, |id, it| format!("  <game data=\"{it}\" id='{id}' />\n"), "", "</opensudoku>\n"),
    ];
    let easy = easy();
    for (header, record, joint, footer) in forms {
        let file = |with_easy: bool, line_end: &str| {
            let ids = (0..60).filter(|id| with_easy || id % 3 == 1);
            let records = ids.map(|id| record(id, if id % 3 == 1 { MEDIUM } else { &easy }));
            let records = records.collect::<Vec<_>>().join(joint);
            format!("{header}{records}{footer}").replace('\n', line_end)
        };
        for (threads, line_end) in [("1", "\n"), ("3", "\r\n")] {
            let outcome =
                nonet(&["rate", "--min", "2", "--threads", threads], file(true, line_end));
            assert_eq!((outcome.text(), outcome.status), (&*file(false, line_end), 0));
        }
    }
}

#[test]
fn a_filtered_document_is_valid_and_keeps_its_names() {
    let keyed = format!(r#"{{"first": "{MEDIUM}", "second": "{}", "third": "{MEDIUM}"}}"#, easy());
    let parse = |text: &[u8]| serde_json::from_slice::<Value>(text).unwrap();
    let passed = nonet(&["rate", "--min", "2"], &keyed).stdout;
    assert_eq!(parse(&passed), json!([{"first": MEDIUM}, {"third": MEDIUM}]));
    assert!(nonet(&["convert", "--format", "csv"], passed).text().ends_with(",third\n"));
    assert_eq!(parse(&nonet(&["rate", "--min", "9"], &keyed).stdout), json!([]));

    let xml = format!("<opensudoku><folder><game data='{MEDIUM}'></game></folder></opensudoku>");
    let passed = nonet(&["rate", "--min", "2"], xml);
    let whole =
        format!("<opensudoku><folder>  <game data='{MEDIUM}'></game>\n</folder></opensudoku>\n");
    assert_eq!(passed.text(), whole);
}

#[test]
fn the_summary_counts_every_record_on_any_number_of_threads() {
    let summary = |options: &[&str]| {
        nonet(&[&["rate", "--summary"], options].concat(), mixed().repeat(50)).text().to_owned()
    };
    let (half, whole) = ("#".repeat(20), "#".repeat(40));
    let expected = format!(
        " 1.0 easy      50   16.7%  {half}\n 2.6 medium   100   33.3%  {whole}\n\n\
         easy           50   16.7%  {half}\nmedium        100   33.3%  {whole}\n\
         none           50   16.7%  {half}\nmultiple       50   16.7%  {half}\n\
         invalid        50   16.7%  {half}\n\ntotal         300\n"
    );
    assert_eq!(summary(&["--threads", "1"]), expected);
    assert_eq!(summary(&["--threads", "5"]), expected);
    assert!(
        summary(&["--max", "easy"]).ends_with(&format!("100.0%  {whole}\n\ntotal         50\n"))
    );
    assert_eq!(summary(&["--min", "9"]), "total         0\n");
}

#[test]
fn a_timeout_gives_a_bound_that_a_filter_trusts_only_so_far() {
    let rate = |options: &[&str]| {
        nonet(&[&["rate", "--puzzle-timeout", INSTANT], options].concat(), EXTREME)
    };
    assert_eq!(rate(&[]).lines(), [format!("{EXTREME} ED>=7.5 timeout")]);
    let json: Value = serde_json::from_slice(&rate(&["--format", "json"]).stdout).unwrap();
    assert_eq!((&json["er"], &json["at_least"]), (&Value::Null, &json!(7.5)));
    assert_eq!(rate(&["--min", "hard", "--max", "extreme"]).lines(), [EXTREME]);
    for unsure in [["--min", "9"], ["--max", "9"]] {
        let outcome = rate(&unsure);
        assert_eq!((outcome.text(), outcome.status), ("", 1));
        assert!(outcome.stderr.contains("1 puzzle that timed out"));
    }
}
