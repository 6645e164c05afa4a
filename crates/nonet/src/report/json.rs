//! JSON objects whose keys keep their order.

use super::value::{Value, is_unprintable};

pub(super) fn put_object<'a>(
    members: impl IntoIterator<Item = (&'a str, Value<'a>)>,
    out: &mut Vec<u8>,
) {
    out.push(b'{');
    for (index, (key, value)) in members.into_iter().enumerate() {
        out.extend((index > 0).then_some(b','));
        put_string(key, out);
        out.push(b':');
        put_value(value, out);
    }
    out.push(b'}');
}

fn put_value(value: Value<'_>, out: &mut Vec<u8>) {
    match value {
        Value::Absent => out.extend(b"null"),
        Value::Text(text) => put_string(text, out),
        Value::Number(_) | Value::Flag(_) | Value::Rating(_) => {
            out.extend(value.to_string().bytes())
        }
        Value::Symmetry(symmetry) => put_string(&symmetry.to_string(), out),
        Value::Grid(grid) => {
            out.push(b'"');
            out.extend(grid.to_ascii());
            out.push(b'"');
        }
        Value::Uses(uses) => {
            put_object(
                uses.iter().map(|&(used, count)| (used.name(), Value::Number(count.into()))),
                out,
            );
        }
        Value::Cells(cells) => {
            let names: serde_json::Value = cells.iter().map(|cell| cell.to_string()).collect();
            out.extend(names.to_string().bytes());
        }
    }
}

pub(super) fn put_string(text: &str, out: &mut Vec<u8>) {
    if !text.contains(is_unprintable) {
        return serde_json::to_writer(out, text).expect("a vector takes any string");
    }
    // JSON lets some characters through that a terminal obeys.
    for character in serde_json::Value::from(text).to_string().chars() {
        if is_unprintable(character) {
            out.extend(format!("\\u{:04x}", u32::from(character)).bytes());
        } else {
            out.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
    }
}
