//! Pictures that hold no classic puzzle.

use image::RgbImage;
use nonet::Grid;
use nonet_scan::ScanError;
use rand::Rng;

use crate::camera::{noise, turn, view};
use crate::checks::{assert_refused, refusal, saved};
use crate::games::{half_solved, random, solution, unsolved};
use crate::page::{Frame, MAIN, NEWSPRINT, Page};

const JIGSAW: &[u8; 81] = b"\
    aaaabbccc\
    aaabbbccc\
    adabbbbcc\
    dddeeeffc\
    ddeeeeeff\
    gdddeffff\
    gghhhhfii\
    ggghhhiii\
    ggghhiiii";

fn photo(page: &Page) -> RgbImage {
    view(&page.image(), turn(4.0))
}

#[test]
fn blank_paper_noise_and_prose_have_no_grid() {
    let mut page = Page::blank(NEWSPRINT);
    assert_refused(&page.image(), ScanError::NoGrid);
    assert_refused(&noise(page.image(), 120), ScanError::NoGrid);
    let words = ["the", "9", "rows", "of", "yesterday's", "puzzle", "were", "filled", "by", "7:45"];
    let mut random = random(0);
    for line in 1..24 {
        let text = [0; 13].map(|_| words[random.random_range(0..words.len())]).join(" ");
        page.text(&text, (320.0, 26.0 * line as f32), 13.0, NEWSPRINT.ink);
    }
    assert_refused(&photo(&page), ScanError::NoGrid);
}

#[test]
fn a_grid_that_is_cut_off_is_refused() {
    let page = Page::newspaper(&unsolved(0)).image();
    let six_and_a_half_columns = (MAIN.left + 6.5 * MAIN.pitch()) as u32;
    let part = image::imageops::crop_imm(&page, 0, 0, six_and_a_half_columns, 640).to_image();
    assert_refused(&part, ScanError::NoGrid);
}

#[test]
fn a_mirrored_page_is_refused() {
    let page = photo(&Page::newspaper(&half_solved(5)));
    assert_refused(&image::imageops::flip_horizontal(&page), ScanError::NoDigits);
}

#[test]
fn a_small_answer_does_not_stand_in_for_a_puzzle_of_another_size() {
    let mut page = Page::blank(NEWSPRINT);
    page.rule(Frame { left: 15.0, top: 30.0, side: 380.0, size: 6 }, |cell| {
        cell / 12 * 2 + cell % 6 / 3
    });
    page.puzzle(Frame { left: 420.0, top: 400.0, side: 207.0, size: 9 }, &solution(0));
    for image in [page.image(), photo(&page)] {
        assert!(matches!(refusal(&image), ScanError::OtherSize { rows: 6, columns: 6, .. }));
    }
}

#[test]
fn an_empty_grid_has_no_digits() {
    assert_refused(&photo(&Page::with_puzzle(NEWSPRINT, &Grid::EMPTY)), ScanError::NoDigits);
}

#[test]
fn another_size_is_named() {
    for (box_rows, box_columns) in [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4)] {
        let size = box_rows * box_columns;
        let frame = Frame { left: 60.0, top: 60.0, side: 520.0, size };
        let (mut page, mut random) = (Page::blank(NEWSPRINT), random(0));
        page.rule(frame, |cell| cell / size / box_rows * size + cell % size / box_columns);
        for cell in (0..size * size).filter(|_| random.random_bool(0.45)) {
            let (row, column) = (cell / size, cell % size);
            let number = (row * box_columns + row / box_rows + column) % size + 1;
            let centre = frame.within(cell, 0.5, 0.5);
            page.text(&number.to_string(), centre, 0.45 * frame.pitch(), NEWSPRINT.ink);
        }
        let image = photo(&page);
        let named = match refusal(&image) {
            ScanError::OtherSize { rows, columns, .. } => Ok([rows, columns]),
            other => Err(other),
        };
        assert_eq!(named, Ok([size; 2]), "{}", saved(&image));
    }
}

#[test]
fn a_killer_is_refused_with_or_without_givens() {
    for givens in [Grid::EMPTY, *unsolved(0).givens()] {
        let mut page = Page::with_puzzle(NEWSPRINT, &givens);
        for corner in (0..9).map(|index| index / 3 * 27 + index % 3 * 3) {
            for offsets in [&[0, 1][..], &[2, 11], &[9, 18], &[10, 19, 20]] {
                let cells: Vec<usize> = offsets.iter().map(|offset| corner + offset).collect();
                page.cage(&cells, cells.iter().map(|&cell| solution(0).values()[cell]).sum());
            }
        }
        assert_refused(&photo(&page), ScanError::Cages);
    }
}

#[test]
fn a_jigsaw_is_refused() {
    // A jigsaw's givens repeat within the usual boxes, as they do when two rows change bands.
    let mut givens = *unsolved(0).givens().values();
    givens[18..36].rotate_left(9);
    let mut page = Page::blank(NEWSPRINT);
    page.rule(MAIN, |cell| JIGSAW[cell].into());
    page.print(MAIN, &Grid::from_values(givens).unwrap(), NEWSPRINT.ink);
    assert_refused(&photo(&page), ScanError::Regions);
}

#[test]
fn a_longer_table_of_digits_is_no_grid() {
    let mut page = Page::blank(NEWSPRINT);
    for top in [20.0, 290.0] {
        page.puzzle(Frame { left: 185.0, top, side: 270.0, size: 9 }, &solution(0));
    }
    assert_refused(&page.image(), ScanError::NoGrid);
}
