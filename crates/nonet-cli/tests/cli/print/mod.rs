//! `nonet print`

mod reading;

use std::fs;
use std::path::{Path, PathBuf};

use nonet::Solver;
use nonet::generate::{Generator, Request};
use nonet::rate::Grade;
use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, PUZZLE, clashing, nonet, solves, two_solutions, unsolvable};
use reading::{Printed, grids, pages, poppler};

/// Fifteen puzzles with their grades, which take turns from hardest to easiest.
fn collection() -> Vec<(String, Grade)> {
    let make = |(number, grade)| {
        let mut request = Request::default();
        request.grade = Some(grade);
        (Generator::new(&request).unwrap().puzzle(&mut Solver::new(), number).to_string(), grade)
    };
    (0..15).zip(Grade::all().rev().cycle()).map(make).collect()
}

fn lines(puzzles: &[(String, Grade)]) -> String {
    puzzles.iter().map(|(puzzle, _)| format!("{puzzle}\n")).collect()
}

fn print_to(path: &Path, options: &[&str], input: &str) -> Outcome {
    nonet(&[&["print", "-o", path.to_str().unwrap()], options].concat(), input)
}

fn book(folder: &TempDir, options: &[&str], input: &str) -> PathBuf {
    let path = folder.path().join("book.pdf");
    let outcome = print_to(&path, options, input);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    path
}

fn all_grids(pdf: &Path) -> Vec<Printed> {
    pages(pdf).iter().flat_map(|page| grids(page)).collect()
}

fn expected(puzzles: &[(String, Grade)]) -> Vec<Printed> {
    let printed = |(number, (cells, grade)): (usize, &(String, Grade))| Printed {
        number,
        grade: grade.to_string(),
        cells: cells.clone(),
    };
    (1..).zip(puzzles).map(printed).collect()
}

#[test]
fn every_layout_reads_back_as_its_puzzles_and_their_answers() {
    let (folder, puzzles) = (tempdir().unwrap(), collection());
    for (paper, size) in [("a4", "(A4)"), ("letter", "612 x 792"), ("6x9in", "432 x 648")] {
        for per_page in [1, 2, 4, 6] {
            let options = ["--paper", paper, "--per-page", &per_page.to_string()];
            let pdf = book(&folder, &options, &lines(&puzzles));
            assert!(poppler("pdfinfo", &[], &pdf).contains(size));
            assert_eq!(grids(&pages(&pdf)[2]).len(), per_page);
            let printed = all_grids(&pdf);
            assert_eq!(printed.len(), 2 * puzzles.len());
            let (front, back) = printed.split_at(puzzles.len());
            assert_eq!(front, expected(&puzzles), "{options:?}");
            for (puzzle, answer) in front.iter().zip(back) {
                assert!(puzzle.number == answer.number && solves(&puzzle.cells, &answer.cells));
            }
        }
    }
}

#[test]
fn only_the_givens_of_an_answer_are_bold() {
    let folder = tempdir().unwrap();
    let xml = poppler("pdftohtml", &["-xml", "-stdout", "-f", "4"], &book(&folder, &[], PUZZLE));
    let bold = xml.split("<b>").skip(1).map(|rest| rest.split_once("</b>").unwrap().0);
    let digits = bold.filter(|text| !text.contains("Puzzle")).flat_map(str::chars);
    assert_eq!(digits.filter(char::is_ascii_digit).collect::<String>(), PUZZLE.replace('.', ""));
}

#[test]
fn sections_sort_by_grade_under_headings_that_the_contents_and_outline_list() {
    let (folder, mut puzzles) = (tempdir().unwrap(), collection());
    let pdf = book(&folder, &["--sections", "--no-answers", "--per-page", "2"], &lines(&puzzles));
    puzzles.sort_by_key(|&(_, grade)| grade);
    assert_eq!(all_grids(&pdf), expected(&puzzles));
    let (pages, xml) = (pages(&pdf), poppler("pdftohtml", &["-xml", "-stdout"], &pdf));
    let contents = poppler("pdftotext", &["-layout", "-f", "2", "-l", "2"], &pdf);
    for (heading, page) in [("Easy", 3), ("Medium", 5), ("Hard", 7), ("Expert", 9), ("Extreme", 11)]
    {
        let topmost = pages[page - 1].iter().min_by(|one, other| one.top.total_cmp(&other.top));
        assert_eq!(topmost.unwrap().text, heading);
        let listed = contents.lines().find(|line| line.contains(heading)).unwrap();
        assert!(listed.ends_with(&format!(" {page}")), "{listed}");
        assert!(xml.contains(&format!("<item page=\"{page}\">{heading}</item>")));
    }
}

#[test]
fn the_gutter_is_mirrored_and_page_numbers_stand_outside() {
    let folder = tempdir().unwrap();
    let options = ["--paper", "6x9in", "--gutter", "0.5in", "--per-page", "1"];
    let pages = pages(&book(&folder, &options, &format!("{PUZZLE}\n{PUZZLE}\n")));
    for (number, wider_on_left, outer_half) in [(3, 36.0, 216.0..432.0), (4, -36.0, 0.0..216.0)] {
        let page = &pages[number - 1];
        let left = page.iter().map(|word| word.left).fold(f32::MAX, f32::min);
        let right = 432.0 - page.iter().map(|word| word.right).fold(0.0, f32::max);
        assert!((left - right - wider_on_left).abs() < 0.5, "{left} and {right}");
        let lowest = page.iter().max_by(|one, other| one.top.total_cmp(&other.top)).unwrap();
        assert!(lowest.text == number.to_string() && outer_half.contains(&lowest.left));
    }
}

