//! JSON and XML through the public reader.

use std::io::{self, Read};

use nonet::format::{Cause, Chunk, Form, Parser, Reader};
use nonet::{Cell, Position};

const P: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const S: &str = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
const Q: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

type Record = (Option<String>, Result<Position, Cause>);

/// `$P` and `$Q` stand for puzzles, `$S` for the solution of `$P`, and `$D` for 80 cells of it.
fn expand(template: &str) -> String {
    let cells = [("$P", P), ("$Q", Q), ("$S", S), ("$D", &P[1..])];
    cells
        .iter()
        .fold(template.into(), |text, (mark, cells)| text.replace(mark, &format!("\"{cells}\"")))
}

fn read(template: &str) -> Vec<Record> {
    let text = expand(template);
    let mut reader = Reader::new(text.as_bytes(), Form::Auto);
    let (mut chunk, mut parser, mut all) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk).unwrap() {
        for record in parser.parse(&chunk).iter() {
            let position = record.position().cloned().map_err(|fault| fault.cause.clone());
            all.push((record.details().name, position));
        }
    }
    all
}

/// A letter a record: which grid it is, or `!` if it is invalid.
fn outline(template: &str) -> String {
    let letter = |(_, position): Record| match position.map(|it| it.givens().to_string()).as_deref()
    {
        Ok(P) => 'P',
        Ok(Q) => 'Q',
        Ok(S) => 'S',
        Ok(_) => '?',
        Err(_) => '!',
    };
    read(template).into_iter().map(letter).collect()
}

