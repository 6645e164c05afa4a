//! `nonet shuffle`

use anyhow::Result;
use clap::Args;
use nonet::report::{Format, Shuffles};

use crate::exit::Exit;
use crate::options::records::{RecordArgs, with_puzzle_formats};
use crate::options::seed::SeedArgs;
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle with its digits renamed and its rows and columns moved at random, so that it
looks new and is solved by the same logic. The forms depend only on the seed and on the puzzle's
number in the input. The exit status is 1 if any was `invalid`.

Examples:
  nonet shuffle puzzles.txt
  nonet shuffle --seed 7 -n 100 puzzles.txt -o augmented.txt";

/// Print random equivalent forms of puzzles
#[derive(Args)]
#[command(after_help = DETAILS, mut_arg("format", with_puzzle_formats))]
pub struct Shuffle {
    #[command(flatten)]
    records: RecordArgs,

    /// Make this many puzzles from each one that is read
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u32,

    #[command(flatten)]
    seed: SeedArgs,
}

impl Shuffle {
    pub fn run(self, stream: Stream) -> Result<Exit> {
        let (inputs, form, style) = self.records.resolve(Format::Line)?;
        let mut shuffles = Shuffles::new(self.seed.resolve(), self.count);
        stream.run_in_order(
            inputs.into_list(),
            form,
            |_| (),
            |records, (), page, turn| shuffles.write(records, style, page, |page| turn.write(page)),
        )
    }
}
