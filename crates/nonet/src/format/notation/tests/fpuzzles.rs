use super::{assert_refused, reading, refusal, rules, sudoku};
use crate::Sudoku;
use crate::format::notation::{lz, recognises, write_link};
use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule, Side};

/// A 4×4 puzzle with this first row, and these keys.
fn json(row: &str, keys: &str) -> String {
    let rest = ",[{},{},{},{}]".repeat(3);
    format!(
        r#"{{"size":4,"grid":[[{row}]{rest}]{}{keys}}}"#,
        if keys.is_empty() { "" } else { "," }
    )
}

fn with(keys: &str) -> String {
    json("{},{},{},{}", keys)
}

#[test]
fn only_the_setters_digits_and_marks_count() {
    let row = r#"{"value":1,"given":true},{"value":2,"centerPencilMarks":[3],"highlight":"red"},
        {"givenPencilMarks":[2,4]},{"givenPencilMarks":null,"parity":"Odd"}"#;
    let read = reading(&json(row, ""));
    assert_eq!(read.sudoku.digits()[..4], [1, 0, 0, 0]);
    assert_eq!(read.sudoku.marks.unwrap()[..4], [0b1111, 0b1111, 0b1010, 0b1111]);
    assert_eq!(read.sudoku.rules.extra(), [Rule::Odd(3)]);
    assert!(read.warnings.is_empty());
}

#[test]
fn clues_have_their_defaults_and_blank_ones_add_nothing() {
    let keys = r#""diagonal\u002B":true,"antiking":false,"negative":["xv"],"unheardof":[],
        "killercage":[{"cells":["R1C1","R1C2"],"value":3},{"cells":["R2C1"],"value":""}],
        "difference":[{"cells":["R1C1","R1C2"]}],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}],
        "xv":[{"cells":["R1C1","R1C2"]},{"cells":["R3C1","R4C1"],"value":"V"}],
        "sandwichsum":[{"cell":"R0C1"},{"cell":"R2C5","value":"0"}],
        "littlekillersum":[{"cell":"R0C3","direction":"DL","value":"4"}],
        "whispers":[{"lines":[["R1C1","R2C2"],["R4C4"]]}],"boxindexer":[{"cells":["R4C4"]}]"#;
    let expected = [
        Rule::RisingDiagonal,
        Rule::NegativeXv,
        Rule::Cage { cells: vec![0, 1], sum: Some(3) },
        Rule::Cage { cells: vec![4], sum: None },
        Rule::Difference([0, 1], 1),
        Rule::Ratio([0, 1], 3),
        Rule::Xv([8, 12], 5),
        Rule::Outside { kind: OutsideKind::Sandwich, side: Side::Right, index: 1, value: 0 },
        Rule::LittleKiller { cells: vec![1, 4], step: (1, -1), sum: 4 },
        Rule::Line(LineKind::Whispers(2), vec![0, 5]),
        Rule::Indexer(Axis::Box, 15),
    ];
    assert_eq!(rules(&with(keys)), expected);
}

