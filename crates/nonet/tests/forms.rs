//! Reading the text forms: seeded puzzles are written as people write them, and must come back.

#[path = "support/reading.rs"]
mod reading;

use std::io::Write;

use nonet::format::{Cause, Form, ReadError, Reader};
use nonet::{Cell, Digit, Grid, Solver};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use reading::{SOLUTION, banded, drain, each, givens, puzzles, records, rows};

/// A header, and how to write a record.
type Style = (&'static str, fn(&str) -> String);

const STYLES: &[Style] = &[
    ("", |p| format!("{p}\n")),
    ("4\n", |p| format!("{}\n", p.replace('.', "x"))),
    ("Monday's puzzles\n\n", |p| format!("No. 7: {} ED=7.2/1.2/1.2\n", p.replace('.', "·"))),
    ("", |p| format!("0a1b2c3d4e5f {} 1.2\n", p.replace('.', "0"))),
    ("", |p| format!("{SOLUTION} {p}\n")),
    ("", |p| format!("{p}:1:{SOLUTION}\n")),
    ("", |p| format!("\"{p}\"\n")),
    ("", |p| format!(":0000:x:{p}:::\n")),
    ("", |p| rows(p, "0", " ", " ").join(" ") + "\n"),
    ("", |p| rows(p, ".", "", "").join("/") + "\n"),
    ("", |p| rows(p, "0", ",", ",").join(",") + "\n"),
    ("", |p| format!("{SOLUTION},{p}\n")),
    ("", |p| format!("```text\n{p}\n```\n")),
    ("", |p| banded(rows(p, "", ",", ","), "").replace('5', "5.0").replace('7', "7E+00") + "\n"),
    ("Title,,,\n,,,,,,,,,\n", |p| {
        format!(
            ",1,2,3,4,5,6,7,8,9\n{},,,,,,,,,\n",
            banded(each(rows(p, "", ",", ","), |n, row| format!("{n},{row}")), "")
        )
    }),
    ("Export\nid;answer;quiz;\n", |p| format!("3;{SOLUTION};{p};\n")),
    ("\"puzzle\",\"note\"\n", |p| format!("\"{p}\",\"two\nlines, \"\"quoted\"\"\"\n")),
    ("| id | grid |\n|---|---|\n", |p| format!("| 1 | {p} |\n")),
    ("", |p| banded(rows(p, ".", "", ""), "")),
    ("", |p| banded(rows(p, "-", "", ""), "") + "\n"),
    ("", |p| format!("Grid 01\n{}", banded(rows(p, "0", "", ""), ""))),
    ("", |p| format!("2024-01-15\n{}", banded(rows(p, "0", "", " "), "\n"))),
    ("", |p| format!("1000\n{}", banded(rows(p, "_", " ", " "), ""))),
    ("", |p| rows(p, ".", " ", " ").join("\n\n") + "\n\n\n"),
    ("", |p| banded(rows(p, ".", "", "|"), "---|---|---\n") + "\n"),
    ("", |p| banded(rows(p, "-", " ", " | "), "------+-------+------\n") + "\n"),
    ("[code]\n", |p| {
        banded(each(rows(p, " ", " ", " | "), |_, row| format!("| {row} |")), "+---+\n") + "\n"
    }),
    ("", |p| {
        format!(
            "   1 2 3 4 5 6 7 8 9\n{}\n",
            banded(each(rows(p, ".", " ", " "), |n, row| format!("{n}: {row}")), "")
        )
    }),
    ("", |p| {
        format!(
            "board = [{}]\n",
            each(rows(p, "0", ", ", ", "), |_, row| format!("[{row}]")).join(",\n")
        )
    }),
    ("", |p| {
        format!("[{}]\n", each(rows(p, "0", " ", " "), |_, row| format!("[{row}]")).join("\n "))
    }),
    ("", |p| {
        format!(
            "| | | |\n|-|-|-|\n{}\n",
            banded(each(rows(p, " ", " | ", " | "), |_, row| format!("| {row} |")), "")
        )
    }),
    ("", |p| banded(rows(p, "+", " ", " "), "") + "\n"),
    ("", |p| banded(rows(p, "#", " ", " | "), "------+-------+------\n") + "\n"),
    ("", |p| banded(rows(p, "o", " ", " "), "") + "\n"),
    ("name,puzzle\n", |p| format!("#1 of the week,{p}\n")),
    ("note,puzzle,solution\n", |p| format!("\"a\nb, c\",{p},{SOLUTION}\n")),
    ("Sudoku,,,,,,,,\n", |p| banded(rows(p, "", ",", ","), "") + ",,,,,,,,\n"),
    ("", |p| banded(rows(p, "", "\t", "\t"), "\n") + "\n"),
    ("", |p| {
        format!(
            ";1;2;3;4;5;6;7;8;9\n{}",
            banded(each(rows(p, "", ";", ";"), |n, row| format!("{n};{row}")), "")
        )
    }),
];

#[test]
fn every_style_reads_back_in_every_encoding() {
    for (seed, (header, write)) in STYLES.iter().enumerate() {
        let puzzles = puzzles(seed as u64);
        let text =
            header.to_string() + &puzzles.iter().map(|puzzle| write(puzzle)).collect::<String>();
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all(text.as_bytes()).unwrap();
        let encodings: [Vec<u8>; 8] = [
            text.clone().into(),
            text.trim_end_matches('\n').into(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            format!("# café\n{text}").chars().map(|character| character as u8).collect(),
            gzip.finish().unwrap(),
        ];
        let expected: Vec<_> = puzzles.into_iter().map(Some).collect();
        for (encoding, bytes) in encodings.iter().enumerate() {
            assert_eq!(givens(bytes), expected, "encoding {encoding} of\n{text}");
        }
    }
}

#[test]
fn every_style_reads_the_same_in_pieces_of_every_size() {
    for (seed, (header, write)) in STYLES.iter().enumerate() {
        let text = header.to_string()
            + &puzzles(seed as u64)[..2].iter().map(|it| write(it)).collect::<String>();
        let text = text.replace('\n', "\r\n");
        assert_eq!(reading::records_in_pieces(text.as_bytes(), 1..text.len() as u64).len(), 2);
    }
}

#[test]
fn older_encodings_keep_their_letters() {
    let puzzle = &puzzles(5)[0];
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1252, &["“Café – €”"][..]),
        (encoding_rs::WINDOWS_1252, &["plain", "Müller", "£5", "Åsa’s"]),
        (encoding_rs::WINDOWS_1252, &["£5", "naïve"]),
        (encoding_rs::WINDOWS_1251, &["Очень сложная задача", "Легко"]),
        (encoding_rs::SHIFT_JIS, &["とても難しい問題", "やさしい"]),
    ] {
        let rows: String = names.iter().map(|name| format!("{name},{puzzle}\n")).collect();
        let read = records(&encoding.encode(&format!("name,puzzle\n{rows}")).0);
        let read: Vec<_> = read.into_iter().filter_map(|(_, details)| details.name).collect();
        assert_eq!(read, names, "{}", encoding.name());
    }
}

