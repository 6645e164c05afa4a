//! Puzzles to order.

use std::ops::RangeInclusive;

use nonet::CellSet;
use nonet::format::read_drawing;
use nonet::generate::{
    Generator, Impossible, ParseRangeError, Request, VariantGenerator, next_batch, parse_givens,
    parse_ratings,
};
use nonet_wasm::{Result, from_json, invalid, named};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::clock::{self, Stopwatch};
use crate::puzzle::as_typed;
use crate::with_solver;

#[derive(Deserialize)]
struct RequestText {
    size: Option<usize>,
    rules: Option<String>,
    grade: Option<String>,
    rating: Option<String>,
    needs: Option<String>,
    symmetry: Option<String>,
    clues: Option<String>,
    minimal: Option<bool>,
    pattern: Option<String>,
}

impl RequestText {
    fn read(self, seed: u64) -> Result<Request> {
        if self.pattern.is_some() && self.symmetry.is_some() {
            return Err(invalid("a pattern cannot be used with a symmetry"));
        }
        let mut request = Request::default();
        (request.seed, request.minimal) = (seed, self.minimal.unwrap_or_default());
        request.grade = named("grade", self.grade.as_deref())?;
        request.needs = named("needs", self.needs.as_deref())?;
        request.symmetry = named("symmetry", self.symmetry.as_deref())?.unwrap_or(request.symmetry);
        request.ratings = range("rating", self.rating, parse_ratings)?;
        request.clues = range("clues", self.clues, parse_givens)?;
        request.pattern = self.pattern.as_deref().map(pattern).transpose()?;
        Ok(request)
    }
}

fn range<T>(
    option: &str,
    text: Option<String>,
    parse: fn(&str) -> Result<RangeInclusive<T>, ParseRangeError>,
) -> Result<Option<RangeInclusive<T>>> {
    let range = text.map(|text| parse(&text)).transpose();
    range.map_err(|cause| invalid(format!("{option}: {cause}")))
}

/// The cells that a drawing marks, or else those of a puzzle's givens.
fn pattern(sent: &str) -> Result<CellSet> {
    if let Ok(text) = serde_json::from_str::<String>(sent)
        && let Some(cells) =
            read_drawing(text.as_bytes()).map_err(|fault| invalid(format!("pattern:{fault}")))?
    {
        return Ok(cells);
    }
    Ok(as_typed(sent)?.givens().filled())
}

/// Those of the `n` puzzles numbered from `skip` that are found in time.
#[wasm_bindgen]
pub fn generate(
    request: &str,
    seed: u64,
    skip: u64,
    n: u32,
    timeout: Option<f64>,
) -> Result<Vec<String>> {
    let text = from_json::<RequestText>("options", request)?;
    let (size, rules) = (text.size, text.rules.clone().unwrap_or_default());
    let request = text.read(seed)?;
    let impossible = |cause: Impossible| invalid(format!("impossible request: {cause}"));
    let end = skip.checked_add(n.into()).ok_or_else(|| invalid("skip + n must be below 2^64"))?;
    if let Some(varied) = request.varied(size, &rules, "").map_err(impossible)? {
        let mut generator = VariantGenerator::new(&varied).map_err(impossible)?;
        let stop = clock::after(timeout);
        let made = (skip..end).map_while(|number| generator.puzzle(number, &stop).ok());
        return made.map(|puzzle| puzzle.to_line().map_err(invalid)).collect();
    }
    let mut generator = Generator::new(&request).map_err(impossible)?;
    let (stop, mut made) = (clock::after(timeout), Vec::new());
    let (mut start, mut size) = (skip, 1);
    while start < end && !stop() {
        let (watch, length) = (Stopwatch::start(), size.min(end - start));
        let batch = with_solver(|solver| generator.puzzles(solver, start..start + length, &stop));
        made.extend(batch.iter().flatten().map(ToString::to_string));
        (start, size) = (start + length, next_batch(length, watch.elapsed()));
    }
    Ok(made)
}
