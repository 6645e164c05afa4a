//! Why a text in one of the notations gives no puzzle.

use crate::variant::GridRuleError;
use crate::variant::rules::Misfit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// How many characters come before the place.
    pub offset: usize,
    pub message: String,
}

impl Refusal {
    pub(super) fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }

    /// The same, for a text that has so many more characters in front.
    pub(super) fn after(self, characters: usize) -> Self {
        Self { offset: characters + self.offset, ..self }
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self::at(0, message)
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Self {
        Self::at(0, message)
    }
}

impl From<Misfit> for Refusal {
    fn from(misfit: Misfit) -> Self {
        Self::at(0, misfit.to_string())
    }
}

impl From<GridRuleError> for Refusal {
    fn from(error: GridRuleError) -> Self {
        Self::at(0, error.to_string())
    }
}

/// Names for one message, each once.
#[derive(Debug, Default)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// More than any real puzzle has kinds of rule.
    const MOST: usize = 24;

    pub fn add(&mut self, name: &str) {
        let name = if self.0.len() < Self::MOST { shown(name) } else { "and more".into() };
        if !self.0.contains(&name) {
            self.0.push(name);
        }
    }

    pub fn list(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.join(", "))
    }

    /// Refuses them as rules, if there are any.
    pub fn refuse(&self) -> Result<(), Refusal> {
        self.list().map_or(Ok(()), |list| Err(format!("unsupported rules: {list}").into()))
    }
}

/// Some of the input, short and harmless enough for a message.
pub(super) fn shown(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut shown: String = text.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// The complaint about some of the input, which may be missing.
pub(super) fn expected(what: &str, found: &str) -> Refusal {
    match found {
        "" => format!("expected {what}").into(),
        _ => format!("expected {what}, found \"{}\"", shown(found)).into(),
    }
}
