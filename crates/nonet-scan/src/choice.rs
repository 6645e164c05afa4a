//! Choosing among the meshes that may be the main grid, by how each reads.

use kurbo::Point;
use nonet::CellSet;

use crate::mesh::Mesh;
use crate::{Picture, Reading, ScanError, find};

/// In a grid that gives no proper puzzle: a few givens that clash, and a few unclear cells.
const MOST_DOUBTFUL: usize = 10;

type Outcome = Result<Reading, ScanError>;

pub fn main_grid(picture: &Picture) -> Outcome {
    if !find::has_room(&picture.pyramid) {
        return Err(ScanError::NoGrid);
    }
    let mut best = Err(ScanError::NoGrid);
    for candidate in find::candidates(&picture.colours, &picture.pyramid) {
        let outcome = candidate.and_then(|find::Candidate { mesh, is_one_of_several }| {
            unless_garbled(Reading { is_one_of_several, ..picture.read_mesh(&mesh)? })
        });
        if is_better(&outcome, &best) {
            best = outcome;
        }
        // A small board may be a thumbnail beside a photo.
        let is_main =
            |it: &Reading| it.is_proper && find::fills_picture(&it.mesh, &picture.pyramid);
        if best.as_ref().is_ok_and(is_main) {
            break;
        }
    }
    // These have little to show for them, and so count only if they give a proper puzzle.
    let guesses = match &best {
        Ok(reading) if !reading.is_proper => find::shifts(&picture.pyramid, &reading.mesh),
        Err(error) if is_vague(error) => whole(picture).into_iter().collect(),
        _ => Vec::new(),
    };
    let mut readings = guesses.iter().map(|mesh| picture.read_mesh(mesh));
    readings.find(|outcome| outcome.as_ref().is_ok_and(|it| it.is_proper)).unwrap_or(best)
}

/// A square picture may be cropped to a grid whose lines are too faint to find.
fn whole(picture: &Picture) -> Option<Mesh> {
    let (width, height) = (f64::from(picture.colours.width()), f64::from(picture.colours.height()));
    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(Point::from);
    let is_square = (0.9..1.1).contains(&(width / height));
    is_square.then(|| find::grid_within(&picture.pyramid, corners))?.ok()
}

/// Where a mesh has slipped, or the picture is mirrored, even the cells that seem clear are wrong.
fn unless_garbled(reading: Reading) -> Outcome {
    let is_garbled = !reading.is_proper && reading.doubtful.len() > MOST_DOUBTFUL;
    if is_garbled { Err(ScanError::NoDigits) } else { Ok(reading) }
}

fn is_vague(error: &ScanError) -> bool {
    matches!(error, ScanError::NoGrid | ScanError::NoDigits)
}

/// Whether one candidate's outcome says more than that of a likelier one.
fn is_better(outcome: &Outcome, earlier: &Outcome) -> bool {
    match (outcome, earlier) {
        (Ok(new), Ok(old)) if new.mesh.area() > find::MUCH_LARGER * old.mesh.area() => true,
        (Ok(new), Ok(old)) if find::MUCH_LARGER * new.mesh.area() < old.mesh.area() => false,
        (Ok(new), Ok(old)) => match (new.is_proper, old.is_proper) {
            (false, false) => new.doubtful.len() < old.doubtful.len(),
            (is_proper, was_proper) => is_proper && !was_proper,
        },
        (Ok(_), Err(old)) => is_vague(old),
        (Err(new), Err(old)) => is_vague(old) && *new != ScanError::NoGrid,
        // A full grid is the answer to an earlier puzzle. Beside any other, more squares are a keypad.
        (Err(new), Ok(old)) => {
            matches!(new, ScanError::OtherSize { .. })
                && old.position.digits().filled() == CellSet::ALL
        }
    }
}
