//! `-o FILE`

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::{Outcome, PUZZLE, SOLUTION, command, feed, nonet, without_hanging};

fn count_to(path: &Path) -> Outcome {
    nonet(&["count", "-o", path.to_str().unwrap()], PUZZLE)
}

#[test]
fn a_file_may_replace_its_own_input_and_keeps_its_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles");
    fs::write(&path, PUZZLE).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    let outcome = feed(command(&["solve", "puzzles", "-o", "puzzles"]).current_dir(&folder), "");
    assert_eq!((outcome.status, outcome.text()), (0, ""));
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{SOLUTION}\n"));
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failed_or_killed_run_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    fs::write(&path, "old").unwrap();
    let name = path.to_str().unwrap();
    assert_eq!(nonet(&["solve", PUZZLE, "absent.txt", "-o", name], "").status, 2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let mut child = command(&["solve", "--threads", "1", "-o", name]).spawn().unwrap();
    // More than the pipeline holds, so some has been written.
    let input = format!("{SOLUTION}\n").repeat(100_000);
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
fn a_link_is_followed_whether_or_not_its_target_exists() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    symlink("target", &link).unwrap();
    for _ in 0..2 {
        assert_eq!(count_to(&link).status, 0);
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "1\n");
        fs::write(&target, "old").unwrap();
    }
}

#[test]
fn a_named_pipe_is_written_to_and_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let mut child = command(&["count", PUZZLE, "-o", path.to_str().unwrap()]).spawn().unwrap();
    let pipe = path.clone();
    assert_eq!(without_hanging(move || fs::read_to_string(pipe).unwrap()), "1\n");
    assert!(child.wait().unwrap().success());
    assert!(fs::metadata(&path).unwrap().file_type().is_fifo());
}

#[test]
fn an_open_descriptor_is_added_to() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "old\n").unwrap();
    let stdout = File::options().append(true).open(&log).unwrap();
    assert_eq!(feed(command(&["count", "-o", "/dev/fd/1"]).stdout(stdout), PUZZLE).status, 0);
    assert_eq!(fs::read_to_string(&log).unwrap(), "old\n1\n");
}

#[test]
fn a_place_that_cannot_hold_a_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".", "absent/out", "absent/"] {
        let path = folder.path().join(name);
        let outcome = count_to(&path);
        assert_eq!(outcome.status, 2);
        assert!(outcome.stderr.starts_with(&format!("nonet: {}: ", path.display())));
    }
}

#[test]
fn running_out_of_room_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), format!("{SOLUTION}\n").repeat(1000)).unwrap();
    fs::write(folder.path().join("out"), "old").unwrap();
    // A limit on file size fails a write as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" convert in -o out"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_nonet")]).current_dir(&folder);
    assert_eq!(shell.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
