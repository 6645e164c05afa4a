//! What stands beside the grid: the counts, the cursor's cell, hints and the finish.

use std::time::Duration;

use nonet::view::{CellView, Level, StepView};
use nonet::{Cell, Digit};
use nonet_game::{Best, Game, Hint};
use ratatui::text::{Line, Span};

use super::grid::Picture;
use super::text::{Page, clock, count};
use super::theme::{BOLD, PLAIN};

/// The digits left, and the cursor's cell with all of its marks.
pub fn add_status(page: &mut Page, picture: &Picture) {
    let (sheet, cell) = (picture.game.sheet(), picture.game.cursor);
    let left = |digit| match sheet.left(digit) {
        0 => " ✓".to_owned(),
        left => format!(" {left}"),
    };
    page.add("Digit 1 2 3 4 5 6 7 8 9", BOLD);
    page.add(&format!("Left {}", Digit::all().map(left).collect::<String>()), PLAIN);
    page.gap();
    let mut spans = vec![Span::styled(format!("{cell} "), BOLD)];
    match sheet.digit(cell) {
        Some(digit) if sheet.is_given(cell) => spans.push(format!(" given {digit}").into()),
        Some(digit) => spans.push(format!(" your {digit}").into()),
        None if picture.marks(cell).is_empty() => spans.push(" no marks".into()),
        None => spans.extend(Digit::all().map(|digit| match picture.role(cell, digit) {
            Some(it) => Span::styled(format!("{}{digit}", it.symbol()), picture.theme.mark(it)),
            None if picture.marks(cell).contains(digit) => format!(" {digit}").into(),
            None => " ·".into(),
        })),
    }
    page.lines.push(Line::from(spans));
    page.gap();
}

pub fn add_hint(page: &mut Page, picture: &Picture, hint: &Hint) {
    let heading = picture.theme.hint();
    let next = match hint {
        Hint::Step { step, level, .. } => {
            page.add(&format!("Hint: {}", step.technique), heading);
            if *level != Level::Full {
                page.add(step.sentence(Level::Technique), PLAIN);
            }
            match level {
                Level::Technique => "H: where to look".to_owned(),
                Level::Place => {
                    page.gap();
                    page.add(&format!("Where: {}.", step.place_to_look), PLAIN);
                    "H: the whole step".to_owned()
                }
                _ => {
                    add_step(page, picture, step);
                    "H: apply it".to_owned()
                }
            }
        }
        Hint::Mistakes { wrong, mismarked, moves_back, .. } => {
            page.add("There is a mistake", picture.theme.warning());
            if !wrong.is_empty() {
                page.add(&format!("Wrong digit in {}.", list(wrong)), PLAIN);
            }
            if !mismarked.is_empty() {
                let cells = list(mismarked);
                page.add(&format!("The marks in {cells} leave out the answer."), PLAIN);
                page.add("(f fills in all marks afresh.)", PLAIN);
            }
            format!("H: go back {} to the last right position", count(*moves_back, "move"))
        }
        _ => return,
    };
    page.gap();
    page.add(&next, BOLD);
    page.add("Esc: carry on alone", PLAIN);
}

fn add_step(page: &mut Page, picture: &Picture, step: &StepView) {
    page.add(step.sentence(Level::Full), PLAIN);
    page.gap();
    let roles_in = |cell| Digit::all().filter_map(move |digit| picture.role(cell, digit));
    let mut roles: Vec<_> = Cell::all().flat_map(roles_in).collect();
    roles.sort_by_key(|role| role.symbol());
    roles.dedup();
    for role in roles {
        let sample = Span::styled(format!("{}n", role.symbol()), picture.theme.mark(role));
        page.lines.push(Line::from(vec![sample, format!(" {}", role.meaning()).into()]));
    }
    page.gap();
    for line in &step.argument {
        page.add(line, PLAIN);
    }
}

pub fn add_finish(page: &mut Page, game: &Game, best: Option<Best>) {
    page.add("Solved!", BOLD);
    page.gap();
    page.add(&format!("Time   {}", clock(game.elapsed)), PLAIN);
    page.add(&format!("Hints  {}", game.hints), PLAIN);
    page.gap();
    page.add(&format!("Best {} time", game.grade), PLAIN);
    let Some(best) = best else { return page.add("none yet", PLAIN) };
    let time = clock(Duration::from_millis(best.elapsed_ms));
    match best.hints {
        0 => page.add(&time, BOLD),
        hints => page.add(&format!("{time} with {}", count(hints as usize, "hint")), BOLD),
    }
    if best == Best::of(game) {
        page.add("That is this game!", PLAIN);
    }
}

fn list(cells: &[CellView]) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}
