//! Colouring. Where a digit has two places in a house, exactly one is true. A network of such
//! pairs can be painted in two colours, of which one is all true and the other all false.
//!
//! | technique | variant | what is seen | what goes |
//! |---|---|---|---|
//! | simple | 1, trap | a cell sees both colours | that cell's candidate |
//! | simple | 2, wrap | a colour sees itself | that colour |
//! | multi | 1 | colours of two networks see each other | whatever sees both their opposites |
//! | multi | 2 | a colour sees both colours of another network | that colour |

use std::ops::ControlFlow;

use super::turbot::Conjugates;
use crate::explain::step::{Sink, Wording};
use crate::explain::{Part, Pattern, Role, State, Step, Technique, words};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

struct Network {
    /// Just enough pairs to join all the cells.
    pairs: Vec<Conjugates>,
    colors: [CellSet; 2],
    /// The digit's places that see each colour.
    seeing: [CellSet; 2],
}

/// A network, and which of its colours the argument starts from.
type Color<'a> = (&'a Network, usize);

#[derive(Clone, Copy)]
struct Rule {
    technique: Technique,
    variant: u8,
    wording: Wording,
}

const TRAP: Rule = Rule { technique: Technique::SimpleColors, variant: 1, wording: trap_sentence };
const WRAP: Rule = Rule { technique: Technique::SimpleColors, variant: 2, wording: wrap_sentence };
const BRIDGE: Rule =
    Rule { technique: Technique::MultiColors, variant: 1, wording: bridge_sentence };
const SQUEEZE: Rule =
    Rule { technique: Technique::MultiColors, variant: 2, wording: squeeze_sentence };

fn networks(state: &State, digit: Digit) -> Vec<Network> {
    let all_pairs = Conjugates::all(state, digit);
    let (mut networks, mut painted) = (Vec::new(), CellSet::EMPTY);
    while let Some(seed) = all_pairs.iter().find(|pair| !painted.contains(pair.ends[0])) {
        let (mut pairs, mut colors) = (Vec::new(), [CellSet::only(seed.ends[0]), CellSet::EMPTY]);
        painted |= colors[0];
        while let Some(pair) = all_pairs
            .iter()
            .flat_map(|pair| pair.both_ways())
            .find(|pair| painted.contains(pair.ends[0]) && !painted.contains(pair.ends[1]))
        {
            let opposite = usize::from(colors[0].contains(pair.ends[0]));
            colors[opposite] = colors[opposite].with(pair.ends[1]);
            painted |= colors[opposite];
            pairs.push(pair);
        }
        let seeing = colors.map(|color| {
            state.places(digit)
                & color.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
        });
        networks.push(Network { pairs, colors, seeing });
    }
    networks
}

pub(crate) fn simple(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let mut steps = Vec::new();
    for digit in Digit::all() {
        // A lone pair shows nothing but locked candidates.
        for network in networks(state, digit).iter().filter(|network| network.pairs.len() > 1) {
            let Network { colors, seeing, .. } = *network;
            let trapped = (seeing[0] & seeing[1]) - (colors[0] | colors[1]);
            steps.extend(TRAP.step(state, digit, &[(network, 0)], trapped));
            for side in (0..2).filter(|&side| !(colors[side] & seeing[side]).is_empty()) {
                steps.extend(WRAP.step(state, digit, &[(network, side)], colors[side]));
            }
        }
    }
    smallest_first(steps, sink)
}

pub(crate) fn multi(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let mut steps = Vec::new();
    for digit in Digit::all() {
        let networks = networks(state, digit);
        for (index, one) in networks.iter().enumerate() {
            for other in &networks[index + 1..] {
                compare(state, digit, one, other, &mut steps);
            }
        }
    }
    smallest_first(steps, sink)
}

