//! `nonet-bench photos`: how often a picture is read rightly, and what a large one costs.

use std::path::PathBuf;

use anyhow::Result;

use crate::photos::accuracy::{self, Tally};
use crate::photos::cost::{self, Work};
use crate::photos::sets;
use crate::table;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("work").required(true).multiple(true))]
pub struct Args {
    /// The folder of the sets of labelled photos; those held out of training are read
    #[arg(long, value_name = "DIR", group = "work")]
    photos: Option<PathBuf>,
    /// Read all the photos, even those that the network was trained on
    #[arg(long, requires = "photos")]
    all: bool,
    /// A folder of labelled pictures, as bench/screenshots/render.mjs makes; may be repeated
    #[arg(long, value_name = "DIR", group = "work")]
    screenshots: Vec<PathBuf>,
    /// A folder of pictures whose names start with the refusal that they should get
    #[arg(long, value_name = "DIR", group = "work")]
    refuse: Option<PathBuf>,
    /// List each picture that is not read rightly, with its wrong cells
    #[arg(long)]
    misses: bool,
    /// Time this photo, enlarged to 12 megapixels
    #[arg(long, value_name = "PHOTO", group = "work")]
    time: Option<PathBuf>,
    /// Be the process that --time measures
    #[arg(long, hide = true, requires = "time")]
    only: Option<Work>,
}

pub fn run(args: &Args) -> Result<()> {
    if let (Some(work), Some(file)) = (args.only, &args.time) {
        return cost::measure_this_process(work, file);
    }
    let mut sets = match &args.photos {
        Some(folder) if args.all => sets::all_photos(folder)?,
        Some(folder) => sets::held_out_photos(folder),
        None => Vec::new(),
    };
    for folder in &args.screenshots {
        sets.push(sets::in_folder(folder)?);
    }
    let report = |miss: String| {
        if args.misses {
            println!("{miss}");
        }
    };

    let mut lines = vec![Tally::HEADER.map(String::from).to_vec()];
    for set in &sets {
        lines.push(accuracy::tally(set, report)?.row(&set.name));
    }
    if !sets.is_empty() {
        println!("\n{}", table::layout(&lines));
    }
    if let Some(folder) = &args.refuse {
        println!("\n{}", table::layout(&accuracy::refusals(&sets::in_folder(folder)?, report)?));
    }
    if let Some(photo) = &args.time {
        println!("\n{}\n\n{}", crate::machine::cpu_model(), table::layout(&cost::rows(photo)?));
    }
    Ok(())
}
