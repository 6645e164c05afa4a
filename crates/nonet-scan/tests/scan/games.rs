//! The positions that the pictures show.

use nonet::{Cell, Grid, Position};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub type Random = Xoshiro256PlusPlus;

/// Each puzzle is followed by its only solution.
const PUZZLES: [[&str; 2]; 3] = [
    [
        "6..8..7....1.....99..1.56.43.4.6.1..1..9.7..6..9.8.4.28.67.4..54.....8....5..8..7",
        "642893751751426389983175624374562198128947536569381472896734215417259863235618947",
    ],
    [
        "1..25............3.8..675...15..29....9...7....39..24...187..5.3............15..6",
        "136254879547198623982367514415732968829546731763981245691873452354629187278415396",
    ],
    [
        ".......243..26..1..4.5..8..5.....48..7.9.8.6..23.....1..7..1.3..3..72..848.......",
        "715839624398264715246517893569123487174958362823746951657481239931672548482395176",
    ],
];

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

fn grids(seed: u64) -> [Grid; 2] {
    PUZZLES[seed as usize % PUZZLES.len()].map(|text| text.parse().unwrap())
}

pub fn unsolved(seed: u64) -> Position {
    grids(seed)[0].into()
}

pub fn solution(seed: u64) -> Grid {
    grids(seed)[1]
}

pub fn half_solved(seed: u64) -> Position {
    let (mut entries, mut random) = (solution(seed), random(seed));
    for cell in Cell::all().filter(|_| random.random_bool(0.6)) {
        entries.set(cell, None);
    }
    unsolved(seed).with_entries(&entries)
}
