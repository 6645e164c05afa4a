//! Folders of pictures, and their labels.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nonet::Grid;

const HELD_OUT: &str = include_str!("../../../crates/nonet-scan/model/held-out.txt");
const PHOTO_SETS: [&str; 3] = ["newspaper", "pencil", "fonts"];

pub struct Pictures {
    pub name: String,
    pub paths: Vec<PathBuf>,
}

/// What a picture shows.
pub struct Label {
    pub digits: Grid,
    /// The photos' labels do not tell givens from entries.
    pub givens: Option<Grid>,
}

impl Label {
    /// From the `.txt` file beside `picture`: a line of all the digits, and perhaps one of givens.
    pub fn of(picture: &Path) -> Result<Self> {
        let path = picture.with_extension("txt");
        let read = || -> Result<Self> {
            let text = fs::read_to_string(&path)?;
            let mut grids = text.lines().map(str::parse::<Grid>);
            let digits = grids.next().context("it is empty")??;
            Ok(Self { digits, givens: grids.next().transpose()? })
        };
        read().with_context(|| path.display().to_string())
    }
}

pub fn in_folder(folder: &Path) -> Result<Pictures> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|it| it == "jpg" || it == "png" || it == "webp")
    });
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no pictures", folder.display());
    let name = folder.file_name().unwrap_or(folder.as_os_str()).display().to_string();
    Ok(Pictures { name, paths })
}

pub fn all_photos(folder: &Path) -> Result<Vec<Pictures>> {
    PHOTO_SETS.iter().map(|set| in_folder(&folder.join(set))).collect()
}

pub fn held_out_photos(folder: &Path) -> Vec<Pictures> {
    let held_out = |set: &str| {
        let names = HELD_OUT.lines().filter(|name| Path::new(name).starts_with(set));
        Pictures { name: set.into(), paths: names.map(|name| folder.join(name)).collect() }
    };
    PHOTO_SETS.map(held_out).into()
}
