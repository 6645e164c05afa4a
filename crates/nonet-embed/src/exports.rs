//! The functions that return a `nonet_result`. Only here are there pointers.

use std::any::Any;
use std::ffi::{CStr, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

use crate::batch::{BAD_ARGUMENT, FAILED, OK};
use crate::options::Options;
use crate::reply::{Failure, Reply};
use crate::{generate, reports, steps};

const TIMED_OUT: c_int = -3;

/// `nonet_result`, and after its fields the strings that they point into.
#[repr(C)]
struct CallResult {
    code: c_int,
    json: *const c_char,
    message: *const c_char,
    strings: [Vec<u8>; 2],
}

type Report = fn(&[u8], Options, &mut Reply) -> Result<(), Failure>;

/// A failure's cause follows whatever the work has said so far.
fn call(work: impl FnOnce(&mut Reply) -> Result<(), Failure>) -> Box<CallResult> {
    let mut reply = Reply::default();
    let (code, cause) = match catch_unwind(AssertUnwindSafe(|| work(&mut reply))) {
        Ok(Ok(())) => (OK, None),
        Ok(Err(Failure::BadArgument(cause))) => (BAD_ARGUMENT, Some(cause)),
        Ok(Err(Failure::TimedOut(cause))) => (TIMED_OUT, Some(cause)),
        Err(panic) => (FAILED, Some(format!("nonet has a bug: {}", panic_text(&*panic)))),
    };
    reply.messages.extend(cause);
    let strings = [reply.json, reply.messages.join("\n").into_bytes()].map(terminated);
    let [json, message] = strings.each_ref().map(|string| string.as_ptr().cast());
    Box::new(CallResult { code, json, message, strings })
}

fn panic_text(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("a panic")
}

/// A message may quote a NUL that was escaped in the input, and C would take it for the end.
fn terminated(mut text: Vec<u8>) -> Vec<u8> {
    text.retain(|&byte| byte != 0);
    text.push(0);
    text
}

/// # Safety
///
/// `text` must be null, or a C string that stays unchanged for `'a`.
unsafe fn bytes<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: it is not null, and the caller vouches for the rest.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// # Safety
///
/// Each pointer must be null, or a C string that stays unchanged during the call.
unsafe fn ask(report: Report, puzzles: *const c_char, options: *const c_char) -> Box<CallResult> {
    // SAFETY: the caller vouches for both.
    let (puzzles, options) = unsafe { (bytes(puzzles), bytes(options)) };
    call(|reply| {
        let puzzles = puzzles.ok_or_else(|| Failure::at("puzzles", "expected text, found NULL"))?;
        report(puzzles, Options::parse(options)?, reply)
    })
}

macro_rules! export_reports {
    ($($name:ident => $report:path,)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(puzzles: *const c_char, options: *const c_char) -> Box<CallResult> {
            // SAFETY: the header asks for C strings or NULL.
            unsafe { ask($report, puzzles, options) }
        }
    )*};
}

export_reports! {
    nonet_solve => reports::solve,
    nonet_count => reports::count,
    nonet_check => reports::check,
    nonet_rate => reports::rate,
    nonet_hint => steps::hint,
    nonet_explain => steps::explain,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn nonet_convert(
    puzzles: *const u8,
    length: usize,
    options: *const c_char,
) -> Box<CallResult> {
    // SAFETY: the header asks for a C string or NULL.
    let options = unsafe { bytes(options) };
    call(|reply| {
        if puzzles.is_null() {
            return Err(Failure::at("puzzles", "expected bytes, found NULL"));
        }
        if isize::try_from(length).is_err() {
            return Err(Failure::at("length", "no buffer is this long"));
        }
        // SAFETY: it is not null, and the header asks for so many bytes, which stay unchanged.
        let puzzles = unsafe { slice::from_raw_parts(puzzles, length) };
        reports::convert(puzzles, Options::parse(options)?, reply)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn nonet_generate(options: *const c_char) -> Box<CallResult> {
    // SAFETY: the header asks for a C string or NULL.
    let options = unsafe { bytes(options) };
    call(|reply| generate::generate(Options::parse(options)?, reply))
}

#[unsafe(no_mangle)]
extern "C" fn nonet_free(result: Option<Box<CallResult>>) {
    drop(result);
}

#[unsafe(no_mangle)]
extern "C" fn nonet_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
