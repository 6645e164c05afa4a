//! Steps as a web page that needs no other file and runs no script.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::lesson::{Lesson, Scene, heading, run_heading, run_items};
use super::{Level, svg};
use crate::report::value::is_unprintable;

pub(super) const START: &str = include_str!("start.html");
pub(super) const END: &str = "</body>\n</html>\n";

/// An argument of up to this many lines starts unfolded.
const OPEN_LINES: usize = 12;

/// Writes the record's part of the page.
pub(super) fn write_section(lesson: &Lesson, mut out: impl Write) -> io::Result<()> {
    let title = lesson.title.as_deref().unwrap_or("Puzzle");
    writeln!(out, "<section>\n<h2>{}</h2>", escape(title))?;
    if let Some(position) = &lesson.position {
        writeln!(out, "<p><code>{}</code></p>", position.givens())?;
    }
    for remark in lesson.remarks() {
        writeln!(out, "<p>{}</p>", escape(remark.replace(is_unprintable, "")))?;
    }
    lesson.try_for_each_scene(|scene, singles| {
        write!(out, "{}", article(lesson, scene))?;
        let [first, .., last] = singles else { return Ok(()) };
        let (first, last) = (first.number, last.number);
        let (heading, items) = (run_heading(singles), run_items(singles).join(", "));
        writeln!(out, "<details><summary><b>{first}-{last}. {heading}:</b> {items}</summary>")?;
        singles.iter().try_for_each(|single| write!(out, "{}", article(lesson, single)))?;
        writeln!(out, "</details>")
    })?;
    if let Some(end) = lesson.solution() {
        let figure = svg::figure(&end, None);
        writeln!(out, "<article>{figure}<div><h3>Solution</h3></div></article>")?;
    }
    for line in lesson.verdict().into_iter().chain(lesson.omission()) {
        writeln!(out, "<p>{line}</p>")?;
    }
    writeln!(out, "</section>")
}

fn article(lesson: &Lesson, scene: &Scene<'_>) -> String {
    let step = scene.step;
    let mut words = format!("<h3>{}. {}</h3>", scene.number, heading(step));
    words.extend(lesson.told(step).map(|told| format!("<p>{}</p>", escape(told))));
    if lesson.style.level < Level::Full {
        return format!("<article><div>{words}</div></article>\n");
    }
    let argument = step.argument();
    if !argument.is_empty() {
        let (count, lines) = (argument.len(), escape(argument.join("\n")));
        let open = if count <= OPEN_LINES { " open" } else { "" };
        words += &format!(
            "<details{open}><summary>The argument, in {count} lines</summary><pre>{lines}</pre></details>"
        );
    }
    format!("<article>{}<div>{words}</div></article>\n", svg::figure(&scene.before, Some(step)))
}
