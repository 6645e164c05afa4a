//! The library's side of `bench/python.py`.
//!
//! Reads a number of threads and a file with a byte for each cell. For each line of standard input
//! it then solves them all, and prints the seconds taken and how many had one solution.

use std::slice::Chunks;
use std::sync::Mutex;
use std::time::Instant;
use std::{env, fs, io, iter, thread};

use anyhow::{Context, Result};
use nonet::{Answer, Grid, Solver};

/// As in the package. One call on a million grids would time the page faults of its 80 MB answer.
const BATCH: usize = 16_384;

/// Solves batches until none is left, and returns how many puzzles had one solution.
fn solve(batches: &Mutex<Chunks<'_, Grid>>) -> usize {
    let mut solver = Solver::new();
    let next = || batches.lock().expect("no panic").next();
    let answers = iter::from_fn(next).flat_map(|batch| solver.solve_many(batch));
    answers.filter(|answer| matches!(answer, Answer::Unique(_))).count()
}

fn main() -> Result<()> {
    let usage = "usage: solve_many THREADS FILE";
    let threads: usize = env::args().nth(1).context(usage)?.parse()?;
    let cells = fs::read(env::args().nth(2).context(usage)?)?;
    let grids = cells.as_chunks().0.iter().map(|&values| Grid::from_values(values));
    let grids: Vec<_> = grids.collect::<Option<_>>().context("a cell is above 9")?;
    for _ in io::stdin().lines() {
        let start = Instant::now();
        let next_batch = Mutex::new(grids.chunks(BATCH));
        let unique: usize = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads).map(|_| scope.spawn(|| solve(&next_batch))).collect();
            workers.into_iter().map(|worker| worker.join().expect("no panic")).sum()
        });
        let seconds = start.elapsed().as_secs_f64();
        println!("{seconds} {unique}");
    }
    Ok(())
}
