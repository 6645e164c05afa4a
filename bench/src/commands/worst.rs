//! `nonet-bench worst`: the slowest grids, among given ones and by hill-climbing from them.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use nonet::{Cell, Digit, Grid, Solver, equivalence};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::set::Set;
use crate::timing;

/// Climbers kept at once, so that the search does not rest on one hill.
const CLIMBERS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Grids that stall backtrackers, one at the start of each line
    set: PathBuf,

    /// Time this many equivalent forms of each
    #[arg(long, default_value_t = 100)]
    forms: usize,

    /// Then climb for this long
    #[arg(long, default_value = "60", value_parser = timing::parse_seconds)]
    seconds: Duration,

    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut solver, mut rng) = (Solver::new(), Xoshiro256PlusPlus::seed_from_u64(args.seed));
    let mut climbers = vec![(Duration::ZERO, Grid::EMPTY); CLIMBERS];
    for (index, grid) in Set::read(&args.set)?.grids()?.iter().enumerate() {
        for _ in 0..args.forms {
            let form = equivalence::shuffle(grid, args.seed, rng.random());
            challenge(&mut solver, &mut climbers[index % CLIMBERS], form);
        }
    }
    report("given grids", &climbers);

    let started = Instant::now();
    while started.elapsed() < args.seconds {
        let climber = &mut climbers[rng.random_range(0..CLIMBERS)];
        let mut grid = climber.1;
        for _ in 0..rng.random_range(1..4) {
            let given = grid.filled().iter().nth(rng.random_range(0..grid.filled().len().max(1)));
            let any = Cell::new(rng.random_range(0..81));
            match (given, any) {
                (Some(cell), _) if rng.random() => grid.set(cell, None),
                (_, Some(cell)) => grid.set(cell, Digit::new(rng.random_range(1..=9))),
                _ => {}
            }
        }
        if grid.first_clash().is_none() {
            challenge(&mut solver, climber, grid);
        }
    }
    report("after climbing", &climbers);
    Ok(())
}

/// Replaces the holder by the grid if that is slower, in each of three runs.
fn challenge(solver: &mut Solver, holder: &mut (Duration, Grid), grid: Grid) {
    let mut best = Duration::MAX;
    for _ in 0..3 {
        let started = Instant::now();
        black_box(solver.solve(&grid));
        best = best.min(started.elapsed());
        if best <= holder.0 {
            return;
        }
    }
    *holder = (best, grid);
}

fn report(stage: &str, climbers: &[(Duration, Grid)]) {
    if let Some((time, grid)) = climbers.iter().max() {
        println!("{stage}: {:.2} ms for {grid}", time.as_secs_f64() * 1e3);
    }
}