#[test]
fn all_unknown_kinds_are_named_at_once() {
    let keys = r#""antiqueen":true,"chess\u001b":[{}],"negative":["sum"]"#;
    assert_eq!(
        refusal(&json(r#"{"lamp":1},{"lamp":2},{},{}"#, keys)).message,
        r"unsupported rules: antiqueen, chess\u{1b}, negative sum, lamp of a cell"
    );
}

#[test]
fn what_does_not_fit_is_refused() {
    for (keys, part) in [
        (r#""killercage":[{"cells":["R1C1","R5C1"]}]"#, "killercage: R5C1 is off the grid"),
        (r#""killercage":[{"cells":["R1C1"],"value":"<3"}]"#, r#"found "<3""#),
        (r#""thermometer":[{"cells":["R1C1","R1C2"]}]"#, r#"expected "lines""#),
        (r#""modularline":[{"lines":[["R1C1","R1C2"]],"value":"2"}]"#, "value is not supported"),
        (r#""arrow":[{"cells":["R1C1"],"lines":[["R1C2","R1C3"]]}]"#, "start in its bulb"),
        (r#""ratio":[{"cells":["R1C1"]}]"#, "two cells"),
        (r#""xsum":[{"cell":"R0C0","value":3}]"#, "not beside a row"),
        (r#""odd":[{"cell":"A1"}]"#, "such as R1C1"),
        (r#""killercage":[{"cells":["R1C1"],"value":"product: 12"}]"#, "a whole number"),
        (r#""killercage":[{"cells":["R1C1","R2C3"],"unique":false}]"#, "unique"),
        (r#""renban":[{"lines":[["R1C1","R1C2"]],"step":2}]"#, "unknown field `step`"),
        (r#""odd":7"#, "bad f-puzzles JSON"),
    ] {
        assert_refused(&with(keys), part);
    }
    assert_refused(&json(r#"{"region":1},{},{},{}"#, ""), "region at r1c1 has 5 cells, not 4");
    assert_refused(&json(r#"{},{"value":5,"given":true},{},{}"#, ""), "r1c2: found 5");
    assert_refused(&json("{},{},{}", ""), "4 rows of 4 cells");
    assert_refused(r#"{"size":4000000000,"grid":[[{}]]}"#, "sizes run from 4x4 to 25x25");
    assert_eq!(refusal(" {\"title\":\"é\",\n\"size\":4,\"grid\":[[{?").offset, 34);
}

#[test]
fn what_may_hide_rules_gets_a_warning() {
    let renban = r#""renban":[{"lines":[["R1C1","R1C2"]]}]"#;
    let line = r#""line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}]"#;
    let warnings = |text: String| reading(&text).warnings.concat();
    assert_eq!(warnings(with(&format!("{renban},{line}"))), "");
    assert_eq!(warnings(with(r#""ruleset":"Normal sudoku rules apply.""#)), "");
    assert!(warnings(with(line)).contains("drawings (line)"));
    assert!(warnings(with(&format!(r#"{renban},"text":[{{}}]"#))).contains("drawings (text)"));
    let elsewhere = r#""line":[{"lines":[["R3C1","R3C2"]],"isNewConstraint":true}]"#;
    assert!(warnings(with(&format!("{renban},{elsewhere}"))).contains("drawings (line)"));
    assert!(warnings(with(r#""cage":[{"value":"Rules: knights differ"}]"#)).contains("prose"));
    assert!(warnings(with(r#""cage":[{"value":"antiking: true"}]"#)).contains("drawings (cage)"));
    assert!(warnings(with(r#""ruleset":"Cages lie.""#)).contains("prose"));
    assert!(warnings(json(r##"{"c":"#FFA0A0"},{},{},{}"##, "")).contains("colours"));
    assert!(warnings(with(r#""solution":[1,2]"#)).contains("solution"));
}

#[test]
fn what_is_written_keeps_its_warning_its_digits_and_its_title() {
    let written = |text: &str| Sudoku::read(text).unwrap().to_line().unwrap();
    let drawn = written(&with(r#""antiking":true,"circle":[{"cells":["R1C1"]}]"#));
    assert_eq!(Sudoku::read(drawn).unwrap().warnings().len(), 1);

    let high = written(".Shape~16x16.~R1C1_10~R1C2_11~R1C3_16");
    assert_eq!(Sudoku::read(high).unwrap().givens()[..3], [10, 11, 16]);

    let titled = written(&with("\"antiking\":true,\"title\":\"a\u{9b}\u{202e}\""));
    assert!(titled.is_ascii(), "{titled}");
    assert_eq!(Sudoku::read(titled).unwrap().title(), Some("a\u{9b}\u{202e}"));
}

#[test]
fn cages_may_carry_notes() {
    let keys = r#""cage":[{"value":"title: Spring"},{"value":"FOW"}],
        "killercage":[{"cells":["R1C1"],"value":"solution: 123434122143432."}]"#;
    let read = reading(&with(keys));
    assert!(read.warnings.is_empty() && read.sudoku.rules.is_plain());
    assert_eq!(read.sudoku.about.title.as_deref(), Some("Spring"));
    assert_eq!(read.sudoku.about.solution.unwrap()[12..], [4, 3, 2, 0]);
}

#[test]
fn links_are_read_however_they_were_passed_on() {
    let title: String = ('一'..='俿').collect();
    let json = with(&format!(r#""title":"{title}","antiknight":true"#));
    let packed = lz::pack(&json);
    assert!(packed.contains('+') && packed.contains('/'));
    for link in [
        format!("https://www.f-puzzles.com/?load={packed}=="),
        format!("f-puzzles.com/?load={}", packed.replace('+', " ")),
        format!("<https://sudokupad.app/fpuz{}>", packed.replace('/', "-")),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1"),
        format!("https://beta.sudokupad.app/?puzzleid=fpuzzles{}", packed.replace('+', "%2B")),
        format!("https://app.crackingthecryptic.com/sudoku/fpuzzles{packed}"),
    ] {
        assert_eq!(sudoku(&link), sudoku(&json), "{link}");
    }
    let link = write_link(&sudoku(&json)).unwrap();
    assert_refused(&link[..link.len() - 9], "damaged or cut short");
}

#[test]
fn links_that_cannot_be_opened_say_why_but_may_be_titles() {
    let packed = "N4Ig".repeat(20);
    for (link, part) in [
        (format!("https://sudokupad.app/scl{packed}"), "scl links hold a picture"),
        (format!("https://sudokupad.app/ctc{packed}"), "ctc links hold a picture"),
        (format!("https://sudokumaker.app/?puzzle={packed}"), "SudokuMaker"),
        ("https://sudokupad.app/someone/spring".into(), "short id"),
        ("https://f-puzzles.com/?id=abcd1234".into(), "short id"),
    ] {
        assert_refused(&link, part);
        assert!(!recognises(&link));
    }
}

#[test]
fn a_link_that_expands_past_the_limit_is_refused() {
    let packed = lz::pack(&format!("{{{}", " ".repeat(1 << 20)));
    assert!(packed.len() < 3000);
    assert_refused(&format!("https://f-puzzles.com/?load={packed}"), "more than 1048576");
}
