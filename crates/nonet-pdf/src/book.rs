//! Puts the pages together.

use std::ops::Range;

use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{Point, Rect};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};
use nonet::view::Drawing;

use crate::canvas::{Anchor, Canvas};
use crate::grid::{Painter, Weight};
use crate::layout::{self, Arrangement, Layout};
use crate::plan::{self, Content, Entry, Part, Plan};
use crate::title::Title;
use crate::typeface::{self, Line, Typeface};
use crate::{Design, Error, MAX_PUZZLES};

/// The size of running heads and page numbers, as a share of the text's.
const SMALL: f32 = 0.9;

/// A design that is known to work, ready for its puzzles.
pub struct Book<'a> {
    pub(crate) design: &'a Design,
    pub(crate) layout: Layout,
    pub(crate) title: Title,
    pub(crate) regular: Typeface<'static>,
    pub(crate) bold: Typeface<'static>,
    running_title: Line,
    /// Loose sheets have their title beside each heading, in half of the width.
    sheet_title: Line,
    puzzles: Arrangement,
}

impl<'a> Book<'a> {
    /// Checks the design.
    ///
    /// # Errors
    ///
    /// If the page has no room for the puzzles, or the title cannot be set in its font.
    pub fn new(design: &'a Design) -> Result<Self, Error> {
        let layout = Layout::new(design);
        let puzzles = layout.puzzles(design.per_page as usize)?;
        let (regular, bold) = (Typeface::new(typeface::REGULAR)?, Typeface::new(typeface::BOLD)?);
        let chosen = design.title_font.as_deref().map(Typeface::new).transpose()?;
        let title = Title::fit(&design.title, chosen.as_ref().unwrap_or(&bold), &layout)?;
        let head_width = layout.width / (SMALL * layout.em);
        let running_title = title.abridge(chosen.as_ref().unwrap_or(&regular), head_width);
        let sheet_title = title.abridge(chosen.as_ref().unwrap_or(&regular), head_width / 2.0);
        Ok(Self { design, layout, title, regular, bold, running_title, sheet_title, puzzles })
    }

    /// The book of these puzzles, numbered from 1 in the order in which they are printed.
    ///
    /// # Errors
    ///
    /// If there are none or over [`MAX_PUZZLES`], or the title's font turns out to be damaged.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, Error> {
        if !(1..=MAX_PUZZLES).contains(&entries.len()) {
            return Err(Error::PuzzleCount);
        }
        let mut entries = entries.to_vec();
        if self.design.sections {
            entries.sort_by_key(|entry| entry.grade);
        }
        let (parts, summary) = (self.plan(&entries).parts, plan::summary(&entries));

