//! Steps as a web page that needs no other file and runs no script.

use quick_xml::escape::escape;

use super::lesson::{Lesson, Scene, heading, run_heading, run_items};
use super::{Level, svg};
use crate::report::value::is_unprintable;

pub(super) const START: &str = include_str!("start.html");
pub(super) const END: &str = "</body>\n</html>\n";

/// An argument of up to this many lines starts unfolded.
const OPEN_LINES: usize = 12;

/// The record's part of the page.
pub(super) fn section(lesson: &Lesson) -> String {
    let title = lesson.title.as_deref().unwrap_or("Puzzle");
    let mut html = format!("<section>\n<h2>{}</h2>\n", escape(title));
    if let Some(position) = &lesson.position {
        html += &format!("<p><code>{}</code></p>\n", position.givens());
    }
    for remark in lesson.remarks() {
        html += &format!("<p>{}</p>\n", escape(remark.replace(is_unprintable, "")));
    }
    let scenes = lesson.scenes();
    for (scene, singles) in lesson.fold(&scenes) {
        html += &article(lesson, scene);
        if let [first, .., last] = singles {
            let (first, last) = (first.number, last.number);
            let (heading, items) = (run_heading(singles), run_items(singles).join(", "));
            html +=
                &format!("<details><summary><b>{first}-{last}. {heading}:</b> {items}</summary>\n");
            html.extend(singles.iter().map(|single| article(lesson, single)));
            html += "</details>\n";
        }
    }
    if let Some(end) = lesson.solution(&scenes) {
        let figure = svg::figure(&end, None);
        html += &format!("<article>{figure}<div><h3>Solution</h3></div></article>\n");
    }
    html.extend(lesson.verdict().map(|verdict| format!("<p>{verdict}</p>\n")));
    html + "</section>\n"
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
