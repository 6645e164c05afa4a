//! The time and memory that a phone's photo takes. Each run is a process of its own, so it loads
//! the network as the command must, and its peak of memory is its own.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use nonet_scan::Picture;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::table::three_figures;

const PIXELS: f64 = 12e6;
/// An enlarged photo is too smooth. With this noise and quality it has a phone's 3 to 4 MB.
const NOISE: i8 = 7;
const QUALITY: u8 = 92;
const RUNS: usize = 5;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Work {
    Decode,
    Read,
}

pub fn rows(photo: &Path) -> Result<Vec<Vec<String>>> {
    let jpeg = as_from_a_phone(photo).with_context(|| photo.display().to_string())?;
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, &jpeg)?;
    let title = format!("a 12-megapixel JPEG of {:.1} MB", jpeg.len() as f64 / 1e6);
    let mut rows = vec![vec![title, "seconds".into(), "peak MB".into()]];
    for (name, work) in [("decoding alone", "decode"), ("decoding and reading", "read")] {
        let (mut best, mut peak) = (f64::INFINITY, String::new());
        for _ in 0..RUNS {
            let (seconds, megabytes) = measure_a_process(work, file.path())?;
            (best, peak) = (best.min(seconds), megabytes);
        }
        rows.push(vec![name.into(), three_figures(best), peak]);
    }
    Ok(rows)
}

fn as_from_a_phone(photo: &Path) -> Result<Vec<u8>> {
    let small = image::open(photo)?;
    let (width, height) = (f64::from(small.width()), f64::from(small.height()));
    let enlarge = |side: f64| (side * (PIXELS / (width * height)).sqrt()).round() as u32;
    let large = small.resize_exact(enlarge(width), enlarge(height), FilterType::Triangle);
    let mut large = large.into_rgb8();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for pixel in large.pixels_mut() {
        let noise = random.random_range(-NOISE..=NOISE);
        pixel.0 = pixel.0.map(|value| value.saturating_add_signed(noise));
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&large)?;
    Ok(jpeg)
}

fn measure_a_process(work: &str, file: &Path) -> Result<(f64, String)> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["photos", "--only", work, "--time"]).arg(file);
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the enlarged photo was not read");
    let text = String::from_utf8(output.stdout)?;
    let (seconds, megabytes) = text.trim().split_once(' ').context("a run gave no figures")?;
    Ok((seconds.parse()?, megabytes.into()))
}

/// Prints the seconds and the peak megabytes.
pub fn measure_this_process(work: Work, file: &Path) -> Result<()> {
    let bytes = fs::read(file)?;
    let started = Instant::now();
    match work {
        Work::Decode => drop(black_box(Picture::decode(&bytes)?)),
        Work::Read => drop(black_box(nonet_scan::read(&bytes)?)),
    }
    let seconds = started.elapsed().as_secs_f64();
    let peak = peak_bytes().map_or("-".into(), |bytes| format!("{:.0}", bytes / 1e6));
    println!("{seconds} {peak}");
    Ok(())
}

/// Only Linux tells.
fn peak_bytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}
