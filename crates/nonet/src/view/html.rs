//! Steps as a web page that needs no other file and runs no script.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::explanation::{Explanation, Scene, heading, run_heading, run_items, written};
use super::sketch::MOST_ARROWS;
use super::text::is_unprintable;
use super::{Drawing, Level, StepView, svg};
use crate::grid::Position;

pub(crate) const START: &str = concat!(
    include_str!("start.html"),
    include_str!("diagram.css"),
    "</style>\n</head>\n<body>\n",
    r#"<svg width="0" height="0" aria-hidden="true" style="position: absolute">"#,
    include_str!("arrowhead.svg"),
    "</svg>\n<h1>Sudoku, step by step</h1>\n",
);
pub(crate) const END: &str = "</body>\n</html>\n";

/// An argument of up to this many lines starts unfolded.
const OPEN_LINES: usize = 12;

/// Writes one position's part of the page.
pub(crate) fn write_section(explanation: &Explanation, mut out: impl Write) -> io::Result<()> {
    let title = explanation.title.as_deref().unwrap_or("Puzzle");
    writeln!(out, "<section>\n<h2>{}</h2>", escape(title))?;
    if let Some(position) = &explanation.position {
        writeln!(out, "<p><code>{}</code></p>", position.givens())?;
    }
    for remark in explanation.remarks() {
        writeln!(out, "<p>{}</p>", escape(remark.replace(is_unprintable, "")))?;
    }
    explanation.try_for_each_scene(|scene, singles| {
        write!(out, "{}", article(explanation, scene))?;
        let [first, .., last] = singles else { return Ok(()) };
        let (first, last) = (first.number, last.number);
        let (heading, items) = (run_heading(singles), run_items(singles).join(", "));
        writeln!(out, "<details><summary><b>{first}-{last}. {heading}:</b> {items}</summary>")?;
        singles.iter().try_for_each(|single| write!(out, "{}", article(explanation, single)))?;
        writeln!(out, "</details>")
    })?;
    if let Some(end) = explanation.solution() {
        let figure = figure(&end, None);
        writeln!(out, "<article>{figure}<div><h3>Solution</h3></div></article>")?;
    }
    for line in explanation.verdict().into_iter().chain(explanation.omission()) {
        writeln!(out, "<p>{line}</p>")?;
    }
    writeln!(out, "</section>")
}

fn article(explanation: &Explanation, scene: &Scene<'_>) -> String {
    let step = scene.step;
    let mut words = format!("<h3>{}. {}</h3>", scene.number, heading(step));
    words.extend(explanation.told(step).map(|told| format!("<p>{}</p>", escape(told))));
    if explanation.level < Level::Full {
        return format!("<article><div>{words}</div></article>\n");
    }
    let view = scene.view();
    let argument = &view.argument;
    if !argument.is_empty() {
        let (count, lines) = (argument.len(), escape(argument.join("\n")));
        let open = if count <= OPEN_LINES { " open" } else { "" };
        words += &format!(
            "<details{open}><summary>The argument, in {count} lines</summary><pre>{lines}</pre></details>"
        );
    }
    format!("<article>{}<div>{words}</div></article>\n", figure(&scene.before, Some(&view)))
}

/// The diagram, with a legend.
fn figure(position: &Position, step: Option<&StepView>) -> String {
    let label = step.map_or("grid", |step| &step.technique);
    let diagram = svg::diagram(&Drawing::of_position(position, step), label);
    let legend = step.map(legend).unwrap_or_default();
    format!("<figure>{diagram}<figcaption>{legend}</figcaption></figure>")
}

fn legend(step: &StepView) -> String {
    let mut keys = String::new();
    for mark in step.legend() {
        let (color, meaning) = (mark.look().css, mark.meaning());
        keys += &format!(r#"<span><i style="background:{color}"></i>{meaning}</span> "#);
    }
    let arrows = step.pattern.arrows().len();
    if arrows > MOST_ARROWS {
        keys += &format!("<span>{arrows} links, too many to draw</span>");
    } else if !step.pattern.branches.is_empty() {
        keys += "<span>solid arrow: makes true</span> <span>dashed: makes false</span>";
    } else if arrows > 0 {
        keys += "<span>solid arrow: strong link</span> <span>dashed: weak link</span>";
    }
    keys
}

impl Explanation {
    /// A web page with diagrams, which needs no other file and runs no script.
    pub fn to_html(&self) -> String {
        [START, &written(|out| write_section(self, out)), END].concat()
    }
}
