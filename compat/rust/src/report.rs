//! Reports. The shell program has their formats in full, since the command writes through them.

use std::time::Duration;

use nonet::format::{Fault, Form, Records};
use nonet::rate::Rating;
use nonet::report::steps::{self, Level, Listing};
use nonet::report::{
    self, BatchStyle, CanonicalForms, Duplicates, Format, Histogram, Page, Ratings, Shuffles, Style,
};
use nonet::symmetry::{canon, shuffle};
use nonet::{Solver, explain};

use crate::support::{CLASH, EXTREME, NONE, PUZZLE, SOLUTION, TWO, grid, position, read};

pub fn check() {
    answers();
    formats();
    transformations();
    ratings();
    duplicates();
    explanations();
}

fn page_of(lines: &[&str], mut write: impl FnMut(&mut Solver, &Records<'_>, &mut Page)) -> Page {
    let (mut solver, mut page) = (Solver::new(), Page::default());
    read(&(lines.join("\n") + "\n"), Form::Auto, |records| write(&mut solver, records, &mut page));
    page
}

fn text(page: &Page) -> String {
    let parts: [&[u8]; 3] = [page.header(), page.text(), page.footer()];
    String::from_utf8(parts.concat()).unwrap()
}

fn answers() {
    let (all, line) = ([PUZZLE, TWO, NONE, CLASH], Style::default());
    let mut page =
        page_of(&all, |solver, records, page| report::solutions(solver, records, line, page));
    assert_eq!(text(&page), format!("{SOLUTION}\n{SOLUTION} multiple\nnone\ninvalid\n"));
    let faults: &[Fault] = page.faults();
    assert_eq!((faults.len(), faults[0].line, page.unsolvable()), (1, 4, 1_usize));
    let fixed: [&'static [u8]; 2] = [page.joint(), page.footer()];
    assert_eq!(fixed, [b""; 2]);
    page.clear();
    assert!(page.text().is_empty() && page.faults().is_empty() && page.unsolvable() == 0);

    let page =
        page_of(&all, |solver, records, page| report::counts(solver, records, 2_u64, line, page));
    assert_eq!(text(&page), "1\n2+\n0\ninvalid\n");
    let page =
        page_of(&[PUZZLE], |solver, records, page| report::checks(solver, records, line, page));
    assert_eq!(text(&page), format!("{PUZZLE} unique clues=17 symmetry=none minimal=true\n"));

    assert_eq!(BatchStyle::default(), BatchStyle::Grid);
    let styles = [
        (BatchStyle::Grid, "Solution:\n4 1 7 | 3 6 9 | 8 2 5\n"),
        (BatchStyle::Tight, "solution:\n4 1 7 | 3 6 9 | 8 2 5\n"),
        (BatchStyle::Line, SOLUTION),
    ];
    for (style, start) in styles {
        let page =
            page_of(&[PUZZLE], |solver, records, page| report::batch(solver, records, style, page));
        assert!(text(&page).starts_with(&format!("{PUZZLE}\n{start}")), "{style:?}");
    }
    let svg: String = report::svg(&grid(PUZZLE), Some(&grid(SOLUTION)));
    assert!(svg.starts_with("<svg") && svg != report::svg(&grid(PUZZLE), None));
}

fn formats() {
    assert_eq!((Format::default(), Style::default().keep), (Format::Line, false));
    let formats = [
        (Format::Line, PUZZLE),
        (Format::Grid, "4 . . | . . . | 8 . 5\n"),
        (Format::Drawn, "┌"),
        (Format::Colored, "\u{1b}["),
        (Format::Csv, "puzzle,error,name\n"),
        (Format::Json, "{\"puzzle\":\"4.....8.5"),
        (Format::Sdk, "4.....8.5\n.3.......\n"),
        (Format::Ss, "|4..|...|8.5|\n"),
        (Format::Pencil, " 1679 "),
        (Format::OpenSudoku, "</opensudoku>"),
    ];
    for (format, part) in formats {
        let style = Style::from(format);
        assert_eq!(style.format, format);
        let page = page_of(&[PUZZLE], |_, records, page| report::puzzles(records, style, page));
        assert!(text(&page).contains(part), "{}", text(&page));
    }
    let mut style = Style::from(Format::Json);
    style.keep = true;
    let lines = ["puzzle,day", &format!("{PUZZLE},Mon")];
    let page = page_of(&lines, |_, records, page| report::puzzles(records, style, page));
    assert!(text(&page).contains("\"day\":\"Mon\""));

    let mut page = Page::default();
    report::generated(&mut Solver::new(), &[(5_u64, grid(PUZZLE))], Format::Csv, &mut page);
    assert_eq!(
        text(&page),
        format!("puzzle,number,clues,rating,grade\n{PUZZLE},5,17,2.6,medium\n")
    );
}

fn transformations() {
    let (line, form) = (Style::default(), canon(&grid(PUZZLE)));
    let page = page_of(&[PUZZLE], |_, records, page| report::canonical(records, line, page));
    assert_eq!(text(&page), format!("{form}\n"));
    let page = page_of(&[PUZZLE, TWO], |solver, records, page| {
        report::minimal(solver, records, line, page)
    });
    assert_eq!((text(&page), page.ambiguous()), (format!("{PUZZLE}\n{TWO} multiple\n"), 1_usize));

    let mut shuffles = Shuffles::new(1_u64, 3_u32);
    let page = page_of(&[PUZZLE], |_, records, page| {
        shuffles.write::<()>(records, line, page, |_: &mut Page| Ok(())).unwrap();
    });
    assert_eq!(text(&page).lines().map(|line| canon(&grid(line))).collect::<Vec<_>>(), [form; 3]);
}

fn ratings() {
    let (mut ratings, both) = (Ratings::default(), [PUZZLE, SOLUTION]);
    let page = page_of(&[PUZZLE], |solver, records, page| {
        ratings.write(solver, records, Style::default(), page)
    });
    assert_eq!(text(&page), format!("{PUZZLE} ED=2.6/1.2/1.2 medium\n"));
    let mut histogram = Histogram::default();
    page_of(&both, |solver, records, page| histogram.merge(&ratings.tally(solver, records, page)));
    assert!(histogram.to_string().lines().last().unwrap().split_whitespace().eq(["total", "2"]));

    (ratings.min, ratings.max) = (Some(Rating::from_tenths(20)), Some(Rating::from_tenths(110)));
    let page = page_of(&both, |solver, records, page| ratings.filter(solver, records, page));
    assert_eq!(text(&page), format!("{PUZZLE}\n"));
    ratings.timeout = Some(Duration::ZERO);
    let page = page_of(&[EXTREME], |solver, records, page| ratings.filter(solver, records, page));
    assert_eq!(page.undecided(), 1_usize);
}

fn duplicates() {
    let (mut seen, twin) = (Duplicates::default(), shuffle(&grid(PUZZLE), 1, 0).to_string());
    page_of(&[EXTREME], |_, records, page| {
        seen.exclude("old", records, &CanonicalForms::of(records), page)
    });
    let page = page_of(&[PUZZLE, &twin, EXTREME], |_, records, page| {
        seen.filter("new", records, &CanonicalForms::of(records), page);
    });
    assert_eq!(text(&page), format!("{PUZZLE}\n"));
    assert_eq!([seen.distinct(), seen.repeats(), seen.leaks()], [1_u64; 3]);
    let page = page_of(&[&twin], |_, records, page| {
        seen.list("more", records, &CanonicalForms::of(records), page)
    });
    assert_eq!(text(&page), "more:1\tnew:1\n");
}

fn explanations() {
    let mut style = steps::Style::default();
    let steps::Style { format, listing, level, tells_rating, .. } = style;
    assert_eq!((format, listing, level), (steps::Format::Text, Listing::Path, Level::Full));
    assert!(!tells_rating && Level::Technique < Level::Place && Level::Place < Level::Full);
    let written = |style, board| {
        let mut unexplained: usize = 0;
        let page = page_of(&[PUZZLE, TWO], |solver, records, page| {
            let find = |position: &_| explain::hint(solver, position, None);
            unexplained += steps::write(records, board, style, page, find);
        });
        (text(&page), unexplained)
    };
    let formats = [
        (steps::Format::Text, "single"),
        (steps::Format::Pictures, "[4]"),
        (steps::Format::ColoredPictures, "\u{1b}["),
        (steps::Format::Html, "</html>"),
        (steps::Format::Json, "\"status\":\"unique\""),
    ];
    for (format, part) in formats {
        for listing in [Listing::Hint, Listing::Choices] {
            (style.format, style.listing) = (format, listing);
            let (text, unexplained) = written(style, None);
            assert!(text.contains(part) && unexplained == 1, "{text}");
        }
    }
    for level in [Level::Technique, Level::Place, Level::Full] {
        style.level = level;
        let (text, _) = written(style, None);
        assert_eq!(text.contains("\"where\":"), level >= Level::Place);
        assert_eq!(text.contains("\"placements\":"), level == Level::Full);
    }
    let solved = position(SOLUTION);
    assert!(written(style, Some(&solved)).0.contains("\"status\":\"solved\""));
}
