//! The menu's two pages.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::text::{Page, clock, name};
use super::theme::{BOLD, PLAIN, Theme};
use super::{Shown, add_notices};
use crate::commands::play::app::{Action, App};
use crate::commands::play::menu::{Choice, Menu, Order};

pub fn draw(buffer: &mut Buffer, area: Rect, app: &App, menu: &Menu, theme: Theme) -> Shown {
    let mut page = Page::new(area);
    page.add("nonet", BOLD);
    if menu.is_of_variants() {
        page.add("The arrows choose, and Enter starts. Esc goes back, q quits.", PLAIN);
    } else {
        let back = if app.game.is_some() { "Esc goes back, " } else { "" };
        page.add(&format!("Choose a game, or paste a grid. {back}q quits."), PLAIN);
    }
    page.gap();
    add_notices(&mut page, app, theme);
    // The choices keep their room, however many notices there are.
    let height = page.lines.len().min(usize::from(area.height) - 8) as u16;
    let most_scroll = page.draw(buffer, Rect { height, ..area }, app.scroll);
    let list = Rect { y: area.y + height, height: area.height - height, ..area };
    let first = (menu.selected + 1).saturating_sub(list.height.into());
    let mut targets = Vec::new();
    for (row, (place, choice)) in list.rows().zip(menu.choices.iter().enumerate().skip(first)) {
        let key = match menu.numbered().position(|it| it == place) {
            Some(nth) => (nth + 1).to_string(),
            None if matches!(choice, Choice::Variants) => "v".to_owned(),
            None => " ".to_owned(),
        };
        let style = if place == menu.selected { BOLD.reversed() } else { PLAIN };
        Line::styled(format!(" {key}  {}", describe(choice, app.order)), style).render(row, buffer);
        targets.push((row, Action::Choose(place)));
    }
    Shown { targets, most_scroll, ..Shown::default() }
}

fn describe(choice: &Choice, order: Order) -> String {
    match choice {
        Choice::New(grade) => format!("New {grade} game"),
        Choice::Daily => "Today's puzzle (medium)".to_owned(),
        Choice::Variants => "Other sizes, killer, X, jigsaw…".to_owned(),
        Choice::Size => format!("Size   ‹ {0}×{0} ›", order.size),
        Choice::Rules => format!("Rules  ‹ {} ›", order.rules.map_or("plain", |it| it.name())),
        Choice::Grade => format!("Grade  ‹ {} ›", order.grade.map_or("usual", |it| it.name())),
        Choice::Resume(saved) => {
            let game = &saved.game;
            let left = game.sheet().empty_cells().len();
            format!("Resume {}: {left} left, {}", name(game), clock(game.elapsed))
        }
    }
}