#[test]
fn a_damaged_record_is_invalid_and_the_others_survive() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for ((header, write), victim) in
        STYLES.iter().flat_map(|style| (0..4).map(move |victim| (style, victim)))
    {
        let puzzles = puzzles(rng.random());
        let (whole, at) = (&puzzles[victim], rng.random_range(0..81));
        let stray = format!("{}Z{}", &whole[..at], &whole[at + 1..]);
        let mut damages = vec![write(&stray), write(&whole[..80])];
        // Where a blank is a space, the last one cannot be missed.
        damages.retain(|damaged| {
            !damaged.starts_with("| ") || !damaged.contains("+---+") || damaged.contains('Z')
        });
        // Where nothing parts the grids, a missing row cannot be placed.
        if write(whole).ends_with("\n\n") || write(whole).starts_with("Grid") {
            damages.push(write(&whole[..72]));
        }
        for damaged in damages {
            let record = |index: usize| {
                if index == victim { damaged.clone() } else { write(&puzzles[index]) }
            };
            let text = header.to_string() + &(0..4).map(record).collect::<String>();
            let expected: Vec<_> =
                (0..4).map(|index| (index != victim).then(|| puzzles[index].clone())).collect();
            assert_eq!(givens(&text), expected, "\n{text}");
        }
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let [puzzle, other, ..] = &puzzles(1)[..] else { unreachable!() };
    let grid = banded(rows(puzzle, ".", "", ""), "");
    let regions = ["111222333", "444555666", "777888999"].map(|band| band.repeat(3)).concat();
    let zeros = puzzle.replace('.', "0");
    for (text, cause) in [
        (format!("{puzzle}1"), Cause::CellCount(82)),
        (format!("puzzle,solution\n8.1E+80,{SOLUTION}"), Cause::SpreadsheetNumber),
        (
            format!("{:0<81},{:0<81}\n", &SOLUTION[..15], &SOLUTION[..15]).replacen('1', "0", 1),
            Cause::SpreadsheetNumber,
        ),
        (format!("4{},{SOLUTION}", &zeros[3..]), Cause::LostZeros(79)),
        (format!("puzzle,solution\n,{SOLUTION}"), Cause::NoPuzzle),
        (format!("{puzzle} {other}"), Cause::Ambiguous),
        (format!("{puzzle},{regions}"), Cause::Variant),
        (format!("{grid}\n{}", banded(rows(&regions, "", "", ""), "")), Cause::Variant),
        (format!("{grid}cage 15: r1c1 r1c2\ncage 3: r2c1 r2c2\n"), Cause::Variant),
        (format!("{grid}.........\n"), Cause::RowCount(10)),
        (grid.replacen('\n', "1\n", 1), Cause::RowLength(10)),
        ("1 . . 12 . . 16 . . . 3 . . . . 5\n".repeat(16), Cause::Size(16)),
        ("A1..".repeat(64), Cause::Size(16)),
        ("1,,,,,,,,\nA title\n".into(), Cause::RowCount(1)),
        ("1..4..\n".repeat(6), Cause::Size(6)),
    ] {
        let read: Vec<_> = records(text.as_bytes()).into_iter().map(|record| record.0).collect();
        assert_eq!(read, [Err(cause)], "{text}");
    }
    for text in
        ["", "\n", "# nothing\n", "Dear reader,\nthere is no puzzle here.\n", "puzzle,solution\n"]
    {
        assert!(
            matches!(drain(Reader::new(text.as_bytes(), Form::Auto)), Err(ReadError::NoPuzzle)),
            "{text}"
        );
    }
    let first = drain(Reader::new(format!("{puzzle} {other}").as_bytes(), Form::Line)).unwrap();
    assert_eq!(first[0].0.as_ref().unwrap().givens().to_string(), *puzzle);
}

