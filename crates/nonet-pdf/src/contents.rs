//! The contents, and the rules of the puzzles that the book holds.

use std::collections::{BTreeMap, BTreeSet};

use crate::book::Book;
use crate::canvas::{Anchor, Canvas};
use crate::entry::{AnyEntry, Content};
use crate::layout::Layout;
use crate::plan::{self, Part};
use crate::title;
use crate::typeface::Line;

const CLASSIC_RULES: &str = "Fill the empty cells so that every row, every column and every \
    outlined box holds each digit from 1 to 9 once. Every puzzle has exactly one solution.";
const ONE_KIND: &str =
    "Fill the empty cells by the rules below. Every puzzle has exactly one solution.";
const MIXED_KINDS: &str = "Each puzzle is named by its size and kind. Fill its empty cells by the \
    rules below that go with those names, and by any that stand under its grid. Every puzzle has \
    exactly one solution.";
const ANSWERS: &str = " In the answers at the back, the given digits are in bold.";

/// The page of the contents. The rules go on to those after it.
pub const PAGE: usize = 2;
/// Distances down the page, in ems: to the first line under a heading, to the next row of the
/// contents, to the next heading, to the next line of text, and to the next kind's name.
const UNDER_HEADING: f32 = 0.8;
const ROW: f32 = 1.9;
const ABOVE_HEADING: f32 = 4.5;
const LINE: f32 = 1.5;
const ABOVE_KIND: f32 = 2.3;
/// A classic book's text is at most this high, and shrinks with a page that is smaller.
const HEIGHT: f32 = 27.0;
const WIDTH: f32 = 30.0;

pub struct Contents {
    em: f32,
    width: f32,
    top: f32,
    introduction: Vec<Line>,
    /// For each page, the lines of the rules with their baselines.
    rules: Vec<Vec<(Line, f32)>>,
}

impl Contents {
    pub fn new(book: &Book<'_>, entries: &[AnyEntry], part_count: usize) -> Self {
        let layout = &book.layout;
        let em = (1.1 * layout.em).min(layout.body_height / HEIGHT).min(layout.width / 20.0);
        let width = layout.width.min(WIDTH * em);
        let wrap = |text: &str| title::wrap(text, &book.regular, width / em);
        let (rules, kinds) = if entries.iter().all(|entry| entry.variant().is_none()) {
            (CLASSIC_RULES, Vec::new())
        } else {
            let kind = entries[0].kind();
            let are_alike = entries.iter().all(|entry| entry.kind() == kind);
            (if are_alike { ONE_KIND } else { MIXED_KINDS }, rules_by_kind(entries))
        };
        let has_bold = book.design.answers && entries.iter().any(AnyEntry::has_givens);
        let introduction = wrap(&[rules, if has_bold { ANSWERS } else { "" }].concat());
        let blocks: Vec<(Line, Vec<Line>)> = kinds
            .iter()
            .map(|(kind, texts)| {
                (book.bold.shape(kind), texts.iter().flat_map(|it| wrap(it)).collect())
            })
            .collect();

        let opening = 2.0 * UNDER_HEADING + ROW * part_count as f32 + ABOVE_HEADING + 0.4;
        let opening = opening + LINE * introduction.len() as f32;
        let whole = opening + blocks.iter().map(|(_, lines)| block_height(lines)).sum::<f32>();
        let height = if blocks.is_empty() { HEIGHT } else { whole.max(HEIGHT) };
        let top = layout.body_top + 0.25 * (layout.body_height - height * em).max(0.0);
        let rules = flow(blocks, layout, em, top + opening * em);
        Self { em, width, top, introduction, rules }
    }

