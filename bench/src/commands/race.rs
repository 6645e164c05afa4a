//! `nonet-bench race`: any programs that take a file of puzzles, such as raters, side by side.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::program::Program;
use crate::set::Set;
use crate::table::{self, three_figures};
use crate::timing::{self, Trial};

#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles, one a line
    #[arg(required = true, value_name = "SET")]
    sets: Vec<PathBuf>,

    /// A program to time. The first is compared with each of the others
    #[arg(long = "program", required = true, value_name = "NAME=COMMAND {}")]
    programs: Vec<Program>,

    /// Keep the best of this many runs
    #[arg(long, default_value = "3")]
    runs: NonZeroUsize,
}

pub fn run(args: &Args) -> Result<()> {
    let header = ["set, program", "µs a puzzle", "time against the first", "spread"];
    let mut lines = vec![header.map(String::from).to_vec()];
    for path in &args.sets {
        let set = Set::read(path)?;
        let calibrate = |program| Trial::calibrate(program, &set, Duration::from_secs(1));
        let trials = args.programs.iter().map(calibrate).collect::<Result<Vec<_>>>()?;
        let timings = timing::interleave(&set, &trials, args.runs, |_, _| Ok(()))?;
        lines.extend(args.programs.iter().zip(&timings).map(|(program, timing)| {
            vec![
                format!("{}, {}", set.name(), program.name()),
                three_figures(timing.best),
                format!("{:.2}×", timing.best / timings[0].best),
                format!("{:.0}%", 100.0 * timing.spread()),
            ]
        }));
    }
    println!("{}\n\n{}", crate::machine::cpu_model(), table::layout(&lines));
    Ok(())
}
