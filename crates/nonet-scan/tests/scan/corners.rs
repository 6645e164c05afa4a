//! Where the grid is: as found, as a player gives it, and straightened.

use image::{RgbImage, imageops};
use nonet_scan::ScanError;

use crate::camera::{perspective, turn, view};
use crate::checks::{assert_reads, picture, read, saved};
use crate::games::{half_solved, unsolved};
use crate::page::{Frame, MAIN, NEWSPRINT, Page};

const ASKEW: [(f32, f32); 4] = [(130.0, 100.0), (520.0, 130.0), (545.0, 530.0), (90.0, 505.0)];

#[test]
fn corners_run_clockwise_from_the_puzzles_top_left() {
    let held = perspective(ASKEW).and_then(turn(200.0));
    let image = view(&Page::newspaper(&unsolved(1)).image(), held);
    for ([x, y], corner) in read(&image).corners().into_iter().zip(MAIN.corners()) {
        let drawn = held * corner;
        assert!(
            (x - drawn.0).hypot(y - drawn.1) < 4.0,
            "{x}, {y} for {drawn:?}; {}",
            saved(&image)
        );
    }
}

#[test]
fn the_straightened_picture_is_upright_and_fills_its_square() {
    let mut page = Page::newspaper(&unsolved(0));
    let (red, side) = ([230, 20, 20], 90);
    // The blank cells r1c2 and r9c8.
    for cell in [1, 79] {
        page.disc(MAIN.within(cell, 0.5, 0.5), 7.0, red);
    }
    page.disc(MAIN.within(8, 0.5, 0.5), 7.0, [20, 20, 230]);
    let picture = picture(&view(&page.image(), perspective(ASKEW).and_then(turn(90.0))));
    let pixels = picture.straighten(&picture.read().unwrap(), side);
    let straight = image::RgbaImage::from_raw(side, side, pixels).unwrap();
    let colours = [(15, 5), (75, 85), (85, 5)].map(|(x, y)| straight.get_pixel(x, y).0);
    for (found, drawn) in colours.into_iter().zip([red, red, [20, 20, 230]]) {
        assert!(found.iter().zip(drawn).all(|(a, b)| a.abs_diff(b) < 20), "{colours:?}");
    }
}

#[test]
fn roughly_dragged_corners_will_do_in_any_order() {
    let position = half_solved(30);
    let image = view(&Page::newspaper(&position).image(), perspective(ASKEW));
    let dragged = [[553.0, 524.0], [122.0, 107.0], [84.0, 497.0], [526.0, 139.0]];
    let reading = picture(&image).read_within(dragged).unwrap();
    assert_eq!(reading.position(), &position, "{}", saved(&image));
}

#[test]
fn corners_choose_the_smaller_of_two_grids() {
    let small = Frame { left: 15.0, top: 15.0, side: 252.0, size: 9 };
    let mut page = Page::blank(NEWSPRINT);
    page.puzzle(small, unsolved(2).givens());
    page.puzzle(Frame { left: 285.0, top: 200.0, side: 342.0, size: 9 }, unsolved(1).givens());
    let reading = picture(&page.image()).read_within(small.corners().map(Into::into)).unwrap();
    assert_eq!(reading.position(), &unsolved(2), "{}", saved(&page.image()));
}

#[test]
fn corners_give_a_grid_whose_lines_have_faded_away() {
    let mut page = Page::blank(NEWSPRINT);
    page.print(MAIN, unsolved(0).givens(), NEWSPRINT.ink);
    let reading = picture(&page.image()).read_within(MAIN.corners().map(Into::into)).unwrap();
    assert_eq!(reading.position(), &unsolved(0), "{}", saved(&page.image()));
}

#[test]
fn a_picture_cropped_to_the_grid_is_read() {
    let position = half_solved(31);
    let (page, start, side) =
        (Page::newspaper(&position).image(), MAIN.left as u32, MAIN.side as u32);
    let cropped: RgbImage = imageops::crop_imm(&page, start, start, side, side).to_image();
    assert_reads(&cropped, &position);
}

#[test]
fn corners_that_enclose_no_part_of_the_picture_are_refused() {
    let picture = picture(&Page::newspaper(&unsolved(0)).image());
    let square = |near: f32, far: f32| [[near, near], [far, near], [far, far], [near, far]];
    let one_not_a_number = [[113.0, 113.0], [527.0, f32::NAN], [527.0, 527.0], [113.0, 527.0]];
    let collinear = [100.0, 200.0, 300.0, 500.0].map(|along| [along, along]);
    let dented = [[100.0, 100.0], [500.0, 100.0], [200.0, 200.0], [100.0, 500.0]];
    for corners in [
        one_not_a_number,
        collinear,
        dented,
        square(300.0, 300.0),
        square(300.0, 305.0),
        square(1000.0, 1400.0),
        square(-500.0, -100.0),
        square(0.0, f32::INFINITY),
        square(f32::MIN, f32::MAX),
    ] {
        assert_eq!(picture.read_within(corners).err(), Some(ScanError::BadCorners), "{corners:?}");
    }
}