#[test]
fn a_long_title_stays_whole_and_on_its_page() {
    let folder = tempdir().unwrap();
    let title = "Große (Судоку) \\ Γρίφοι for a Rainy Day ".repeat(5) + &"W".repeat(40);
    let pdf = book(&folder, &["--title", &title, "--paper", "6x9in"], PUZZLE);
    let pages = pages(&pdf);
    let words: Vec<_> = pages[0].iter().map(|word| word.text.as_str()).collect();
    assert!(words.join(" ").starts_with(&title), "{words:?}");
    assert!(pages.iter().flatten().all(|word| word.left > 27.0 && word.right < 405.0));
    assert!(poppler("pdfinfo", &[], &pdf).contains(&title));
}

#[test]
fn fonts_are_embedded_and_the_title_takes_the_chosen_one() {
    let folder = tempdir().unwrap();
    let font = concat!(env!("CARGO_MANIFEST_DIR"), "/../nonet-pdf/fonts/Inter-Regular.otf");
    let is_bold =
        |pdf: &Path| poppler("pdftohtml", &["-xml", "-stdout"], pdf).contains("<b>Sudoku");
    assert!(is_bold(&book(&folder, &[], PUZZLE)));
    let pdf = book(&folder, &["--font", font], PUZZLE);
    assert!(!is_bold(&pdf));
    let fonts = poppler("pdffonts", &[], &pdf);
    assert_eq!(fonts.matches("yes yes yes").count(), fonts.lines().count() - 2);
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let input = lines(&collection()).repeat(5);
    let [one, three] = ["1", "3"].map(|n| nonet(&["print", "--threads", n], &input).stdout);
    assert!(one.starts_with(b"%PDF") && one == three);
}

#[test]
fn improper_puzzles_are_reported_and_left_out() {
    let folder = tempdir().unwrap();
    let pdf = folder.path().join("book.pdf");
    let input = [&two_solutions(), PUZZLE, &unsolvable(), &clashing(), &PUZZLE[..80]].join("\n");
    let outcome = print_to(&pdf, &["--no-answers"], &input);
    let starts =
        ["1: left out: its givens have several", "3: left out: its givens have no", "4:", "5:"];
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (1, 4));
    for (message, start) in outcome.stderr.lines().zip(starts) {
        assert!(message.starts_with(&format!("<stdin>:{start}")), "{message}");
    }
    assert_eq!(all_grids(&pdf), expected(&[(PUZZLE.to_owned(), Grade::Medium)]));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_file_alone() {
    let folder = tempdir().unwrap();
    let refuses = |name: &str, options: &[&str], input: &str, status, cause: &str| {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        let outcome = print_to(&path, options, input);
        assert!(outcome.status == status && outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    };
    for (option, value, cause) in [
        (
            "--title",
            "Big 数独",
            "数 (U+6570), 独 (U+72EC); choose a font that has them with --font",
        ),
        ("--title", " ", "empty"),
        ("--title", &"W".repeat(200), "too long"),
        ("--font", "Cargo.toml", "Cargo.toml: not a TrueType"),
        ("--paper", "6x9", "such as 6x9in"),
        ("--paper", "nanxinfin", "such as 6x9in"),
        ("--paper", "6x9mm", "from 3 to 48 inches"),
        ("--paper", "3x3in", "no room"),
        ("--gutter", "9in", "no room"),
        ("--gutter", "-1mm", "0 or more"),
        ("--gutter", "5", "mm, cm, in or pt"),
        ("--per-page", "3", "1, 2, 4 or 6"),
    ] {
        refuses("a.pdf", &[option, value], PUZZLE, 2, cause);
    }
    refuses("a.png", &[], PUZZLE, 2, "NAME.pdf or -o NAME.svg");
    refuses("a.svg", &["--sections"], PUZZLE, 2, "one bare grid");
    refuses("a.pdf", &["absent.txt"], "", 2, "absent.txt");
    refuses("a.pdf", &[], &format!("{PUZZLE}\n").repeat(10_001), 2, "at most 10000");
    refuses("a.pdf", &[], &unsolvable(), 1, "nothing was written");
}

#[test]
fn an_svg_has_the_first_puzzle_with_each_digit_in_its_cell() {
    let (folder, puzzles) = (tempdir().unwrap(), collection());
    let path = folder.path().join("grid.SVG");
    let outcome = print_to(&path, &[], &lines(&puzzles));
    assert!(outcome.status == 0 && outcome.stderr.contains("only the first"));
    let mut cells = ['.'; 81];
    for text in fs::read_to_string(path).unwrap().split("<text ").skip(1) {
        let parts: Vec<_> = text.split('"').collect();
        let [column, row] = [1, 3].map(|nth| parts[nth].parse::<usize>().unwrap() / 40);
        cells[row * 9 + column] = parts[4].chars().nth(1).unwrap();
    }
    assert_eq!(String::from_iter(cells), puzzles[0].0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_pdf_never_goes_to_a_terminal() {
    use crate::support::{command, finish, without_hanging};
    use rustix::pty::{self, OpenptFlags};

    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = pty::openpt(flags).unwrap();
    pty::unlockpt(&screen).unwrap();
    for output in ["-", "/dev/stdout"] {
        let terminal = pty::ioctl_tiocgptpeer(&screen, flags).unwrap();
        let child = command(&["print", PUZZLE, "-o", output]).stdout(terminal).spawn().unwrap();
        let outcome = without_hanging(|| finish(child));
        assert!(outcome.status == 2 && outcome.stderr.contains("terminal"), "{output}");
    }
}
