//! `nonet techniques`

use anyhow::Result;
use clap::Args;
use nonet::explain::Technique;

use crate::exit::Exit;
use crate::output::Output;

const DETAILS: &str = "\
Prints each technique's name and what to look for, in the order in which hints try them on a
classic puzzle. --variants lists those for other sizes and rules, such as a killer's rule of 45.

Examples:
  nonet techniques | grep wing
  nonet techniques --variants";

/// List the solving techniques, simplest first
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Techniques {
    /// List those for other sizes and rules, each with the grade that it gives a puzzle
    #[arg(long)]
    variants: bool,
}

impl Techniques {
    pub fn run(self, mut output: Output) -> Result<Exit> {
        let listed: Vec<_> = if self.variants {
            Technique::for_variants().collect()
        } else {
            Technique::all().collect()
        };
        let width = listed.iter().map(|technique| technique.name().len()).max().unwrap_or(0);
        let line = |technique: &Technique| {
            let grade = technique.variant_grade().filter(|_| self.variants);
            let grade = grade.map(|grade| format!("{grade:7}  ")).unwrap_or_default();
            format!("{technique:width$}  {grade}{}\n", technique.description())
        };
        output.write(listed.iter().map(line).collect::<String>().as_bytes())?;
        output.finish().map(|()| Exit::Fine)
    }
}
