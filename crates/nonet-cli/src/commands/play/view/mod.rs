//! Drawing. It reads the app and changes nothing.

mod grid;
mod layout;
mod panel;
mod text;
mod theme;

use std::time::Duration;

use nonet::Cell;
use nonet_game::{Game, Hint};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::app::{Action, App};
use super::keys;
use super::menu::{Choice, Menu};
use crate::message;
use grid::Picture;
use layout::{Layout, SMALLEST};
use text::{Page, clock};
pub use theme::Theme;
use theme::{BOLD, PLAIN};

/// What input needs to know of the screen that was drawn.
#[derive(Default)]
pub struct Shown {
    targets: Vec<(Rect, Action)>,
    pub most_scroll: usize,
    /// Whether the window is too small to play in.
    pub is_cramped: bool,
}

impl Shown {
    pub fn click(&self, x: u16, y: u16) -> Option<Action> {
        let target = self.targets.iter().find(|(area, _)| area.contains((x, y).into()));
        target.map(|(_, action)| action.clone())
    }
}

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Shown {
    let (window, buffer) = (frame.area(), frame.buffer_mut());
    let Some(layout) = Layout::of(window) else {
        let mut page = Page::new(window);
        let (width, height) = (SMALLEST.width, SMALLEST.height);
        page.add(&format!("Paused: the window needs {width}×{height}. q quits."), PLAIN);
        page.draw(buffer, window, 0);
        return Shown { is_cramped: true, ..Shown::default() };
    };
    let sheet = window.centered(Constraint::Max(72), Constraint::Max(24));
    match (&app.menu, &app.game) {
        (Some(menu), _) if !app.shows_help => draw_menu(buffer, sheet, app, menu, theme),
        (None, Some(game)) if !app.shows_help => draw_game(buffer, &layout, app, game, theme),
        _ => draw_help(buffer, sheet, app.scroll),
    }
}

pub fn draw_work(frame: &mut Frame, label: &str, time: Duration) {
    let area = frame.area().centered(Constraint::Max(60), Constraint::Max(4));
    let mut page = Page::new(area);
    page.add(&format!("{label}… {}", clock(time)), BOLD);
    page.add("Esc stops it, and q quits.", PLAIN);
    page.draw(frame.buffer_mut(), area, 0);
}

fn draw_game(buffer: &mut Buffer, layout: &Layout, app: &App, game: &Game, theme: Theme) -> Shown {
    draw_header(buffer, layout.header, game);
    let picture = Picture::new(game, app.hint.as_ref(), theme);
    let (mut status, mut page) = (Page::new(layout.panel), Page::new(layout.panel));
    add_notices(&mut page, app, theme);
    let footer = if app.is_paused {
        grid::draw_rules(buffer, layout);
        status.add("Paused", BOLD);
        "p carry on  n new game  q quit"
    } else if game.is_finished() {
        picture.draw(buffer, layout);
        panel::add_finish(&mut status, game, app.best);
        "n new game  q quit"
    } else {
        picture.draw(buffer, layout);
        panel::add_status(&mut status, &picture);
        if let Some(hint) = &app.hint {
            panel::add_hint(&mut page, &picture, hint);
        }
        match app.hint.as_ref().and_then(Hint::whole_step) {
            // A long argument pushes the panel's own prompt out of sight.
            Some(_) => "H apply  Esc put away  PgUp PgDn scroll  ? keys  q quit",
            None => "H hint  m pencil  a auto marks  u undo  n new  ? keys  q quit",
        }
    };
    if let Some(failure) = &app.save_failure {
        page.gap();
        page.add(failure, theme.warning());
    }
    Line::raw(footer).render(layout.footer, buffer);
    status.gap();
    status.draw(buffer, layout.panel, 0);
    let below = Rect { y: layout.panel.y + status.lines.len() as u16, ..layout.panel };
    let most_scroll = page.draw(buffer, below.intersection(layout.panel), app.scroll);
    // A click on a rule counts for a cell beside it.
    let target = |cell| (layout.inside(cell).outer(Margin::new(1, 1)), Action::Point(cell));
    Shown { targets: Cell::all().map(target).collect(), most_scroll, is_cramped: false }
}

fn draw_header(buffer: &mut Buffer, area: Rect, game: &Game) {
    let about = format!("  {}, {}", game.grade, message::escape(&game.title));
    let pen = match game.is_pencil {
        true => Span::styled(" PENCIL ", BOLD.reversed()),
        false => Span::raw(" pen"),
    };
    let upkeep = if game.sheet().is_automatic() { " auto marks " } else { "" };
    let time = Span::styled(format!("  {}", clock(game.elapsed)), BOLD);
    let state = Line::from(vec![upkeep.into(), pen, time]).right_aligned();
    let room = area.width.saturating_sub(state.width() as u16);
    let title = Line::from(vec![Span::styled("nonet", BOLD), about.into()]);
    buffer.set_line(area.x, area.y, &title, room);
    state.render(area, buffer);
}

fn add_notices(page: &mut Page, app: &App, theme: Theme) {
    for notice in &app.notices {
        page.add(notice, theme.warning());
        page.gap();
    }
}

fn draw_menu(buffer: &mut Buffer, area: Rect, app: &App, menu: &Menu, theme: Theme) -> Shown {
    let mut page = Page::new(area);
    page.add("nonet", BOLD);
    let back = if app.game.is_some() { "Esc goes back, " } else { "" };
    page.add(&format!("Choose a game, or paste a grid. {back}q quits."), PLAIN);
    page.gap();
    add_notices(&mut page, app, theme);
    // The choices keep their room, however many notices there are.
    let height = page.lines.len().min(usize::from(area.height) - 8) as u16;
    let most_scroll = page.draw(buffer, Rect { height, ..area }, app.scroll);
    let list = Rect { y: area.y + height, height: area.height - height, ..area };
    let first = (menu.selected + 1).saturating_sub(list.height.into());
    let mut targets = Vec::new();
    for (row, (place, choice)) in list.rows().zip(menu.choices.iter().enumerate().skip(first)) {
        let key = if place < 9 { (place + 1).to_string() } else { " ".to_owned() };
        let style = if place == menu.selected { BOLD.reversed() } else { PLAIN };
        Line::styled(format!(" {key}  {}", describe(choice)), style).render(row, buffer);
        targets.push((row, Action::Choose(place)));
    }
    Shown { targets, most_scroll, is_cramped: false }
}

fn describe(choice: &Choice) -> String {
    match choice {
        Choice::New(grade) => format!("New {grade} game"),
        Choice::Daily => "Today's puzzle (medium)".to_owned(),
        Choice::Resume(saved) => {
            let game = &saved.game;
            let left = 81 - game.sheet().board().digits().filled().len();
            let (time, title) = (clock(game.elapsed), message::escape(&game.title));
            format!("Resume {}, {title}: {left} left, {time}", game.grade)
        }
    }
}

fn draw_help(buffer: &mut Buffer, area: Rect, scroll: usize) -> Shown {
    let mut page = Page::new(area);
    page.add("Keys", BOLD);
    page.gap();
    for (keys, effect) in keys::HELP {
        page.lines.push(Line::from(vec![Span::styled(format!("{keys:15}"), BOLD), effect.into()]));
    }
    page.gap();
    page.add("r4c2 is row 4, column 2. Boxes count from the top left. Esc goes back.", PLAIN);
    Shown { most_scroll: page.draw(buffer, area, scroll), ..Shown::default() }
}
