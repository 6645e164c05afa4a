//! Adding and counting in all lanes at once. A number is an array of planes, lowest bit first.

use crate::solve::simd::{Vector, finish_first, logic, or_both, three, unrolled, xor3};

/// How many digits each of three places has. They are counted side by side, since the steps of
/// one must wait for each other.
pub(super) struct Counts<V> {
    pub odd: [V; 3],
    /// At least so many.
    pub two: [V; 3],
    pub four: [V; 3],
}

impl<V: Vector> Counts<V> {
    /// `has` takes a digit and a place.
    #[inline(always)]
    pub fn of(mut has: impl FnMut(usize, usize) -> V) -> Self {
        let mut odd = three!(place => has(0, place));
        let (mut two, mut four) = ([V::zero(); 3], [V::zero(); 3]);
        unrolled!(for nth in 0..4 {
            finish_first();
            unrolled!(for place in 0..3 {
                let (a, b) = (has(2 * nth + 1, place), has(2 * nth + 2, place));
                let [sum, pair] = add_bits(a, b, odd[place]);
                odd[place] = sum;
                four[place] = or_both(four[place], two[place], pair);
                two[place] = two[place] | pair;
            });
        });
        Self { odd, two, four }
    }
}

/// The sum, which has one bit more.
#[inline(always)]
pub(super) fn add<V: Vector, const BITS: usize, const SUM: usize>(
    a: [V; BITS],
    b: [V; BITS],
) -> [V; SUM] {
    let mut sum = [V::zero(); SUM];
    for bit in 0..BITS {
        [sum[bit], sum[bit + 1]] = add_bits(a[bit], b[bit], sum[bit]);
    }
    sum
}

#[inline(always)]
pub(super) fn add_bits<V: Vector>(a: V, b: V, c: V) -> [V; 2] {
    [xor3(a, b, c), logic!(a, b, c => a & b | (a ^ b) & c)]
}
