//! `nonet play`, through a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::{Child, ExitStatus};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use tempfile::tempdir;

use crate::support::{PUZZLE, SOLUTION, command, nonet, without_hanging};

struct Player {
    child: Child,
    keyboard: File,
    terminal: OwnedFd,
    emulator: vt100::Parser,
}

impl Player {
    fn start(data: &Path, args: &[&str]) -> Self {
        let nonet = command(&[]);
        Self::run(data, &[&[nonet.get_program().to_str().unwrap(), "play"], args].concat())
    }

    /// The words are those of `setsid`.
    fn run(data: &Path, words: &[&str]) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = pty::openpt(flags).unwrap();
        pty::unlockpt(&keyboard).unwrap();
        let name = pty::ptsname(&keyboard, []).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&terminal, size).unwrap();
        // In a session of its own, the game cannot take the size of the tester's terminal.
        let child = std::process::Command::new("setsid")
            .args(words)
            .envs([("TERM", "xterm"), ("NO_COLOR", "")])
            .env("XDG_DATA_HOME", data)
            .stdin(terminal.try_clone().unwrap())
            .stdout(terminal.try_clone().unwrap())
            .stderr(terminal.try_clone().unwrap())
            .spawn()
            .unwrap();
        let [rows, columns] = [size.ws_row, size.ws_col].map(|count| count.try_into().unwrap());
        let emulator = vt100::Parser::new(rows, columns, 0);
        Self { child, keyboard: keyboard.into(), terminal, emulator }
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn wait_until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        // The clock keeps output coming, so the number of reads needs a limit too.
        for _ in 0..2000 {
            if holds(self.emulator.screen()) {
                return;
            }
            let patience = Timespec { tv_sec: 120, tv_nsec: 0 };
            if poll(&mut [PollFd::new(&self.keyboard, PollFlags::IN)], Some(&patience)) == Ok(0) {
                break;
            }
            let mut bytes = [0; 4096];
            let count = self.keyboard.read(&mut bytes).unwrap();
            self.emulator.process(&bytes[..count]);
        }
        panic!("the screen stayed as\n{}", self.emulator.screen().contents());
    }

    fn see(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    fn see_digits(&mut self, expected: &str) {
        self.wait_until(|screen| {
            let at = |nth: u16| screen.cell(3 + nth / 9 * 2, 3 + nth % 9 * 6).unwrap().contents();
            let digit = |nth| at(nth).chars().find(char::is_ascii_digit).unwrap_or('.');
            (0..81).map(digit).eq(expected.chars())
        });
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for the end, and checks that the terminal is as it was.
    fn leave(&mut self) -> ExitStatus {
        self.wait_until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        let status = self.child.wait().unwrap();
        let screen = self.emulator.screen();
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = termios::tcgetattr(&self.terminal).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON));
        status
    }
}

/// A click on each of these cells that is empty, and its digit.
fn answers(cells: std::ops::Range<usize>) -> String {
    let answer = |nth: usize| {
        format!("\x1b[<0;{};{}M{}", 4 + nth % 9 * 6, 4 + nth / 9 * 2, &SOLUTION[nth..=nth])
    };
    cells.filter(|&nth| &PUZZLE[nth..=nth] == ".").map(answer).collect()
}

#[test]
fn a_picture_starts_a_game() {
    let data = tempdir().unwrap();
    let picture = data.path().join("page.png");
    let picture = picture.to_str().unwrap();
    assert_eq!(nonet(&["print", PUZZLE, "-o", picture], "").status, 0);
    let mut player = Player::start(data.path(), &[picture]);
    player.see_digits(PUZZLE);
    player.press("q");
    assert!(player.leave().success());
}

#[test]
fn a_whole_game_with_a_kill_in_the_middle() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), &[]);
    player.see("New medium game");
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    player.press(&format!("\x1b[200~{}\x1b[201~", rows.join("\r")));
    player.see_digits(PUZZLE);
    player.press("1\x1b[C9H");
    player.see("Wrong digit in r1c3");
    player.press(&format!("H{}", answers(0..40)));
    let halfway = format!("{}{}", &SOLUTION[..40], &PUZZLE[40..]);
    player.see_digits(&halfway);
    player.signal(Signal::KILL);
    player.child.wait().unwrap();

    let mut player = Player::start(data.path(), &[]);
    player.see_digits(&halfway);
    player.press(&"u".repeat(40));
    player.see_digits(PUZZLE);
    player.press(&"r".repeat(40));
    player.see_digits(&halfway);
    player.press(&format!("{}HHH", answers(40..80)));
    player.see("H: apply it");
    player.press("H");
    player.see_digits(SOLUTION);
    for text in ["Solved!", "Hints  2", "Best medium time", "with 2 hints"] {
        player.see(text);
    }
    player.press("q");
    assert!(player.leave().success());

    let mut player = Player::start(data.path(), &[]);
    player.see("Today's puzzle");
    player.press("\x03");
    assert!(player.leave().success());
}

#[test]
fn a_seed_gives_the_puzzle_that_generate_does_and_signals_restore_the_terminal() {
    let args = ["--grade", "easy", "--seed", "7"];
    let generated = nonet(&[&["generate"], &args[..]].concat(), "");
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), &args);
        player.see_digits(generated.text().trim());
        player.signal(signal);
        assert!(player.leave().success());
    }
}

#[test]
fn after_a_piped_puzzle_the_keys_come_from_the_terminal() {
    let (data, nonet) = (tempdir().unwrap(), command(&[]));
    let (script, nonet) = (r#"echo "$1" | "$0" play -"#, nonet.get_program().to_str().unwrap());
    let mut player = Player::run(data.path(), &["--ctty", "sh", "-c", script, nonet, PUZZLE]);
    player.see_digits(PUZZLE);
    player.press("1");
    player.see_digits(&format!("41{}", &PUZZLE[2..]));
    player.press("q");
    assert!(player.leave().success());
}

#[test]
fn a_version_1_save_is_resumed() {
    let data = tempdir().unwrap();
    let games = data.path().join("nonet/games");
    std::fs::create_dir_all(&games).unwrap();
    let save = include_str!("../../../nonet-game/tests/fixtures/save-v1.json");
    std::fs::write(games.join("old.json"), save).unwrap();
    let mut player = Player::start(data.path(), &[]);
    player.see("medium, daily 2026-12-25");
    player.press("rr");
    player.see_digits(&format!("41{}3", &PUZZLE[2..80]));
    player.press("q");
    assert!(player.leave().success());
}

#[test]
fn the_game_ends_when_its_terminal_goes() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), &[PUZZLE]);
    player.see_digits(PUZZLE);
    player.press("p");
    player.see("Paused");
    let Player { mut child, keyboard, .. } = player;
    drop(keyboard);
    assert!(matches!(without_hanging(move || child.wait().unwrap().code()), Some(0 | 2)));
}

#[test]
fn without_a_terminal_it_says_so() {
    let outcome = nonet(&["play"], "");
    assert_eq!((outcome.status, outcome.text()), (2, ""));
    assert!(outcome.stderr.contains("needs a terminal"));
}