fn check(cases: &[(&str, &str)]) {
    for (template, expected) in cases {
        assert_eq!(outline(template), *expected, "{template}");
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn values(cells: &str, blank: &str) -> String {
    list(cells.chars().map(|cell| if cell == '.' { blank.into() } else { cell.into() }))
}

fn rows(row: impl Fn(&str) -> String) -> String {
    list((0..9).map(|index| row(&P[9 * index..][..9])))
}

#[test]
fn every_shape_reads_alone_listed_and_wrapped() {
    let mut shapes = vec![rows(|row| format!("{row:?}"))];
    for blank in ["0", "null", "\"\"", "\".\"", "[1,2,3,4,5,6,7,8,9]"] {
        shapes.extend([values(P, blank), rows(|row| values(row, blank))]);
    }
    for shape in shapes {
        check(&[
            (&shape, "P"),
            (&list(std::iter::repeat_n(shape.clone(), 9)), "PPPPPPPPP"),
            (&format!(r#"{{"new":{{"grids":[{{"value":{shape},"solution":$S}}],"n":1}}}}"#), "P"),
        ]);
    }
}

#[test]
fn a_solution_is_never_a_record() {
    check(&[
        (r#"{"solution":$S,"puzzle":$P}"#, "P"),
        (r#"{"a":$S,"b":$P}"#, "P"),
        (r#"{"solution":$S,"puzzle":$D}"#, "!"),
        (r#"{"a":$S,"b":$D}"#, "!"),
        (r#"{"puzzle":null,"b":$S}"#, "!"),
        (r#"{"solutions":[$S,$S],"puzzles":[$P,$P]}"#, "PP"),
        ("[[$P,$S],[$S,$P],[7,$P,$S],[$D,$S]]", "PPP!"),
        ("[$P,$Q]", "PQ"),
        ("[$S]", "S"),
    ]);
}

#[test]
fn damage_keeps_its_place() {
    check(&[
        (r#"[$P,$D,"junk",null,$Q]"#, "P!!!Q"),
        (r#"[{"id":1},{"puzzle":$P},{"id":3},{"puzzle":$Q}]"#, "!P!Q"),
        (r#"{"title":"x","1":$P,"2":null,"3":$Q}"#, "P!Q"),
        (r#"{"puzzle":$P,"cages":[[1,2]]}"#, "!"),
        (r#"{"puzzles":[$P,$Q,"4.."#, "PQ!"),
    ]);
}

#[test]
fn a_line_cut_anywhere_is_one_invalid_record() {
    let line = expand(r#"{"id":1,"tags":["a",{"b":2}],"puzzle":$P}"#);
    for cut in (2..line.len()).map(|length| &line[..length]) {
        check(&[
            (&format!("{line}\n{cut}\n{{\"puzzle\":$Q}}\n{line}\n"), "P!QP"),
            (&format!("{cut}\n{{\"puzzle\":$Q}}\n{line}\n"), "!QP"),
        ]);
    }
}

#[test]
fn comments_and_fences_are_no_records() {
    check(&[("```json\n[$P]\n// next\n[$Q]\n# end\n```\n", "PQ")]);
}

#[test]
fn names_come_from_members_or_else_keys() {
    let records = read(r#"{"a":$P,"b":{"puzzle":$Q},"c":{"id":7,"puzzle":$P}}"#);
    let names: Vec<_> = records.iter().map(|(name, _)| name.as_deref()).collect();
    assert_eq!(names, [Some("a"), Some("b"), Some("7")]);
}

#[test]
fn entries_and_candidates_belong_to_the_puzzle() {
    let (entries, marks) = (format!(".1{}", ".".repeat(79)), "12....7..".repeat(81));
    let records = read(&format!(r#"{{"puzzle":$P,"entries":"{entries}","candidates":"{marks}"}}"#));
    let [(_, Ok(position))] = &records[..] else { panic!("{records:?}") };
    assert_eq!(position.givens().to_string(), P);
    assert_eq!(position.entries().to_string(), entries);
    assert_eq!(position.marks().unwrap()[Cell::at(0, 2).unwrap()].len(), 3);
}

#[test]
fn only_a_record_is_limited() {
    let pairs = "[$P,$S],".repeat(20_000);
    assert_eq!(outline(&format!(r#"{{"all":[{pairs}$Q],"n":1}}"#)), "P".repeat(20_000) + "Q");
    let long = format!(r#"{{"note":"{}"}}"#, "n".repeat(1 << 21));
    let deep = "[".repeat(99) + &"]".repeat(99);
    for (bad, cause) in [(long, Cause::TooLong), (deep, Cause::TooDeep)] {
        for text in [format!("[$P,{bad},$Q]"), format!("[$P]\n{bad}\n[$Q]")] {
            assert_eq!(outline(&text), "P!Q");
            assert_eq!(read(&text)[1].1, Err(cause.clone()));
        }
    }
}

#[test]
fn a_json_line_is_delivered_before_the_next_is_read() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("read on while holding a record");
        }
    }
    let line = expand("{\"puzzle\":$P}\n");
    let mut reader = Reader::new(line.as_bytes().chain(Waiting), Form::default());
    let mut chunk = Chunk::default();
    assert!(reader.fill(&mut chunk).unwrap());
    assert_eq!(Parser::default().parse(&chunk).positions().len(), 1);
}

#[test]
fn opensudoku_games_read_in_folders_and_around_damage() {
    let saved: String = P
        .chars()
        .map(|it| if it == '.' { "0|-|1|".into() } else { format!("{it}|-|0|") })
        .collect();
    check(&[
        (
            &format!(
                "<opensudoku><game data='{P}'/><game data=$D/><game/><game data=$Q/></opensudoku>"
            ),
            "P!!Q",
        ),
        (
            &format!(
                "<opensudoku><folder><game data='version: 1&#10;{saved}'/></folder></opensudoku>"
            ),
            "P",
        ),
        ("<opensudoku><!-- <game data=$Q/> --><game data=$P/><game da", "P!"),
        ("<!DOCTYPE opensudoku [<!ENTITY p $P>]><opensudoku><game data='&p;'/></opensudoku>", "!"),
    ]);
}

#[test]
fn xml_limits_are_enforced() {
    let long = format!("<game note='{}'/>", "n".repeat(1 << 21));
    for (bad, cause) in [(long, Cause::TooLong), ("<folder>".repeat(99), Cause::TooDeep)] {
        assert_eq!(read(&format!("<opensudoku><game data=$P/>{bad}"))[1].1, Err(cause));
    }
}
