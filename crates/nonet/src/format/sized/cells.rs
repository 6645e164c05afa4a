//! From cells as they are written to a puzzle: which alphabet they are in, and which are blank.

use super::Certainty;
use crate::format::Cause;
use crate::format::cells::is_fancy_blank;
use crate::variant::rules::{Rules, SIZES, cell_name};
use crate::variant::{Alphabet, Sudoku};

/// One cell, before its alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Symbol {
    /// With the character that it was written as; a space if it was left empty.
    Blank(char),
    /// A blank, or the first digit.
    Zero,
    Number(u8),
    /// From 0 for A.
    Letter(u8),
    Stray(char),
}

const X: Symbol = Symbol::Letter(b'X' - b'A');

impl Symbol {
    pub fn of_character(character: char) -> Self {
        match character {
            '0' => Self::Zero,
            '1'..='9' => Self::Number(character as u8 - b'0'),
            'A'..='Z' | 'a'..='z' => Self::Letter(character.to_ascii_uppercase() as u8 - b'A'),
            '.' | '-' | '_' | '*' | '?' => Self::Blank(character),
            _ if is_fancy_blank(character) => Self::Blank(character),
            _ => Self::Stray(character),
        }
    }

    /// A word or a field that is one cell.
    pub fn of_field(field: &str) -> Option<Self> {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let field = field.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(field);
        let mut characters = field.chars();
        match (characters.next(), characters.next(), field.as_bytes()) {
            (None, ..) => Some(Self::Blank(' ')),
            (Some(only), None, _) => Some(Self::of_character(only)),
            (.., b"00") => Some(Self::Zero),
            (.., [tens @ b'0'..=b'2', ones @ b'0'..=b'9']) => {
                Some(Self::Number((tens - b'0') * 10 + ones - b'0'))
            }
            (.., b".." | b"--" | b"__" | b"-1" | b"null" | b"None" | b"NaN") => {
                Some(Self::Blank('.'))
            }
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Zero) || self == X
    }

    /// Whether no classic puzzle has it.
    pub fn is_beyond_nine(self) -> bool {
        matches!(self, Self::Number(10..) | Self::Letter(_)) && self != X
    }

    /// Its digit, which may be too large, or 0 for a blank.
    fn digit(self, alphabet: Alphabet, size: usize) -> Option<u8> {
        let shift = u8::from(alphabet == Alphabet::FromZero);
        match self {
            Self::Blank(_) => Some(0),
            X if alphabet != Alphabet::Letters || size < 24 => Some(0),
            Self::Zero => Some(shift),
            Self::Number(number) => Some(number + shift),
            Self::Letter(letter) if alphabet == Alphabet::Letters => Some(letter + 1),
            Self::Letter(letter) => Some(letter + 10 + shift),
            Self::Stray(_) => None,
        }
    }

    fn text(self) -> String {
        match self {
            Self::Blank(character) | Self::Stray(character) => character.into(),
            Self::Zero => "0".into(),
            Self::Number(number) => number.to_string(),
            Self::Letter(letter) => char::from(b'A' + letter).into(),
        }
    }
}

/// The size of the grid that has this many cells.
#[inline(always)]
pub(in crate::format) fn size_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && SIZES.contains(size))
}

pub(in crate::format) fn wrong_count(size: usize, found: usize) -> Cause {
    Cause::Syntax(format!("expected {} cells for {size}x{size}, found {found}", size * size))
}

/// How many of the symbols no grid of this size has.
pub(in crate::format) fn misfits(symbols: &[Symbol], size: usize) -> usize {
    let in_alphabet = |alphabet| {
        let fits = |digit: u8| usize::from(digit) <= size;
        symbols.iter().filter(|symbol| !symbol.digit(alphabet, size).is_some_and(fits)).count()
    };
    in_alphabet(if has_numbers(symbols) { Alphabet::FromOne } else { Alphabet::Letters })
}

fn has_numbers(symbols: &[Symbol]) -> bool {
    symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(_)))
}

