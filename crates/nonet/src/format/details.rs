//! What a record holds besides its puzzle.

/// What a record holds besides its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Its id, name or title.
    pub name: Option<String>,
    /// Its other columns or members, in order, each with its name.
    pub fields: Vec<(String, String)>,
}
