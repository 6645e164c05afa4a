//! The two pages before the puzzles.

use nonet::view::Drawing;

use crate::book::Book;
use crate::canvas::{Anchor, Canvas};
use crate::grid::{Painter, Weight};
use crate::plan::{Content, Part};
use crate::title::{self, LEADING};

const RULES: &str = "Fill the empty cells so that every row, every column and every outlined box \
    holds each digit from 1 to 9 once. Every puzzle has exactly one solution.";
const ANSWERS: &str = " In the answers at the back, the given digits are in bold.";

impl Book<'_> {
    pub(crate) fn draw_title_page(
        &self,
        canvas: &mut Canvas<'_>,
        painter: &mut Painter<'_>,
        summary: &str,
    ) {
        let Self { layout, title, .. } = self;
        let middle = layout.left(1) + layout.width / 2.0;
        let at = |share: f32| layout.body_top + share * layout.body_height;
        for (nth, line) in title.lines.iter().enumerate() {
            let lines_below = (title.lines.len() - 1 - nth) as f32;
            let baseline = at(0.3) - lines_below * LEADING * title.size;
            canvas.text(line, title.size, Anchor::Middle, (middle, baseline));
        }
        let (rule, reach) = (at(0.3) + 0.3 * title.size + 1.2 * layout.em, 2.5 * layout.em);
        canvas.rules(0.15 * layout.em, [[(middle - reach, rule), (middle + reach, rule)]]);
        let summary = self.regular.shape(summary);
        let size = (1.5 * layout.em).min(layout.width / summary.width());
        canvas.text(&summary, size, Anchor::Middle, (middle, rule + 2.8 * layout.em));

        let side = 0.28 * layout.width.min(layout.body_height);
        let corner = (middle - side / 2.0, at(0.8) - side / 2.0);
        painter.paint(canvas, &Drawing::emblem(), corner, side, Weight::Bold);
    }

    pub(crate) fn draw_contents(&self, canvas: &mut Canvas<'_>, parts: &[Part]) {
        let layout = &self.layout;
        // The text is at most 30 ems wide and 27 high, and shrinks with a page that is smaller.
        let em = (1.1 * layout.em).min(layout.body_height / 27.0).min(layout.width / 20.0);
        let width = layout.width.min(30.0 * em);
        let left = layout.left(2) + (layout.width - width) / 2.0;
        let mut y = layout.body_top + 0.25 * (layout.body_height - 27.0 * em);
        let heading = |canvas: &mut Canvas<'_>, text: &str, y: f32| {
            canvas.text(&self.bold.shape(text), 1.5 * em, Anchor::Left, (left, y));
            canvas.rules(0.05 * em, [[(left, y + 0.7 * em), (left + width, y + 0.7 * em)]]);
            y + 0.8 * em
        };

        y = heading(canvas, "Contents", y);
        for part in parts {
            y += 1.9 * em;
            canvas.text(&self.regular.shape(&part.heading), em, Anchor::Left, (left, y));
            if part.content == Content::Puzzles {
                let numbers = match (part.entries.start + 1, part.entries.end) {
                    (first, last) if first == last => format!("no. {first}"),
                    (first, last) => format!("nos. {first}–{last}"),
                };
                canvas.text(&self.regular.shape(&numbers), em, Anchor::Left, (left + 6.5 * em, y));
            }
            let page = self.bold.shape(&part.first_page.to_string());
            canvas.text(&page, em, Anchor::Right, (left + width, y));
        }

        y = heading(canvas, "How to play", y + 4.5 * em) + 0.4 * em;
        let text = [RULES, if self.design.answers { ANSWERS } else { "" }].concat();
        for line in title::wrap(&text, &self.regular, width / em) {
            y += 1.5 * em;
            canvas.text(&line, em, Anchor::Left, (left, y));
        }
    }
}
