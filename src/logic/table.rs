//! Truth tables, worked out 64 rows at a time.

use super::Sentence;
use crate::error::{Result, require};

/// A truth table's rows count up in binary from all false, and the last symbol changes fastest.
#[derive(Debug, Clone, Copy)]
pub struct Table {
    symbols: usize,
}

/// Holds a truth value for each row of a truth table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column(Vec<u64>);

impl Table {
    pub const MOST_SYMBOLS: usize = 20;

    /// Makes the truth table for this many symbols, or fails if they are too many.
    pub fn over(symbols: usize) -> Result<Self> {
        require!(
            symbols <= Self::MOST_SYMBOLS,
            TooLarge,
            "a truth table takes at most {} symbols, and these sentences have {symbols}: try \
             resolution or DPLL",
            Self::MOST_SYMBOLS
        );
        Ok(Self { symbols })
    }

    /// Returns the number of rows, one for each model.
    pub fn rows(self) -> usize {
        1 << self.symbols
    }

    /// Returns the symbol's truth value in this row.
    pub fn value(self, row: usize, symbol: usize) -> bool {
        row >> (self.symbols - 1 - symbol) & 1 == 1
    }

    /// Evaluates the sentence in every row.
    pub fn column(self, sentence: &Sentence<usize>) -> Column {
        let rows_in_use = u64::MAX >> 64_usize.saturating_sub(self.rows());
        let words = 0..self.rows().div_ceil(64);
        Column(words.map(|word| self.word(sentence, word * 64) & rows_in_use).collect())
    }

    /// The sentence's values in the 64 rows from this one on.
    fn word(self, sentence: &Sentence<usize>, row: usize) -> u64 {
        /// The columns of the last six symbols, which change within a word.
        const FASTEST: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        let of = |part: &Sentence<usize>| self.word(part, row);
        let throughout = |value: bool| if value { u64::MAX } else { 0 };
        match sentence {
            Sentence::Constant(value) => throughout(*value),
            Sentence::Symbol(symbol) => match FASTEST.get(self.symbols - 1 - symbol) {
                Some(&pattern) => pattern,
                None => throughout(self.value(row, *symbol)),
            },
            Sentence::Not(inner) => !of(inner),
            Sentence::And(parts) => parts.iter().fold(u64::MAX, |all, part| all & of(part)),
            Sentence::Or(parts) => parts.iter().fold(0, |any, part| any | of(part)),
            Sentence::Xor(left, right) => of(left) ^ of(right),
            Sentence::Implies { premise, conclusion } => !of(premise) | of(conclusion),
            Sentence::Iff(left, right) => !(of(left) ^ of(right)),
        }
    }
}

impl Column {
    /// Tests whether the column is true in this row.
    pub fn holds(&self, row: usize) -> bool {
        self.0[row / 64] >> (row % 64) & 1 == 1
    }

    /// Counts the rows in which the column is true.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns the conjunction of the two columns, row by row.
    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(word, other)| word & other).collect())
    }
}
