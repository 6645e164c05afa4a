//! Looking for a line near where one is expected.
//!
//! An edge, from one crossing to the next, is cut into four parts. Each gives a profile of the
//! brightness across it, averaged along it, so that a line too faint for any one pixel still shows.
//! A digit's stroke shows in only some of the parts, and so the weaker ones decide.

use std::array;

use kurbo::{Point, Vec2};

use crate::mesh::Mesh;
use crate::pyramid::Pyramid;

/// Offsets from an edge are in steps of this many to a cell.
const STEPS: f64 = 32.0;
/// The furthest offset that is looked at: little more than a quarter of a cell, where digits begin.
const REACH: usize = 9;
const OFFSETS: usize = 2 * REACH + 1;
/// A line is compared with what lies this many steps to each side, for thin and for thick ones.
const NARROW: usize = 2;
const WIDE: usize = 4;
const PARTS: usize = 4;
const SAMPLES_IN_PART: usize = 3;
/// The share of an edge, at each end, that the crossing line may cover.
const END: f64 = 0.1;
/// With fewer pixels to a cell a hairline fades, and with twice as many it slips between the steps.
const CELL_PIXELS: f64 = 26.0;
/// About the strength that paper and noise have with no line.
pub const FAINT: f32 = 0.008;
/// What it costs to move a crossing, and to bend a line, for each step squared. A clear line gains 1.
const MOVE_COST: f32 = 0.006;
const BEND_COST: f32 = 0.04;

/// Whether lines are darker or lighter than the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Dark,
    Light,
}

/// How much like a line each offset is, as a share of the brightness there.
type Profile = [f32; OFFSETS];

/// How well a mesh lies on the picture's lines.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The strength of a middling inner line, in the direction where that is less.
    pub clarity: f32,
    /// That of the faintest one.
    weakest: f32,
    pub roughness: f64,
}

impl Fit {
    /// The gaps between digits may also make a mesh, but not a smooth one.
    pub fn merit(self) -> f64 {
        f64::from(self.weakest + self.clarity / 4.0).sqrt() / (self.roughness + 0.01)
    }
}

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub pyramid: &'a Pyramid,
    pub polarity: Polarity,
}

impl<'a> Lines<'a> {
    pub fn both(pyramid: &'a Pyramid) -> [Self; 2] {
        [Polarity::Dark, Polarity::Light].map(|polarity| Self { pyramid, polarity })
    }

    /// The kind of line that this mesh lies on.
    pub fn of(pyramid: &'a Pyramid, mesh: &Mesh) -> Self {
        let [dark, light] = Self::both(pyramid);
        if light.fit(mesh).clarity > dark.fit(mesh).clarity { light } else { dark }
    }

    /// How clearly there is a line along an edge, or very near it. `across` is a step of one cell.
    pub fn strength(&self, from: Point, to: Point, across: Vec2) -> f32 {
        let parts = self.parts(from, to, across);
        weaker_half(
            parts.map(|part| part[REACH - 2..=REACH + 2].iter().copied().fold(0.0, f32::max)),
        )
    }

    /// The strengths of a mesh's edges that run across, by line.
    pub fn strengths(&self, mesh: &Mesh) -> Vec<Vec<f32>> {
        let of_edge = |row: usize, column: usize| {
            let line = &mesh.lines()[row];
            self.strength(line[column], line[column + 1], mesh.step_down(row, column))
        };
        let of_line = |row| (0..mesh.columns()).map(|column| of_edge(row, column)).collect();
        (0..=mesh.rows()).map(of_line).collect()
    }

    pub fn fit(&self, mesh: &Mesh) -> Fit {
        let median = |mut strengths: Vec<f32>| {
            strengths.sort_by(f32::total_cmp);
            strengths[strengths.len() / 2]
        };
        let [level, upright] = [mesh, &mesh.turned()].map(|mesh| -> Vec<f32> {
            self.strengths(mesh).into_iter().take(mesh.rows()).skip(1).map(median).collect()
        });
        Fit {
            weakest: level.iter().chain(&upright).copied().fold(f32::INFINITY, f32::min),
            clarity: median(level).min(median(upright)),
            roughness: mesh.roughness(),
        }
    }

    /// Moves every line of a mesh onto the one in the picture.
    pub fn snap_all(&self, mesh: &mut Mesh, reach: usize) {
        for _ in 0..2 {
            for row in 0..=mesh.rows() {
                self.snap_row(mesh, row, reach);
            }
            *mesh = mesh.turned();
        }
        *mesh = mesh.turned().turned();
    }

    pub fn snap_row(&self, mesh: &mut Mesh, row: usize, reach: usize) {
        let across: Vec<Vec2> = (0..=mesh.columns()).map(|at| mesh.step_down(row, at)).collect();
        self.snap(&mut mesh.lines_mut()[row], &across, reach);
    }

