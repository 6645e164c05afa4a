//! The title page.

use nonet::view::Drawing;

use crate::book::Book;
use crate::canvas::{Anchor, Canvas};
use crate::entry::Content;
use crate::fonts::Fonts;
use crate::grid;
use crate::title::LEADING;

impl Book<'_> {
    pub(crate) fn draw_title_page(
        &self,
        canvas: &mut Canvas<'_>,
        fonts: &mut Fonts<'_>,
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
        grid::paint(canvas, fonts, &Drawing::emblem(), corner, side, Content::Answers);
    }
}
