//! A picture's brightness at several sizes, each half of the one before.

use image::{GrayImage, RgbImage};
use kurbo::Point;

/// No grid fits in less.
const SHORTEST_SIDE: u32 = 64;
const FAIR_WHITE: u16 = 160;

pub struct Pyramid(Vec<Level>);

pub struct Level {
    pub image: GrayImage,
    /// Its pixels for each pixel of the first level.
    pub scale: f64,
}

impl Pyramid {
    pub fn new(colours: &RgbImage) -> Self {
        let mut grey: Vec<u8> = colours.as_chunks().0.iter().map(|&colour| luma(colour)).collect();
        brighten(&mut grey);
        let image = GrayImage::from_raw(colours.width(), colours.height(), grey);
        let mut levels = vec![Level { image: image.expect("a byte for each pixel"), scale: 1.0 }];
        while let Some(Level { image, scale }) = levels.last()
            && image.width().min(image.height()) >= 2 * SHORTEST_SIDE
        {
            let (width, height, pixels) = shrink::<1>(image.width(), image.height(), image, 2);
            let image = GrayImage::from_raw(width, height, pixels).expect("a byte for each pixel");
            levels.push(Level { image, scale: scale / 2.0 });
        }
        Self(levels)
    }

    /// From the largest to the smallest.
    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    /// The smallest level on which this length still takes so many pixels.
    pub fn level_for(&self, length: f64, pixels: f64) -> &Level {
        self.0.iter().rfind(|level| length * level.scale >= pixels).unwrap_or(&self.0[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        let (width, height) = self.0[0].image.dimensions();
        (0.0..=width.into()).contains(&point.x) && (0.0..=height.into()).contains(&point.y)
    }
}

impl Level {
    /// The brightness at a point of the first level, or at the nearest edge. It keeps the fractions
    /// that `image` rounds away, as a faint line may be no more than that.
    pub fn at(&self, point: Point) -> f32 {
        let (width, height) = (self.image.width() as usize, self.image.height() as usize);
        let x = ((point.x * self.scale - 0.5) as f32).clamp(0.0, (width - 1) as f32);
        let y = ((point.y * self.scale - 0.5) as f32).clamp(0.0, (height - 1) as f32);
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let pixels = self.image.as_raw();
        let along = |row: usize| {
            let (a, b) = (pixels[row * width + left], pixels[row * width + right]);
            f32::from(a) + (f32::from(b) - f32::from(a)) * (x - left as f32)
        };
        let upper = along(top);
        upper + (along(bottom) - upper) * (y - top as f32)
    }
}

/// Multiplies a dim picture up to that of a page in fair light, for which the thresholds are set.
fn brighten(grey: &mut [u8]) {
    let mut sample: Vec<u8> = grey.iter().copied().step_by(17).collect();
    let nearly_last = sample.len() * 999 / 1000;
    let white = u16::from(*sample.select_nth_unstable(nearly_last).1).max(FAIR_WHITE / 8);
    if white < FAIR_WHITE {
        grey.iter_mut().for_each(|it| *it = (u16::from(*it) * FAIR_WHITE / white).min(255) as u8);
    }
}

/// Rec. 601, as in training.
pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// The width, height and pixels of the means of squares of `factor` pixels each way. That must not
/// be more than either side. For a camera's photo, it is several times as fast as `image`'s resizing.
pub fn shrink<const CHANNELS: usize>(
    width: u32,
    height: u32,
    pixels: &[u8],
    factor: u32,
) -> (u32, u32, Vec<u8>) {
    let (new_width, new_height) = (width / factor, height / factor);
    let (stride, side) = (width as usize * CHANNELS, factor as usize);
    let mut shrunk = Vec::with_capacity(new_width as usize * new_height as usize * CHANNELS);
    let mut sums = vec![0_u32; stride];
    let share = 1.0 / (factor * factor) as f32;
    for band in pixels.chunks_exact(stride * side).take(new_height as usize) {
        sums.fill(0);
        for row in band.chunks_exact(stride) {
            sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        for square in sums.as_chunks::<CHANNELS>().0.chunks_exact(side) {
            let total = |channel: usize| square.iter().map(|sums| sums[channel]).sum::<u32>();
            shrunk.extend((0..CHANNELS).map(|channel| (total(channel) as f32 * share + 0.5) as u8));
        }
    }
    (new_width, new_height, shrunk)
}
