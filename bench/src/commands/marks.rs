//! `nonet-bench marks`: hard pencil-mark puzzles, each in several forms, beside a peer.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::program::{self, Program};
use crate::set::Set;
use crate::table::{self, three_figures};
use crate::{machine, marks};

#[derive(clap::Args)]
pub struct Args {
    /// Puzzles of 729 characters, one a line
    set: PathBuf,

    /// A solver that prints a puzzle's number of solutions, stopping at 2
    #[arg(long, value_name = "NAME=COMMAND {}")]
    peer: Program,

    /// Time each as it is, and in this many other forms
    #[arg(long, default_value_t = 4)]
    forms: u64,

    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let count = ["count", "--limit", "2", "--threads", "1", program::FILE];
    let nonet = Program::new("nonet", program::nonet_beside_bench()?, count);
    let header = ["line", "nonet, ms", args.peer.name(), "speed", "in its worst form"];
    let mut lines = vec![header.map(String::from).to_vec()];
    let mut speeds = Vec::new();
    for (index, puzzle) in Set::read(&args.set)?.lines().enumerate() {
        let puzzle = marks::parse(puzzle)?;
        let others = (0..args.forms).map(|number| marks::shuffle(&puzzle, args.seed, number));
        let (mut ours, mut theirs, mut least) = (Vec::new(), Vec::new(), f64::INFINITY);
        for form in std::iter::once(puzzle.clone()).chain(others) {
            let text = marks::text(&form);
            let (our_run, their_run) = (nonet.run_on(&text)?, args.peer.run_on(&text)?);
            ensure!(our_run.output.first() == their_run.output.first(), "they differ on {text}");
            ours.push(our_run.elapsed.as_secs_f64() * 1e3);
            theirs.push(their_run.elapsed.as_secs_f64() * 1e3);
            least = least.min(their_run.elapsed.div_duration_f64(our_run.elapsed));
        }
        let (ours, theirs) = (geometric_mean(&ours), geometric_mean(&theirs));
        speeds.push(theirs / ours);
        lines.push(vec![
            (index + 1).to_string(),
            three_figures(ours),
            three_figures(theirs),
            format!("{:.1}×", theirs / ours),
            format!("{least:.1}×"),
        ]);
    }
    println!("{}\n\n{}", machine::cpu_model(), table::layout(&lines));
    println!("geometric mean: {:.1}×", geometric_mean(&speeds));
    Ok(())
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
