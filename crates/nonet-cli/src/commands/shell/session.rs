//! The conversation: what each command does and says.

use std::io::BufRead;

use anyhow::{Context, Result};
use nonet::{Board, Cell, FillError, Solver};

use super::command::{self, Command, Manner, Number, Place, USAGE, Unread};
use crate::message;
use crate::output::Output;

const OFF_THE_BOARD: &str = "rows and columns go from 0 to 8";

pub struct Session {
    board: Board,
    solver: Solver,
    manner: Manner,
    /// The boards that `undo` goes back to.
    earlier: Vec<Board>,
}

/// A cell as the shell names it.
pub fn place(cell: Cell) -> String {
    format!("({},{})", cell.row(), cell.column())
}

impl Session {
    pub fn new(board: Board, solver: Solver, manner: Manner) -> Self {
        Self { board, solver, manner, earlier: Vec::new() }
    }

    pub fn play(mut self, mut input: impl BufRead, output: &mut Output) -> Result<()> {
        let friendly = self.manner == Manner::Friendly;
        output.write(self.picture().as_bytes())?;
        if friendly {
            output.write(b"Rows and columns count from 0. Type help for the commands.\n")?;
        }
        while !self.board.is_solved() {
            let reply = match command::read(&mut input, self.manner) {
                Ok(Command::Bye) => return output.write(b"Goodbye!\n"),
                Ok(command) => self.obey(command),
                Err(Unread::Failed(error)) => return Err(error).context("reading commands"),
                Err(Unread::Incomplete) if friendly => "A number is missing (try help)\n".into(),
                Err(Unread::End | Unread::Incomplete) => return output.write(b"EOF Reached\n"),
                Err(Unread::Invalid(mut word)) => {
                    if output.is_terminal() {
                        word = message::escape(&String::from_utf8_lossy(&word)).into_bytes();
                    }
                    output.write(&[b"Invalid Command: ", &word[..]].concat())?;
                    if !friendly {
                        return output.write(b"\n");
                    }
                    input.skip_until(b'\n').context("reading commands")?;
                    " (try help)\n".into()
                }
            };
            output.write(reply.as_bytes())?;
        }
        output.write(b"Congratulations!  You solved the puzzle!\n")
    }

    fn obey(&mut self, command: Command) -> String {
        let before = self.board;
        let reply = match command {
            Command::Fill(at, number) => self.fill(&at, &number),
            Command::Erase(at) => self.erase(&at),
            Command::Choices(at) => self.choices(&at),
            Command::Hint => match self.board.next_cell() {
                Some(cell) => format!("Try filling cell {}\n", place(cell)),
                None => "Could not find a cell with only one possible value\n".into(),
            },
            Command::Solve if self.board.solve(&mut self.solver) => self.picture(),
            Command::Solve => {
                "Could not solve the puzzle using search and backtracking :(\n".into()
            }
            Command::Reset => {
                self.board.reset();
                String::new()
            }
            Command::Undo => return self.undo(),
            Command::Print => self.picture(),
            Command::Help => help(),
            Command::Bye => String::new(),
        };
        if self.manner == Manner::Friendly && self.board != before {
            self.earlier.push(before);
        }
        reply
    }

    fn fill(&mut self, at: &Place, number: &Number) -> String {
        let reason = match (at.cell(), number.digit()) {
            (None, _) => OFF_THE_BOARD.to_owned(),
            (_, None) => "digits go from 1 to 9".to_owned(),
            (Some(cell), Some(digit)) => match self.board.fill(cell, digit) {
                Ok(()) => {
                    return format!("Successfully put {digit} in the cell ({}, {})\n", at.0, at.1);
                }
                Err(FillError::Repeats(other, house)) => {
                    format!("its {} already has {digit}, at {}", house.kind(), place(other))
                }
                Err(error) => error.to_string(),
            },
        };
        self.refusal(format!("Error putting {number} in the cell {at}"), &reason)
    }

    fn erase(&mut self, at: &Place) -> String {
        let reason = match at.cell().map(|cell| self.board.erase(cell)) {
            Some(Ok(())) => return format!("The cell {at} is now empty.\n"),
            Some(Err(error)) => error.to_string(),
            None => OFF_THE_BOARD.to_owned(),
        };
        self.refusal(format!("Error erasing cell {at}"), &reason)
    }

    fn choices(&self, at: &Place) -> String {
        let reason = match at.cell() {
            None => OFF_THE_BOARD.to_owned(),
            Some(cell) if self.board.givens().get(cell).is_some() => FillError::Given.to_string(),
            Some(cell) if self.board.choices(cell).is_empty() => {
                "every digit is in its row, column or box".to_owned()
            }
            Some(cell) => {
                let digits: Vec<_> =
                    self.board.choices(cell).iter().map(|d| d.to_string()).collect();
                return format!("Cell {at} could have values {}.\n", digits.join(", "));
            }
        };
        self.refusal(format!("No possible value for cell {at}"), &reason)
    }

    fn undo(&mut self) -> String {
        let Some(board) = self.earlier.pop() else { return "Nothing to undo\n".into() };
        self.board = board;
        self.picture()
    }

    fn refusal(&self, line: String, reason: &str) -> String {
        match self.manner {
            Manner::Course => line + "\n",
            Manner::Friendly => format!("{line}: {reason}\n"),
        }
    }

    fn picture(&self) -> String {
        let cells = self.board.digits().to_string().replace('.', "-");
        let rows: Vec<_> = (0..9).map(|row| &cells[row * 9..][..9]).collect();
        format!("\n{}\n\n", rows.join("\n"))
    }
}

fn help() -> String {
    USAGE
        .map(|(name, numbers, effect)| format!("  {:<24}{effect}\n", format!("{name} {numbers}")))
        .concat()
}
