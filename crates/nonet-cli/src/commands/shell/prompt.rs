//! A terminal with line editing, as a stream of bytes.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::command::USAGE;

pub struct Prompt {
    editor: Editor<CommandNames, DefaultHistory>,
    text: &'static str,
    unread: VecDeque<u8>,
}

impl Prompt {
    pub fn new() -> rustyline::Result<Self> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        Ok(Self {
            editor: Editor::with_config(config.build())?,
            text: "puzzle> ",
            unread: VecDeque::new(),
        })
    }

    pub fn for_commands(mut self) -> Self {
        self.editor.set_helper(Some(CommandNames));
        Self { text: "> ", ..self }
    }
}

impl Read for Prompt {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.unread.read(buffer)
    }
}

impl BufRead for Prompt {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            match self.editor.readline(self.text) {
                Ok(line) => self.unread.extend((line + "\n").bytes()),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        self.unread.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.unread.consume(amount);
    }
}

struct CommandNames;

impl rustyline::completion::Completer for CommandNames {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].rsplit(' ').next().unwrap_or_default();
        let names = USAGE.iter().map(|usage| usage.0).filter(|name| name.starts_with(typed));
        Ok((cursor - typed.len(), names.map(|name| format!("{name} ")).collect()))
    }
}

impl rustyline::hint::Hinter for CommandNames {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for CommandNames {}
impl rustyline::validate::Validator for CommandNames {}
impl rustyline::Helper for CommandNames {}
