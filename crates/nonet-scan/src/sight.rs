//! Looking at a grid's cells: which way is up, what each holds, and whether it is a classic puzzle.

use std::array;

use nonet::{Cell, Grid};

use crate::ScanError;
use crate::crop::{self, Crop, Framing, crop};
use crate::mesh::Mesh;
use crate::network::{Network, Sight, likeliest};
use crate::pyramid::Pyramid;

/// So many digits decide which way is up.
const WITNESSES: usize = 16;
/// With this mean score, no other turn is tried.
const PLAINLY_UPRIGHT: f64 = 0.97;
/// In witnesses. Other things being equal, the picture is the right way up.
const TURN_COST: f64 = 0.25;
/// The network gives this chance to few things that are not there.
const LIKELY: f64 = 0.85;
/// Against a digit's ink. A sum's thin strokes fade as the cell is shrunk.
const FAINTEST_SUM: f32 = 0.15;
/// A cell that is less certain than this is looked at again, in other framings.
const CERTAIN: f64 = 0.999;
const MOST_LOOKED_AT_AGAIN: usize = 12;
const OTHER_FRAMINGS: [Framing; 4] = [
    Framing { zoom: 0.9, down: -0.03, across: -0.03 },
    Framing { zoom: 0.9, down: 0.03, across: 0.03 },
    Framing { zoom: 1.06, down: -0.03, across: 0.03 },
    Framing { zoom: 1.06, down: 0.03, across: -0.03 },
];
/// Marks are mistaken for a cage in a few cells, and a killer has cages in most.
const FEWEST_CAGED: usize = 20;
/// The fewest givens of a proper classic puzzle.
pub const FEWEST_GIVENS: usize = 17;

/// The mesh turned upright, and the sight of each cell.
pub fn look(pyramid: &Pyramid, mesh: &Mesh) -> Result<(Mesh, [Sight; 81]), ScanError> {
    let network = Network::new();
    let crops_of = |mesh: &Mesh| -> Vec<Crop> {
        Cell::all().map(|cell| crop(pyramid, mesh, cell, Framing::EXACT)).collect()
    };
    let mut mesh = nearly_upright(mesh);
    let crops = crops_of(&mesh);
    let mut sights = network.look(&crops);
    let turns = turns_to_upright(&network, &crops, &sights);
    if turns > 0 {
        mesh = mesh.turns()[turns].clone();
        sights = network.look(&crops_of(&mesh));
    }
    check_classic(&sights)?;

    let mut unsure: Vec<Cell> = Cell::all().collect();
    unsure.retain(|cell| sights[cell.index()].certainty() < CERTAIN);
    unsure.sort_by(|a, b| sights[a.index()].certainty().total_cmp(&sights[b.index()].certainty()));
    for cell in unsure.into_iter().take(MOST_LOOKED_AT_AGAIN) {
        let mut looks = network.look(&OTHER_FRAMINGS.map(|it| crop(pyramid, &mesh, cell, it)));
        looks.push(sights[cell.index()]);
        sights[cell.index()] = Sight::mean(&looks);
    }
    Ok((mesh, array::from_fn(|index| sights[index])))
}

/// The likeliest digit of each cell.
pub fn digits(sights: &[Sight; 81]) -> Grid {
    let mut grid = Grid::EMPTY;
    Cell::all().for_each(|cell| grid.set(cell, sights[cell.index()].digit()));
    grid
}

/// The turn of the mesh whose rows run most nearly from left to right.
fn nearly_upright(mesh: &Mesh) -> Mesh {
    let mut turns = mesh.turns();
    let rightward = |mesh: &Mesh| (mesh.corners()[1] - mesh.corners()[0]).normalize().x;
    turns.sort_by(|a, b| rightward(b).total_cmp(&rightward(a)));
    let [best, ..] = turns;
    best
}

fn turns_to_upright(network: &Network, crops: &[Crop], sights: &[Sight]) -> usize {
    let mut inked: Vec<usize> = (0..sights.len()).filter(|&it| sights[it].best() != 0).collect();
    // Spread over the grid, so that no one digit or row decides.
    inked.sort_by_key(|index| index * 37 % 81);
    inked.truncate(WITNESSES);
    let score = |sights: &[Sight]| -> f64 {
        let upright = |sight: &Sight| sight.values[1..].iter().copied().fold(0.0, f64::max);
        sights.iter().map(|sight| upright(sight) - sight.turned).sum()
    };
    let mut scores = vec![score(&inked.iter().map(|&it| sights[it]).collect::<Vec<_>>())];
    if scores[0] > PLAINLY_UPRIGHT * WITNESSES as f64 {
        return 0;
    }
    let mut witnesses: Vec<Crop> = inked.iter().map(|&index| crops[index]).collect();
    for _ in 1..4 {
        witnesses.iter_mut().for_each(|witness| *witness = crop::turned(witness));
        scores.push(score(&network.look(&witnesses)) - TURN_COST);
    }
    likeliest(&scores)
}

/// Whether there are signs of cages that would not condemn a proper puzzle: a few of them, or many cells
/// with something small at their top left alone. That is all that shows of cages that are only
/// coloured, but it may be a player's marks.
pub fn may_have_cages(pyramid: &Pyramid, mesh: &Mesh, sights: &[Sight; 81]) -> bool {
    let has_sum = |&cell: &Cell| {
        let mut corner = crop(pyramid, mesh, cell, Framing::EXACT);
        let inks: [f32; 4] = array::from_fn(|_| {
            let ink = crop::ink_at_top_left(&corner);
            corner = crop::turned(&corner);
            ink
        });
        inks[0] > FAINTEST_SUM && inks[1..].iter().all(|&ink| ink < inks[0] / 2.0)
    };
    sights.iter().filter(|it| it.caged > LIKELY).count() >= FEWEST_CAGED / 3
        || Cell::all().filter(has_sum).count() >= FEWEST_CAGED
}

fn check_classic(sights: &[Sight]) -> Result<(), ScanError> {
    let count = |test: &dyn Fn(&Sight) -> bool| sights.iter().filter(|it| test(it)).count();
    let inked = count(&|it| it.best() != 0);
    let clear = count(&|it| it.best() != 0 && it.certainty() > LIKELY);
    // Boxes with gaps between them look like cages, in all but their middle cells.
    let middles = Cell::all().filter(|cell| cell.row() % 3 == 1 && cell.column() % 3 == 1);
    let caged_middles = middles.filter(|cell| sights[cell.index()].caged > 0.5).count();
    if count(&|it| it.caged > 0.5) >= FEWEST_CAGED && caged_middles >= 2 {
        Err(ScanError::Cages)
    } else if 2 * clear <= inked {
        Err(ScanError::NoDigits)
    } else {
        Ok(())
    }
}
