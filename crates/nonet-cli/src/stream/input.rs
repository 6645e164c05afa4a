//! Where puzzles come from: files, standard input, or the arguments themselves.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use nonet::Sudoku;
use nonet::format::{Cause, Form, Reader, Setup, resembles_variant};

use super::pipe;
use crate::message;

/// Put before a puzzle that starts with `-`, so that it is not taken for an option. No real
/// argument can hold it.
const SHIELD: &str = "\0";

#[derive(Args, Default)]
pub struct Inputs {
    /// A file of text or a picture, `-` for standard input, or a puzzle itself [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

pub enum Input {
    Stdin,
    File(PathBuf),
    Puzzle(Vec<u8>),
}

pub struct Opened {
    pub bytes: Box<dyn Read + Send>,
    /// Known for regular files.
    pub size: Option<u64>,
    /// For other files: a second handle, to ask whether the writer has stopped.
    pub pipe: Option<File>,
}

impl Inputs {
    pub fn into_list(self) -> Vec<Input> {
        if self.inputs.is_empty() {
            return vec![Input::Stdin];
        }
        self.inputs.into_iter().map(Input::from_argument).collect()
    }
}

impl Input {
    pub fn from_argument(argument: OsString) -> Self {
        let text = argument.as_encoded_bytes();
        if argument == "-" {
            Self::Stdin
        } else if let Some(puzzle) = text.strip_prefix(SHIELD.as_bytes()) {
            Self::Puzzle(puzzle.to_vec())
        } else if (resembles_puzzle(&argument)
            || resembles_link(&argument)
            || argument.to_str().is_some_and(resembles_variant))
            && fs::symlink_metadata(&argument).is_err()
        {
            Self::Puzzle(text.to_vec())
        } else {
            Self::File(argument.into())
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => message::escape(&path.to_string_lossy()),
            Self::Puzzle(_) => "<argument>".to_owned(),
        }
    }

    /// The number of bytes, where it is known beforehand.
    pub fn size(&self) -> Option<u64> {
        let about = match self {
            Self::Puzzle(text) => return Some(text.len() as u64),
            Self::Stdin => pipe::stdin().and_then(|file| file.metadata()),
            Self::File(path) => fs::metadata(path),
        };
        about.map_or(Some(0), |about| about.is_file().then_some(about.len()))
    }

    /// The one puzzle or board that it is or holds, of any size and rules.
    pub fn read_sudoku(self, setup: &Setup) -> Result<Sudoku> {
        let form = if matches!(self, Self::Puzzle(_)) { Form::Argument } else { Form::Auto };
        let name = self.name();
        let reader = reader(self.open().context(name.clone())?.bytes, form);
        // A board is all of its digits, and may be a variant's, so its givens prove nothing.
        let matters = |cause: &Cause| !matches!(cause, Cause::UnsoundGivens(_));
        Ok(read_board(&name, reader.with_setup(setup.clone()), matters)?.0)
    }

    pub fn open(self) -> io::Result<Opened> {
        let file = match self {
            Self::Puzzle(text) => {
                return Ok(Opened {
                    size: Some(text.len() as u64),
                    bytes: Box::new(Cursor::new(text)),
                    pipe: None,
                });
            }
            Self::Stdin => pipe::stdin()?,
            Self::File(path) => File::open(path)?,
        };
        Ok(match file.metadata() {
            Ok(about) if about.is_file() => {
                Opened { bytes: Box::new(file), size: Some(about.len()), pipe: None }
            }
            _ => Opened {
                pipe: Some(file.try_clone()?),
                bytes: Box::new(pipe::gather(file)),
                size: None,
            },
        })
    }
}

/// A reader of text in this form, and of pictures.
pub fn reader<'a>(bytes: impl Read + Send + 'a, form: Form) -> Reader<'a> {
    Reader::new(bytes, form).with_pictures(nonet_scan::PICTURES)
}

/// An input's one puzzle or board. Each of a picture's warnings that `matters` goes to standard
/// error, and its cause comes back too.
pub fn read_board(
    name: &str,
    reader: Reader<'_>,
    matters: fn(&Cause) -> bool,
) -> Result<(Sudoku, Vec<String>)> {
    let only = reader.only(|record| Ok((record.sudoku()?, record)));
    let (sudoku, record) = only.map_err(|error| message::of_board(name, &error))?;
    let warnings = record.picture_warnings().iter().filter(|it| matters(&it.cause));
    warnings.clone().for_each(|it| message::emit(&message::of_warning(name, it)));
    Ok((sudoku, warnings.map(|it| it.cause.to_string()).collect()))
}

/// Keeps the option parser off an argument that is a puzzle with `-` in its first cell.
pub fn shield_puzzle(argument: OsString) -> OsString {
    let text = argument.as_encoded_bytes();
    let is_option = text.iter().take(3).any(u8::is_ascii_alphabetic) || text.len() < 9;
    if !text.starts_with(b"-") || is_option || !resembles_puzzle(&argument) {
        return argument;
    }
    let mut shielded = OsString::from(SHIELD);
    shielded.push(argument);
    shielded
}

/// Generous, so that a mistyped puzzle is told what is wrong with it, and not "no such file".
fn resembles_puzzle(argument: &OsStr) -> bool {
    let start = &argument.as_encoded_bytes()[..argument.len().min(81)];
    let cells = start.iter().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-')).count();
    let letters = start.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let has_folder = start.contains(&b'/');
    (cells > 0 && cells == start.len())
        || (cells >= 17 && letters < 3 && !has_folder)
        || cells >= 60
        || (!has_folder && resembles_other_form(argument.as_encoded_bytes()))
}

/// An address with its scheme, one of a Sudoku site without it, or a site's bare code. Any other
/// host could be a mistyped folder, unless a query or a whole puzzle follows.
fn resembles_link(argument: &OsStr) -> bool {
    const SITES: [&str; 6] = [
        "sudokuexchange.com",
        "sudokuwiki.org",
        "sudoku.coach",
        "sudokupad.app",
        "crackingthecryptic.com",
        "f-puzzles.com",
    ];
    let text = argument.to_string_lossy();
    let Some((host, rest)) = text.split_once('/') else {
        return text.starts_with("SCv7_32_") || (text.starts_with("S9B") && text.len() > 81);
    };
    let has_query = rest.contains(['?', '#']) && rest.contains('=');
    let has_puzzle = || rest.split('/').any(|part| resembles_other_form(part.as_bytes()));
    let is_host = host.trim_start_matches('.').contains('.') && fs::metadata(host).is_err();
    text.contains("://")
        || (is_host && (SITES.iter().any(|site| host.ends_with(site)) || has_query || has_puzzle()))
}

/// Other blanks, rules between the cells, or a HoDoKu line's fields around them.
fn resembles_other_form(text: &[u8]) -> bool {
    let is_cell = |byte: &&u8| byte.is_ascii_digit() || b".-_*xX?".contains(byte);
    let dots = text.windows(2).filter(|&pair| pair == "·".as_bytes()).count();
    let is_grid = text.iter().filter(|&&byte| byte == b'\n').count() >= 8;
    text.iter().filter(is_cell).count() + dots >= 60 || is_grid
}
