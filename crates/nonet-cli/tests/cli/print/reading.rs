//! Reads a PDF back with Poppler's tools, by where its words stand on the page.

use std::path::Path;
use std::process::Command;

pub struct Word {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

/// A grid under its caption.
#[derive(Debug, PartialEq)]
pub struct Printed {
    pub number: usize,
    pub grade: String,
    pub cells: String,
}

pub fn poppler(tool: &str, options: &[&str], pdf: &Path) -> String {
    let mut command = Command::new(tool);
    command.args(options).arg(pdf).args((tool == "pdftotext").then_some("-"));
    let output = command.output().expect("these tests need poppler-utils");
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

pub fn pages(pdf: &Path) -> Vec<Vec<Word>> {
    let word = |line: &str| {
        let parts: Vec<_> = line.trim().strip_prefix("<word ")?.splitn(9, '"').collect();
        let [left, top, right, bottom] = [1, 3, 5, 7].map(|nth| parts[nth].parse().unwrap());
        let text = parts[8].strip_prefix('>')?.strip_suffix("</word>")?.to_owned();
        Some(Word { text, left, right, top, bottom })
    };
    let text = poppler("pdftotext", &["-bbox"], pdf);
    text.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
}

/// A caption runs from its grid's left edge to its right, which places the cells below it.
pub fn grids(page: &[Word]) -> Vec<Printed> {
    let read = |start: &Word| {
        let mut caption: Vec<_> = (page.iter())
            .filter(|word| word.left > start.left && (word.bottom - start.bottom).abs() < 2.0)
            .collect();
        caption.sort_by(|one, other| one.left.total_cmp(&other.left));
        let cell = (caption[1].right - start.left) / 9.0;
        let mut cells = [b'.'; 81];
        for word in page {
            let column = ((word.left + word.right) / 2.0 - start.left) / cell;
            let row = ((word.top + word.bottom) / 2.0 - start.bottom) / cell;
            if (0.0..9.0).contains(&column) && (0.0..9.0).contains(&row) {
                let [digit] = word.text.as_bytes() else { panic!("{} is in a grid", word.text) };
                cells[row as usize * 9 + column as usize] = *digit;
            }
        }
        let (number, grade) = (caption[0].text.parse().unwrap(), caption[1].text.to_lowercase());
        Printed { number, grade, cells: String::from_utf8(cells.to_vec()).unwrap() }
    };
    let mut grids: Vec<_> = page.iter().filter(|word| word.text == "Puzzle").map(read).collect();
    grids.sort_by_key(|grid| grid.number);
    grids
}
