//! Puts the pages together.

use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{Point, Rect};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};

use crate::canvas::{Anchor, Canvas};
use crate::contents::{self, Contents};
use crate::entry::{AnyEntry, Content, Entry};
use crate::figure::{Figure, Wording};
use crate::fonts::Fonts;
use crate::layout::{self, Arrangement, Layout};
use crate::plan::{self, Part, Planner};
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
    /// From the most puzzles on a page to the fewest.
    puzzles: Vec<Arrangement>,
}

impl<'a> Book<'a> {
    /// Checks the design.
    ///
    /// # Errors
    ///
    /// If the page has no room for the puzzles, or the title cannot be set in its font.
    pub fn new(design: &'a Design) -> Result<Self, Error> {
        let layout = Layout::new(design);
        let puzzles = layout.puzzles(design.per_page)?;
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
        self.any_to_pdf(&entries.iter().map(|&entry| entry.into()).collect::<Vec<_>>())
    }

    /// Whether a page that holds nothing else has room for this puzzle. A classic one always has.
    pub fn has_room_for(&self, entry: &AnyEntry) -> bool {
        // The widest number leaves the least room for the rest of the caption.
        let figure = Figure::new(entry, MAX_PUZZLES, Content::Puzzles, self.variant_wording());
        let fonts = &mut Fonts::new(&self.regular, &self.bold);
        entry.variant().is_none() || self.puzzles.iter().any(|it| figure.fit(it, fonts).is_some())
    }

    /// The same as [`to_pdf`](Self::to_pdf), for puzzles of any sizes and rules. A page holds fewer
    /// than the design asks where they would be too small to use.
    ///
    /// # Errors
    ///
    /// The same, or if the book [has no room](Self::has_room_for) for one of them.
    pub fn any_to_pdf(&self, entries: &[AnyEntry]) -> Result<Vec<u8>, Error> {
        if !(1..=MAX_PUZZLES).contains(&entries.len()) {
            return Err(Error::PuzzleCount);
        }
        let mut entries = entries.to_vec();
        if self.design.sections {
            entries.sort_by_key(|entry| entry.grade);
        }
        let fonts = &mut Fonts::new(&self.regular, &self.bold);
        let (mut parts, summary) = (self.plan(&entries, fonts)?, plan::summary(&entries));

        let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
        let mut document = Document::new_with(settings);
        let mut outline = Outline::new();
        if self.design.front_matter {
            self.add_page(&mut document, |canvas| self.draw_title_page(canvas, fonts, &summary));
            self.add_contents(&mut document, &entries, &mut parts);
            outline.push_child(bookmark("Contents".to_owned(), contents::PAGE));
        } else {
            plan::number_pages(&mut parts, 1);
        }
        for (part, page) in
            parts.iter().flat_map(|part| part.pages.iter().map(move |it| (part, it)))
        {
            self.add_page(&mut document, |canvas| {
                self.draw_head(canvas, part, page.number);
                for (slot, (figure, fit)) in page.figures.iter().enumerate() {
                    let corner = self.layout.corner(&page.arrangement, page.number, slot);
                    figure.draw(canvas, fonts, fit, &page.arrangement, corner);
                }
                self.draw_page_number(canvas, page.number);
            });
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

    fn plan<'e>(
        &self,
        entries: &'e [AnyEntry],
        fonts: &mut Fonts<'_>,
    ) -> Result<Vec<Part<'e>>, Error> {
        let is_classic = entries.iter().all(|entry| entry.variant().is_none());
        let wording = if is_classic { Wording::Bare } else { self.variant_wording() };
        let (mut planner, mut parts) = (Planner { entries, wording, fonts }, Vec::new());
        let (has_sections, mut start) = (self.design.sections, 0);
        for section in entries.chunk_by(|one, next| !has_sections || one.grade == next.grade) {
            let heading =
                if has_sections { plan::label(section[0].grade) } else { "Puzzles".into() };
            let indices = start..start + section.len();
            parts.push(planner.part(&heading, Content::Puzzles, &self.puzzles, indices)?);
            start += section.len();
        }
        if self.design.answers {
            let arrangements = self.layout.answers();
            parts.push(planner.part(
                "Answers",
                Content::Answers,
                &arrangements,
                0..entries.len(),
            )?);
        }
        Ok(parts)
    }

    fn variant_wording(&self) -> Wording {
        if self.design.front_matter { Wording::Book } else { Wording::Sheet }
    }

    /// Numbers the parts' pages too. They open on a right-hand page, after a blank one if need be.
    fn add_contents(&self, document: &mut Document, entries: &[AnyEntry], parts: &mut [Part<'_>]) {
        let contents = Contents::new(self, entries, parts.len());
        let end = contents::PAGE + contents.page_count();
        let first_page = if layout::is_recto(end) { end } else { end + 1 };
        plan::number_pages(parts, first_page);
        for page in contents::PAGE..first_page {
            self.add_page(document, |canvas| contents.draw(canvas, self, parts, page));
        }
    }

    fn add_page(&self, document: &mut Document, draw: impl FnOnce(&mut Canvas<'_>)) {
        let (width, height) = (self.design.paper.width, self.design.paper.height);
        let settings = PageSettings::from_wh(width, height).expect("paper has a positive size");
        let trimmed = settings.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height));
        draw(&mut Canvas::new(document.start_page_with(trimmed).surface()));
    }

    /// A part opens with its heading. After that the title is on the left and the part on the right.
    fn draw_head(&self, canvas: &mut Canvas<'_>, part: &Part<'_>, page: usize) {
        let Layout { em, width, head_baseline, head_rule, .. } = self.layout;
        let (left, opens) = (self.layout.left(page), page == part.first_page());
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
}

fn bookmark(text: String, page: usize) -> OutlineNode {
    OutlineNode::new(text, XyzDestination::new(page - 1, Point::from_xy(0.0, 0.0)))
}

/// One for each part, and under it one for each page.
fn add_bookmarks(outline: &mut Outline, parts: &[Part<'_>]) {
    for part in parts {
        let mut node = bookmark(part.heading.clone(), part.first_page());
        for page in &part.pages {
            let text = match (page.entries.start + 1, page.entries.end) {
                (first, last) if first == last => format!("Puzzle {first}"),
                (first, last) => format!("Puzzles {first}–{last}"),
            };
            node.push_child(bookmark(text, page.number));
        }
        outline.push_child(node);
    }
}
