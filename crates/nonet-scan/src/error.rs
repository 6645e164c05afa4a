//! Why a picture gives no puzzle.

use crate::{BYTE_LIMIT, PIXEL_LIMIT};

/// Why a picture gives no puzzle. It displays as the cause and, if there is one, the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// Nothing in it is a whole Sudoku grid.
    #[error("found no Sudoku grid in this picture; the whole grid must be in view and in focus")]
    NoGrid,
    /// Its grid is not 9×9.
    #[error("this picture has a {rows}×{columns} grid; only 9×9 puzzles are read from pictures")]
    #[non_exhaustive]
    OtherSize {
        /// The number of rows that were found.
        rows: usize,
        /// The number of columns that were found.
        columns: usize,
    },
    /// It shows a killer.
    #[error("this picture's grid has cages; only classic puzzles are read from pictures")]
    Cages,
    /// It shows a jigsaw.
    #[error(
        "this picture's grid has irregular regions; only classic puzzles are read from pictures"
    )]
    Regions,
    /// Its grid is empty, or too much of what it holds is unclear.
    #[error("this picture's grid is empty, or its digits cannot be read")]
    NoDigits,
    /// The corners that were given are not those of a grid in the picture.
    #[error("these corners do not enclose a part of the picture that could be a grid")]
    BadCorners,
    /// It is past [`PIXEL_LIMIT`].
    #[error(
        "this picture has {width}×{height} pixels, and the limit is {} megapixels; crop or shrink it",
        PIXEL_LIMIT / 1_000_000
    )]
    #[non_exhaustive]
    TooManyPixels {
        /// In pixels.
        width: u64,
        /// In pixels.
        height: u64,
    },
    /// Its file is past [`BYTE_LIMIT`].
    #[error("this picture's file is over {} MB; crop or shrink it", BYTE_LIMIT / 1_000_000)]
    TooManyBytes,
    /// It cannot be decoded, for this reason.
    #[error("this picture is damaged or cut short ({0})")]
    Damaged(String),
    /// It is in the format of an iPhone's camera.
    #[error(
        "this is a HEIC picture; export it as JPEG, or convert it with `heif-convert IN.heic OUT.jpg` \
         (on a Mac, `sips -s format jpeg IN.heic --out OUT.jpg`)"
    )]
    Heic,
    /// It is in the format with this extension.
    #[error("this picture's format ({0}) is not read; save it as JPEG, PNG or WebP")]
    OtherFormat(&'static str),
    /// It is in no known format of pictures.
    #[error("this is not a JPEG, PNG or WebP picture; take a screenshot of its puzzle")]
    NotAPicture,
}

impl ScanError {
    /// A word for the cause, such as `no-grid`, that a program may rely on.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NoGrid => "no-grid",
            Self::OtherSize { .. } => "other-size",
            Self::Cages => "cages",
            Self::Regions => "regions",
            Self::NoDigits => "no-digits",
            Self::BadCorners => "bad-corners",
            Self::TooManyPixels { .. } | Self::TooManyBytes => "too-large",
            Self::Damaged(_) => "damaged",
            Self::Heic => "heic",
            Self::OtherFormat(_) | Self::NotAPicture => "other-format",
        }
    }

    /// Decoders' reasons may run over lines, or quote the file.
    pub(crate) fn damaged(reason: impl ToString) -> Self {
        let reason = reason.to_string().replace(|it: char| it.is_control() || it == '"', " ");
        Self::Damaged(reason.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
