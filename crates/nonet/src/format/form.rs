//! The forms that can be asked for, and their names.

use std::str::FromStr;

/// A way of writing puzzles. All but [`Form::Course`] may be gzipped, in any usual encoding,
/// and have any line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Whichever of the next five the content shows.
    #[default]
    Auto,
    /// A puzzle a line: 81 cells, 729 candidates or a HoDoKu library line, with any text before
    /// or after it. Of two unrelated puzzles on a line, the first is read.
    Line,
    /// Nine rows of cells or of pencil marks, with any rules and titles.
    Grid,
    /// CSV or TSV: a column of puzzles, or a cell a field.
    Csv,
    /// JSON or JSON Lines.
    Json,
    /// OpenSudoku's XML.
    Xml,
    /// The strict form of the course's filter: every line is a record, and must be exactly 81
    /// characters, each `1` to `9` or `.`. CRLF and a leading BOM are accepted.
    Course,
    /// As [`Form::Auto`], for text that was given as a puzzle: if it holds none, it is a faulty
    /// record.
    Argument,
}

/// A name that no [`Form`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected auto, line, grid, csv, json or opensudoku, not {0:?}")]
#[non_exhaustive]
pub struct UnknownForm(String);

impl Form {
    /// The forms that a user can choose, each with its name and then its other names.
    pub const NAMED: &[(Self, &[&str])] = &[
        (Self::Line, &["line", "sdm", "candidates", "hodoku"]),
        (Self::Grid, &["grid", "sdk", "ss", "pencil"]),
        (Self::Csv, &["csv", "tsv", "sheet"]),
        (Self::Json, &["json", "jsonl"]),
        (Self::Xml, &["opensudoku", "xml"]),
    ];
}

impl FromStr for Form {
    type Err = UnknownForm;

    /// Takes `auto` or any of the [names](Self::NAMED), in either case.
    fn from_str(text: &str) -> Result<Self, UnknownForm> {
        let is_meant = |name: &&str| name.eq_ignore_ascii_case(text);
        let mut forms = Self::NAMED.iter().chain(&[(Self::Auto, &["auto"] as &[_])]);
        let named = forms.find(|(_, names)| names.iter().any(is_meant));
        named.map(|&(form, _)| form).ok_or_else(|| UnknownForm(text.to_owned()))
    }
}
