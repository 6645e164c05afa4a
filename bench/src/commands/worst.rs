//! `nonet-bench worst`: the slowest puzzles, among given ones and by hill-climbing from them.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use nonet::{Candidates, Cell, Digit, Grid, Puzzle, Solver, equivalence};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::program::Program;
use crate::set::Set;
use crate::{marks, timing};

/// Climbers kept at once, so that the search does not rest on one hill.
const CLIMBERS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Grids that stall backtrackers, one at the start of each line, or lines of 729 pencil marks
    set: PathBuf,

    /// Time this many equivalent forms of each
    #[arg(long, default_value_t = 100)]
    forms: usize,

    /// Then climb for this long
    #[arg(long, default_value = "60", value_parser = timing::parse_seconds)]
    seconds: Duration,

    /// Climb by changing the grids' candidates, not their givens
    #[arg(long)]
    marks: bool,

    /// A solver to time on the slowest. It may be stopped by a command such as `timeout`
    #[arg(long, value_name = "NAME=COMMAND {}")]
    peer: Option<Program>,

    #[arg(long, default_value_t = 1)]
    seed: u64,
}

trait Climber: Puzzle + Clone {
    fn form(&self, seed: u64, number: u64) -> Self;
    /// Makes a small change. Returns whether the puzzle is still worth timing.
    fn change(&mut self, rng: &mut impl Rng) -> bool;
    fn text(&self) -> String;
}

impl Climber for Grid {
    fn form(&self, seed: u64, number: u64) -> Self {
        equivalence::shuffle(self, seed, number)
    }

    fn change(&mut self, rng: &mut impl Rng) -> bool {
        match (self.filled().iter().choose(rng), Cell::all().choose(rng)) {
            (Some(given), _) if rng.random() => self.set(given, None),
            (_, Some(cell)) => self.set(cell, Digit::all().choose(rng)),
            _ => {}
        }
        self.first_clash().is_none()
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Climber for Candidates {
    fn form(&self, seed: u64, number: u64) -> Self {
        marks::shuffle(self, seed, number)
    }

    fn change(&mut self, rng: &mut impl Rng) -> bool {
        let (Some(cell), Some(digit)) = (Cell::all().choose(rng), Digit::all().choose(rng)) else {
            return false;
        };
        let digits = self[cell];
        self[cell] =
            if digits.contains(digit) { digits.without(digit) } else { digits.with(digit) };
        !self[cell].is_empty()
    }

    fn text(&self) -> String {
        marks::text(self)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let set = Set::read(&args.set)?;
    match set.lines().map(marks::parse).collect() {
        Ok(marks) => climb::<Candidates>(marks, args),
        Err(_) if args.marks => climb(set.grids()?.iter().map(Candidates::from).collect(), args),
        Err(_) => climb(set.grids()?, args),
    }
}

fn climb<P: Climber>(puzzles: Vec<P>, args: &Args) -> Result<()> {
    let (mut solver, mut rng) = (Solver::new(), Xoshiro256PlusPlus::seed_from_u64(args.seed));
    let mut climbers: Vec<_> =
        puzzles.iter().take(CLIMBERS).map(|puzzle| (Duration::ZERO, puzzle.clone())).collect();
    for (index, puzzle) in puzzles.iter().enumerate() {
        for _ in 0..args.forms {
            let form = puzzle.form(args.seed, rng.random());
            challenge(&mut solver, &mut climbers[index % CLIMBERS], form);
        }
    }
    report("as given", &climbers, args)?;

    let started = Instant::now();
    while started.elapsed() < args.seconds
        && let Some(climber) = climbers.iter_mut().choose(&mut rng)
    {
        let mut puzzle = climber.1.clone();
        if (0..rng.random_range(1..4)).all(|_| puzzle.change(&mut rng)) {
            challenge(&mut solver, climber, puzzle);
        }
    }
    report("after climbing", &climbers, args)
}

/// Replaces the holder by the puzzle if that is slower, in each of three runs.
fn challenge<P: Climber>(solver: &mut Solver, holder: &mut (Duration, P), puzzle: P) {
    let mut best = Duration::MAX;
    for _ in 0..3 {
        let started = Instant::now();
        black_box(solver.solve(&puzzle));
        best = best.min(started.elapsed());
        if best <= holder.0 {
            return;
        }
    }
    *holder = (best, puzzle);
}

fn report<P: Climber>(stage: &str, climbers: &[(Duration, P)], args: &Args) -> Result<()> {
    let Some((time, puzzle)) = climbers.iter().max_by_key(|(time, _)| time) else { return Ok(()) };
    println!("{stage}: {:.2} ms for {}", time.as_secs_f64() * 1e3, puzzle.text());
    if let Some(peer) = &args.peer {
        let started = Instant::now();
        let outcome = peer
            .run_on(&puzzle.text())
            .map_or_else(|error| error.to_string(), |_| peer.name().into());
        println!("  {outcome}: {:.2} ms", started.elapsed().as_secs_f64() * 1e3);
    }
    Ok(())
}
