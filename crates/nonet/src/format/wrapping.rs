//! What stands around an input's records, for writing some of them out again.

/// The form that an input turned out to have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wrapping {
    /// Lines, or a table's rows under this header, which has its line ends.
    Rows(Vec<u8>),
    /// Grids, with their titles.
    Grids,
    /// JSON values, each a record.
    JsonLines,
    /// A JSON value that holds many records.
    JsonList,
    /// A JSON table that is stored by column, so that a record lacks the rest of its row.
    JsonColumns,
    /// OpenSudoku's `<game>` tags, with the text before the first and the tags that close it, if
    /// those make a document that the apps import.
    Xml(Option<(Vec<u8>, &'static [u8])>),
}

impl Default for Wrapping {
    fn default() -> Self {
        Self::Rows(Vec::new())
    }
}
