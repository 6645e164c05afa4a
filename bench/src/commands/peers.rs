//! `nonet-bench peers`: nonet beside other solvers, proving uniqueness on one thread.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::program::{self, Program};
use crate::results::{Results, Row};
use crate::set::Set;
use crate::timing::{self, Timing, Trial};
use crate::{answers, chart, machine, table};

#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles, one a line
    #[arg(required = true, value_name = "SET")]
    sets: Vec<PathBuf>,

    /// A solver that prints each puzzle's number of solutions, stopping at 2; {} is the puzzle file
    #[arg(long = "peer", value_name = "NAME=COMMAND {}")]
    peers: Vec<Program>,

    /// Do not check the answers of the peers with these names, which print something else
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    unchecked: Vec<String>,

    /// The nonet binary [default: the one beside this program]
    #[arg(long, value_name = "PATH")]
    nonet: Option<PathBuf>,

    /// Give nonet a column for each of these backends (avx512, avx2, portable)
    #[arg(long = "backend", value_name = "NAMES", value_delimiter = ',')]
    backends: Vec<String>,

    /// Repeat each set until a run takes about this long
    #[arg(long, default_value = "1", value_parser = timing::parse_seconds)]
    seconds: Duration,

    /// Report the best of this many runs
    #[arg(long, default_value = "3")]
    runs: NonZeroUsize,

    /// Also draw the results as a bar chart
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let nonet = args.nonet.clone().map_or_else(program::nonet_beside_bench, Ok)?;
    let setting = format!("{}; {}", machine::cpu_model(), program::version(&nonet)?);
    let sets = args.sets.iter().map(|path| Set::read(path)).collect::<Result<Vec<_>>>()?;
    let nonets = nonet_programs(&nonet, &args.backends);
    let programs: Vec<&Program> = args.peers.iter().chain(&nonets).collect();

    let mut rows = Vec::new();
    for set in &sets {
        eprintln!("timing {}", set.name());
        let mut peers = time_set(set, &programs, args).with_context(|| set.name().to_owned())?;
        let nonets = peers.split_off(args.peers.len());
        rows.push(Row { set: set.name().to_owned(), peers, nonets });
    }
    let results = Results { peers: names(&args.peers), nonets: names(&nonets), rows };

    println!(
        "Microseconds a puzzle, proving uniqueness: one thread, whole process, best of {}.",
        args.runs
    );
    println!("{setting}\n\n{}", table::markdown(&results));
    if let Some(path) = &args.chart {
        fs::write(path, chart::svg(&results, &setting))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn names(programs: &[Program]) -> Vec<String> {
    programs.iter().map(|program| program.name().to_owned()).collect()
}

fn nonet_programs(nonet: &Path, backends: &[String]) -> Vec<Program> {
    let count = |name: &str| {
        Program::new(name, nonet, ["count", "--limit", "2", "--threads", "1", program::FILE])
    };
    if backends.is_empty() {
        return vec![count("nonet")];
    }
    backends
        .iter()
        .map(|backend| count(&format!("nonet {backend}")).with_env("NONET_BACKEND", backend))
        .collect()
}

fn time_set(set: &Set, programs: &[&Program], args: &Args) -> Result<Vec<Timing>> {
    let trials = programs
        .iter()
        .map(|program| Trial::calibrate(program, set, args.seconds))
        .collect::<Result<Vec<_>>>()?;
    let mut agreement = answers::Agreement::new(set);
    timing::interleave(set, &trials, args.runs, |trial, output| {
        let name = trial.program.name();
        match args.unchecked.iter().any(|unchecked| unchecked == name) {
            true => Ok(()),
            false => agreement.check(name, trial.copies, output),
        }
    })
}
