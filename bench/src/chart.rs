//! Results as an SVG bar chart: a panel for each set, a labelled bar for each program.

use crate::results::{Results, Row};
use crate::table::three_figures;

const MARGIN: f64 = 24.0;
const HEADING_HEIGHT: f64 = 84.0;
const PANEL_COLUMNS: usize = 2;
const PANEL_GAP: f64 = 24.0;
const LINE_HEIGHT: f64 = 20.0;
const BAR_HEIGHT: f64 = 14.0;
const LONGEST_BAR: f64 = 200.0;
const FIGURES_WIDTH: f64 = 110.0;
/// A generous guess, since the viewer chooses the font.
const LETTER_WIDTH: f64 = 7.5;

/// The chart has its own background: an embedded image cannot see the colour of the page.
const STYLE: &str = "
text { font: 12px system-ui, sans-serif; fill: #1f2328 }
.title { font-size: 17px; font-weight: 600 }
.set { font-size: 13px; font-weight: 600 }
.note { fill: #59636e }
.card { fill: #ffffff; stroke: #d1d9e0 }
.peer { fill: #a5aeb8 }
.nonet { fill: #1f6feb }
@media (prefers-color-scheme: dark) {
  text { fill: #f0f6fc }
  .note { fill: #9198a1 }
  .card { fill: #0d1117; stroke: #3d444d }
  .peer { fill: #656c76 }
  .nonet { fill: #4493f8 }
}
";

/// Draws each program's speed relative to the fastest peer, with `setting` under the title.
pub fn svg(results: &Results, setting: &str) -> String {
    let panel = Panel::fit(results);
    let (across, down) = (panel.width() + PANEL_GAP, panel.height() + PANEL_GAP);
    let panel_rows = results.rows.len().div_ceil(PANEL_COLUMNS);
    let width = 2.0 * MARGIN + PANEL_COLUMNS as f64 * across - PANEL_GAP;
    let height = HEADING_HEIGHT + panel_rows as f64 * down;
    let baseline = if results.peers.is_empty() { &results.nonets[0] } else { "the fastest peer" };
    let title = escape(&format!("Speed relative to {baseline} on each set (longer is faster)"));

    let mut elements = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        ),
        format!("<title>{title}</title>\n<style>{STYLE}</style>"),
        format!(
            r#"<rect class="card" x="0.5" y="0.5" width="{}" height="{}" rx="8"/>"#,
            width - 1.0,
            height - 1.0
        ),
        format!(r#"<text class="title" x="{MARGIN}" y="36">{title}</text>"#),
        format!(r#"<text class="note" x="{MARGIN}" y="58">{}</text>"#, escape(setting)),
    ];
    for (index, row) in results.rows.iter().enumerate() {
        let x = MARGIN + (index % PANEL_COLUMNS) as f64 * across;
        let y = HEADING_HEIGHT + (index / PANEL_COLUMNS) as f64 * down;
        elements.push(format!("<g transform=\"translate({x} {y})\">\n{}</g>", panel.draw(row)));
    }
    elements.join("\n") + "\n</svg>\n"
}

/// All panels share one scale, so that bars compare across sets.
struct Panel<'a> {
    results: &'a Results,
    names_width: f64,
    top_speed: f64,
}

impl<'a> Panel<'a> {
    fn fit(results: &'a Results) -> Self {
        let letters = results.names().map(|name| name.chars().count()).max().unwrap_or(0);
        let speeds = results.rows.iter().flat_map(|row| row.timings().map(|time| row.speed(time)));
        Self {
            results,
            names_width: (letters + 1) as f64 * LETTER_WIDTH,
            top_speed: speeds.fold(1.0, f64::max),
        }
    }

    fn width(&self) -> f64 {
        self.names_width + LONGEST_BAR + FIGURES_WIDTH
    }

    fn height(&self) -> f64 {
        (1 + self.results.names().count()) as f64 * LINE_HEIGHT
    }

    fn draw(&self, row: &Row) -> String {
        let left = self.names_width;
        let mut panel = format!("<text class=\"set\" y=\"11\">{}</text>\n", escape(&row.set));
        for (index, (name, timing)) in self.results.names().zip(row.timings()).enumerate() {
            let class = if index < row.peers.len() { "peer" } else { "nonet" };
            let speed = row.speed(timing);
            let length = LONGEST_BAR * speed / self.top_speed;
            let top = (index + 1) as f64 * LINE_HEIGHT;
            let text_y = top + BAR_HEIGHT - 3.0;
            panel += &format!(
                r#"<text y="{text_y}">{name}</text>
<rect class="{class}" x="{left}" y="{top}" width="{length:.1}" height="{BAR_HEIGHT}" rx="2"/>
<text x="{figures_x:.1}" y="{text_y}">{speed:.1}× <tspan class="note" dx="3">{time} µs</tspan></text>
"#,
                name = escape(name),
                figures_x = left + length + 6.0,
                time = three_figures(timing.best),
            );
        }
        panel
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::example;

    #[test]
    fn bars_are_proportional_to_speed_across_sets() {
        let chart = svg(&example(), "");
        let lengths: Vec<f64> = chart
            .lines()
            .filter(|line| line.starts_with(r#"<rect class="nonet""#))
            .filter_map(|line| line.split_once("width=\"")?.1.split_once('"')?.0.parse().ok())
            .collect();
        assert_eq!(lengths, [LONGEST_BAR / 4.0, LONGEST_BAR]);
    }

    #[test]
    fn names_cannot_break_the_markup() {
        let mut results = example();
        results.peers[0] = "<a&b>".to_owned();
        assert!(svg(&results, "").contains("&lt;a&amp;b&gt;"));
    }
}
