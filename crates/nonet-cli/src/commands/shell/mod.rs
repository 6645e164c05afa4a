//! `nonet shell`

mod command;
mod prompt;
mod session;
mod words;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use nonet::{Board, Grid, Solver, format};

use crate::exit::Exit;
use crate::message;
use crate::output::Output;
use command::Manner;
use prompt::Prompt;
use session::Session;

const DETAILS: &str = "\
Reads 81 cells, with `-`, `.` or `0` for a blank, and then commands. Rows and columns count from 0.

  fill ROW COLUMN DIGIT    erase ROW COLUMN    choices ROW COLUMN
  hint    solve    reset    print    bye

On a terminal there are also `help` and `undo`, line editing, history and completion.

Example:
  nonet shell < moves.in | diff - moves.expect";

/// Play by typed commands, as the course's client does
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Shell {
    /// The puzzle, and any commands to run first [default: standard input]
    file: Option<PathBuf>,
}

impl Shell {
    pub fn run(self, mut output: Output, solver: Solver) -> Result<Exit> {
        let friendly = io::stdin().is_terminal() && output.is_terminal();
        let file = match self.file.filter(|path| path != "-") {
            Some(path) => {
                let name = path.display().to_string();
                Some((BufReader::new(File::open(path).context(name.clone())?), name))
            }
            None => None,
        };
        output.write(b"Welcome to ASCII sudoku!\n")?;

        let mut prompt = if friendly { Some(Prompt::new()?) } else { None };
        let (givens, script): (_, Box<dyn BufRead>) = match (file, &mut prompt) {
            (Some((mut file, name)), _) => (load(&mut file, &name)?, Box::new(file)),
            (None, Some(prompt)) => {
                output.write(b"Type or paste a puzzle: 81 cells, with - for a blank.\n")?;
                (load(prompt, "<stdin>")?, Box::new(io::empty()))
            }
            (None, None) => (load(&mut io::stdin().lock(), "<stdin>")?, Box::new(io::empty())),
        };
        let (typed, manner): (Box<dyn BufRead>, _) = match prompt {
            Some(prompt) => (Box::new(prompt.for_commands()), Manner::Friendly),
            None => (Box::new(io::stdin().lock()), Manner::Course),
        };
        let input = script.chain(&b"\n"[..]).chain(typed);
        Session::new(Board::new(givens), solver, manner).play(input, &mut output)?;
        output.finish().map(|()| Exit::Fine)
    }
}

fn load(input: &mut impl BufRead, name: &str) -> Result<Grid> {
    let mut failure = None;
    let bytes = input.bytes().map_while(|byte| byte.map_err(|error| failure = Some(error)).ok());
    let cells = format::read_cells(bytes);
    if let Some(error) = failure {
        return Err(error).context(name.to_owned());
    }
    let givens = cells.map_err(|fault| anyhow!("{name}:{fault}"))?;
    if let Some(clash) = givens.first_clash() {
        let [first, second] = clash.cells.map(session::place);
        let (name, digit) = (message::escape(name), clash.digit);
        message::emit(&format!(
            "{name}: warning: the {digit}s at {first} and {second} clash, so the puzzle cannot be solved\n"
        ));
    }
    Ok(givens)
}
