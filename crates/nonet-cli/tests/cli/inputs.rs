//! Links as arguments, and inputs that are not text.

use crate::support::{PUZZLE, SOLUTION, nonet};

#[test]
fn a_link_is_an_argument_with_or_without_its_scheme() {
    let digits = PUZZLE.replace('.', "0");
    for start in ["sudokuexchange.com/play/?s=", "https://example.org/", "example.org/a/b/c/d/e/f/"]
    {
        assert_eq!(nonet(&["solve", &format!("{start}{digits}")], "").lines(), [SOLUTION]);
    }
    let short = nonet(&["solve", "sudokupad.app/abc123"], "");
    assert!(short.status == 1 && short.stderr.contains("server"), "{}", short.stderr);
}

#[test]
fn a_mistyped_file_is_no_link() {
    for name in ["data.old/puzzles.txt", "../sudoku.coach.txt", "./lists/top95"] {
        let missing = nonet(&["solve", name], "");
        assert!(missing.status == 2 && missing.stderr.contains("os error"), "{}", missing.stderr);
    }
}

#[test]
fn a_pdf_gets_one_line() {
    let pdf = nonet(&["solve"], format!("%PDF-1.7\n({PUZZLE}) Tj\nendobj\n"));
    assert_eq!((pdf.status, pdf.text(), pdf.stderr.lines().count()), (1, "", 1));
    assert!(pdf.stderr.contains("this is a PDF"));
}