        let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
        let mut document = Document::new_with(settings);
        let painter = &mut Painter::new(&self.regular, &self.bold);
        let mut outline = Outline::new();
        if self.design.front_matter {
            self.add_page(&mut document, |canvas| self.draw_title_page(canvas, painter, &summary));
            self.add_page(&mut document, |canvas| self.draw_contents(canvas, &parts));
            outline.push_child(bookmark("Contents".to_owned(), 2));
        }
        for part in &parts {
            for (page, indices) in part.pages() {
                self.add_page(&mut document, |canvas| {
                    self.draw_head(canvas, part, page);
                    self.draw_grids(canvas, painter, part, page, &entries, indices);
                    self.draw_page_number(canvas, page);
                });
            }
        }
        add_bookmarks(&mut outline, &parts);
        document.set_outline(outline);
        // With no date in it, the file depends on nothing but its content.
        let metadata = Metadata::new()
            .title(self.title.text.clone())
            .description(summary)
            .creator("nonet".to_owned())
            .language("en".to_owned())
            .page_layout(PageLayout::TwoPageRight);
        document.set_metadata(metadata);
        document.finish().map_err(|error| match error {
            KrillaError::Font(..) => Error::Font,
            error => Error::Pdf(format!("{error:?}")),
        })
    }

    fn plan(&self, entries: &[Entry]) -> Plan {
        let mut plan = Plan::new(self.design);
        if self.design.sections {
            for section in entries.chunk_by(|one, next| one.grade == next.grade) {
                let heading = plan::label(section[0].grade);
                plan.add(&heading, Content::Puzzles, self.puzzles, section.len());
            }
        } else {
            plan.add("Puzzles", Content::Puzzles, self.puzzles, entries.len());
        }
        if self.design.answers {
            plan.add("Answers", Content::Answers, self.layout.answers(), entries.len());
        }
        plan
    }

    fn add_page(&self, document: &mut Document, draw: impl FnOnce(&mut Canvas<'_>)) {
        let (width, height) = (self.design.paper.width, self.design.paper.height);
        let settings = PageSettings::from_wh(width, height).expect("paper has a positive size");
        let trimmed = settings.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height));
        draw(&mut Canvas::new(document.start_page_with(trimmed).surface()));
    }

    /// A part opens with its heading. After that the title is on the left and the part on the right.
    fn draw_head(&self, canvas: &mut Canvas<'_>, part: &Part, page: usize) {
        let Layout { em, width, head_baseline, head_rule, .. } = self.layout;
        let (left, opens) = (self.layout.left(page), page == part.first_page);
        let (anchor, x) = self.outer_edge(page);
        if opens {
            let heading = self.bold.shape(&part.heading);
            canvas.text(&heading, 2.0 * em, Anchor::Left, (left, head_baseline));
            if !self.design.front_matter {
                let corner = (left + width, head_baseline);
                canvas.text(&self.sheet_title, SMALL * em, Anchor::Right, corner);
            }
        } else if layout::is_recto(page) {
            canvas.text(&self.regular.shape(&part.heading), SMALL * em, anchor, (x, head_baseline));
        } else {
            canvas.text(&self.running_title, SMALL * em, anchor, (x, head_baseline));
        }
        let weight = if opens { 0.12 * em } else { 0.04 * em };
        canvas.rules(weight, [[(left, head_rule), (left + width, head_rule)]]);
    }

    fn draw_page_number(&self, canvas: &mut Canvas<'_>, page: usize) {
        let (number, (anchor, x)) = (self.regular.shape(&page.to_string()), self.outer_edge(page));
        canvas.text(&number, SMALL * self.layout.em, anchor, (x, self.layout.foot_baseline));
    }

    fn outer_edge(&self, page: usize) -> (Anchor, f32) {
        let left = self.layout.left(page);
        if layout::is_recto(page) {
            (Anchor::Right, left + self.layout.width)
        } else {
            (Anchor::Left, left)
        }
    }

    fn draw_grids(
        &self,
        canvas: &mut Canvas<'_>,
        painter: &mut Painter<'_>,
        part: &Part,
        page: usize,
        entries: &[Entry],
        indices: Range<usize>,
    ) {
        let Arrangement { side, caption_size: size, .. } = part.arrangement;
        for (slot, index) in indices.enumerate() {
            let (entry, (left, top)) =
                (&entries[index], self.layout.corner(&part.arrangement, page, slot));
            let number = self.bold.shape(&format!("Puzzle {}", index + 1));
            let grade = self.regular.shape(&plan::label(entry.grade));
            let baseline = top - 0.5 * size;
            canvas.text(&number, size, Anchor::Left, (left, baseline));
            canvas.text(&grade, 0.9 * size, Anchor::Right, (left + side, baseline));

            let (solution, givens) = match part.content {
                Content::Puzzles => (None, Weight::Regular),
                Content::Answers => (Some(&entry.solution), Weight::Bold),
            };
            let drawing = Drawing::of_grid(&entry.givens, solution);
            painter.paint(canvas, &drawing, (left, top), side, givens);
        }
    }
}

fn bookmark(text: String, page: usize) -> OutlineNode {
    OutlineNode::new(text, XyzDestination::new(page - 1, Point::from_xy(0.0, 0.0)))
}

/// One for each part, and under it one for each page.
fn add_bookmarks(outline: &mut Outline, parts: &[Part]) {
    for part in parts {
        let mut node = bookmark(part.heading.clone(), part.first_page);
        for (page, indices) in part.pages() {
            let text = match (indices.start + 1, indices.end) {
                (first, last) if first == last => format!("Puzzle {first}"),
                (first, last) => format!("Puzzles {first}–{last}"),
            };
            node.push_child(bookmark(text, page));
        }
        outline.push_child(node);
    }
}
