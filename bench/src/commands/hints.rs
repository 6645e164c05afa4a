//! `nonet-bench hints`: how long a player waits for a hint, all the way through each puzzle.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use nonet::{Grid, Position, Solver, explain};

use crate::set::Set;
use crate::table::{self, three_figures};

const RUNS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles, one a line
    #[arg(required = true, value_name = "SET")]
    sets: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut solver = Solver::new();
    let header = ["set", "hints", "median, ms", "99.9th percentile", "slowest"];
    let mut lines = vec![header.map(String::from).to_vec()];
    for path in &args.sets {
        let set = Set::read(path)?;
        let mut times = Vec::new();
        for puzzle in set.grids()? {
            play(&mut solver, puzzle, &mut times).with_context(|| puzzle.to_string())?;
        }
        times.sort_by(f64::total_cmp);
        let at = |share: f64| three_figures(times[((times.len() - 1) as f64 * share) as usize]);
        lines.push(vec![set.name().into(), times.len().to_string(), at(0.5), at(0.999), at(1.0)]);
    }
    println!("{}\n\n{}", crate::machine::cpu_model(), table::layout(&lines));
    Ok(())
}

/// Keeps no pencil marks, so each hint has to find all the steps up to the next digit.
fn play(solver: &mut Solver, puzzle: Grid, milliseconds: &mut Vec<f64>) -> Result<()> {
    let mut board = puzzle;
    loop {
        let position = Position::from(puzzle).with_entries(&board);
        let (mut steps, mut best) = (Vec::new(), f64::INFINITY);
        for _ in 0..RUNS {
            let started = Instant::now();
            steps = explain::hint(solver, &position, None)?;
            best = best.min(started.elapsed().as_secs_f64() * 1e3);
        }
        let Some(last) = steps.last() else { return Ok(()) };
        milliseconds.push(best);
        let placed = last.placements.first().context("a hint placed no digit")?;
        board.set(placed.cell, Some(placed.digit));
    }
}
