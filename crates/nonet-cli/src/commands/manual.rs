//! `nonet manual`

use std::path::{Path, PathBuf};
use std::{fs, iter};

use anyhow::{Context, Result};
use clap::{Args, Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::args::Cli;
use crate::exit::Exit;
use crate::output::Output;

const DETAILS: &str = "\
Prints the man page of nonet, or of one of its commands, in roff.

Examples:
  nonet manual solve | man -l -
  nonet manual --into ~/.local/share/man/man1";

/// Print a man page, or write them all
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Manual {
    /// The command to describe [default: nonet itself]
    command: Option<String>,

    /// Write every page into FOLDER, which is made if need be
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["command", "output"])]
    into: Option<PathBuf>,
}

impl Manual {
    pub fn run(self, mut output: Output) -> Result<Exit> {
        let mut nonet = Cli::command().disable_help_subcommand(true);
        nonet.build();
        if let Some(folder) = &self.into {
            return write_all(&nonet, folder).map(|()| Exit::Fine);
        }
        let command = match &self.command {
            None => &nonet,
            Some(name) => nonet.find_subcommand(name).with_context(|| {
                format!("{name}: there is no such command; `nonet --help` lists them")
            })?,
        };
        output.write(&page(command)?)?;
        output.finish().map(|()| Exit::Fine)
    }
}

fn write_all(nonet: &Command, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for command in iter::once(nonet).chain(nonet.get_subcommands()) {
        let mut file = Output::open(Some(&folder.join(format!("{}.1", title(command)))))?;
        file.write(&page(command)?)?;
        file.finish()?;
    }
    Ok(())
}

fn title(command: &Command) -> &str {
    command.get_display_name().unwrap_or(command.get_name())
}

/// Left to itself, clap_mangen runs the details and the examples together under "EXTRA".
fn page(command: &Command) -> Result<Vec<u8>> {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let is_heading = |line: &str| matches!(line, "Example:" | "Examples:");
    let mut lines = help.lines();
    let about = command.get_about().map(|about| format!("{about}.\n\n")).unwrap_or_default();
    let details: Vec<_> = lines.by_ref().take_while(|line| !is_heading(line)).collect();
    let described = command.clone().long_about(about + details.join("\n").trim_end());

    let mut page = Vec::new();
    Man::new(described.after_help(None))
        .title(title(command).to_uppercase())
        // An empty date would be dropped, and the source taken for it.
        .date("\"\"")
        .source(concat!("nonet ", env!("CARGO_PKG_VERSION")))
        .render(&mut page)?;

    let mut ending = Roff::new();
    ending.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in lines {
        ending.text([roman(line.strip_prefix("  ").unwrap_or(line))]);
    }
    ending.control("fi", []);
    if !command.has_subcommands() {
        ending.control("SH", ["SEE ALSO"]).control("BR", ["nonet", "(1)"]);
    }
    page.extend(ending.to_roff().bytes());
    Ok(page)
}
