//! Finding the grid, however the page was held and lit.

use image::{RgbImage, imageops};
use nonet::{Grid, Position};

use crate::camera::{blur, curl, jpeg, noise, perspective, shadow, turn, view};
use crate::checks::{assert_reads, read, saved};
use crate::games::{half_solved, solution, unsolved};
use crate::page::{Frame, MAIN, NEWSPRINT, Page};

#[track_caller]
fn assert_reads_through(seed: u64, distort: impl Fn(RgbImage) -> RgbImage) {
    let position = half_solved(seed);
    assert_reads(&distort(Page::newspaper(&position).image()), &position);
}

#[test]
fn clean_print_is_read_without_doubt() {
    let position = unsolved(0);
    let reading = assert_reads(&Page::newspaper(&position).image(), &position);
    assert!(reading.doubtful().is_empty(), "{:?}", reading.doubtful());
}

#[test]
fn a_page_is_read_on_its_side_and_upside_down() {
    assert_reads_through(1, |page| imageops::rotate90(&page));
    assert_reads_through(2, |page| imageops::rotate180(&page));
    assert_reads_through(3, |page| imageops::rotate270(&page));
}

#[test]
fn a_page_is_read_at_odd_angles() {
    for (seed, degrees) in (4..).zip([-8.0, 45.0, 117.0, 209.0]) {
        assert_reads_through(seed, |page| view(&page, turn(degrees)));
    }
}

#[test]
fn a_page_is_read_in_perspective() {
    let from_below = [(165.0, 150.0), (480.0, 145.0), (580.0, 520.0), (60.0, 530.0)];
    let from_the_side = [(110.0, 60.0), (520.0, 170.0), (505.0, 495.0), (95.0, 580.0)];
    assert_reads_through(8, |page| view(&page, perspective(from_below)));
    assert_reads_through(9, |page| view(&page, perspective(from_the_side)));
}

#[test]
fn a_curled_page_is_read() {
    assert_reads_through(10, |page| curl(&page, 20.0));
}

#[test]
fn a_page_is_read_through_a_shadow() {
    assert_reads_through(11, |page| shadow(page, 0.35));
}

#[test]
fn a_blurred_page_is_read() {
    assert_reads_through(12, |page| blur(&page, 1.6));
}

#[test]
fn a_noisy_page_is_read() {
    assert_reads_through(13, |page| noise(page, 35));
}

#[test]
fn a_page_is_read_with_a_little_of_every_fault() {
    let corners = [(150.0, 120.0), (505.0, 135.0), (540.0, 520.0), (105.0, 505.0)];
    let held = perspective(corners).and_then(turn(100.0));
    assert_reads_through(14, |page| {
        noise(blur(&shadow(view(&curl(&page, 9.0), held), 0.6), 0.9), 10)
    });
}

#[test]
fn the_larger_of_two_grids_is_read() {
    let (mut page, position) = (Page::blank(NEWSPRINT), unsolved(1));
    page.puzzle(Frame { left: 20.0, top: 20.0, side: 216.0, size: 9 }, &solution(2));
    page.puzzle(Frame { left: 255.0, top: 150.0, side: 360.0, size: 9 }, position.givens());
    assert_reads(&view(&page.image(), turn(2.0)), &position);
}

/// With `NONET_REDRAW` set, this draws the example anew.
#[test]
fn the_example_page_shows_the_example_board() {
    let example = |name: &str| format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"));
    let grid = |name: &str| -> Grid {
        let text = std::fs::read_to_string(example(name)).unwrap();
        text.lines().filter(|line| !line.starts_with('#')).collect::<String>().parse().unwrap()
    };
    let position = Position::from(grid("puzzle.sdk")).with_entries(&grid("board.txt"));
    if std::env::var_os("NONET_REDRAW").is_some() {
        let corners = [(108.0, 122.0), (515.0, 96.0), (552.0, 513.0), (118.0, 542.0)];
        let page = view(&Page::newspaper(&position).image(), perspective(corners));
        std::fs::write(example("page.jpg"), jpeg(&noise(shadow(page, 0.88), 3), 75)).unwrap();
    }
    let reading = nonet_scan::read(&std::fs::read(example("page.jpg")).unwrap()).unwrap();
    assert_eq!(reading.position(), &position);
    assert!(reading.doubtful().is_empty(), "{:?}", reading.doubtful());
}

#[test]
fn a_page_is_read_in_dim_light() {
    assert_reads_through(13, |mut page| {
        page.iter_mut().for_each(|value| *value /= 9);
        view(&page, turn(5.0))
    });
}

#[test]
fn what_a_thumb_hides_is_doubtful() {
    let position = unsolved(3);
    let mut page = Page::newspaper(&position);
    let hidden = position.givens().filled().iter().find(|cell| cell.column() == 8).unwrap();
    page.disc(MAIN.within(hidden.index(), 0.8, 0.5), MAIN.pitch(), [214, 160, 135]);
    let image = view(&shadow(page.image(), 0.8), turn(2.0));
    assert!(read(&image).doubtful().contains(hidden), "{}", saved(&image));
}

#[test]
fn of_two_like_grids_the_one_nearer_the_middle_is_read_and_says_so() {
    let mut page = Page::blank(NEWSPRINT);
    page.puzzle(Frame { left: 20.0, top: 20.0, side: 243.0, size: 9 }, unsolved(1).givens());
    page.puzzle(Frame { left: 300.0, top: 220.0, side: 243.0, size: 9 }, unsolved(2).givens());
    for image in [page.image(), view(&page.image(), turn(2.0))] {
        assert!(assert_reads(&image, &unsolved(2)).is_one_of_several());
    }
    assert!(!read(&Page::newspaper(&unsolved(2)).image()).is_one_of_several());
}

#[test]
fn a_smudge_in_place_of_a_given_is_doubtful() {
    let position = half_solved(14);
    let mut page = Page::newspaper(&position);
    let smudged = position.givens().filled().first().unwrap();
    page.disc(MAIN.within(smudged.index(), 0.5, 0.5), 0.36 * MAIN.pitch(), NEWSPRINT.ground);
    page.disc(MAIN.within(smudged.index(), 0.5, 0.5), 0.22 * MAIN.pitch(), [160; 3]);
    assert!(read(&blur(&page.image(), 1.2)).doubtful().contains(smudged));
}
