//! Shapes that may be a cell or a box. One true cell is enough to grow the whole grid from.

use std::cmp::Reverse;

use image::imageops;
use imageproc::contours::{BorderType, find_contours};
use imageproc::contrast::adaptive_threshold;
use imageproc::geometry::contour_area;
use kurbo::Point;

use super::lines::Polarity;
use crate::mesh::{Mesh, area};
use crate::pyramid::Level;

/// A pixel is part of a line if it differs by `CONTRAST` from the mean of those within `RADIUS`.
const RADIUS: u32 = 6;
const CONTRAST: i32 = 3;
/// In pixels of the level. Smaller squares are mostly the insides of letters.
const SHORTEST_SIDE: f64 = 9.0;
/// Perspective stretches a cell this much. Two cells whose line has vanished are longer.
const MOST_STRETCH: f64 = 1.7;

/// Only the largest are ranked, so that graph paper takes no longer than a page.
const MOST_RANKED: usize = 600;

/// The roughly square spaces between lines. Those with others like them nearby come first, and then
/// the larger.
pub fn seeds(level: &Level, polarity: Polarity) -> Vec<Mesh> {
    let mut image = level.image.clone();
    if polarity == Polarity::Light {
        imageops::invert(&mut image);
    }
    let spaces = find_contours::<i32>(&adaptive_threshold(&image, RADIUS, CONTRAST));
    let mut seeds: Vec<Mesh> = spaces
        .iter()
        .filter(|space| space.border_type == BorderType::Outer)
        .filter_map(|space| square(&space.points))
        .map(|corners| Mesh::of_cell(corners).scaled(1.0 / level.scale))
        .collect();
    seeds.sort_by(|a, b| b.area().total_cmp(&a.area()));
    seeds.truncate(MOST_RANKED);
    let places: Vec<(Point, f64)> = seeds.iter().map(|it| (it.centre(), it.pitch())).collect();
    seeds.sort_by_cached_key(|seed| {
        let (centre, pitch) = (seed.centre(), seed.pitch());
        let is_neighbour = |other: &&(Point, f64)| {
            (0.85..1.15).contains(&(other.1 / pitch)) && other.0.distance(centre) < 2.0 * pitch
        };
        Reverse(places.iter().filter(is_neighbour).take(4).count())
    });
    seeds
}

/// The corners of an outline that is nearly a square, moved out to where its lines would be.
fn square(outline: &[imageproc::point::Point<i32>]) -> Option<[Point; 4]> {
    if (outline.len() as f64) < 3.0 * SHORTEST_SIDE {
        return None;
    }
    let points: Vec<Point> =
        outline.iter().map(|it| Point::new(f64::from(it.x) + 0.5, f64::from(it.y) + 0.5)).collect();
    let best = |measure: &dyn Fn(Point) -> f64| {
        points.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let a = best(&|point| point.distance_squared(points[0]))?;
    let c = best(&|point| point.distance_squared(a))?;
    let a = best(&|point| point.distance_squared(c))?;
    let b = best(&|point| (point - a).cross(c - a))?;
    let d = best(&|point| (c - a).cross(point - a))?;

    let sides = [b - a, c - b, d - c, a - d].map(|side| side.length());
    let shortest = sides.into_iter().fold(f64::INFINITY, f64::min);
    let longest = sides.into_iter().fold(0.0, f64::max);
    let is_even = |one: f64, other: f64| one.max(other) < 1.25 * one.min(other);
    // Round corners leave more inside the outline than between the corners; a digit that touches
    // a line leaves less.
    let fill = contour_area(outline) / area([a, b, c, d]);
    let is_square = shortest >= SHORTEST_SIDE
        && longest < MOST_STRETCH * shortest
        && is_even(sides[0], sides[2])
        && is_even(sides[1], sides[3])
        && area([a, b, c, d]) > 0.8 * sides[0] * sides[1]
        && (0.8..1.3).contains(&fill);
    let centre = a.midpoint(c).midpoint(b.midpoint(d));
    let growth = fill.max(1.0).sqrt() + 3.0 / shortest;
    is_square.then(|| [a, b, c, d].map(|corner| centre.lerp(corner, growth)))
}
