//! Running under limits on memory and on threads.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::support::{Outcome, PUZZLE, SOLUTION, feed, nonet, unprivileged_copy};

const NONET: &str = env!("CARGO_BIN_EXE_nonet");

fn limited(binary: impl AsRef<std::ffi::OsStr>, limit: &str, args: &[&str]) -> Command {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!(r#"ulimit {limit}; exec "$0" "$@" --threads 64"#)]);
    shell.arg(binary).args(args).env_remove("RUST_BACKTRACE");
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    shell
}

fn assert_solved(outcome: &Outcome, count: usize) {
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    assert!(outcome.text() == format!("{SOLUTION}\n").repeat(count));
}

#[test]
fn little_memory_means_fewer_threads_and_the_same_output() {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, format!("{PUZZLE}\n").repeat(50_000)).unwrap();
    let (solve, generate) =
        (["solve", input.path().to_str().unwrap()], ["generate", "-n", "200", "--seed", "1"]);
    let generated = nonet(&generate, "").stdout;
    for limit in ["-v 1000000", "-v 400000", "-v 100000", "-d 50000"] {
        assert_solved(&feed(&mut limited(NONET, limit, &solve), ""), 50_000);
        assert!(feed(&mut limited(NONET, limit, &generate), "").stdout == generated, "{limit}");
    }
}

#[test]
fn too_little_memory_is_a_failure_with_a_reason() {
    let outcome = feed(&mut limited(NONET, "-d 8000", &["solve", PUZZLE]), "");
    assert!(outcome.status == 2 && outcome.stderr.contains("ulimit"), "{}", outcome.stderr);
}

#[test]
fn a_limit_on_threads_leaves_the_work_to_those_there_are() {
    // Root is exempt from the limit.
    let copy = rustix::process::geteuid().is_root().then(unprivileged_copy);
    for limit in ["-u 1", "-u 2", "-u 3", "-u 5"] {
        let mut command = match &copy {
            Some((_, binary)) => limited(binary, limit, &["solve"]),
            None => limited(NONET, limit, &["solve"]),
        };
        if copy.is_some() {
            command.uid(4322);
        }
        assert_solved(&feed(&mut command, format!("{PUZZLE}\n").repeat(5000)), 5000);
    }
}
