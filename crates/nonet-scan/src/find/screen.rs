//! Finding the board in a screenshot, where every edge is level or upright, and exact.
//!
//! Apps draw boards that enclose no cell to grow from: loose dashes, or tiles that barely differ from
//! the page. Here any straight change of colour counts, however slight, and the board is the square
//! whose eight inner lines each way are best covered by such edges.

use std::array;

use image::RgbImage;
use kurbo::Point;

use super::boxes::likeness;
use super::edges::{Comb, Edges};
use super::lines::Lines;
use super::{Candidate, central};
use crate::mesh::{Mesh, median};
use crate::pyramid::Pyramid;

/// The share of pixels that equal their left neighbour, below which a picture is a photo.
const FLAT_SHARE: f64 = 0.55;
/// The share of its inner lines that a board has at least. Dashes cover about half.
const LEAST_COVER: f64 = 0.4;
const MOST_CLUTTER: f64 = 0.2;
/// Against the board's cover: what its outer rows have at least, and what a tenth row has.
const OUTER_ROW: f64 = 0.45;
const TENTH_ROW: f64 = 0.7;
/// In cells: how much like distances may differ, and how much a gap between boxes may add to a cell.
const MOST_UNEVEN: f64 = 0.07;
const WIDEST_GAP: f64 = 0.18;
/// Against the largest board's pitch and the best one's cover: what it has itself, when moved by a row.
const SAME_PITCH: f64 = 0.8;
const SAME_COVER: f64 = 0.9;

/// What may be a screenshot's main board, the likelier first. There are two if a
/// keypad lines up with it.
pub fn boards(colours: &RgbImage, pyramid: &Pyramid) -> Vec<Candidate> {
    let mut boards = covered_boards(colours);
    let widest = boards.iter().map(|board| board.1.pitch()).fold(0.0, f64::max);
    boards.retain(|board| board.1.pitch() > SAME_PITCH * widest);
    let best = boards.iter().map(|board| board.0).fold(0.0, f64::max);
    boards.retain(|board| board.0 > SAME_COVER * best);
    boards.sort_by(|a, b| a.1.roughness().total_cmp(&b.1.roughness()));

    let mut distinct: Vec<(f32, Mesh)> = Vec::new();
    for (_, mesh) in boards {
        if distinct.iter().all(|it| it.1.centre().distance(mesh.centre()) > mesh.pitch() / 2.0) {
            let of_lines = |lines: Lines<'_>| {
                likeness(&lines.strengths(&mesh), 0) + likeness(&lines.strengths(&mesh.turned()), 0)
            };
            let [dark, light] = Lines::both(pyramid).map(of_lines);
            distinct.push((dark.max(light), mesh));
        }
    }
    distinct.sort_by(|a, b| b.0.total_cmp(&a.0));
    central(pyramid, &distinct.iter().map(|(_, mesh)| mesh).collect::<Vec<_>>())
}

/// Every pair of combs that makes a board, with its cover.
fn covered_boards(colours: &RgbImage) -> Vec<(f64, Mesh)> {
    let (width, height) = (colours.width() as usize, colours.height() as usize);
    let pixels: &[[u8; 3]] = colours.as_chunks().0;
    let pairs = pixels.windows(2).step_by(31);
    if (pairs.clone().filter(|it| it[0] == it[1]).count() as f64)
        < FLAT_SHARE * pairs.count() as f64
    {
        return Vec::new();
    }
    let upright = Edges::new(width, height, |x, y| pixels[y * width + x]);
    let level = Edges::new(height, width, |y, x| pixels[y * width + x]);
    let rows = level.combs();
    let mut boards: Vec<(f64, Mesh)> = Vec::new();
    for across in upright.combs() {
        for &down in rows.iter().filter(|down| (0.85..1.18).contains(&(down.pitch / across.pitch)))
        {
            if let Some(xs) = Ruling::of(&upright, across, down)
                && let Some(ys) = Ruling::of(&level, down, across)
                && !(xs.goes_on && ys.goes_on)
            {
                let crossing =
                    |row: usize, column: usize| Point::new(xs.middles[column], ys.middles[row]);
                boards.push((xs.cover + ys.cover, Mesh::from_fn(9, 9, crossing)));
            }
        }
    }
    boards
}

/// The lines of one comb, where they run through the rows of another.
struct Ruling {
    middles: [f64; 10],
    cover: f64,
    /// They run on through a tenth row.
    goes_on: bool,
}

impl Ruling {
    fn of(edges: &Edges, lines: Comb, rows: Comb) -> Option<Self> {
        let span = rows.span(0.0, 9.0);
        let cover = edges.cover(lines, span.clone());
        let of_row = |row: f64| edges.cover(lines, rows.span(row, row + 1.0));
        let is_board = cover >= LEAST_COVER
            && (1..9).all(|line| edges.line_cover(lines, line, &span) >= LEAST_COVER / 2.0)
            && of_row(0.0).min(of_row(8.0)) >= OUTER_ROW * cover
            && edges.clutter(lines, span.clone()) < MOST_CLUTTER;
        let middles: [f64; 10] =
            is_board.then(|| array::from_fn(|line| edges.middle(lines, line, &span)))?;
        // A board's boxes are alike and symmetric. A photo's are not, nor are lines of another size.
        let width = |from: usize, to: usize| (middles[to] - middles[from]) / lines.pitch;
        let is_near = |a: f64, b: f64| (a - b).abs() <= MOST_UNEVEN + 1.0 / lines.pitch;
        let is_even = (1..=5).all(|line| is_near(width(line, line + 3), width(2, 5)))
            && is_near(width(3, 4), width(5, 6))
            && (-MOST_UNEVEN..WIDEST_GAP).contains(&(width(3, 6) / 3.0 - width(4, 5)));
        let beyond =
            [-3.0, -2.0, -1.0, 9.0, 10.0, 11.0].map(|row| of_row(row) >= TENTH_ROW * cover);
        let is_table = beyond.windows(3).any(|rows| rows == [true; 3]);
        let goes_on = beyond[2] || beyond[3];
        (is_even && !is_table).then_some(Self { middles: evened(middles), cover, goes_on })
    }
}

/// The lines of three like boxes that agree best with the thin ones. Any one line may be misjudged,
/// and the border may be missing, or a frame.
fn evened(middles: [f64; 10]) -> [f64; 10] {
    let cell = median(&mut [1, 4, 7].map(|line| middles[line + 1] - middles[line]));
    let of_box = median(&mut [1, 2, 3, 4, 5].map(|line| middles[line + 3] - middles[line]));
    let gap = of_box - 3.0 * cell;
    let offsets: [f64; 10] = array::from_fn(|line| {
        line as f64 * cell + gap * [0.0, 0.0, 0.0, 0.5, 1.0, 1.0, 1.5, 2.0, 2.0, 2.0][line]
    });
    let start = median(&mut [1, 2, 4, 5, 7, 8].map(|line| middles[line] - offsets[line]));
    offsets.map(|offset| start + offset)
}
