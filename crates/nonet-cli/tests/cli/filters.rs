//! Filters pass a record byte for byte, or refuse it.

use crate::support::{PUZZLE, SOLUTION, nonet};

const OTHER: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const FILTERS: [&[&str]; 2] = [&["dedupe"], &["rate", "--min", "easy"]];

fn grid(cells: &str, end: &str) -> String {
    let row = |row: usize| [0, 3, 6].map(|at| &cells[9 * row + at..][..3]).join("|") + end;
    [0, 3, 6]
        .map(|band| (band..band + 3).map(row).collect::<String>())
        .join(&format!("---|---|---{end}"))
}

#[test]
fn a_file_with_nothing_to_drop_comes_out_as_it_went_in() {
    let table = format!("id,puzzle,note\n“é”,{PUZZLE},\"a\r\nb\rc\"\r\n#2,{OTHER},\" d\ne \"\n");
    let (puzzle, other) = (grid(PUZZLE, "\r\n"), grid(OTHER, "\r\n"));
    let texts = [
        table.clone(),
        format!("{PUZZLE} one\r{OTHER} two\r"),
        format!("#Aé\r\n[Puzzle]\r\n{puzzle}[Colours]\r\n.1.\r\n\r\n[Puzzle]\r\n{other}"),
        format!("One\r\n{puzzle}\r\nAnswer\r\n{}\r\nTwo\r\n{other}I004\r\n", grid(SOLUTION, "\n")),
        format!("{{\"puzzle\": \"{PUZZLE}\",  \"a\": 1.0e0}}\r\n{{\"puzzle\":\"{OTHER}\"}}\r\n"),
    ];
    let latin = |character| match character {
        '“' => 0x93,
        '”' => 0x94,
        _ => character as u8,
    };
    for text in texts {
        let marked = format!("\u{feff}{text}");
        let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in
            [text.chars().map(latin).collect::<Vec<u8>>(), utf_16, marked.into(), text.into()]
        {
            for filter in FILTERS {
                let outcome = nonet(filter, &bytes);
                assert!(
                    outcome.stdout == bytes,
                    "{filter:?}\n{}",
                    String::from_utf8_lossy(&outcome.stdout)
                );
                assert_eq!(outcome.status, 0, "{}", outcome.stderr);
            }
        }
    }
}

#[test]
fn opensudoku_keeps_its_start_and_stays_one_document() {
    let text = format!(
        "<opensudoku version='2'><folder name='Mine'>\n  <game data='{PUZZLE}'/>\n</folder></opensudoku>\n"
    );
    assert_eq!(nonet(&["dedupe"], &text).text(), text);
    let other = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&other, nonet(&["convert", "--format", "opensudoku", OTHER], "").stdout)
        .unwrap();
    let both = nonet(&["dedupe", "-", other.path().to_str().unwrap()], &text);
    assert_eq!(both.text().matches("<opensudoku").count(), 1);
    assert_eq!(nonet(&["convert"], &both.stdout).lines(), [PUZZLE, OTHER]);
}

#[test]
fn puzzles_that_differ_only_in_their_pencil_marks_are_all_kept() {
    let text =
        ["12.......", "123......"].map(|first| format!("{first}{}\n", "123456789".repeat(80)));
    assert_eq!(nonet(&["dedupe"], text.concat()).text(), text.concat());
}

#[test]
fn a_note_is_passed_whole_or_refused() {
    for filter in FILTERS {
        let long = format!("{PUZZLE} {}\n", "n".repeat(60_000));
        assert!(nonet(filter, &long).text() == long);
        let commented = format!("#C{}\n{}", "n".repeat(200_000), grid(PUZZLE, "\n"));
        let outcome = nonet(filter, &commented);
        assert!(outcome.text() == commented);

        let outcome = nonet(filter, format!("{PUZZLE} {}\n{PUZZLE}\n", "n".repeat(70_000)));
        assert_eq!((outcome.status, outcome.lines()), (1, vec![PUZZLE]));
        assert!(outcome.stderr.starts_with("<stdin>:1:1: the line is longer"));
    }
}

#[test]
fn solutions_on_alternate_lines_get_one_warning() {
    for command in ["solve", "dedupe"] {
        let outcome = nonet(&[command], format!("{PUZZLE}\n{SOLUTION}\n").repeat(50));
        assert_eq!(
            (outcome.status, outcome.stderr.matches("<stdin>:2:1: warning").count()),
            (0, 1)
        );
    }
}
