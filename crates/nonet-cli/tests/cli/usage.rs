//! Help, the version, and mistakes on the command line.

use nonet::Backend;

use crate::support::{PUZZLE, command, feed, nonet};

#[test]
fn every_help_has_an_example() {
    for command in "help solve count check convert explain hint techniques play batch".split(' ') {
        let args = if command == "help" { vec!["--help"] } else { vec![command, "--help"] };
        let outcome = nonet(&args, "");
        assert_eq!(outcome.status, 0);
        assert!(outcome.text().contains("\nExample"), "{args:?}");
    }
}

#[test]
fn the_version_names_the_backend() {
    for backend in Backend::available() {
        let outcome = feed(command(&["--version"]).env("NONET_BACKEND", backend.to_string()), "");
        assert_eq!(outcome.text(), format!("nonet {} ({backend})\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn an_unknown_backend_is_refused() {
    let outcome = feed(command(&["solve"]).env("NONET_BACKEND", "abacus"), PUZZLE);
    assert_eq!((outcome.status, outcome.text()), (2, ""));
    assert!(outcome.stderr.contains("NONET_BACKEND") && outcome.stderr.contains("abacus"));
}

#[test]
fn a_usage_error_has_status_2_and_no_control_characters() {
    for args in [
        &["solve", "--threads", "0"][..],
        &["solve", "--threads", "99999999999999999999999"],
        &["count", "--limit", "-1"],
        &["--style", "line", "solve"],
        &["batch", "--style", "\r\u{9b}2J"],
        &["solve", "--format", "sdk"],
        &["batch", "--from", "csv"],
        &["hint", "--level", "4"],
        &["hint", "--technique", "guess"],
        &["sovle"],
    ] {
        let outcome = nonet(args, PUZZLE);
        assert_eq!((outcome.status, outcome.text()), (2, ""), "{args:?}");
        assert!(outcome.stderr.starts_with("error: "), "{args:?}");
        assert!(!outcome.stderr.contains(|c: char| c.is_control() && c != '\n'), "{args:?}");
    }
}
