//! How many solutions each puzzle has.

use super::Page;
use crate::format::Records;
use crate::solve::Solver;

/// Adds a line for each record: its number of solutions, `N+` if that reaches `limit`, or
/// `invalid`. For no limit, pass `u64::MAX`; a limit of 0 is taken as 1.
pub fn counts(solver: &mut Solver, records: &Records<'_>, limit: u64, page: &mut Page) {
    let limit = limit.max(1);
    let counts = solver.count_many(records.positions(), limit);
    let mut decimal = itoa::Buffer::new();
    for record in records.iter() {
        let Some(&count) = page.judge(record, &counts) else {
            page.put(b"invalid\n");
            continue;
        };
        match count {
            0..=9 => page.put(&[b'0' + count as u8]),
            _ => page.put(decimal.format(count).as_bytes()),
        }
        if count == limit {
            page.put(b"+");
        }
        page.put(b"\n");
    }
}
