//! Sorting that takes little room in WebAssembly.
//!
//! Each call of a standard sort is a copy of its code, 2.5 kB when gzipped, and the app's first
//! download holds some twenty. There these functions share one copy. Elsewhere they are the
//! standard sorts.

use std::cmp::Ordering;

const SHARES_CODE: bool = cfg!(target_family = "wasm");

#[inline]
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if SHARES_CODE { by_places(items, key) } else { items.sort_by_key(key) }
}

#[inline]
pub(crate) fn by_cached_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if SHARES_CODE { by_places(items, key) } else { items.sort_by_cached_key(key) }
}

/// Items with the same key must be alike, or their order would depend on the target.
#[inline]
pub(crate) fn unstable_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if SHARES_CODE { by_places(items, key) } else { items.sort_unstable_by_key(key) }
}

/// A stable sort, of which only the keys and the swaps are generic.
fn by_places<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    if items.len() < 2 {
        return;
    }
    let keys: Vec<K> = items.iter().map(&mut key).collect();
    let compare = |one: usize, other: usize| keys[one].cmp(&keys[other]);
    arrange(keys.len(), &compare, &mut |one, other| items.swap(one, other));
}

#[inline(never)]
fn arrange(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    // Each cycle of the permutation is walked once. A place that is done is its own source.
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shared_sort_is_the_standard_stable_one() {
        for count in 0..60_u32 {
            let key = |item: &u32| item * (count + 3) % 11;
            let (mut found, mut expected): (Vec<_>, Vec<_>) = (0..count).map(|it| (it, it)).unzip();
            super::by_places(&mut found, key);
            expected.sort_by_key(key);
            assert_eq!(found, expected);
        }
    }
}