fn compare(state: &State, digit: Digit, one: &Network, other: &Network, steps: &mut Vec<Step>) {
    let sees = |(from, side): Color, (to, facing): Color| {
        !(from.seeing[side] & to.colors[facing]).is_empty()
    };
    let mut victims = CellSet::EMPTY;
    for (side, facing) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        if sees((one, side), (other, facing)) {
            victims |= one.seeing[1 - side] & other.seeing[1 - facing];
        }
    }
    steps.extend(BRIDGE.step(state, digit, &[(one, 0), (other, 0)], victims));
    for (from, side, to) in [(one, 0, other), (one, 1, other), (other, 0, one), (other, 1, one)] {
        if sees((from, side), (to, 0)) && sees((from, side), (to, 1)) {
            steps.extend(SQUEEZE.step(state, digit, &[(from, side), (to, 0)], from.colors[side]));
        }
    }
}

fn smallest_first(mut steps: Vec<Step>, sink: &mut Sink) -> ControlFlow<()> {
    steps.sort_by_key(|step| step.pattern.links.len());
    steps.into_iter().try_for_each(sink)
}

impl Rule {
    /// The parts are each given colour followed by its opposite.
    fn step(self, state: &State, digit: Digit, colors: &[Color], victims: CellSet) -> Option<Step> {
        if victims.is_empty() {
            return None;
        }
        let digits = DigitSet::only(digit);
        let pairs = colors.iter().flat_map(|(network, _)| &network.pairs);
        let groups = colors
            .iter()
            .flat_map(|&(network, side)| [network.colors[side], network.colors[1 - side]]);
        let pattern = Pattern {
            truths: pairs.clone().map(|pair| pair.truth(digit)).collect(),
            parts: groups
                .zip(0..)
                .map(|(cells, group)| Part { role: Role::Group(group), cells, digits })
                .collect(),
            houses: pairs.clone().map(|pair| pair.house).collect(),
            links: pairs.map(|pair| pair.link(digit)).collect(),
            variant: Some(self.variant),
            ..Pattern::default()
        };
        Some(Step::removing(self.technique, state.among(victims, digits), pattern, self.wording))
    }
}

const NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

/// Names the colours, gives the reason, and concludes.
fn sentence(step: &Step, reason: &str) -> String {
    let named = step.pattern.parts.iter().zip(NAMES);
    let colors: Vec<_> =
        named.map(|(part, name)| format!("{name} ({})", words::and(part.cells.iter()))).collect();
    let choices: Vec<_> = colors.chunks(2).map(|pair| pair.join(" or all of colour ")).collect();
    format!(
        "Following the houses where it has two places, {} fills either all of colour {}. {reason}. So {}.",
        step.eliminations[0].digit,
        choices.join(", and either all of colour "),
        words::conclusion(step)
    )
}

/// `r1c1 sees r1c5`, for the first such cells of two colours; empty if there are none.
fn sighting(step: &Step, from: usize, to: usize) -> String {
    let (from, to) = (step.pattern.parts[from].cells, step.pattern.parts[to].cells);
    let sight = |cell: Cell| Some(format!("{cell} sees {}", (cell.peers() & to).first()?));
    from.iter().find_map(sight).unwrap_or_default()
}

fn trap_sentence(step: &Step) -> String {
    sentence(step, "It cannot be in a cell that sees both colours")
}

fn wrap_sentence(step: &Step) -> String {
    sentence(step, &format!("It cannot fill A, because {}", sighting(step, 0, 0)))
}

fn bridge_sentence(step: &Step) -> String {
    let sees =
        |cell: Cell, color: usize| !(cell.peers() & step.pattern.parts[color].cells).is_empty();
    let reason = |(one, other): (usize, usize)| {
        let clash = sighting(step, one, other);
        let used = step
            .eliminations
            .iter()
            .any(|gone| sees(gone.cell, one ^ 1) && sees(gone.cell, other ^ 1));
        let [one, other, left, right] = [one, other, one ^ 1, other ^ 1].map(|color| NAMES[color]);
        (used && !clash.is_empty()).then(|| {
            format!(
                "As {clash}, it cannot fill both {one} and {other}, and must fill {left} or {right}"
            )
        })
    };
    let reasons: Vec<_> = [(0, 2), (0, 3), (1, 2), (1, 3)].into_iter().filter_map(reason).collect();
    sentence(step, &reasons.join(". "))
}

fn squeeze_sentence(step: &Step) -> String {
    let (one, other) = (sighting(step, 0, 2), sighting(step, 0, 3));
    sentence(step, &format!("It cannot fill A, because {one} of C and {other} of D"))
}
