//! No input makes the game panic, so this test runs itself again to do so.

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes};

use super::super::terminal::Takeover;

const IS_CHILD: &str = "NONET_TEST_PANIC";

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if std::env::var_os(IS_CHILD).is_some() {
        std::mem::forget(Takeover::begin().unwrap());
        panic!("on purpose");
    }
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::unlockpt(&screen).unwrap();
    let name = pty::ptsname(&screen, []).unwrap();
    let terminal = rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
    let stream = || Stdio::from(terminal.try_clone().unwrap());
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["a_panic_restores_the_terminal", "--nocapture"])
        .envs([(IS_CHILD, "1"), ("RUST_BACKTRACE", "0")])
        .stdin(stream())
        .stdout(stream())
        .stderr(stream())
        .spawn()
        .unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(termios::tcgetattr(&terminal).unwrap().local_modes.contains(LocalModes::ICANON));
    drop(terminal);
    let mut shown = Vec::new();
    // A terminal that nobody holds any more ends with an error.
    File::from(screen).read_to_end(&mut shown).ok();
    let shown = String::from_utf8(shown).unwrap();
    let (_, after_leaving) = shown.split_once("\x1b[?1049l").unwrap();
    assert!(after_leaving.contains("on purpose"));
}
