//! A player's board, laid on its puzzle.

use super::Sudoku;

impl Sudoku {
    /// The puzzle with the board's digits as its entries, and with the board's pencil marks if that
    /// has any. The board's own rules do not count. The error is a sentence on why it does not fit.
    pub(crate) fn with_board(&self, board: &Self) -> Result<Self, String> {
        let (size, other) = (self.size(), board.size());
        if other != size {
            return Err(format!(
                "The entries are a {other}x{other} grid, but the puzzle is {size}x{size}."
            ));
        }
        // A board of numbers may stand for a puzzle in letters, which it shows by having its givens.
        let digits = self.as_written(board).or_else(|misfit| {
            let digits = board.digits();
            let is_kept = |(&given, &digit): (&u8, &u8)| given == 0 || given == digit;
            if self.givens.iter().zip(&digits).all(is_kept) { Ok(digits) } else { Err(misfit) }
        })?;
        let marks = match (&self.about.rule_marks, &board.marks) {
            (Some(rules), Some(marks)) => {
                Some(rules.iter().zip(marks).map(|(rule, mark)| rule & mark).collect())
            }
            (_, marks) => marks.clone().or_else(|| self.marks.clone()),
        };
        Ok(self.with_digits(&digits, marks))
    }

    /// The board's characters as digits of this puzzle, whatever alphabet they were read in.
    fn as_written(&self, board: &Self) -> Result<Vec<u8>, String> {
        let symbols = &self.alphabet.symbols()[..self.size()];
        let digit = |(cell, symbol): (usize, u8)| {
            let digit = (1..).zip(symbols).find(|&(_, &it)| it == symbol).map(|(digit, _)| digit);
            let problem = match (digit, self.givens[cell]) {
                _ if symbol == b'.' => return Ok(0),
                (None, _) => "which is no digit of the puzzle".to_owned(),
                (Some(digit), given) if given == 0 || given == digit => return Ok(digit),
                (_, given) => format!("where the puzzle gives {}", self.symbol(given)),
            };
            let (symbol, cell) = (char::from(symbol), self.cell_name(cell));
            Err(format!("The entries have {symbol} in {cell}, {problem}."))
        };
        board.alphabet.write(&board.digits()).bytes().enumerate().map(digit).collect()
    }
}