#[test]
fn a_quote_left_open_costs_no_later_row() {
    let puzzles = puzzles(2);
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle},\"open\n")).collect();
    assert_eq!(
        givens(format!("puzzle,note\n{text}")),
        puzzles.into_iter().map(Some).collect::<Vec<_>>()
    );
}

#[test]
fn names_and_fields_are_kept() {
    let puzzle = &puzzles(3)[0];
    for (text, name, fields) in [
        (format!("{puzzle} #Medium"), "Medium", vec![]),
        (format!("a7 {puzzle} 1.2"), "a7", vec![("note", "1.2")]),
        (format!("Grid 01\n{}", banded(rows(puzzle, "0", "", ""), "")), "Grid 01", vec![]),
        (
            format!("id,puzzle,a,b\nx,{puzzle},\" pad \",'-5"),
            "x",
            vec![("a", " pad "), ("b", "'-5")],
        ),
        (format!("a,puzzle,id\n\"1\r\n2\n3\",{puzzle},x"), "x", vec![("a", "1\r\n2\n3")]),
        (format!("#id,puzzle,a\n#1,{puzzle},b"), "#1", vec![("a", "b")]),
        (format!("level,puzzle,ID\n\"a,b\",{puzzle},'=7"), "=7", vec![("level", "a,b")]),
    ] {
        let details = records(text.as_bytes()).remove(0).1;
        assert_eq!(details.name.as_deref(), Some(name));
        assert!(details.fields.iter().map(|(key, value)| (&**key, &**value)).eq(fields));
    }
}

#[test]
fn candidates_are_honoured() {
    // A rectangle of 1s and 3s can be filled in two ways, until r1c2 loses its 1.
    let open = [1, 3, 10, 12];
    let marks = |cell: usize| match cell {
        1 => "39",
        _ if open.contains(&cell) => "13",
        _ => &SOLUTION[cell..=cell],
    };
    let slots =
        |cell| ('1'..='9').map(move |digit| if marks(cell).contains(digit) { digit } else { '.' });
    let cells: String =
        (0..81).map(|cell| if open.contains(&cell) { "." } else { marks(cell) }).collect();
    let pencil: String = (0..81)
        .map(|cell| format!("{}{}", marks(cell), if cell % 9 == 8 { "\n" } else { "  " }))
        .collect();
    assert_eq!(Solver::new().count(&cells.parse::<Grid>().unwrap(), 9), 2);
    for text in [(0..81).flat_map(slots).collect(), pencil, format!(":0000:x:+{cells}:112:::")] {
        let position = records(text.as_bytes()).remove(0).0.unwrap();
        let mut solver = Solver::new();
        assert_eq!(solver.count(&position, 9), 1, "{text}");
        assert_eq!(
            solver.solve(&position).solution().unwrap().get(Cell::at(0, 1).unwrap()),
            Digit::new(3)
        );
    }
}
