//! How a digit is drawn: the colours of its ink and its background, and the width of its strokes.

use std::array;

use image::RgbImage;
use nonet::Cell;

use crate::mesh::Mesh;
use crate::picture::colour_at;
use crate::pyramid::luma;

/// Samples each way, over the middle of the cell, which is this share of it.
const SAMPLES: usize = 36;
const MIDDLE: f64 = 0.68;
/// So many of the samples, the furthest from the background, lie wholly within a stroke.
const CORE: usize = 20;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f64; 3];

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub colour: Colour,
    pub background: Colour,
    /// In samples.
    pub stroke: f64,
    /// The rows of samples that have ink.
    pub height: usize,
    /// How much darker, or lighter, the middle is than every corner.
    pub blot: f64,
}

impl Ink {
    pub fn of_cells(colours: &RgbImage, mesh: &Mesh) -> [Self; 81] {
        let inks: Vec<Self> = Cell::all().map(|cell| Self::of(colours, mesh, cell)).collect();
        array::from_fn(|index| inks[index])
    }

    fn of(colours: &RgbImage, mesh: &Mesh, cell: Cell) -> Self {
        let in_cells =
            |sample: usize| 0.5 + MIDDLE * ((sample as f64 + 0.5) / SAMPLES as f64 - 0.5);
        let samples: Vec<[u8; 3]> = (0..SAMPLES * SAMPLES)
            .map(|index| {
                let down = cell.row() as f64 + in_cells(index / SAMPLES);
                colour_at(colours, mesh.at(down, cell.column() as f64 + in_cells(index % SAMPLES)))
            })
            .collect();
        let mut ordered = samples.clone();
        ordered.sort_by_key(|&colour| luma(colour));
        let usual = luma(ordered[ordered.len() / 2]);
        let contrast = |colour: [u8; 3]| luma(colour).abs_diff(usual);
        ordered.sort_by_key(|&colour| contrast(colour));
        let (plain, core) = (&ordered[..ordered.len() / 3], &ordered[ordered.len() - CORE..]);

        // A stroke has two sides, so its width is twice its area over the length of its outline.
        let amounts: Vec<f64> = samples.iter().map(|&it| contrast(it).into()).collect();
        let slope = |index: usize| {
            let across = amounts[index + 1] - amounts[index];
            let down = amounts[index + SAMPLES] - amounts[index];
            (across * across + down * down).sqrt()
        };
        let inner = (0..SAMPLES * (SAMPLES - 1)).filter(|index| index % SAMPLES != SAMPLES - 1);
        let outline: f64 = inner.map(slope).sum();
        let half_ink = f64::from(contrast(core[0])) / 2.0;
        Self {
            colour: mean(core),
            background: mean(plain),
            stroke: 2.0 * amounts.iter().sum::<f64>() / (outline + 1.0),
            height: amounts
                .chunks(SAMPLES)
                .filter(|row| row.iter().any(|&it| it > half_ink))
                .count(),
            blot: blot(&samples),
        }
    }

    pub fn contrast(&self) -> f64 {
        (brightness(self.colour) - brightness(self.background)).abs()
    }

    /// Lighter than its background.
    pub fn is_light(&self) -> bool {
        brightness(self.colour) > brightness(self.background)
    }
}

fn blot(samples: &[[u8; 3]]) -> f64 {
    let patch = |top: usize, left: usize, side: usize| {
        let rows = samples.chunks(SAMPLES).skip(top).take(side);
        brightness(mean(&rows.flat_map(|row| &row[left..left + side]).copied().collect::<Vec<_>>()))
    };
    let (side, far) = (SAMPLES / 6, SAMPLES - SAMPLES / 6);
    let middle = patch(2 * side, 2 * side, 2 * side);
    let steps =
        [(0, 0), (0, far), (far, 0), (far, far)].map(|(top, left)| patch(top, left, side) - middle);
    let least = |sign: f64| steps.iter().map(|step| sign * step).fold(f64::INFINITY, f64::min);
    least(1.0).max(least(-1.0))
}

/// Light on paper is never so even that a third of the cells have just the same background.
pub fn is_screen(inks: &[Ink; 81]) -> bool {
    inks.iter().any(|ink| cells_on(inks, ink) >= 27)
}

/// How many cells have just this one's background.
pub fn cells_on(inks: &[Ink; 81], ink: &Ink) -> usize {
    inks.iter().filter(|other| distance(ink.background, other.background) < 1.0).count()
}

fn mean(colours: &[[u8; 3]]) -> Colour {
    let total = |channel: usize| colours.iter().map(|it| f64::from(it[channel])).sum::<f64>();
    [0, 1, 2].map(|channel| total(channel) / colours.len() as f64)
}

pub fn brightness(colour: Colour) -> f64 {
    colour.iter().sum::<f64>() / 3.0
}

/// How far apart two colours are. Brightness counts for half, as a thin stroke is paler than its ink.
pub fn distance(a: Colour, b: Colour) -> f64 {
    let difference = [0, 1, 2].map(|channel| a[channel] - b[channel]);
    let common = brightness(difference);
    let tint: f64 = difference.iter().map(|it| (it - common) * (it - common)).sum();
    (tint + common * common / 4.0).sqrt()
}
