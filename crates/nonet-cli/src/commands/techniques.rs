//! `nonet techniques`

use anyhow::Result;
use clap::Args;
use nonet::explain::Technique;

use crate::exit::Exit;
use crate::output::Output;

const DETAILS: &str = "\
Prints each technique's name and what to look for, in the order in which hints try them.

Example:
  nonet techniques | grep wing";

/// List the solving techniques, simplest first
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Techniques {}

impl Techniques {
    pub fn run(self, mut output: Output) -> Result<Exit> {
        let width = Technique::all().map(|technique| technique.name().len()).max().unwrap_or(0);
        let line =
            |technique: Technique| format!("{technique:width$}  {}\n", technique.description());
        output.write(Technique::all().map(line).collect::<String>().as_bytes())?;
        output.finish().map(|()| Exit::Fine)
    }
}
