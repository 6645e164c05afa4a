//! The commands in the README, the docs and the help do what they show, and links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use tempfile::TempDir;

use crate::support::{Outcome, feed, helps};

/// What a command may use and still be run here.
const RUNNABLE: [&str; 8] = ["nonet", "cat", "cut", "diff", "grep", "head", "tail", "wc"];
/// What builds, installs or measures. Any other program fails the test until it is listed.
const NOT_RUN: [&str; 12] = [
    "cargo", "cc", "cp", "export", "make", "man", "maturin", "mkdir", "pip", "python", "python3",
    "taskset",
];

struct Example {
    command: String,
    /// `None` where the page does not show it.
    output: Option<Vec<String>>,
}

impl Example {
    fn status(&self) -> i32 {
        self.command.split_once("# exit status ").map_or(0, |(_, status)| status.parse().unwrap())
    }

    /// The simple commands, without redirected output or a comment.
    fn stages(&self) -> impl Iterator<Item = &str> {
        let code = self.command.split(" # ").next().unwrap();
        let stages = code.split(" | ").flat_map(|part| part.split(" && "));
        stages.map(|stage| stage.split(" >").next().unwrap())
    }

    /// The game needs a terminal, and what installs into a home folder needs that user's setup.
    fn can_run(&self) -> bool {
        let is_runnable = |stage: &str| RUNNABLE.contains(&program(stage));
        self.stages().all(|stage| is_runnable(stage) && !stage.contains("nonet play"))
            && !self.command.contains("~/")
    }

    fn check(&self, folder: &Path, place: &str) {
        let place = format!("{place}: {}", self.command);
        if !self.can_run() {
            return self.stages().for_each(|stage| check_arguments(stage, folder, &place));
        }
        let outcome = feed(&mut shell(&self.command, folder), "");
        assert_eq!(outcome.status, self.status(), "{place}\n{}", outcome.stderr);
        if let Some(shown) = &self.output {
            let (text, messages) = (outcome.text(), outcome.stderr.as_str());
            let orders = [[messages, text].concat(), [text, messages].concat()];
            assert!(orders.iter().any(|all| shows(shown, all)), "{place}\nprints\n{}", orders[0]);
        }
    }
}

fn program(stage: &str) -> &str {
    stage.split_whitespace().find(|word| !word.contains('=')).unwrap_or_default()
}

/// An unknown backend stops nonet after it has parsed its arguments, and before it does anything.
fn check_arguments(stage: &str, folder: &Path, place: &str) {
    let program = program(stage);
    assert!(RUNNABLE.contains(&program) || NOT_RUN.contains(&program), "{place}\nunknown program");
    if program == "nonet" {
        let Outcome { stderr, .. } = feed(shell(stage, folder).env("NONET_BACKEND", "abacus"), "");
        assert!(stderr.starts_with("nonet: NONET_BACKEND"), "{place}\n{stderr}");
    }
}

/// A last line of `…` stands for the rest.
fn shows(shown: &[String], output: &str) -> bool {
    let lines: Vec<_> = output.trim_end().lines().map(str::to_owned).collect();
    match shown.split_last() {
        Some((last, start)) if last == "…" => lines.starts_with(start),
        _ => lines == shown,
    }
}

fn shell(line: &str, folder: &Path) -> Command {
    let binaries = Path::new(env!("CARGO_BIN_EXE_nonet")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", line]).current_dir(folder);
    shell.env("PATH", path).env("HOME", folder);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    shell
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = files("docs").filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain([root().join("README.md")])
}

/// A new folder with nothing but a copy of `examples`.
fn newcomers_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("examples");
    fs::create_dir(&copy).unwrap();
    for file in files("examples").filter(|path| path.is_file()) {
        fs::copy(&file, copy.join(file.file_name().unwrap())).unwrap();
    }
    folder
}

fn events(page: &Path) -> Vec<Event<'static>> {
    let text = fs::read_to_string(page).unwrap();
    Parser::new_ext(&text, Options::ENABLE_TABLES).map(Event::into_static).collect()
}

/// The text at the start of `events`, up to `end`.
fn text_until(events: &[Event<'_>], end: TagEnd) -> String {
    let inside = events.iter().take_while(|&event| *event != Event::End(end));
    let texts = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.as_ref()),
        _ => None,
    });
    texts.collect()
}

fn examples(page: &Path) -> Vec<Example> {
    let (events, mut examples) = (events(page), Vec::<Example>::new());
    for (index, event) in events.iter().enumerate() {
        let Event::Start(Tag::CodeBlock(kind)) = event else { continue };
        let CodeBlockKind::Fenced(language) = kind else {
            panic!("{}: a code block needs a fence and a language", page.display());
        };
        for line in text_until(&events[index..], TagEnd::CodeBlock).replace("\\\n", "").lines() {
            match (language.as_ref(), line.strip_prefix("$ ")) {
                ("sh", _) if !line.is_empty() && !line.starts_with('#') => {
                    examples.push(Example { command: line.to_owned(), output: None });
                }
                ("console", Some(command)) => {
                    examples.push(Example { command: command.to_owned(), output: Some(vec![]) });
                }
                ("console", None) => {
                    let output = examples.last_mut().and_then(|last| last.output.as_mut());
                    output.expect("output follows a command").push(line.to_owned());
                }
                _ => {}
            }
        }
    }
    examples
}

/// As GitHub names them.
fn anchors(page: &Path) -> Vec<String> {
    let events = events(page);
    let anchor = |(index, event): (usize, &Event<'_>)| {
        let Event::Start(Tag::Heading { level, .. }) = event else { return None };
        let heading = text_until(&events[index..], TagEnd::Heading(*level)).to_lowercase();
        Some(heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), ""))
    };
    events.iter().enumerate().filter_map(anchor).map(|words| words.replace(' ', "-")).collect()
}

#[test]
fn the_commands_on_every_page_do_what_it_shows() {
    let mut compared = 0;
    for page in pages() {
        let folder = newcomers_folder();
        for example in examples(&page) {
            example.check(folder.path(), &page.display().to_string());
            compared += usize::from(example.can_run() && example.output.is_some());
        }
    }
    assert!(compared > 0, "no console block was found");
}

#[test]
fn every_help_has_examples_that_run() {
    for (name, help) in helps("--help") {
        let folder = newcomers_folder();
        let section = help.lines().skip_while(|line| !matches!(*line, "Example:" | "Examples:"));
        let commands: Vec<_> = section.skip(1).map_while(|line| line.strip_prefix("  ")).collect();
        assert!(commands.iter().any(|command| command.contains(&name)), "{name} has no example");
        for command in commands {
            let example = Example { command: command.to_owned(), output: None };
            example.check(&folder.path().join("examples"), &format!("{name} --help"));
        }
    }
}

#[test]
fn relative_links_and_anchors_resolve() {
    let mut broken = Vec::new();
    for page in pages() {
        for event in events(&page) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor);
            if !(file.contains("://") || target.exists() && has_anchor()) {
                broken.push(format!("{}: {dest_url}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
