//! `nonet-bench library`: the library in memory, beside a peer that solves one puzzle at a time.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use nonet::{Grid, Solver};

use crate::program::Program;
use crate::set::Set;
use crate::table::{self, three_figures};
use crate::timing::{self, Trial, best_seconds};

const RUNS: NonZeroUsize = NonZeroUsize::new(3).unwrap();
const MILLION: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles, one a line
    #[arg(required = true, value_name = "SET")]
    sets: Vec<PathBuf>,

    /// A solver that prints each puzzle's number of solutions, stopping at 2
    #[arg(long, value_name = "NAME=COMMAND {}")]
    peer: Program,

    /// The same, stopping at a million. It counts each set's first puzzle, thinned to have as many
    #[arg(long, value_name = "NAME=COMMAND {}")]
    counter: Program,
}

pub fn run(args: &Args) -> Result<()> {
    let mut solver = Solver::new();
    let (peer, counter) = (args.peer.name(), args.counter.name());
    let header =
        ["set", "one at a time, µs", peer, "speed", "a million solutions, ms", counter, "speed"];
    let mut lines = vec![header.map(String::from).to_vec()];
    for path in &args.sets {
        let set = Set::read(path)?;
        let grids = set.grids()?;
        let trial = Trial::calibrate(&args.peer, &set, Duration::from_millis(500))?;
        let theirs = timing::interleave(&set, &[trial], RUNS, |_, _| Ok(()))?[0].best;
        let prove_each = || grids.iter().for_each(|grid| _ = black_box(solver.count(grid, 2)));
        let ours = best_seconds(prove_each) * 1e6 / grids.len() as f64;

        let sparse = thinned(&mut solver, grids[0]);
        let our_count = best_seconds(|| _ = black_box(solver.count(&sparse, MILLION)));
        let their_count = time_count(&args.counter, &sparse)?;
        let compared = |ours: f64, theirs: f64| {
            [three_figures(ours), three_figures(theirs), format!("{:.2}×", theirs / ours)]
        };
        let mut cells = vec![set.name().to_owned()];
        cells.extend(
            compared(ours, theirs).into_iter().chain(compared(our_count * 1e3, their_count * 1e3)),
        );
        lines.push(cells);
    }
    println!("{}; {}\n\n{}", crate::machine::cpu_model(), solver.backend(), table::layout(&lines));
    Ok(())
}

/// The puzzle less as many of its first givens as it takes to have a million solutions.
fn thinned(solver: &mut Solver, mut grid: Grid) -> Grid {
    while solver.count(&grid, MILLION) < MILLION
        && let Some(cell) = grid.filled().first()
    {
        grid.set(cell, None);
    }
    grid
}

fn time_count(counter: &Program, grid: &Grid) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..RUNS.get() {
        let run = counter.run_on(&grid.to_string())?;
        ensure!(run.output.starts_with(b"1000000"), "{} did not count a million", counter.name());
        best = best.min(run.elapsed.as_secs_f64());
    }
    Ok(best)
}
