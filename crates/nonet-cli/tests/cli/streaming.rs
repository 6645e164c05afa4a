//! Order, pipes and threads.

use std::io::{BufRead, BufReader, Write};

use nonet::Backend;

use crate::support::{
    PUZZLE, SOLUTION, clashing, command, feed, finish, nonet, two_solutions, unsolvable,
    without_hanging,
};

/// Some megabytes of input in which no stretch repeats, and what `solve` must print.
fn mixed_input() -> (String, String) {
    let (mut input, mut expected) = (String::new(), String::new());
    for index in 0..30_000_usize {
        let shift = |text: &str| -> String {
            let digit = |value| char::from(b'1' + ((value as usize + index / 11) % 9) as u8);
            text.chars().map(|cell| cell.to_digit(10).map_or(cell, digit)).collect()
        };
        let (puzzle, answer) = match index.count_ones() % 7 {
            0 => (two_solutions(), format!("{SOLUTION} multiple")),
            1 => (unsolvable(), "none".to_owned()),
            2 => (clashing(), "invalid".to_owned()),
            3 => (index.to_string(), "invalid".to_owned()),
            _ => (shift(PUZZLE), shift(SOLUTION)),
        };
        input += &(puzzle + "\n");
        expected += &(answer + "\n");
    }
    (input, expected)
}

#[test]
fn threads_backends_and_pipes_change_no_byte() {
    let (input, expected) = mixed_input();
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let messages = nonet(&["solve"], &input).stderr;
    assert_eq!(messages.lines().count(), expected.matches("invalid").count());

    for threads in ["1", "2", "7", "4000000000"] {
        let mut solve = command(&["solve", "--threads", threads]);
        let outcome = finish(solve.stdin(file.reopen().unwrap()).spawn().unwrap());
        assert!(outcome.text() == expected && outcome.stderr == messages, "{threads} threads");
    }
    for backend in Backend::available() {
        let outcome = feed(command(&["solve"]).env("NONET_BACKEND", backend.to_string()), &input);
        assert!(outcome.text() == expected && outcome.stderr == messages, "{backend}");
    }
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it() {
    let solved = format!("{SOLUTION}\n");
    let echoed = format!("{PUZZLE}\n{SOLUTION}\n\n");
    for (args, answer) in
        [(&["solve"][..], solved), (&["count"], "1\n".to_owned()), (&["--style", "line"], echoed)]
    {
        let mut child = command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        without_hanging(move || {
            // Half of the next line is already there when each answer is due.
            let (head, tail) = PUZZLE.split_at(40);
            stdin.write_all(head.as_bytes()).unwrap();
            for _ in 0..20 {
                stdin.write_all(format!("{tail}\n{head}").as_bytes()).unwrap();
                let mut heard = String::new();
                while heard.len() < answer.len() && stdout.read_line(&mut heard).unwrap() > 0 {}
                assert_eq!(heard, answer);
            }
            stdin.write_all(tail.as_bytes()).unwrap();
            drop(stdin);
            assert_eq!(std::io::read_to_string(stdout).unwrap(), answer);
        });
        assert_eq!(finish(child).status, 0);
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly_while_input_stays_open() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    drop(child.stdout.take());
    let outcome = without_hanging(move || {
        // A child of another test may hold the pipe open for a moment, and absorb an answer.
        while child.try_wait().unwrap().is_none() {
            stdin.write_all(format!("{PUZZLE}\n").as_bytes()).ok();
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        finish(child)
    });
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_ends_the_command_while_input_stays_open() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let mut child = command(&["solve"]).stdout(full).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("{PUZZLE}\n").as_bytes()).unwrap();
    let outcome = without_hanging(move || finish(child));
    assert_eq!(outcome.status, 2);
    assert!(outcome.stderr.starts_with("nonet: standard output: No space left"));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_input() {
    let plain = format!("{SOLUTION}\n").repeat(12_000);
    for (block, blocks) in [(plain, 120), ("7".repeat(1 << 20), 200), ("\n".repeat(1 << 20), 2)] {
        let mut batch = command(&["batch", "--threads", "2"]);
        batch.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null());
        let mut child = batch.spawn().unwrap();
        for _ in 0..blocks {
            child.stdin.as_ref().unwrap().write_all(block.as_bytes()).unwrap();
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kilobytes: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(child.wait().unwrap().success());
        assert!(kilobytes < 97_000, "{kilobytes} kB");
    }
}
