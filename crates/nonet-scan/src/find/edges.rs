//! A screenshot's straight edges, and the sets of evenly spaced lines among them.

use std::cmp::Reverse;
use std::ops::Range;

/// An edge is a change of this much in one of the colours, that goes on for so many pixels.
const LEAST_CHANGE: i16 = 2;
const SHORTEST_EDGE: usize = 9;
/// In smaller cells, dashes are too short to be edges, and text is as good as lines.
const SMALLEST_PITCH: f64 = 18.0;
/// How far a line may be from its place, in cells, as boxes may have gaps between them.
const PLAY: f64 = 0.13;
/// The best covered places that are tried as lines, and the best combs that are kept.
const MOST_PLACES: usize = 70;
const MOST_COMBS: usize = 40;

/// The straight edges that run one way: for each place across, where they start and end along it.
pub struct Edges(Vec<Vec<Range<usize>>>);

/// Ten lines, evenly spaced.
#[derive(Clone, Copy)]
pub struct Comb {
    start: f64,
    pub pitch: f64,
}

impl Comb {
    fn at(self, line: f64) -> f64 {
        self.start + line * self.pitch
    }

    pub fn span(self, from: f64, to: f64) -> Range<f64> {
        self.at(from)..self.at(to)
    }
}

impl Edges {
    /// `colour` takes a place across the edges, and one along them.
    pub fn new(places: usize, length: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let mut edges = vec![Vec::new(); places];
        let mut runs = vec![(0_i16, 0); places];
        let mut visit = |place: usize, along: usize| {
            let change = if along < length {
                let (before, after) = (colour(place - 1, along), colour(place, along));
                let [red, green, blue] =
                    [0, 1, 2].map(|it| i16::from(after[it]) - i16::from(before[it]));
                let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
                if most >= -least { most } else { least }
            } else {
                0
            };
            let sign = if change.abs() >= LEAST_CHANGE { change.signum() } else { 0 };
            let (last_sign, start) = runs[place];
            if sign != last_sign {
                if last_sign != 0 && along - start >= SHORTEST_EDGE {
                    edges[place].push(start..along);
                }
                runs[place] = (sign, along);
            }
        };
        // In tiles, so that either direction reads the picture from the cache.
        for first in (1..places).step_by(64) {
            for along in 0..=length {
                (first..places.min(first + 64)).for_each(|place| visit(place, along));
            }
        }
        Self(edges)
    }

    /// The share of a span that the edges at one place cover.
    fn cover_at(&self, place: usize, span: &Range<f64>) -> f64 {
        let within = |edge: &Range<usize>| {
            ((edge.end as f64).min(span.end) - (edge.start as f64).max(span.start)).max(0.0)
        };
        self.0[place].iter().map(within).sum::<f64>() / (span.end - span.start)
    }

    fn places_near(&self, comb: Comb, line: usize) -> Range<usize> {
        let place =
            |offset: f64| (comb.at(line as f64 + offset).round() as usize).min(self.0.len());
        place(-PLAY)..(place(PLAY) + 1).min(self.0.len())
    }

    pub fn line_cover(&self, comb: Comb, line: usize, span: &Range<f64>) -> f64 {
        self.places_near(comb, line).map(|place| self.cover_at(place, span)).fold(0.0, f64::max)
    }

    /// The share of a span that a comb's inner lines cover.
    pub fn cover(&self, comb: Comb, span: Range<f64>) -> f64 {
        (1..9).map(|line| self.line_cover(comb, line, &span)).sum::<f64>() / 8.0
    }

    /// The share of a span that edges cover within the cells, on average. A slope of colour has edges
    /// everywhere, and digits only here and there.
    pub fn clutter(&self, comb: Comb, span: Range<f64>) -> f64 {
        let places = (0..9).flat_map(|cell| [0.2, 0.35, 0.65, 0.8].map(|it| f64::from(cell) + it));
        let places = places.map(|line| (comb.at(line) as usize).min(self.0.len() - 1));
        places.map(|place| self.cover_at(place, &span)).sum::<f64>() / 36.0
    }

    /// The combs whose inner lines have the most edges, wherever those are.
    pub fn combs(&self) -> Vec<Comb> {
        let totals: Vec<usize> =
            self.0.iter().map(|edges| edges.iter().map(|edge| edge.len()).sum()).collect();
        let is_peak = |&place: &usize| {
            let nearby = place.saturating_sub(3)..totals.len().min(place + 4);
            totals[place] > 0 && nearby.max_by_key(|&it| totals[it]) == Some(place)
        };
        let mut places: Vec<usize> = (0..totals.len()).filter(is_peak).collect();
        places.sort_by_key(|&place| Reverse(totals[place]));
        places.truncate(MOST_PLACES);

        let mut combs: Vec<(f64, Comb)> = Vec::new();
        for (&first, &last) in places.iter().flat_map(|a| places.iter().map(move |b| (a, b))) {
            let pitch = (last as f64 - first as f64) / 7.0;
            let comb = Comb { start: first as f64 - pitch, pitch };
            if pitch >= SMALLEST_PITCH && comb.at(0.3) >= 0.0 && comb.at(8.7) <= totals.len() as f64
            {
                let longest = |line| totals[self.places_near(comb, line)].iter().copied().max();
                let share = |line| (longest(line).unwrap_or(0) as f64 / (9.0 * pitch)).min(1.0);
                // With roots, a line that is missing costs more than all being a little short.
                combs.push(((1..9).map(|line| share(line).sqrt()).sum(), comb));
            }
        }
        combs.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.pitch.total_cmp(&a.1.pitch)));
        let mut distinct: Vec<Comb> = Vec::new();
        for (_, comb) in combs {
            let is_near =
                |it: &Comb, line: f64| (it.at(line) - comb.at(line)).abs() < 0.1 * comb.pitch;
            if distinct.len() < MOST_COMBS
                && !distinct.iter().any(|it| is_near(it, 1.0) && is_near(it, 8.0))
            {
                distinct.push(comb);
            }
        }
        distinct
    }

    /// The middle of a comb's line, between the two sides of its stroke or gap.
    pub fn middle(&self, comb: Comb, line: usize, span: &Range<f64>) -> f64 {
        let least = 0.6 * self.line_cover(comb, line, span);
        let sides = self.places_near(comb, line).filter(|&it| self.cover_at(it, span) > least);
        match (sides.clone().min(), sides.max()) {
            (Some(first), Some(last)) => (first + last) as f64 / 2.0,
            _ => comb.at(line as f64),
        }
    }
}
