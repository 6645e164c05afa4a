//! Finding the board in a screenshot, where every edge is level or upright, and exact.
//!
//! Apps draw boards that enclose no cell to grow from: loose dashes, or tiles that barely differ from
//! the page. Here any straight change of colour counts, however slight, and the board is the square
//! whose eight inner lines each way are best covered by such edges.

use std::array;
use std::ops::Range;

use image::RgbImage;
use kurbo::Point;

use crate::mesh::Mesh;

/// The share of pixels that equal their left neighbour, below which a picture is a photo.
const FLAT_SHARE: f64 = 0.55;
/// An edge is a change of this much in one of the colours, that goes on for so many pixels.
const LEAST_CHANGE: i16 = 2;
const SHORTEST_EDGE: usize = 9;
/// In smaller cells, dashes are too short to be edges, and text is as good as lines.
const SMALLEST_PITCH: f64 = 18.0;
/// How far a line may be from its place, in cells, as boxes may have gaps between them.
const PLAY: f64 = 0.13;
/// How much the distance from one box to the next may vary, in cells.
const MOST_UNEVEN: f64 = 0.07;
/// The best covered places that are tried as lines, and the best sets of lines that are paired.
const MOST_PLACES: usize = 70;
const MOST_COMBS: usize = 40;
/// The share of its inner lines that a board has at least. Dashes cover about half.
const LEAST_COVER: f64 = 0.4;
const MOST_CLUTTER: f64 = 0.2;
/// Against the board's cover: what its outer rows have at least, and what a tenth row has.
const OUTER_ROW: f64 = 0.45;
const TENTH_ROW: f64 = 0.7;

/// The straight edges that run one way: for each place across, where they start and end along it.
struct Edges(Vec<Vec<Range<usize>>>);

/// Ten lines, evenly spaced.
#[derive(Clone, Copy)]
struct Comb {
    start: f64,
    pitch: f64,
}

impl Comb {
    fn at(self, line: f64) -> f64 {
        self.start + line * self.pitch
    }

    fn span(self, from: f64, to: f64) -> Range<f64> {
        self.at(from)..self.at(to)
    }
}

impl Edges {
    /// `colour` takes a place across the edges, and one along them.
    fn new(places: usize, length: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let mut edges = vec![Vec::new(); places];
        let mut runs = vec![(0_i16, 0); places];
        let mut visit = |place: usize, along: usize| {
            let change = if along < length {
                let (before, after) = (colour(place - 1, along), colour(place, along));
                let [red, green, blue] =
                    [0, 1, 2].map(|it| i16::from(after[it]) - i16::from(before[it]));
                let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
                if most >= -least { most } else { least }
            } else {
                0
            };
            let sign = if change.abs() >= LEAST_CHANGE { change.signum() } else { 0 };
            let (last_sign, start) = runs[place];
            if sign != last_sign {
                if last_sign != 0 && along - start >= SHORTEST_EDGE {
                    edges[place].push(start..along);
                }
                runs[place] = (sign, along);
            }
        };
        // In tiles, so that either direction reads the picture from the cache.
        for first in (1..places).step_by(64) {
            for along in 0..=length {
                (first..places.min(first + 64)).for_each(|place| visit(place, along));
            }
        }
        Self(edges)
    }

    /// The share of a span that the edges at one place cover.
    fn cover_at(&self, place: usize, span: &Range<f64>) -> f64 {
        let within = |edge: &Range<usize>| {
            ((edge.end as f64).min(span.end) - (edge.start as f64).max(span.start)).max(0.0)
        };
        self.0[place].iter().map(within).sum::<f64>() / (span.end - span.start)
    }

    fn places_near(&self, comb: Comb, line: usize) -> Range<usize> {
        let place =
            |offset: f64| (comb.at(line as f64 + offset).round() as usize).min(self.0.len());
        place(-PLAY)..(place(PLAY) + 1).min(self.0.len())
    }

    fn line_cover(&self, comb: Comb, line: usize, span: &Range<f64>) -> f64 {
        self.places_near(comb, line).map(|place| self.cover_at(place, span)).fold(0.0, f64::max)
    }

    /// The share of a span that a comb's inner lines cover.
    fn cover(&self, comb: Comb, span: Range<f64>) -> f64 {
        (1..9).map(|line| self.line_cover(comb, line, &span)).sum::<f64>() / 8.0
    }

    /// The share of a span that edges cover within the cells, on average. A slope of colour has edges
    /// everywhere, and digits only here and there.
    fn clutter(&self, comb: Comb, span: Range<f64>) -> f64 {
        let places = (0..9).flat_map(|cell| [0.2, 0.35, 0.65, 0.8].map(|it| f64::from(cell) + it));
        let places = places.map(|line| (comb.at(line) as usize).min(self.0.len() - 1));
        places.map(|place| self.cover_at(place, &span)).sum::<f64>() / 36.0
    }