    pub fn page_count(&self) -> usize {
        self.rules.len()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, book: &Book<'_>, parts: &[Part<'_>], page: usize) {
        let left = book.layout.left(page) + (book.layout.width - self.width) / 2.0;
        if page == PAGE {
            self.draw_opening(canvas, book, parts, left);
        }
        for (line, baseline) in self.rules.get(page - PAGE).into_iter().flatten() {
            canvas.text(line, self.em, Anchor::Left, (left, *baseline));
        }
    }

    fn draw_opening(
        &self,
        canvas: &mut Canvas<'_>,
        book: &Book<'_>,
        parts: &[Part<'_>],
        left: f32,
    ) {
        let Self { em, width, .. } = *self;
        let heading = |canvas: &mut Canvas<'_>, text: &str, y: f32| {
            canvas.text(&book.bold.shape(text), 1.5 * em, Anchor::Left, (left, y));
            canvas.rules(0.05 * em, [[(left, y + 0.7 * em), (left + width, y + 0.7 * em)]]);
            y + UNDER_HEADING * em
        };

        let mut y = heading(canvas, "Contents", self.top);
        for part in parts {
            y += ROW * em;
            canvas.text(&book.regular.shape(&part.heading), em, Anchor::Left, (left, y));
            if part.content == Content::Puzzles {
                let numbers = match (part.entries.start + 1, part.entries.end) {
                    (first, last) if first == last => format!("no. {first}"),
                    (first, last) => format!("nos. {first}–{last}"),
                };
                canvas.text(&book.regular.shape(&numbers), em, Anchor::Left, (left + 6.5 * em, y));
            }
            let page = book.bold.shape(&part.first_page().to_string());
            canvas.text(&page, em, Anchor::Right, (left + width, y));
        }

        y = heading(canvas, "How to play", y + ABOVE_HEADING * em) + 0.4 * em;
        for line in &self.introduction {
            y += LINE * em;
            canvas.text(line, em, Anchor::Left, (left, y));
        }
    }
}

/// A sentence, and the sizes of the puzzles that have it.
type Statement = (String, BTreeSet<usize>);

/// A sentence that holds for only some of its kind's sizes names them.
fn with_sizes(statements: Vec<Statement>) -> Vec<String> {
    let all: BTreeSet<_> = statements.iter().flat_map(|(_, sizes)| sizes.clone()).collect();
    let written = |(text, sizes): Statement| {
        let names: Vec<_> = sizes.iter().map(|size| format!("{size}×{size}")).collect();
        if sizes == all { text } else { format!("{}: {text}", names.join(", ")) }
    };
    statements.into_iter().map(written).collect()
}

/// Each kind's name with its sentences: the grids by size, and then the rest.
fn rules_by_kind(entries: &[AnyEntry]) -> Vec<(String, Vec<String>)> {
    let mut kinds = BTreeMap::<_, (String, Vec<Statement>)>::new();
    for entry in entries {
        let size = entry.variant().map(|sudoku| sudoku.size());
        for clause in entry.clauses() {
            // What a single puzzle's grid has of its own, such as letters, stands under that alone.
            let is_of_grid = clause.kind.starts_with(|first: char| first.is_ascii_digit());
            if is_of_grid && !clause.is_drawn {
                continue;
            }
            let name = plan::capitalised(&if size.is_some() { clause.kind } else { entry.kind() });
            let order = (!is_of_grid, size.filter(|_| is_of_grid), name.to_lowercase());
            let (_, statements) = kinds.entry(order).or_insert((name, Vec::new()));
            match statements.iter_mut().find(|(text, _)| *text == clause.text) {
                Some((_, sizes)) => sizes.extend(size),
                None => statements.push((clause.text, size.into_iter().collect())),
            }
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().map(|(name, it)| (name, with_sizes(it))).collect();
    // The classic puzzle, which comes first, has the rule of any 9×9 grid.
    let twin = kinds.iter().skip(1).position(|(name, _)| name == "9×9");
    if let Some(twin) = twin.filter(|_| kinds[0].0 == "Classic") {
        kinds.remove(0);
        kinds[twin].0 = "Classic and 9×9".to_owned();
    }
    kinds
}

fn block_height(lines: &[Line]) -> f32 {
    ABOVE_KIND + LINE * lines.len() as f32
}

/// Sets the blocks from below `y` on. Only one that is higher than a page is split.
fn flow(
    blocks: Vec<(Line, Vec<Line>)>,
    layout: &Layout,
    em: f32,
    mut y: f32,
) -> Vec<Vec<(Line, f32)>> {
    let (mut pages, mut page) = (Vec::new(), Vec::new());
    let bottom = layout.body_top + layout.body_height;
    for (name, lines) in blocks {
        let name = (name, ABOVE_KIND, block_height(&lines));
        let lines = lines.into_iter().map(|line| (line, LINE, LINE));
        for (line, above, kept_together) in std::iter::once(name).chain(lines) {
            if y + kept_together * em > bottom {
                pages.push(std::mem::take(&mut page));
                y = layout.body_top - above * em;
            }
            y += above * em;
            page.push((line, y));
        }
    }
    pages.push(page);
    pages
}
