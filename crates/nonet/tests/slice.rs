//! The pipeline on borrowed slices.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use nonet::pipeline::run_slice;

#[test]
fn outputs_arrive_in_order_on_the_calling_thread() {
    let caller = thread::current().id();
    for (workers, length, chunk) in [(0, 9, 0), (1, 9, 4), (4, 0, 3), (4, 1000, 7)] {
        let (items, mut copy): (Vec<u32>, Vec<u32>) = ((0..length).collect(), Vec::new());
        let write = |part: Vec<u32>| {
            assert_eq!(thread::current().id(), caller);
            copy.extend(part);
            io::Result::Ok(())
        };
        run_slice(workers, &items, chunk, || <[u32]>::to_vec, write).unwrap();
        assert_eq!(copy, items);
    }
}

#[test]
fn a_write_error_stops_the_work_early() {
    for workers in [1, 3] {
        let worked = AtomicUsize::new(0);
        let work = |_: &[u8]| worked.fetch_add(1, Ordering::Relaxed);
        let result = run_slice(workers, &[0; 1000], 1, || work, |_| Err(io::Error::other("stop")));
        assert_eq!(result.unwrap_err().to_string(), "stop");
        assert!(worked.into_inner() <= 2 * workers + 2);
    }
}

#[test]
#[should_panic(expected = "a worker panicked")]
#[cfg(feature = "threads")]
fn a_panic_in_a_worker_reaches_the_caller() {
    let items: Vec<u8> = (0..100).collect();
    let work = |chunk: &[u8]| assert_ne!(chunk, [50]);
    run_slice(3, &items, 1, || work, io::Result::Ok).unwrap();
}