/// The puzzle in a square number of cells, in the usual boxes unless others are given.
pub(in crate::format) fn puzzle(
    symbols: &[Symbol],
    boxes: Option<(usize, usize)>,
) -> Result<Sudoku, Cause> {
    let size = symbols.len().isqrt();
    let rules =
        boxes.map_or(Rules::new(size), |(height, width)| Rules::with_boxes(height, width))?;
    puzzle_under(rules, symbols)
}

/// The same with these rules, which are for as many cells.
pub(in crate::format) fn puzzle_under(rules: Rules, symbols: &[Symbol]) -> Result<Sudoku, Cause> {
    let (size, alphabet) = (rules.size(), alphabet(symbols, &rules));
    let digit = |(cell, symbol): (usize, &Symbol)| {
        symbol.digit(alphabet, size).filter(|&digit| usize::from(digit) <= size).ok_or_else(|| {
            let (name, text) = (cell_name(cell, size), symbol.text());
            let [first, last] = [0, size - 1].map(|at| char::from(alphabet.symbols()[at]));
            Cause::Syntax(format!(
                "{text:?} in {name} is neither a blank nor a digit of a {size}x{size} grid, \
                 which run from {first} to {last}"
            ))
        })
    };
    let givens = symbols.iter().enumerate().map(digit).collect::<Result<_, _>>()?;
    Ok(Sudoku { alphabet, ..Sudoku::new(rules, givens)? })
}

fn alphabet(symbols: &[Symbol], rules: &Rules) -> Alphabet {
    let size = rules.size();
    if !has_numbers(symbols) && symbols.iter().any(|symbol| symbol.is_beyond_nine()) {
        return Alphabet::Letters;
    }
    let zeros: Vec<_> = symbols.iter().map(|&symbol| u8::from(symbol == Symbol::Zero)).collect();
    let has_last = |symbol: &Symbol| symbol.digit(Alphabet::FromOne, size) == Some(size as u8);
    // In smaller grids, as in classic ones, the blanks `0` and `.` may be mixed.
    let is_digit = size > 9
        && zeros.contains(&1)
        && !symbols.iter().any(has_last)
        && !has_repeat(&zeros, rules);
    if is_digit { Alphabet::FromZero } else { Alphabet::FromOne }
}

pub(super) fn has_repeat(digits: &[u8], rules: &Rules) -> bool {
    let size = rules.size();
    let mut seen = [[0u32; *SIZES.end()]; 3];
    digits.iter().enumerate().filter(|&(_, &digit)| digit > 0).any(|(cell, &digit)| {
        let houses = [cell / size, cell % size, rules.region_numbers()[cell].map_or(0, Into::into)];
        seen.iter_mut().zip(houses).any(|(seen, house)| {
            seen[house] ^= 1 << digit;
            seen[house] & 1 << digit == 0
        })
    })
}

/// How plainly cells with no layout to show their size are this puzzle.
pub(in crate::format) fn certainty(sudoku: &Sudoku, symbols: &[Symbol]) -> Certainty {
    let size = sudoku.size();
    let letters = symbols.iter().filter(|symbol| symbol.is_beyond_nine()).count();
    // A classic puzzle may have a slip or two, or be two lines that ran together.
    if matches!(size, 16 | 25) || (size >= 9 && letters > 2) {
        return Certainty::Sure;
    }
    let givens = || sudoku.givens.iter().filter(|&&digit| digit > 0);
    let kinds = givens().fold(0u32, |kinds, digit| kinds | 1 << digit).count_ones() as usize;
    // Two missing digits could be swapped, and a row of a larger grid repeats none.
    let is_likely = kinds + 1 >= size
        && givens().count() > kinds.max(size * size / 5)
        && !has_repeat(&sudoku.givens, &sudoku.rules);
    if is_likely { Certainty::Likely } else { Certainty::Doubtful }
}

impl From<crate::variant::rules::Misfit> for Cause {
    fn from(misfit: crate::variant::rules::Misfit) -> Self {
        Self::Syntax(misfit.to_string())
    }
}
