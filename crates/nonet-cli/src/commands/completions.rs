//! `nonet completions`

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;
use crate::exit::Exit;
use crate::output::Output;

const DETAILS: &str = "\
Prints a script with which the Tab key completes nonet's commands and options.

Examples:
  nonet completions bash -o ~/.local/share/bash-completion/completions/nonet
  nonet completions zsh -o ~/.zfunc/_nonet
  nonet completions fish -o ~/.config/fish/completions/nonet.fish";

/// Print the completions for a shell
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut output: Output) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nonet", &mut script);
        output.write(&script)?;
        output.finish().map(|()| Exit::Fine)
    }
}
