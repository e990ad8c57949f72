//! Symbols that are any names at all, such as `Rain` or `P1,2`.

use std::cell::RefCell;

use super::{Scanner, Sentence, Vocabulary, parse};
use crate::error::{Result, require};

const MOST_SYMBOLS: usize = 200;
const LONGEST_NAME: usize = 40;

/// The names that have been read. A symbol is a place in this list.
#[derive(Debug, Clone, Default)]
pub struct Names(Vec<SymbolName>);

#[derive(Debug, Clone)]
pub struct SymbolName {
    /// As it was first written.
    pub spelling: String,
    /// The same for `P12`, `P1,2` and `P[1,2]`, which are one symbol.
    pub standard: String,
}

impl Names {
    /// Reads a sentence, and learns its new names.
    pub fn parse(&mut self, text: &str) -> Result<Sentence<usize>> {
        parse(text, &Reader(RefCell::new(self)))
    }

    /// Reads symbols that are parted by spaces or commas.
    pub fn parse_list(&mut self, text: &str) -> Result<Vec<usize>> {
        let (mut text, reader) = (Scanner::new(text), Reader(RefCell::new(self)));
        let mut symbols = Vec::new();
        while !text.rest().is_empty() {
            symbols.push(reader.read(&mut text)?);
            text.eat(",");
        }
        Ok(symbols)
    }
}

impl std::ops::Deref for Names {
    type Target = [SymbolName];

    fn deref(&self) -> &[SymbolName] {
        &self.0
    }
}

struct Reader<'a>(RefCell<&'a mut Names>);

impl Vocabulary for Reader<'_> {
    type Symbol = usize;

    fn has_name(&self, _: &str) -> bool {
        true
    }

    fn read(&self, text: &mut Scanner) -> Result<usize> {
        let start = text.rest();
        let word = text.take(|&next| next.is_alphanumeric() || next == '_');
        require!(
            word.starts_with(char::is_alphabetic),
            Syntax,
            "expected a symbol, such as A or P1,2"
        );
        let is_connective = ["and", "or", "xor"].iter().any(|name| name.eq_ignore_ascii_case(word));
        require!(!is_connective, Syntax, "expected a symbol before \"{word}\"");
        let standard = with_indexes(word, text);
        require!(
            standard.chars().count() <= LONGEST_NAME,
            TooLarge,
            "a symbol is at most {LONGEST_NAME} characters long"
        );
        let Names(names) = &mut **self.0.borrow_mut();
        if let Some(known) = names.iter().position(|name| name.standard == standard) {
            return Ok(known);
        }
        require!(
            names.len() < MOST_SYMBOLS,
            TooLarge,
            "there are more than {MOST_SYMBOLS} symbols"
        );
        let spelling = start[..start.len() - text.rest().len()].split_whitespace().collect();
        names.push(SymbolName { spelling, standard });
        Ok(names.len() - 1)
    }
}

/// Reads on over the rest of a pair of indexes, and writes the name as in `P1,2`.
fn with_indexes(word: &str, text: &mut Scanner) -> String {
    let letters = word.trim_end_matches(|next: char| next.is_ascii_digit());
    let (stem, digits) = (letters.trim_end_matches('_'), &word[letters.len()..]);
    let mut ahead = *text;
    let opened = [("[", "]"), ("{", "}"), ("(", ")")]
        .into_iter()
        .find(|(opener, _)| digits.is_empty() && ahead.eat(opener));
    let first = if opened.is_some() { ahead.take(char::is_ascii_digit) } else { digits };
    let second = if ahead.eat(",") { ahead.take(char::is_ascii_digit) } else { "" };
    if !first.is_empty() && !second.is_empty() && opened.is_none_or(|(_, closer)| ahead.eat(closer))
    {
        *text = ahead;
        return format!("{stem}{first},{second}");
    }
    // Only the cave's letters are short for a square, since X12 may well be the twelfth X.
    match (letters, digits.split_at_checked(1)) {
        ("P" | "W" | "B" | "S" | "G" | "OK", Some((x, y))) if y.len() == 1 => {
            format!("{letters}{x},{y}")
        }
        _ => word.to_owned(),
    }
}
