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
    read_from(expand(template).as_bytes())
}

fn read_from(input: impl Read + Send) -> Vec<Record> {
    let mut reader = Reader::new(input, Form::Auto);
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

/// The message of the only invalid record.
fn message(template: &str) -> String {
    let causes: Vec<_> = read(template).into_iter().filter_map(|(_, it)| it.err()).collect();
    assert_eq!(causes.len(), 1, "{causes:?}");
    causes[0].to_string()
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
    let (entries, marks) = (
        format!(".1{}", ".".repeat(79)),
        "123456789".repeat(2) + "12....7.." + &"123456789".repeat(78),
    );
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

#[test]
fn what_programs_write_beyond_the_standard_reads() {
    let commas = rows(|row| format!("{:?}", values(row, "").trim_matches(['[', ']'])));
    check(&[
        (&format!(r#"{{"puzzle":{},"note":"NaN",}}"#, values(P, "NaN")), "P"),
        (&format!(r#"{{"puzzle":{}}}"#, Q.replace('.', "0")), "Q"),
        (&format!(r#"{{"board":{commas}}}"#), "P"),
        (r#"{"x":1e400,"a":$P}{"puzzle":$Q,"region":"EU"}"#, "PQ"),
        (r#"{"puzzle":$P,"regions":$S}"#, "!"),
    ]);
    let damaged = ["{\"name\":\"é\",\"note\":\"".as_bytes(), b"\xff", b"\",\"puzzle\":"].concat();
    assert!(read_from(damaged.chain(expand("$P}").as_bytes()))[0].1.is_ok());
}

#[test]
fn a_typo_costs_one_record() {
    let record = r#"{"id": 1, "puzzle": $P, "full": $S}"#;
    let typos = [
        record.replacen(',', "", 1),
        record.replacen(',', ",,", 1),
        record.replace(": $S", " $S"),
        record.replace("\"full\"", "full"),
        record.replace("\"id\"", "\"id"),
        record.replace("$S", &format!("\"{S}")),
        record.replace("$P", &format!("{P}\"")),
        record.replace('}', ""),
        record.replace('{', ""),
    ];
    for (typo, place) in typos.iter().flat_map(|typo| (0..3).map(move |place| (typo, place))) {
        // Without its brace, a first record does not show that the list is one.
        if place == 0 && !typo.starts_with('{') {
            continue;
        }
        let items = list((0..3).map(|index| if index == place { typo } else { record }.into()));
        let expected: String = (0..3).map(|index| if index == place { '!' } else { 'P' }).collect();
        let wrapped = format!(r#"{{"puzzles": {items}}}"#);
        for text in [items.replace(", ", ",\n  ").replace('{', "\r\n {\r\n  "), items, wrapped] {
            check(&[(&text, &expected)]);
        }
    }
}

#[test]
fn no_lost_byte_makes_a_puzzle_of_a_solution() {
    for template in [
        r#"[{"a": $P, "b": $S}, {"b": $S, "a": $P}, {"a": $P, "b": $S}]"#,
        r#"{"puzzles": [$P, $P, $P], "solutions": [$S, $S, $S]}"#,
        r#"{"full": {"0": $S, "1": $S}, "puzzle": {"0": $P, "1": $P}}"#,
        r#"{"data": [[1, $P, $S], [2, $P, $S], [3, $P, $S]]}"#,
    ] {
        let marks = template.match_indices(['{', '}', '[', ']', ',', ':', '"']).skip(2);
        for (at, _) in marks {
            let text = format!("{}{}", &template[..at], &template[at + 1..]);
            assert!(!outline(&text).contains(['S', '?']), "{text}");
        }
    }
}

#[test]
fn a_message_says_what_was_not_read() {
    let text = r#"[{"puzzle":$P},{"a":{{"puzzle":$Q},{"puzzle":$Q}]"#;
    assert!(message(text).ends_with("the rest was not read"));
}

#[test]
fn records_do_not_depend_on_how_the_input_is_cut() {
    struct Pieces<'a>(&'a [u8], u64);
    impl Read for Pieces<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(self.1).read(buffer)
        }
    }
    for template in [
        "[\r\n{\"id\":\"é\\\"\",\"puzzle\":$P},\r\n{\"id\":2 \"puzzle\":$P},\r\n$Q, NaN]",
        "{\"puzzle\":$P}\n{\"puzzle\":\n{\"puzzle\":$Q}\n",
        "<opensudoku>\n<game data=$P><a>é</a></game><!-- > --><game data=$Q/></opensudoku>",
    ] {
        let text = expand(template);
        for size in 1..40 {
            assert_eq!(read_from(Pieces(text.as_bytes(), size)), read(template));
        }
    }
}

#[test]
fn a_table_stored_by_column_reads_at_any_size() {
    for count in [1, 2, 9, 81, 13_000] {
        let array = |value: &str| list((0..count).map(|_| value.into()));
        let object = |value: &str| {
            let rows: Vec<_> = (0..count).map(|row| format!("\"{row}\":{value}")).collect();
            format!("{{{}}}", rows.join(","))
        };
        for column in [&array as &dyn Fn(&str) -> String, &object] {
            let [stars, puzzles, full] = ["3", "$P", "$S"].map(column);
            for text in [
                format!(r#"{{"puzzle":{puzzles},"full":{full},"stars":{stars}}}"#),
                format!(r#"{{"stars":{stars},"full":{full},"puzzle":{puzzles}}}"#),
            ] {
                assert!(outline(&text) == "P".repeat(count), "{count} rows: {text:.200}");
            }
        }
    }
    check(&[
        (r#"{"columns":["a","b"],"index":[0,1],"data":[[$P,7],[$Q,8]]}"#, "PQ"),
        ("[[1,$P,$S],[2,null,$S]]", "P!"),
        (r#"{"puzzles":[$P,$P],"hard":[$Q,$D]}"#, "PPQ!"),
    ]);
}

#[test]
fn progress_that_is_damaged_or_contradicts_a_given_is_invalid() {
    let with = |key: &str, value: &str| format!(r#"{{"puzzle":$P,"{key}":{value}}}"#);
    let wrong = format!("\"5{}\"", &S[1..]);
    assert_eq!(message(&with("entries", &wrong)), "the entries contradict the given 4 in r1c1");
    assert!(message(&with("candidates", &list((0..81).map(|_| "[1,2]".into())))).contains("r1c1"));
    check(&[
        (&with("entries", "$S"), "P"),
        (&with("entries", "12"), "P"),
        (&with("entries", "$D"), "!"),
        (&with("entries", &format!("{:?}", &S[..40])), "!"),
        (&with("candidates", &values(&P[..40], "[1,2]")), "!"),
    ]);
}

#[test]
fn a_lone_candidate_is_kept() {
    let lists = values(P, "[1,2]").replacen("[1,2]", "[1]", 1);
    for text in [format!(r#"{{"puzzle":$P,"candidates":{lists}}}"#), lists] {
        let position = read(&text).remove(0).1.unwrap();
        assert_eq!(position.givens().to_string(), P);
        assert_eq!(position.marks().unwrap()[Cell::at(0, 1).unwrap()].len(), 1);
    }
}

#[test]
fn other_layouts_get_one_message() {
    let cells = list((0..81).map(|_| r#"{"row":1,"col":2,"value":3,"initial":true}"#.into()));
    assert!(message(&cells).contains("JSON objects"));
    let boxes = format!(r#"{{"boxes":{}}}"#, rows(|row| values(row, "0")));
    assert!(message(&boxes).contains("list its rows"));
    assert!(message("<?xml version='1.0'?><grid><game/><game/></grid>").contains("<grid>"));
    assert!(message(&format!("<!-- a --><html>{}", "<br>".repeat(99))).contains("web page"));
}

#[test]
fn a_saved_game_keeps_its_entries_and_notes() {
    let versions = [
        (1, "-", "2,7,"),
        (2, "0", "66|"),
        (3, "", "66"),
        (4, "0|0", "2|64"),
        (5, "0|0|1", "64|2|1"),
    ];
    for (version, none, notes) in versions {
        let cell = |(index, given)| match (index, given) {
            (1, _) => format!("1|{none}|1|"),
            (2, _) => format!("0|{notes}|1|"),
            (_, '.') => format!("0|{none}|1|"),
            _ => format!("{given}|{none}|0|"),
        };
        let cells: String = P.char_indices().map(cell).collect();
        let game = format!("<game cells_data='version: {version}&#10;{cells}'/>");
        let position = read(&format!("<opensudoku2>{game}</opensudoku2>")).remove(0).1.unwrap();
        let marks = |column| position.marks().unwrap()[Cell::at(0, column).unwrap()];
        assert_eq!(position.givens().to_string(), P);
        assert_eq!(position.entries().to_string(), format!(".1{}", ".".repeat(79)));
        assert_eq!(marks(2).iter().map(|digit| digit.get()).collect::<Vec<_>>(), [2, 7]);
        assert_eq!(marks(3).len(), 9);
    }
}
