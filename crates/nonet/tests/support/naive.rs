//! A plain backtracker that shares nothing with the engine: the oracle of the tests.

/// For each cell, bit `d` is set if digit `d + 1` is allowed there.
pub type Allowed = [u16; 81];

pub fn allowed_by(values: &[u8; 81]) -> Allowed {
    values.map(|value| if value == 0 { 0x1FF } else { 1 << (value - 1) })
}

fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn search(allowed: &Allowed, filled: &mut [bool; 81], used: &mut [u16; 27], limit: u64) -> u64 {
    let choices = |cell: usize| houses(cell).iter().fold(allowed[cell], |left, &h| left & !used[h]);
    let open = (0..81).filter(|&cell| !filled[cell]).map(|cell| (cell, choices(cell)));
    let Some((cell, digits)) = open.min_by_key(|(_, digits)| digits.count_ones()) else {
        return 1;
    };
    let mut found = 0;
    filled[cell] = true;
    for bit in (0..9).map(|digit| 1 << digit).filter(|bit| digits & bit != 0) {
        houses(cell).iter().for_each(|&house| used[house] ^= bit);
        found += search(allowed, filled, used, limit - found);
        houses(cell).iter().for_each(|&house| used[house] ^= bit);
        if found == limit {
            break;
        }
    }
    filled[cell] = false;
    found
}

/// The number of solutions, up to `limit`.
pub fn count(allowed: &Allowed, limit: u64) -> u64 {
    search(allowed, &mut [false; 81], &mut [0; 27], limit)
}

/// The smallest solution: each cell in turn takes the lowest digit that leaves one.
pub fn smallest(allowed: &Allowed) -> Option<[u8; 81]> {
    let mut allowed = *allowed;
    for cell in 0..81 {
        let digits = allowed[cell];
        (0..9).map(|digit| 1 << digit).filter(|bit| digits & bit != 0).find(|&bit| {
            allowed[cell] = bit;
            count(&allowed, 1) == 1
        })?;
    }
    Some(allowed.map(|bit| bit.trailing_zeros() as u8 + 1))
}
