//! Givens, entries, pencil marks and doubt.

use nonet::{Cell, Digit, Position};

use crate::camera::{turn, view};
use crate::checks::{assert_reads, read, saved};
use crate::games::{half_solved, solution, unsolved};
use crate::page::{Colour, DARK, LIGHT, MAIN, NEWSPRINT, PENCIL, Page, Theme};

const APP_BLUE: Colour = [40, 100, 220];

fn screen(theme: Theme, position: &Position, entries: Colour) -> Page {
    let mut page = Page::with_puzzle(theme, position.givens());
    page.print(MAIN, position.entries(), entries);
    page
}

fn blanks(position: &Position) -> impl Iterator<Item = Cell> + use<> {
    (!position.digits().filled()).iter()
}

/// Adds an entry that repeats a given of its row, and one that is wrong but clashes with nothing.
fn with_mistakes(seed: u64) -> Position {
    let position = half_solved(seed);
    let (mut entries, candidates) = (*position.entries(), position.candidates());
    let wrong_candidate = |cell| {
        let wrong = candidates[cell].without(solution(seed).get(cell)?).first()?;
        Some((cell, wrong))
    };
    let (cell, digit) = blanks(&position).find_map(wrong_candidate).unwrap();
    entries.set(cell, Some(digit));
    let last = blanks(&position).last().unwrap();
    let in_row = position.givens().digits().find(|(given, _)| given.row() == last.row());
    entries.set(last, Some(in_row.unwrap().1));
    position.with_entries(&entries)
}

#[test]
fn coloured_digits_are_entries_on_a_light_screen() {
    let position = half_solved(20);
    assert_reads(&screen(LIGHT, &position, APP_BLUE).image(), &position);
}

#[test]
fn coloured_digits_are_entries_on_a_dark_screen() {
    let position = half_solved(21);
    assert_reads(&screen(DARK, &position, [255, 180, 70]).image(), &position);
}

#[test]
fn handwriting_is_entries_in_pencil_and_in_the_colour_of_the_print() {
    for (seed, colour) in [(22, PENCIL), (23, NEWSPRINT.ink)] {
        let position = half_solved(seed);
        let mut page = Page::with_puzzle(NEWSPRINT, position.givens());
        page.write(position.entries(), colour);
        assert_reads(&view(&page.image(), turn(3.0)), &position);
    }
}

#[test]
fn a_finished_page_keeps_its_givens_apart() {
    let position = unsolved(1).with_entries(&solution(1));
    assert_reads(&Page::newspaper(&position).image(), &position);
}

#[test]
fn written_pencil_marks_are_not_digits() {
    let position = half_solved(24);
    let mut page = Page::newspaper(&position);
    for cell in blanks(&position) {
        for (digit, across) in position.candidates()[cell].iter().zip([0.2, 0.48, 0.76]) {
            let centre = MAIN.within(cell.index(), across, 0.22);
            page.write_one(digit, centre, 0.22 * MAIN.pitch(), PENCIL);
        }
    }
    assert_reads(&view(&page.image(), turn(-4.0)), &position);
}

#[test]
fn an_apps_candidates_are_not_digits_in_a_pad_or_in_the_centre() {
    let position = half_solved(25);
    let (mut pad, mut centre) =
        (screen(LIGHT, &position, APP_BLUE), screen(DARK, &position, APP_BLUE));
    let height = 0.2 * MAIN.pitch();
    for cell in blanks(&position) {
        let marks = position.candidates()[cell];
        for digit in marks.iter() {
            let [across, down] =
                [digit.index() % 3, digit.index() / 3].map(|at| 0.2 + 0.3 * at as f32);
            pad.text(&digit.to_string(), MAIN.within(cell.index(), across, down), height, PENCIL);
        }
        let line: String = marks.iter().take(4).map(|digit| digit.to_string()).collect();
        centre.text(&line, MAIN.within(cell.index(), 0.5, 0.5), height, DARK.ink);
    }
    assert_reads(&pad.image(), &position);
    assert_reads(&centre.image(), &position);
}

#[test]
fn a_written_mistake_is_kept_as_written() {
    for seed in [26, 27] {
        let position = with_mistakes(seed);
        assert_reads(&Page::newspaper(&position).image(), &position);
    }
}

#[test]
fn a_seven_written_for_a_one_is_not_mended() {
    let (mut entries, one) = (solution(2), Digit::new(1));
    let cell = blanks(&unsolved(2)).find(|&cell| entries.get(cell) == one).unwrap();
    entries.set(cell, Digit::new(7));
    let position = unsolved(2).with_entries(&entries);
    assert_reads(&Page::newspaper(&position).image(), &position);
}

#[test]
fn a_mistake_that_an_app_shows_in_red_is_kept_as_an_entry() {
    let (right, mistaken) = (half_solved(28), with_mistakes(28));
    let mut mistakes = *mistaken.entries();
    right.entries().digits().for_each(|(cell, _)| mistakes.set(cell, None));
    let mut page = screen(LIGHT, &right, APP_BLUE);
    page.print(MAIN, &mistakes, [220, 40, 50]);
    assert_reads(&page.image(), &mistaken);
}

#[test]
fn a_blotted_given_is_right_or_doubtful() {
    let position = unsolved(0);
    let mut page = Page::newspaper(&position);
    // Blots that hide a digit's top, its foot, its side, and all of it.
    let blots = [(0.5, 0.33, 0.18), (0.5, 0.68, 0.18), (0.36, 0.5, 0.17), (0.5, 0.5, 0.34)];
    for (cell, (across, down, radius)) in position.givens().filled().iter().step_by(8).zip(blots) {
        page.disc(MAIN.within(cell.index(), across, down), radius * MAIN.pitch(), NEWSPRINT.ink);
    }
    let image = page.image();
    let reading = read(&image);
    assert!(reading.doubtful().len() <= 2 * blots.len(), "doubt everywhere; {}", saved(&image));
    for cell in (!reading.doubtful()).iter() {
        let read = reading.position().digits().get(cell);
        assert_eq!(read, position.givens().get(cell), "{cell}; {}", saved(&image));
    }
}
