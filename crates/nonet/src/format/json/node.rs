//! A JSON value that knows where it stood.

use std::ops::Range;

pub(super) struct Node {
    /// Present on the members of an object.
    pub key: Option<String>,
    pub value: Value,
    pub line: u64,
    pub column: usize,
    /// Its bytes in the source text that the scanner holds.
    pub span: Range<usize>,
}

pub(super) enum Value {
    String(String),
    Literal(String),
    Array(Vec<Node>),
    Object(Vec<Node>),
}

impl Node {
    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    pub fn scalar(&self) -> Option<&str> {
        match &self.value {
            Value::String(text) | Value::Literal(text) => Some(text),
            _ => None,
        }
    }

    pub fn elements(&self) -> Option<&[Node]> {
        match &self.value {
            Value::Array(elements) => Some(elements),
            _ => None,
        }
    }

    pub fn children(&self) -> &[Node] {
        match &self.value {
            Value::Array(children) | Value::Object(children) => children,
            _ => &[],
        }
    }

    pub fn children_mut(&mut self) -> Option<&mut Vec<Node>> {
        match &mut self.value {
            Value::Array(children) | Value::Object(children) => Some(children),
            _ => None,
        }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Literal(word) if word == "null")
    }

    /// Follows the source text when this many bytes are dropped from its start.
    pub fn shift(&mut self, dropped: usize) {
        self.span = self.span.start.saturating_sub(dropped)..self.span.end.saturating_sub(dropped);
        self.children_mut().into_iter().flatten().for_each(|child| child.shift(dropped));
    }

    /// The value as a field: a scalar's text, nothing for `null`, or compact JSON.
    pub fn to_field(&self) -> String {
        match self.scalar() {
            Some(_) if self.is_null() => String::new(),
            Some(text) => text.to_owned(),
            None => self.to_json(),
        }
    }

    fn to_json(&self) -> String {
        let quote = |text: &str| serde_json::Value::from(text).to_string();
        let child = |child: &Node| match &child.key {
            Some(key) => format!("{}:{}", quote(key), child.to_json()),
            None => child.to_json(),
        };
        let inside = self.children().iter().map(child).collect::<Vec<_>>().join(",");
        match &self.value {
            Value::String(text) => quote(text),
            Value::Literal(word) => word.clone(),
            Value::Array(_) => format!("[{inside}]"),
            Value::Object(_) => format!("{{{inside}}}"),
        }
    }
}
