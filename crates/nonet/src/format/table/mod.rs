//! CSV and TSV with a puzzle in each row.

pub(super) mod column;
pub(super) mod fields;
pub(super) mod header;
