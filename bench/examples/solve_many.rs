//! The library's side of `bench/python.py`.
//!
//! Reads a number of threads and a file with a byte for each cell. For each line of standard input
//! it then solves them all, and prints the seconds taken and how many had one solution.

use std::time::Instant;
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use nonet::{Answer, Grid, Solver};

fn main() -> Result<()> {
    let usage = "usage: solve_many THREADS FILE";
    let threads: usize = env::args().nth(1).context(usage)?.parse()?;
    let cells = fs::read(env::args().nth(2).context(usage)?)?;
    let grids = cells.as_chunks().0.iter().map(|&values| Grid::from_values(values));
    let grids: Vec<_> = grids.collect::<Option<_>>().context("a cell is above 9")?;
    for _ in io::stdin().lines() {
        let start = Instant::now();
        let answers: Vec<_> = thread::scope(|scope| {
            let shares = grids.chunks(grids.len().div_ceil(threads));
            let workers: Vec<_> =
                shares.map(|share| scope.spawn(|| Solver::new().solve_many(share))).collect();
            workers.into_iter().map(|worker| worker.join().expect("no panic")).collect()
        });
        let seconds = start.elapsed().as_secs_f64();
        let unique = answers.iter().flatten().filter(|it| matches!(it, Answer::Unique(_))).count();
        println!("{seconds} {unique}");
    }
    Ok(())
}
