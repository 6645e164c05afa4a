//! Which fields a spreadsheet could take for a formula.

/// What may stand between a number's digits.
const SEPARATORS: [char; 8] = ['.', ',', '\'', '’', '_', ' ', '\u{a0}', '\u{202f}'];
const CURRENCIES: [char; 7] = ['$', '€', '£', '¥', '₹', '₩', '₽'];

/// Whether the text starts as a formula does, and is nothing that merely looks like one.
pub(super) fn is_formula(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(['=', '+', '-', '@'])
        && !(lacks_operands(text) || is_signed_number(text) || is_puzzle(text))
}

/// Such as `-`, `+/-` or `=>`.
fn lacks_operands(text: &str) -> bool {
    text.chars().all(|character| "=+-@*/<>.,?~ ".contains(character))
}

/// Such as `-5`, `+1.5e-3`, `-1 234,5 €`, `-5%`, `-3 dB` or `-inf`.
///
/// A unit is safe: with no operator or bracket after the digits, nothing can be called or read.
fn is_signed_number(text: &str) -> bool {
    let Some(unsigned) = text.strip_prefix(['+', '-']) else { return false };
    if ["inf", "infinity", "nan", "∞"].iter().any(|word| unsigned.eq_ignore_ascii_case(word)) {
        return true;
    }
    let amount = unsigned.trim_start_matches(CURRENCIES).trim_start_matches(' ');
    let is_numeral = |it: char| it.is_ascii_digit() || SEPARATORS.contains(&it);
    let (numerals, rest) =
        amount.split_at(amount.find(|it| !is_numeral(it)).unwrap_or(amount.len()));
    let exponent = rest.strip_prefix(['e', 'E']).and_then(|rest| rest.strip_prefix(['+', '-']));
    let unit = exponent.filter(|digits| starts_with_digit(digits)).unwrap_or(rest);
    let is_of_unit = |it: char| {
        it.is_alphabetic() || is_numeral(it) || CURRENCIES.contains(&it) || "%‰°".contains(it)
    };
    starts_with_digit(numerals.trim_start_matches(['.', ','])) && unit.chars().all(is_of_unit)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// The 81 cells or 729 candidates of a puzzle with `-` for a blank, perhaps in groups.
fn is_puzzle(text: &str) -> bool {
    let cells = || text.chars().filter(|it| !it.is_ascii_whitespace() && !"|/,".contains(*it));
    cells().all(|cell| matches!(cell, '0'..='9' | '-' | '.')) && matches!(cells().count(), 81 | 729)
}
