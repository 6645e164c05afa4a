//! Taking over the terminal, hearing from it, and giving it back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, panic, thread};

use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, MouseEventKind,
};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use super::windows;

/// The panic hook and the guard both restore the terminal, and only the first may.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in the game's modes until it is dropped, or any thread panics.
pub struct Takeover(());

impl Takeover {
    pub fn begin() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let takeover = Self(());
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // An old Windows console has no such mode, and can do without.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

/// Failures are ignored: the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// The terminal's events. `None` means that the game must end. Every thread behind it blocks.
pub fn listen() -> io::Result<Receiver<Option<Event>>> {
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    watch_for_the_end(&sender)?;
    start_thread(move || {
        panic::catch_unwind(|| forward_events(&sender).ok()).ok();
        sender.send(None).ok();
    })?;
    Ok(receiver)
}

/// The game cannot do without its threads, but a limit on them is no reason to panic.
pub fn start_thread<T: Send + 'static>(
    body: impl FnOnce() -> T + Send + 'static,
) -> io::Result<()> {
    let refused = |error| io::Error::other(format!("cannot start a thread: {error}"));
    thread::Builder::new().spawn(body).map(drop).map_err(refused)
}

fn forward_events(sender: &Sender<Option<Event>>) -> anyhow::Result<()> {
    loop {
        let Some(event) = read_unless_hover()? else { continue };
        let events = if cfg!(windows) { windows::gather(event, read_within)? } else { vec![event] };
        events.into_iter().try_for_each(|event| sender.send(Some(event)))?;
    }
}

fn read_within(patience: Duration) -> io::Result<Option<Event>> {
    let started = Instant::now();
    while event::poll(patience.saturating_sub(started.elapsed()))? {
        if let Some(event) = read_unless_hover()? {
            return Ok(Some(event));
        }
    }
    Ok(None)
}

fn read_unless_hover() -> io::Result<Option<Event>> {
    let event = event::read()?;
    let is_hover = matches!(event, Event::Mouse(it) if it.kind == MouseEventKind::Moved);
    Ok((!is_hover).then_some(event))
}

#[cfg(unix)]
fn watch_for_the_end(sender: &Sender<Option<Event>>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let on_signal = sender.clone();
    start_thread(move || signals.forever().try_for_each(|_| on_signal.send(None)).ok())?;

    // A terminal can go without a SIGHUP, and crossterm then reads it for ever.
    let on_hangup = sender.clone();
    start_thread(move || {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            on_hangup.send(None).ok();
        }
    })
}
