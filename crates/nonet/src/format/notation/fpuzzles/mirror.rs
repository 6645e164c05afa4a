//! The drawings that show a script's rules on sites that do not know them.

use super::place;
use super::write::{name, names};
use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule, Spot, usual_whisper};

/// The key of a drawing, and its fields.
type Drawing = (&'static str, String);

pub(super) fn drawings(rule: &Rule, size: usize) -> Vec<Drawing> {
    match *rule {
        Rule::Line(kind, ref cells) => line(kind, cells, size),
        Rule::Outside { kind, side, index, value } => {
            let cell = name(place::beside(side, index, size));
            let text = |value: &str, size: &str| {
                let style = format!(r##""fontC":"#000000","size":{size}"##);
                ("text", format!(r#""cells":[{cell}],"value":"{value}",{style}"#))
            };
            let frame = if kind == OutsideKind::XSum { "◯" } else { "▯" };
            vec![text(frame, "1.2"), text(&value.to_string(), "0.7")]
        }
        Rule::Indexer(axis, cell) => {
            let colour = match axis {
                Axis::Row => "#7CC77C",
                Axis::Column => "#C77C7C",
                Axis::Box => "#7C7CC7",
            };
            let style = format!(r##""outlineC":"{colour}","fontC":"#000000""##);
            vec![("cage", format!(r#""cells":{},{style}"#, names(&[cell], size)))]
        }
        _ => Vec::new(),
    }
}

/// In the colours that players know.
fn line(kind: LineKind, cells: &[Spot], size: usize) -> Vec<Drawing> {
    let colour = match kind {
        LineKind::Renban => "#F067F0",
        LineKind::Whispers(gap) if gap == usual_whisper(size) => "#67F067",
        LineKind::Whispers(_) => "#FF9A00",
        LineKind::RegionSum => "#2ECBFF",
        LineKind::Entropic => "#FFCCAA",
        LineKind::Modular(_) => "#33BBBB",
        LineKind::Nabner => "#C9C883",
        LineKind::Zipper => "#CDB1EC",
        LineKind::DoubleArrow => "#C54B8B",
        LineKind::Lockout(_) => "#AABEEF",
        _ => "#B0C4DE",
    };
    let outline = format!(r#""outlineC":"{colour}""#);
    let shape = |key, cell: Spot, fill: &str, rest: &str| {
        let cells = names(&[cell], size);
        (key, format!(r##""cells":{cells},"baseC":"{fill}",{outline},"fontC":"#000000",{rest}"##))
    };
    let circle = |cell, fill| shape("circle", cell, fill, r#""width":0.8,"height":0.8"#);
    let diamond =
        |cell| shape("rectangle", cell, "#E7E6FF", r#""width":0.55,"height":0.55,"angle":45"#);
    let stroke = format!(r#""lines":[{}],{outline},"width":0.25"#, names(cells, size));
    let (mut drawings, ends) = (vec![("line", stroke)], [cells[0], cells[cells.len() - 1]]);
    match kind {
        LineKind::SlowThermometer => drawings.push(circle(ends[0], colour)),
        LineKind::DoubleArrow => drawings.extend(ends.map(|end| circle(end, "#EAEAEA"))),
        LineKind::Lockout(_) => drawings.extend(ends.map(diamond)),
        _ => {}
    }
    drawings
}
