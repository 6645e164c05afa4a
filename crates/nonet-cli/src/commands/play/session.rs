//! The loop that waits, acts and draws.

use std::collections::VecDeque;
use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::Event;

use super::app::{Action, App};
use super::job::Job;
use super::keys;
use super::terminal::{self, Takeover};
use super::view::{self, Shown, Theme};

/// How long a job runs before it is shown, and between looks at the keys.
const WORK_TICK: Duration = Duration::from_millis(150);

struct Session {
    /// Dropping it would print to a terminal that may be gone, and panic.
    screen: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
    events: Receiver<Option<Event>>,
    /// What was typed while a job ran.
    typed_ahead: VecDeque<Event>,
    shown: Shown,
}

/// Plays until the player quits, a signal comes, or the terminal goes.
pub fn run(app: &mut App, theme: Theme) -> Result<()> {
    // Signals are caught first, so that none can leave the terminal raw.
    let events = terminal::listen().context("the terminal")?;
    let _takeover = Takeover::begin().context("play needs a terminal")?;
    let screen = Terminal::new(CrosstermBackend::new(io::stdout())).context("the terminal")?;
    let screen = ManuallyDrop::new(screen);
    let mut session =
        Session { screen, events, typed_ahead: VecDeque::new(), shown: Shown::default() };
    let mut counted_to = Instant::now();
    loop {
        if let Some(job) = app.job.take() {
            if session.work(job, app)?.is_break() {
                return Ok(());
            }
            counted_to = Instant::now();
        }
        let drawn = session.screen.draw(|frame| session.shown = view::draw(frame, app, theme));
        drawn.context("the terminal")?;
        app.scroll = app.scroll.min(session.shown.most_scroll);

        let next = session.wait(app);
        let now = Instant::now();
        if !session.shown.is_cramped {
            app.pass_time(now - counted_to);
        }
        counted_to = now;
        match next {
            Some(Action::Quit) => return Ok(()),
            Some(Action::Menu) if session.shown.is_menu_possible => app.act(Action::Menu),
            Some(action) if !session.shown.is_cramped => app.act(action),
            _ => {}
        }
    }
}

impl Session {
    /// Blocks until an event comes or the clock's next second is due.
    fn wait(&mut self, app: &mut App) -> Option<Action> {
        let running = app.running_game().filter(|_| !self.shown.is_cramped);
        let into_second = running.map(|game| Duration::new(0, game.elapsed.subsec_nanos()));
        let event = match (self.typed_ahead.pop_front(), into_second) {
            (Some(event), _) => Some(event),
            (None, None) => self.events.recv().ok().flatten(),
            (None, Some(past)) => match self.events.recv_timeout(Duration::from_secs(1) - past) {
                Err(RecvTimeoutError::Timeout) => return None,
                received => received.ok().flatten(),
            },
        };
        event.map_or(Some(Action::Quit), |event| keys::action(&event, &self.shown))
    }

    /// Runs the job on another thread, so that the player can stop it. Breaks if they quit.
    fn work(&mut self, job: Job, app: &mut App) -> Result<ControlFlow<()>> {
        let (label, started) = (job.label(), Instant::now());
        let (sender, result) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        let work = move || sender.send(job.run(&|| stopped.load(Ordering::Relaxed))).ok();
        super::terminal::start_thread(work)?;
        let flow = 'waiting: loop {
            match result.recv_timeout(WORK_TICK) {
                Ok(done) => {
                    app.receive(Some(done));
                    return Ok(ControlFlow::Continue(()));
                }
                Err(RecvTimeoutError::Disconnected) => bail!("{label}: the work failed"),
                Err(RecvTimeoutError::Timeout) => {}
            }
            for event in self.events.try_iter() {
                let Some(event) = event else { break 'waiting ControlFlow::Break(()) };
                match keys::action(&event, &self.shown) {
                    Some(Action::Quit) => break 'waiting ControlFlow::Break(()),
                    Some(Action::Cancel) => break 'waiting ControlFlow::Continue(()),
                    _ => self.typed_ahead.push_back(event),
                }
            }
            let drawn = self.screen.draw(|it| view::draw_work(it, &label, started.elapsed()));
            drawn.context("the terminal")?;
        };
        stop.store(true, Ordering::Relaxed);
        self.typed_ahead.clear();
        app.receive(None);
        Ok(flow)
    }
}