    /// The combs whose inner lines have the most edges, wherever those are.
    fn combs(&self) -> Vec<Comb> {
        let totals: Vec<usize> =
            self.0.iter().map(|edges| edges.iter().map(|edge| edge.len()).sum()).collect();
        let is_peak = |&place: &usize| {
            let nearby = place.saturating_sub(3)..totals.len().min(place + 4);
            totals[place] > 0 && nearby.max_by_key(|&it| totals[it]) == Some(place)
        };
        let mut places: Vec<usize> = (0..totals.len()).filter(is_peak).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(totals[place]));
        places.truncate(MOST_PLACES);

        let mut combs: Vec<(f64, Comb)> = Vec::new();
        for (&first, &last) in places.iter().flat_map(|a| places.iter().map(move |b| (a, b))) {
            let pitch = (last as f64 - first as f64) / 7.0;
            let comb = Comb { start: first as f64 - pitch, pitch };
            if pitch >= SMALLEST_PITCH && comb.at(0.3) >= 0.0 && comb.at(8.7) <= totals.len() as f64
            {
                let longest = |line| totals[self.places_near(comb, line)].iter().copied().max();
                let share = |line| (longest(line).unwrap_or(0) as f64 / (9.0 * pitch)).min(1.0);
                // With roots, a line that is missing costs more than all being a little short.
                combs.push(((1..9).map(|line| share(line).sqrt()).sum(), comb));
            }
        }
        combs.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.pitch.total_cmp(&a.1.pitch)));
        let mut distinct: Vec<Comb> = Vec::new();
        for (_, comb) in combs {
            let is_near =
                |it: &Comb, line: f64| (it.at(line) - comb.at(line)).abs() < 0.1 * comb.pitch;
            if distinct.len() < MOST_COMBS
                && !distinct.iter().any(|it| is_near(it, 1.0) && is_near(it, 8.0))
            {
                distinct.push(comb);
            }
        }
        distinct
    }

    /// The middles of a comb's lines, each between the two sides of its stroke or gap.
    fn middles(&self, comb: Comb, span: &Range<f64>) -> [f64; 10] {
        let mut middles: [f64; 10] = array::from_fn(|line| {
            let least = 0.6 * self.line_cover(comb, line, span);
            let sides = self.places_near(comb, line).filter(|&it| self.cover_at(it, span) > least);
            match (sides.clone().min(), sides.max()) {
                (Some(first), Some(last)) => (first + last) as f64 / 2.0,
                _ => comb.at(line as f64),
            }
        });
        // The border may be missing, or a frame.
        middles[0] = 2.0 * middles[1] - middles[2];
        middles[9] = 2.0 * middles[8] - middles[7];
        middles
    }
}

/// The 9×9 meshes that may be a screenshot's main board. There are several if a
/// keypad lines up with it.
pub fn boards(colours: &RgbImage) -> Vec<Mesh> {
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
            if let Some(xs) = Fit::of(&upright, across, down)
                && let Some(ys) = Fit::of(&level, down, across)
                && !(xs.goes_on && ys.goes_on)
            {
                let crossing =
                    |row: usize, column: usize| Point::new(xs.middles[column], ys.middles[row]);
                boards.push((xs.cover + ys.cover, Mesh::from_fn(9, 9, crossing)));
            }
        }
    }
    let widest = boards.iter().map(|board| board.1.pitch()).fold(0.0, f64::max);
    boards.retain(|board| board.1.pitch() > 0.8 * widest);
    let best = boards.iter().map(|board| board.0).fold(0.0, f64::max);
    boards.into_iter().filter(|board| board.0 > 0.95 * best).map(|board| board.1).collect()
}

/// The lines of one comb, where they run through the rows of another.
struct Fit {
    middles: [f64; 10],
    cover: f64,
    /// They run on through a tenth row.
    goes_on: bool,
}

impl Fit {
    fn of(edges: &Edges, lines: Comb, rows: Comb) -> Option<Self> {
        let span = rows.span(0.0, 9.0);
        let cover = edges.cover(lines, span.clone());
        let of_row = |row: f64| edges.cover(lines, rows.span(row, row + 1.0));
        let is_board = cover >= LEAST_COVER
            && (1..9).all(|line| edges.line_cover(lines, line, &span) >= LEAST_COVER / 2.0)
            && of_row(0.0).min(of_row(8.0)) >= OUTER_ROW * cover
            && edges.clutter(lines, span.clone()) < MOST_CLUTTER;
        let middles = is_board.then(|| edges.middles(lines, &span))?;
        // A board's three boxes are alike. A photo's are not, nor are lines picked from another size.
        let is_repeated = |line: usize| {
            let (first, second) = (middles[line + 3] - middles[line], middles[5] - middles[2]);
            (first - second).abs() <= MOST_UNEVEN * lines.pitch + 1.0
        };
        let goes_on = of_row(-1.0).max(of_row(9.0)) >= TENTH_ROW * cover;
        (1..=5).all(is_repeated).then_some(Self { middles, cover, goes_on })
    }
}
