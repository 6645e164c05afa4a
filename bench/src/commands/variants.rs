//! `nonet-bench variants`: puzzles of any size and rules, each timed beside a peer.
//!
//! These puzzles differ in time by a factor of a million, so each has its own. A peer therefore
//! times itself, and is not charged for starting up or for warming a compiler.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use nonet::Sudoku;

use crate::program::Program;
use crate::table::{self, three_figures};

#[derive(clap::Args)]
pub struct Args {
    /// Files whose lines hold a name, a tab and a puzzle
    #[arg(required = true, value_name = "SET")]
    sets: Vec<PathBuf>,

    /// It gets a file of puzzles, one a line. For each it prints a count up to 2, or `timeout`,
    /// and then the milliseconds taken; or `-` if it cannot take the puzzle
    #[arg(long, value_name = "NAME=COMMAND {}")]
    peer: Program,

    /// Take only the puzzles whose names contain this
    #[arg(long, default_value = "", value_name = "TEXT")]
    named: String,

    /// List the puzzles that take the peer over so many milliseconds, and sum up only those
    #[arg(long, value_name = "MS")]
    over: Option<f64>,

    /// Keep the best of this many runs
    #[arg(long, default_value = "3")]
    runs: NonZeroUsize,
}

struct Row {
    name: String,
    puzzle: String,
    /// The best times, in milliseconds.
    nonet: f64,
    peer: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut rows = read_rows(args)?;
    let mut file = tempfile::NamedTempFile::new()?;
    rows.iter().try_for_each(|row| writeln!(file, "{}", row.puzzle))?;
    for _ in 0..args.runs.get() {
        let output = String::from_utf8(args.peer.run(file.path())?.output)?;
        ensure!(output.lines().count() == rows.len(), "the peer must print a line for each puzzle");
        for (row, line) in rows.iter_mut().zip(output.lines()).filter(|(_, line)| *line != "-") {
            time(row, line).with_context(|| row.name.clone())?;
        }
    }
    let taken = rows.len();
    rows.retain(|row| row.peer.is_finite() && row.peer > args.over.unwrap_or(0.0));
    ensure!(!rows.is_empty(), "no puzzle is left to compare");
    println!(
        "{}\n{} of the {taken} puzzles that nonet reads\n",
        crate::machine::cpu_model(),
        rows.len()
    );
    println!("{}", table::layout(&lines(&rows, args)));
    Ok(())
}

fn read_rows(args: &Args) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for path in &args.sets {
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        for line in text.lines() {
            let mut fields = line.split('\t').map(String::from);
            let (name, puzzle) = fields.next().zip(fields.next()).context("a line has no tab")?;
            if name.contains(&args.named) && Sudoku::read(&puzzle).is_ok() {
                rows.push(Row { name, puzzle, nonet: f64::INFINITY, peer: f64::INFINITY });
            }
        }
    }
    Ok(rows)
}

/// Times nonet from the text to the count, and holds that to the peer's.
fn time(row: &mut Row, peers_line: &str) -> Result<()> {
    let (peers_count, peers_time) = peers_line.split_once(' ').context("the peer gave no time")?;
    let start = Instant::now();
    let count = Sudoku::read(&row.puzzle)?.count(2).to_string();
    row.nonet = row.nonet.min(start.elapsed().as_secs_f64() * 1000.0);
    row.peer = row.peer.min(peers_time.parse()?);
    ensure!(
        ["timeout", &count].contains(&peers_count),
        "nonet counts {count}, the peer {peers_count}"
    );
    Ok(())
}

fn lines(rows: &[Row], args: &Args) -> Vec<Vec<String>> {
    let line = |label: &str, peer: f64, nonet: f64| {
        vec![
            label.into(),
            three_figures(peer),
            three_figures(nonet),
            three_figures(peer / nonet) + "×",
        ]
    };
    let mut lines = vec![["ms", args.peer.name(), "nonet", "speed"].map(String::from).to_vec()];
    let listed = rows.iter().filter(|_| args.over.is_some());
    lines.extend(listed.map(|row| line(&row.name, row.peer, row.nonet)));
    let (mut peer, mut nonet): (Vec<_>, Vec<_>) = rows.iter().map(|it| (it.peer, it.nonet)).unzip();
    peer.sort_by(f64::total_cmp);
    nonet.sort_by(f64::total_cmp);
    let mean =
        |times: &[f64]| (times.iter().map(|it| it.ln()).sum::<f64>() / times.len() as f64).exp();
    lines.push(line("median", peer[rows.len() / 2], nonet[rows.len() / 2]));
    lines.push(line("geometric mean", mean(&peer), mean(&nonet)));
    lines.push(line("together", peer.iter().sum(), nonet.iter().sum()));
    lines
}
