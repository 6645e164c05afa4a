//! The grid between corners that a player has pointed out.

use imageproc::geometric_transformations::Projection;
use kurbo::{Point, Vec2};

use super::SMALLEST_CELL;
use super::grow::{FAR, NEAR};
use super::lines::Lines;
use crate::ScanError;
use crate::mesh::Mesh;
use crate::pyramid::Pyramid;

/// The 9×9 mesh with about these corners, which are in any order.
pub fn grid_within(pyramid: &Pyramid, corners: [Point; 4]) -> Result<Mesh, ScanError> {
    let rough = flat_mesh(pyramid, corners).ok_or(ScanError::BadCorners)?;
    let [dark, light] = Lines::both(pyramid).map(|lines| {
        let mut mesh = rough.clone();
        for reach in [FAR, FAR, NEAR] {
            mesh = mesh.smoothed();
            lines.snap_all(&mut mesh, reach);
        }
        (lines.fit(&mesh).merit(), mesh)
    });
    Ok(if light.0 > dark.0 { light.1 } else { dark.1 })
}

fn flat_mesh(pyramid: &Pyramid, mut corners: [Point; 4]) -> Option<Mesh> {
    let centre = (corners.iter().map(|it| it.to_vec2()).sum::<Vec2>() / 4.0).to_point();
    // A corner may be a little out of view. This also refuses what is not a number.
    if !corners.iter().all(|&corner| pyramid.contains(centre.lerp(corner, 0.7))) {
        return None;
    }
    let bearing = |corner: &Point| libm::atan2(corner.y - centre.y, corner.x - centre.x);
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    // At under half of this, a corner is too sharp or too flat for any view of a square.
    let is_corner = |index: usize| {
        let (one, next) = (side(index), side(index + 1));
        one.length() >= 9.0 * SMALLEST_CELL && one.cross(next) > 0.4 * one.length() * next.length()
    };
    if !(0..4).all(is_corner) {
        return None;
    }
    let square = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
    let view =
        Projection::from_control_points(square, corners.map(|it| (it.x as f32, it.y as f32)))?;
    Some(Mesh::from_fn(9, 9, |row, column| {
        let (x, y) = view * (column as f32, row as f32);
        Point::new(x.into(), y.into())
    }))
}
