//! The traits of every public type, the automatic ones included. The compiler does the checking.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Not, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use nonet::explain::{
    Branch, DeadEnd, Inference, Link, Mistake, Node, Obstacle, ParseRatingError, Part, Pattern,
    Rating, Reason, Role, Step, Technique, Truth, UnknownTechnique,
};
use nonet::format::{
    Cause, Chunk, Details, DrawingError, Fault, Form, Parser, ReadError, Reader, Record, Records,
};
use nonet::generate::{Generator, Impossible, Request};
use nonet::rate::{Grade, Limits, Outcome, Rated, Rater, UnknownGrade};
use nonet::report::steps::{self, Level, Listing, Mark};
use nonet::report::{
    BatchStyle, CanonicalForms, Duplicates, Format, Histogram, Page, Ratings, Shuffles, Style,
};
use nonet::{
    Answer, Backend, BackendError, Board, Candidate, Candidates, Cell, CellSet, Clash, Digit,
    DigitSet, EraseError, FillError, Grid, House, HouseKind, ParseGridError, Position, Puzzle,
    Solver, Symmetry, Verdict,
};
use nonet_pdf::{Book, Design, Entry, Length, Paper, PerPage};

macro_rules! have {
    ([$($bounds:tt)+] $($type:ty),+ $(,)?) => {{
        fn has<T: $($bounds)+>() {}
        $(has::<$type>();)+
    }};
}

/// As `have`, for types that are also plain data.
macro_rules! data {
    ([$($bounds:tt)+] $($type:ty),+ $(,)?) => {
        have!([$($bounds)+ + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] $($type),+)
    };
}

pub fn check() {
    values();
    errors();
    workers();
    conversions();
}

fn values() {
    data!([Copy + Ord + Hash + Display]
        Candidate, Cell, Digit, Grid, House, HouseKind, Rating, Technique, Grade);
    data!([Copy + Eq + Hash + Default]
        CellSet, DigitSet, Grid, Symmetry, Form, BatchStyle, Format, Style);
    data!([Copy + Eq + Hash] Answer, Board, Verdict, Truth, Node, Link);
    data!([Copy + Eq + Default] Backend, steps::Style, steps::Format, Listing);
    data!([Copy + Ord + Default] Level);
    data!([Copy + Eq] Mistake, DeadEnd, Part, Role, Mark, PerPage, Entry);
    data!([Copy + PartialEq] Length, Paper);
    data!([Clone + Eq + Hash] Candidates, Position);
    data!([Clone + Eq] Details, Request, Outcome, Rated, Histogram);
    data!([Clone + PartialEq] Step, Pattern, Branch, Inference, Reason);
    data!([Clone] Chunk, Page, CanonicalForms, Shuffles, Design);
    data!([Default]
        Position, Pattern, Details, Request, Histogram, Chunk, Page, CanonicalForms, Duplicates,
        Design, Length);
    data!([Display] Symmetry, Backend, Mistake, DeadEnd, Step, Rated, Histogram);
}

fn errors() {
    data!([Error + Copy + Eq] Clash, EraseError, FillError, ParseGridError);
    data!([Error + Clone + Eq]
        BackendError, Obstacle, ParseRatingError, UnknownTechnique, Cause, DrawingError, Fault,
        Impossible, UnknownGrade, nonet_pdf::Error);
    have!([Error + Send + Sync + Unpin + From<std::io::Error>] ReadError);
}

fn workers() {
    have!([Debug + Default + Send + Unpin] Solver, Parser, Rater, Ratings);
    have!([Debug + Send + Unpin] Reader<'static>, Generator);
    have!([Sync] Rater, Ratings, Generator);
    have!([UnwindSafe + RefUnwindSafe] Rater, Ratings, Generator);
    have!([UnwindSafe] Parser);
    have!([Copy + Debug + Unpin] Records<'static>, Record<'static>);
    have!([Copy + Default + Unpin] Limits<'static>);
    have!([Send + Sync + Unpin] Book<'static>);
}

fn conversions() {
    have!([Puzzle] Grid, Position, Candidates);
    have!([FromStr<Err = ParseGridError>] Grid);
    have!([FromStr<Err = BackendError>] Backend);
    have!([FromStr<Err = ParseRatingError>] Rating, nonet::rate::Rating);
    have!([FromStr<Err = UnknownTechnique>] Technique);
    have!([FromStr<Err = UnknownGrade>] Grade);
    have!([FromStr<Err = nonet_pdf::Error>] Length, Paper, PerPage);
    have!([From<Grid>] Position);
    have!([for<'a> From<&'a Grid> + Index<Cell, Output = DigitSet> + IndexMut<Cell>] Candidates);
    have!([From<Candidate>] Node);
    have!([From<Format>] Style);
    have!([FromIterator<Cell>] CellSet);
    have!([FromIterator<Digit>] DigitSet);
    have!([BitAnd<Output = T> + BitOr<Output = T> + Sub<Output = T> + Not<Output = T>]
        CellSet, DigitSet);
    have!([BitAndAssign + BitOrAssign + SubAssign] CellSet, DigitSet);
}
