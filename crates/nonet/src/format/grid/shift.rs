//! A missing or extra row among grids with nothing between them.
//!
//! From there on, every nine rows are parts of two grids. Such a mixture nearly always has a
//! clash, while the true grids, which start some rows further on, have none.

/// The grids that are compared after a clash.
const LOOK_AHEAD: usize = 16;
/// How many more of those must be sound after a shift. Fewer may be a few mistyped grids.
const MARGIN: usize = 3;

/// The first row in doubt, if there is a shift. `is_sound` judges the nine rows from an index on.
pub(super) fn first_in_doubt(rows: usize, is_sound: impl Fn(usize) -> bool) -> Option<usize> {
    let starts = |from: usize| (from..rows.saturating_sub(8)).step_by(9);
    let true_grid_within = |clash: usize, grids: usize| {
        let sound_from =
            |from: usize| starts(from).take(grids).filter(|&start| is_sound(start)).count();
        let (sound, best) = (clash + 1..clash + 9).map(|from| (sound_from(from), from)).max()?;
        (sound >= sound_from(clash) + MARGIN)
            .then(|| starts(best).find(|&start| is_sound(start)))?
    };
    // The short look finds a shift that a second slip soon undoes.
    let true_grid_after = |clash: usize| {
        true_grid_within(clash, LOOK_AHEAD).or_else(|| true_grid_within(clash, MARGIN))
    };
    let by_clash = starts(0).filter(|&start| !is_sound(start)).find_map(true_grid_after);
    // Rows that are left over show a shift too: the last grid ends with the last row.
    let mut true_start = by_clash.or((!rows.is_multiple_of(9)).then_some(rows))?;
    while true_start >= 9 && is_sound(true_start - 9) {
        true_start -= 9;
    }
    // The damaged grid ends there, and is the one that is nearest to nine rows.
    let damaged = true_start.saturating_sub(5) / 9 * 9;
    let nearby =
        starts(damaged.saturating_sub(9 * LOOK_AHEAD)).take_while(|&start| start < damaged);
    nearby.filter(|&start| !is_sound(start)).chain([damaged]).next()
}
