//! Boards as apps draw them.

use nonet::{Cell, Digit, Grid, Position};

use crate::checks::{assert_reads, read};
use crate::games::{half_solved, solution};
use crate::page::{Colour, DARK, Frame, LIGHT, MAIN, Page, Theme};

const BLUE: Colour = [40, 100, 220];

fn with_digits(mut page: Page, theme: Theme, position: &Position, entries: Colour) -> Page {
    page.print(MAIN, position.givens(), theme.ink);
    page.print(MAIN, position.entries(), entries);
    page
}

#[test]
fn a_board_of_faint_tiles_is_found() {
    let (position, mut page) = (half_solved(40), Page::blank(DARK));
    for cell in 0..81 {
        page.fill(cell, (0.06, 0.06), (0.94, 0.94), [25, 27, 33]);
    }
    assert_reads(&with_digits(page, DARK, &position, [255, 180, 70]).image(), &position);
}

#[test]
fn a_board_of_loose_dashes_with_no_border_is_found() {
    let (position, mut page) = (half_solved(41), Page::blank(LIGHT));
    for cell in Cell::all() {
        if cell.row() > 0 {
            page.fill(cell.index(), (0.2, -0.01), (0.8, 0.01), LIGHT.lines);
        }
        if cell.column() > 0 {
            page.fill(cell.index(), (-0.01, 0.2), (0.01, 0.8), LIGHT.lines);
        }
    }
    assert_reads(&with_digits(page, LIGHT, &position, BLUE).image(), &position);
}

#[test]
fn a_keypad_that_looks_like_a_tenth_row_is_left_out() {
    let (position, mut page) = (half_solved(42), Page::blank(LIGHT));
    for cell in 0..90 {
        page.fill(cell, (0.05, 0.05), (0.95, 0.95), [225, 228, 235]);
    }
    let keys = format!("123456789{}", ".".repeat(72)).parse().unwrap();
    page.print(Frame { top: MAIN.top + MAIN.side, ..MAIN }, &keys, BLUE);
    assert_reads(&with_digits(page, LIGHT, &position, BLUE).image(), &position);
}

#[test]
fn givens_are_told_by_their_shaded_cells() {
    let (position, mut page) = (half_solved(43), Page::blank(LIGHT));
    for cell in position.givens().filled().iter() {
        page.fill(cell.index(), (0.0, 0.0), (1.0, 1.0), [222; 3]);
    }
    page.puzzle(MAIN, position.givens());
    page.print(MAIN, position.entries(), LIGHT.ink);
    assert_reads(&page.image(), &position);
}

#[test]
fn givens_are_told_by_their_weight() {
    let position = half_solved(44);
    let mut page = Page::with_puzzle(LIGHT, position.givens());
    for (right, down) in [(1.2, 0.0), (0.0, 1.2), (1.2, 1.2)] {
        let beside = Frame { left: MAIN.left + right, top: MAIN.top + down, ..MAIN };
        page.print(beside, position.givens(), LIGHT.ink);
    }
    page.print(MAIN, position.entries(), LIGHT.ink);
    assert_reads(&page.image(), &position);
}

#[test]
fn an_entry_under_a_floating_button_is_doubtful() {
    let position = half_solved(45);
    let mut page = Page::with_puzzle(LIGHT, position.givens());
    page.print(MAIN, position.entries(), BLUE);
    let covered = position.entries().filled().first().unwrap();
    page.disc(MAIN.within(covered.index(), 0.5, 0.5), 0.75 * MAIN.pitch(), [230, 90, 60]);
    assert!(read(&page.image()).doubtful().contains(covered));
}

#[test]
fn shaded_givens_are_told_though_a_highlight_covers_some() {
    let (position, mut page) = (half_solved(46), Page::blank(LIGHT));
    let highlighted = Cell::at(4, 4).unwrap().peers();
    for cell in (position.givens().filled() | highlighted).iter() {
        let colour = if highlighted.contains(cell) { [250, 235, 190] } else { [222; 3] };
        page.fill(cell.index(), (0.0, 0.0), (1.0, 1.0), colour);
    }
    page.puzzle(MAIN, position.givens());
    page.print(MAIN, position.entries(), LIGHT.ink);
    let reading = read(&page.image());
    assert_eq!(reading.position().digits(), position.digits());
    let entries = [reading.position(), &position].map(|it| it.entries().filled() - highlighted);
    assert_eq!(entries[0], entries[1]);
}

#[test]
fn a_lone_mark_in_the_middle_is_told_by_its_size() {
    let (position, mut page) = (half_solved(47), Page::blank(LIGHT));
    page.puzzle(MAIN, &Grid::EMPTY);
    for cell in Cell::all() {
        let (digit, height) = match position.givens().get(cell) {
            Some(given) => (given, 0.62),
            None => (solution(47).get(cell).unwrap(), 0.31),
        };
        let centre = MAIN.within(cell.index(), 0.5, 0.5);
        page.text(&digit.to_string(), centre, height * MAIN.pitch(), LIGHT.ink);
    }
    assert_reads(&page.image(), &Position::from(*position.givens()));
}

#[test]
fn a_mistake_among_digits_that_are_all_alike_is_kept_and_casts_little_doubt() {
    let position = half_solved(48);
    let (mut digits, wrong) = (position.digits(), position.entries().filled().first().unwrap());
    digits.set(wrong, Digit::new(digits.get(wrong).unwrap().get() % 9 + 1));
    let reading = read(&Page::with_puzzle(LIGHT, &digits).image());
    assert_eq!(reading.position().digits(), digits);
    assert!(reading.doubtful().contains(wrong) && reading.doubtful().len() < 5);
}
