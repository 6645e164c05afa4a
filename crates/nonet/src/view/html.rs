//! Steps as a web page that needs no other file and runs no script.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::explanation::{Explanation, written};
use super::scene::{Scene, run_heading};
use super::sketch::MOST_ARROWS;
use super::text::is_unprintable;
use super::{Drawing, Level, StepView, svg};
use crate::variant::{AnyPuzzle, Sudoku};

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
/// The width of a figure for each cell of a row and for the labels, in rem. It is the style sheet's.
const CELL_WIDTH: usize = 3;
const CLASSIC_WIDTH: usize = 10 * CELL_WIDTH;
/// The page puts the words under a wider figure.
const WIDEST_BESIDE_TEXT: usize = 42;
/// A narrower figure has no room for its legend.
const FEWEST_CELLS: usize = 7;

/// Writes one position's part of the page.
pub(crate) fn write_section(explanation: &Explanation, mut out: impl Write) -> io::Result<()> {
    let title = explanation.title.as_deref().unwrap_or("Puzzle");
    writeln!(out, "<section>\n<h2>{}</h2>", escape(title))?;
    if let Some(sudoku) = explanation.variant() {
        write!(out, "{}", rules(sudoku))?;
    } else if let Some(start) = &explanation.start {
        writeln!(out, "<p><code>{}</code></p>", start.givens())?;
    }
    for remark in explanation.remarks() {
        writeln!(out, "<p>{}</p>", escape(remark.replace(is_unprintable, "")))?;
    }
    explanation.try_for_each_scene(|scene, singles| {
        write!(out, "{}", article(explanation, scene))?;
        let [first, .., last] = singles else { return Ok(()) };
        let (first, last) = (first.number, last.number);
        let items: Vec<_> = singles.iter().map(Scene::in_brief).collect();
        let (heading, items) = (run_heading(singles), escape(items.join(", ")));
        writeln!(out, "<details><summary><b>{first}-{last}. {heading}:</b> {items}</summary>")?;
        singles.iter().try_for_each(|single| write!(out, "{}", article(explanation, single)))?;
        writeln!(out, "</details>")
    })?;
    if let Some((name, end)) = explanation.ending() {
        let figure = figure(&end, None);
        writeln!(out, "<article>{figure}<div><h3>{name}</h3></div></article>")?;
    }
    for line in explanation.last_lines() {
        writeln!(out, "<p>{line}</p>")?;
    }
    writeln!(out, "</section>")
}

/// The puzzle beside its rules. Its image brings the styles that the later diagrams need too.
fn rules(sudoku: &Sudoku) -> String {
    let marked = Drawing::of_sudoku_step(sudoku, None);
    let styles: Vec<_> = marked.rule_styles().collect();
    let diagram = svg::diagram(&Drawing::of_sudoku(sudoku, None), "puzzle", &styles.join("\n"));
    let item = |statement: &String| format!("<li>{}</li>", escape(statement));
    let items: String = sudoku.statements().iter().map(item).collect();
    let figure = framed(&diagram, &marked, "");
    format!("<article>{figure}<div><h3>Rules</h3><ul>{items}</ul></div></article>\n")
}

fn article(explanation: &Explanation, scene: &Scene<'_>) -> String {
    let step = scene.step;
    let mut words = format!("<h3>{}. {}</h3>", scene.number, step.heading());
    words.extend(step.told(explanation.level).map(|told| format!("<p>{}</p>", escape(told))));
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
fn figure(position: &AnyPuzzle, step: Option<&StepView>) -> String {
    let label = step.map_or("grid", |step| &step.technique);
    let drawing = position.draw(step);
    framed(&svg::diagram(&drawing, label, ""), &drawing, &step.map(legend).unwrap_or_default())
}

/// The figure has the width that suits `drawing`.
fn framed(diagram: &str, drawing: &Drawing, legend: &str) -> String {
    let usual = CELL_WIDTH * (drawing.size.max(FEWEST_CELLS) + 1);
    // Sums crowd a killer's candidates, so it grows until they are as large as a classic grid's.
    let roomy = (usual as f64 / drawing.candidate_scale) as usize;
    let width = roomy.min(WIDEST_BESIDE_TEXT).max(usual);
    let style = match width {
        CLASSIC_WIDTH => String::new(),
        _ => format!(r#" style="flex-basis:{width}rem""#),
    };
    format!("<figure{style}>{diagram}<figcaption>{legend}</figcaption></figure>")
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