    /// Moves each crossing of a line along its step `across`, by at most `reach` steps, to the
    /// smooth path that follows the picture best.
    pub fn snap(&self, line: &mut [Point], across: &[Vec2], reach: usize) {
        let edges: Vec<[Profile; PARTS]> = (1..line.len())
            .map(|end| self.parts(line[end - 1], line[end], across[end - 1].lerp(across[end], 0.5)))
            .collect();
        let gains: Vec<Profile> = (0..line.len())
            .map(|crossing| {
                let before = &edges[crossing.saturating_sub(1)];
                let after = edges.get(crossing).unwrap_or(before);
                gain(match crossing {
                    0 => after.each_ref(),
                    _ if crossing == edges.len() => before.each_ref(),
                    _ => [&before[2], &before[3], &after[0], &after[1]],
                })
            })
            .collect();
        for (crossing, offset) in best_path(&gains, reach.min(REACH)).into_iter().enumerate() {
            line[crossing] += across[crossing] * ((offset as f64 - REACH as f64) / STEPS);
        }
    }

    fn parts(&self, from: Point, to: Point, across: Vec2) -> [Profile; PARTS] {
        let level = self.pyramid.level_for(across.length(), CELL_PIXELS);
        let step = across / STEPS;
        array::from_fn(|part| {
            let middles: [Point; SAMPLES_IN_PART] = array::from_fn(|sample| {
                let share = (part * SAMPLES_IN_PART + sample) as f64 + 0.5;
                from.lerp(to, END + (1.0 - 2.0 * END) * share / (PARTS * SAMPLES_IN_PART) as f64)
            });
            if !self.pyramid.contains(middles[SAMPLES_IN_PART / 2]) {
                return [0.0; OFFSETS];
            }
            self.ridges(&array::from_fn(|index| {
                let offset = step * (index as f64 - (REACH + WIDE) as f64);
                let sum: f32 = middles.iter().map(|&middle| level.at(middle + offset)).sum();
                sum / SAMPLES_IN_PART as f32
            }))
        })
    }

    fn ridges(&self, brightness: &[f32; OFFSETS + 2 * WIDE]) -> Profile {
        let sign = if self.polarity == Polarity::Dark { -1.0 } else { 1.0 };
        // A shadow dims lines and paper alike, but a dark theme's black has no noise to magnify.
        let light = brightness.iter().sum::<f32>() / brightness.len() as f32 + 40.0;
        array::from_fn(|offset| {
            let at = offset + WIDE;
            let height = |middle: f32, distance: usize| {
                let sides = [brightness[at - distance], brightness[at + distance]];
                (sign * (middle - sides[0])).min(sign * (middle - sides[1]))
            };
            let broad = (brightness[at - 1] + brightness[at] + brightness[at + 1]) / 3.0;
            height(brightness[at], NARROW).max(height(broad, WIDE)).max(0.0) / light
        })
    }
}

fn weaker_half(mut parts: [f32; PARTS]) -> f32 {
    parts.sort_by(f32::total_cmp);
    (parts[0] + parts[1]) / 2.0
}

/// What a crossing gains at each offset, from 0 to nearly 1.
fn gain(parts: [&Profile; PARTS]) -> Profile {
    let strengths: Profile = array::from_fn(|offset| {
        // A line that slants is a step further in some of the parts.
        let near = offset.saturating_sub(1)..(offset + 2).min(OFFSETS);
        let nearby = parts.map(|part| part[near.clone()].iter().copied().fold(0.0, f32::max));
        0.6 * weaker_half(nearby) + 0.4 * weaker_half(parts.map(|part| part[offset]))
    });
    let strongest = strengths.into_iter().fold(0.0, f32::max);
    strengths.map(|strength| strength / (strongest + 2.0 * FAINT))
}

/// The offsets with the most gain for the least moving and bending, by dynamic programming.
fn best_path(gains: &[Profile], reach: usize) -> Vec<usize> {
    let squared = |a: usize, b: usize| a.abs_diff(b).pow(2) as f32;
    let best_before = |totals: &Profile, next: Option<usize>| {
        let bend = |offset| next.map_or(0.0, |next| BEND_COST * squared(offset, next));
        let options = (REACH - reach..=REACH + reach).map(|it| (it, totals[it] - bend(it)));
        options.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the reach includes no move")
    };
    let mut totals: Vec<Profile> = Vec::with_capacity(gains.len());
    for gain in gains {
        totals.push(array::from_fn(|offset| {
            let before = totals.last().map_or(0.0, |last| best_before(last, Some(offset)).1);
            before + gain[offset] - MOVE_COST * squared(offset, REACH)
        }));
    }
    let mut path: Vec<usize> = Vec::with_capacity(gains.len());
    for totals in totals.iter().rev() {
        path.push(best_before(totals, path.last().copied()).0);
    }
    path.reverse();
    path
}
