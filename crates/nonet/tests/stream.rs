//! Chunks and the pipeline, at the edges that the command cannot be steered to.

use std::io::{self, Read};

use nonet::format::{Chunk, Form, Parser, Reader};
use nonet::report::{self, BatchStyle, Page};
use nonet::{Solver, pipeline};

/// Grants no more than `step` bytes a read, as a pipe may.
struct Trickle<'a> {
    text: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.by_ref().take(self.step as u64).read(buffer)
    }
}

#[test]
fn where_the_cuts_fall_changes_nothing() {
    let mut lines = vec!["x".repeat(70_000), String::new(), "\r.".repeat(70_000)];
    lines.extend((65_534..65_544).map(|length| "1".repeat(length)));
    lines.extend((0..300).map(|length| "y".repeat(length % 3)));
    // The last line has no end, and stops just where a piece does.
    lines.push("z".repeat(65_541));
    let text = format!("\u{feff}{}", lines.join("\r\n"));
    let expected: String = lines.iter().map(|line| format!("{line}\nError\n\n")).collect();

    let mut all_faults = Vec::new();
    for (chunk_size, step) in [(1, 1), (100, 7), (4096, 1), (65_541, 1 << 20), (1 << 20, 1 << 20)] {
        let input = Trickle { text: text.as_bytes(), step };
        let mut reader = Reader::new(input, Form::Course).with_chunk_size(chunk_size);
        let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
        let (mut solver, mut page) = (Solver::new(), Page::default());
        while reader.fill(&mut chunk).unwrap() {
            report::batch(&mut solver, &parser.parse(&chunk), BatchStyle::Grid, &mut page);
        }
        assert!(page.text() == expected.as_bytes(), "chunks of {chunk_size}, reads of {step}");
        assert!(page.faults().iter().map(|fault| fault.line).eq(1..=lines.len() as u64));
        all_faults.push(page.faults().to_vec());
    }
    assert!(all_faults.iter().all(|faults| *faults == all_faults[0]));
}

#[test]
fn each_form_takes_just_its_own_characters_in_every_cell() {
    let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
    for (form, alphabet) in
        [(Form::Line, &b".-0123456789\xb7\x95\x96\x97"[..]), (Form::Course, b".123456789")]
    {
        for (cell, byte) in (0..81).flat_map(|cell| (0..=255).map(move |byte| (cell, byte))) {
            let mut text = [b'.'; 82];
            (text[cell], text[81]) = (byte, b'\n');
            Reader::new(&text[..], form).with_chunk_size(128).fill(&mut chunk).ok();
            let read = parser.parse(&chunk).positions().first().map(|at| *at.givens().values());
            let mut values = [0; 81];
            values[cell] = char::from(byte).to_digit(10).unwrap_or(0) as u8;
            assert_eq!(read, alphabet.contains(&byte).then_some(values), "{byte} in {cell}");
        }
    }
}

#[test]
fn a_read_error_comes_after_the_jobs_before_it() {
    for workers in [0, 3, usize::MAX] {
        let (mut numbers, mut written) = (0..1000, Vec::new());
        let read = move |job: &mut u32| {
            *job = numbers.next().ok_or(io::ErrorKind::TimedOut)?;
            Ok::<_, io::Error>(true)
        };
        let result = pipeline::run(
            workers,
            read,
            || |job: &mut u32| *job += 1,
            |job| {
                written.push(*job);
                Ok(())
            },
        );
        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::TimedOut);
        assert!(written.into_iter().eq(1..=1000));
    }
}

#[test]
#[should_panic(expected = "worker")]
fn a_panic_in_a_worker_reaches_the_caller() {
    let worker = || |_: &mut u32| panic!("the worker broke");
    pipeline::run(2, |_| Ok::<_, io::Error>(true), worker, |_| Ok(())).ok();
}
