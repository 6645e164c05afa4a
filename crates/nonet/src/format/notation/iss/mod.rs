//! The text of the Interactive Sudoku Solver (ISS): items such as `.Cage~10~R1C1~R1C2`.

mod arguments;
mod clues;

use self::arguments::Arguments;
use super::refusal::{Names, expected};
use super::{Reading, Refusal};
use crate::variant::rule::{LineKind, Rule};
use crate::variant::rules::{Rules, usual_boxes};
use crate::variant::{GridRule, Sudoku};

/// The items that take no arguments.
const FLAGS: [&str; 8] = [
    "NoBoxes",
    "AntiKnight",
    "AntiKing",
    "AntiConsecutive",
    "Windoku",
    "DisjointSets",
    "StrictKropki",
    "StrictXV",
];

struct Item {
    /// The characters before its dot.
    offset: usize,
    /// Without the dot, and without whitespace.
    text: String,
}

impl Item {
    fn name(&self) -> &str {
        self.text.split('~').next().unwrap_or_default()
    }

    /// Empty if there are none.
    fn arguments(&self) -> &str {
        self.text.split_once('~').unwrap_or_default().1
    }

    fn blame(&self, refusal: Refusal) -> Refusal {
        let name = if self.name().is_empty() { "Given" } else { self.name() };
        Refusal::at(self.offset, format!("{name}: {}", refusal.message))
    }
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

fn items(text: &str) -> Vec<Item> {
    let (mut items, mut offset) = (Vec::<Item>::new(), 0);
    for line in text.split_inclusive('\n') {
        let is_comment = is_comment(line);
        for c in line.chars() {
            match items.last_mut() {
                _ if is_comment || c.is_whitespace() => {}
                Some(item) if c == '.' && item.text.is_empty() => item.offset = offset,
                Some(item) if c != '.' => item.text.push(c),
                _ => items.push(Item { offset, text: String::new() }),
            }
            offset += 1;
        }
    }
    items.pop_if(|item| item.text.is_empty());
    items
}

/// Lines of cells and frames begin with dots too, so there must be a word of ISS's or an argument.
pub(super) fn recognises(text: &str) -> bool {
    if !text.starts_with(['.', '#']) {
        return false;
    }
    let lines = text.lines().filter(|line| !is_comment(line));
    let mut signs = lines.flat_map(str::chars).filter(|c| !c.is_whitespace());
    if signs.next() != Some('.') {
        return false;
    }
    let mut name = String::new();
    loop {
        match signs.next() {
            Some(letter) if letter.is_ascii_alphabetic() => name.push(letter),
            Some('~') if name.is_empty() => return matches!(signs.next(), Some('R' | 'r')),
            Some('~') => return signs.next().is_some_and(|c| c.is_alphanumeric() || c == '-'),
            Some('.') | None if FLAGS.contains(&name.as_str()) => return true,
            Some('.') => name.clear(),
            _ => return false,
        }
    }
}

pub(super) fn read(text: &str) -> Result<Reading, Refusal> {
    let items = items(text);
    refuse_unknown(&items)?;
    let mut rules = regions(&items)?;
    let all = (1 << rules.size()) - 1;
    let mut masks: Vec<u32> = vec![all; rules.cell_count()];
    for item in &items {
        add_item(item, &mut rules, &mut masks).map_err(|refusal| item.blame(refusal))?;
    }
    if named(&items, "AntiConsecutive").next().is_some() {
        keep_dots_apart(&mut rules)?;
    }
    let mut givens = vec![0; masks.len()];
    for (given, mask) in givens.iter_mut().zip(&mut masks) {
        if mask.is_power_of_two() {
            (*given, *mask) = (mask.ilog2() as u8 + 1, all);
        }
    }
    let marks = masks.iter().any(|&mask| mask != all).then_some(masks);
    Ok(Sudoku { marks, ..Sudoku::new(rules, givens)? }.into())
}

/// Names all that is beyond us at once, at the first of it.
fn refuse_unknown(items: &[Item]) -> Result<(), Refusal> {
    let (mut unknown, mut first) = (Names::default(), None);
    for item in items {
        let names = match item.name() {
            "Shape" => shape_problems(item.arguments()),
            "Sum" if item.arguments().contains('_') => vec!["Sum with coefficients".into()],
            // It only closes an item that has been named.
            "End" if first.is_some() => continue,
            "Binary" => vec!["Binary (Pair)".into()],
            "BinaryX" => vec!["BinaryX (PairX)".into()],
            "" | "Given" | "Jigsaw" => continue,
            name if FLAGS.contains(&name) || clues::reader(name).is_some() => continue,
            name => vec![name.into()],
        };
        for name in names {
            unknown.add(&name);
            first.get_or_insert(item.offset);
        }
    }
    unknown.refuse().map_err(|refusal| refusal.after(first.unwrap_or(0)))
}

/// `6x6` may be followed by the highest digit, or by the lowest and the highest.
fn shape_problems(arguments: &str) -> Vec<String> {
    let mut arguments = arguments.split('~');
    let shape = arguments.next().unwrap_or_default();
    let Some((rows, columns)) = shape.split_once('x') else { return Vec::new() };
    let oblong = (rows != columns).then(|| format!("oblong shape {shape}"));
    let range = arguments.next().filter(|range| !range.is_empty()).and_then(|range| {
        let (lowest, highest) = range.split_once('-').unwrap_or(("1", range));
        (lowest != "1" || highest != rows).then(|| format!("digit-range {lowest}-{highest}"))
    });
    let others = arguments.map(|other| format!("Shape option {other}"));
    oblong.into_iter().chain(range).chain(others).collect()
}

fn named<'a>(items: &'a [Item], name: &'a str) -> impl Iterator<Item = &'a Item> {
    items.iter().filter(move |item| item.name() == name)
}

fn boxes(items: &[Item]) -> Result<Rules, Refusal> {
    let mut shapes = named(items, "Shape");
    let Some(shape) = shapes.next() else { return Ok(Rules::new(9)?) };
    if let Some(other) = shapes.find(|other| other.text != shape.text) {
        return Err(other.blame("the grid has another shape already".into()));
    }
    let size = shape.arguments().split_once('x').and_then(|(rows, _)| rows.parse().ok());
    let size =
        size.ok_or_else(|| shape.blame(expected("a shape such as 6x6", shape.arguments())))?;
    Rules::new(size).map_err(|misfit| shape.blame(misfit.into()))
}

/// A jigsaw takes the place of the boxes only where there are none. Else it adds to them.
fn regions(items: &[Item]) -> Result<Rules, Refusal> {
    let mut rules = boxes(items)?;
    let size = rules.size();
    let mut has_regions = usual_boxes(size).0 > 1;
    if has_regions && named(items, "NoBoxes").next().is_some() {
        (rules, has_regions) =
            (Rules::with_regions::<usize>(size, &vec![None; size * size])?, false);
    }
    for item in named(items, "Jigsaw") {
        let labels: Vec<_> = item.arguments().chars().map(|label| Some(label as usize)).collect();
        let jigsaw = Rules::with_regions(size, &labels).map_err(|it| item.blame(it.into()))?;
        if has_regions {
            jigsaw.regions().into_iter().try_for_each(|it| rules.add(Rule::ExtraRegion(it)))?;
        } else {
            (rules, has_regions) = (jigsaw, true);
        }
    }
    match named(items, "RegionSumLine").next() {
        Some(line) if !has_regions => Err(line.blame("the grid has no regions".into())),
        _ => Ok(rules),
    }
}

fn add_item(item: &Item, rules: &mut Rules, masks: &mut [u32]) -> Result<(), Refusal> {
    let mut arguments = Arguments::new(item.arguments(), rules.size());
    let added = match item.name() {
        "Shape" | "Jigsaw" => return Ok(()),
        "" | "Given" => return arguments.keep_candidates(masks),
        "Windoku" => GridRule::Windoku.add_to(rules).map(|()| vec![])?,
        "AntiKnight" => vec![Rule::AntiKnight],
        "AntiKing" => vec![Rule::AntiKing],
        "AntiConsecutive" => vec![Rule::NonConsecutive],
        "StrictKropki" => vec![Rule::NonConsecutive, Rule::NegativeRatio],
        "StrictXV" => vec![Rule::NegativeXv],
        "DisjointSets" => disjoint_sets(rules)?,
        name => clues::reader(name).map_or(Ok(vec![]), |read| read(&mut arguments))?,
    };
    arguments.end()?;
    Ok(added.into_iter().try_for_each(|rule| rules.add(rule))?)
}

/// ISS goes by where the boxes would be, even if the regions are others.
fn disjoint_sets(rules: &Rules) -> Result<Vec<Rule>, Refusal> {
    let size = rules.size();
    if rules.boxes() == Some(usual_boxes(size)) {
        return Ok(vec![Rule::DisjointGroups]);
    }
    let boxes = Rules::new(size)?.regions();
    let set = |place: usize| Rule::ExtraRegion(boxes.iter().map(|cells| cells[place]).collect());
    Ok((0..size).map(set).collect())
}

/// A dot lifts [`Rule::NonConsecutive`], but not ISS's `AntiConsecutive`.
fn keep_dots_apart(rules: &mut Rules) -> Result<(), Refusal> {
    for rule in rules.extra().to_vec() {
        if let Rule::Difference(pair, _) | Rule::Ratio(pair, _) = rule {
            rules.add(Rule::Line(LineKind::Whispers(2), pair.to_vec()))?;
        }
    }
    Ok(())
}
