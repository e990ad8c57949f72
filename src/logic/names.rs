//! Symbols that are any names at all, such as `Rain`, `P1,2` or `FacingEast^0`.

use std::{cell::RefCell, hash::Hasher, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::{
    Query, Scanner, Sentence, Vocabulary, parse,
    parse::{LabelledLine, parse_line},
    parse_query,
    pasted::{Plain, check_name},
    quantifiers::has_quantifier,
    spelling::read_name,
};
use crate::error::{Error, Result};

/// Cyrillic, Greek and barred letters, and the Latin ones that they are taken for.
const LOOKALIKES: [&str; 2] =
    ["АВСЕНКМОРТХасеорхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧοĀĒĪŌŪāēīōū", "ABCEHKMOPTXaceopxyABEZHIKMNOPTYXoAEIOUaeiou"];

/// The names that have been read. A symbol is a place in this list.
#[derive(Debug, Clone, Default)]
pub struct Names {
    names: Vec<SymbolName>,
    /// The symbol of each standard name, and of each other plain spelling that has been read.
    symbols: FxHashMap<Arc<str>, usize>,
    /// The first symbol of each [outline], by the outline's hash.
    outlines: FxHashMap<u64, usize>,
    /// For `AvB`, the names `A` and `B` that are not symbols yet, with the symbol of the whole.
    halves: FxHashMap<String, usize>,
    /// A misspelt name is a new symbol, and would quietly change a verdict. These sentences say
    /// where that may have happened.
    pub cautions: Vec<String>,
    /// The same sentences, so that none is said twice.
    said: FxHashSet<String>,
}

#[derive(Debug, Clone)]
pub struct SymbolName {
    /// As it was first written.
    pub spelling: Arc<str>,
    /// The same for `P12`, `P1,2` and `P[1,2]`, which are one symbol.
    pub standard: Arc<str>,
}

impl Names {
    /// Reads a sentence, and learns its new names.
    pub fn parse(&mut self, text: &str) -> Result<Sentence<usize>> {
        parse(text, &self.reader()).map_err(|error| unless_quantified(error, text))
    }

    /// The same for a sentence that a knowledge base printed, so that its names are beyond doubt.
    pub fn parse_printed(&mut self, text: &str) -> Result<Sentence<usize>> {
        parse(text, &Reader { checks_names: false, ..self.reader() })
    }

    /// The same for a question, which may have premises.
    pub fn parse_query(&mut self, text: &str) -> Result<Query<usize>> {
        parse_query(text, &self.reader()).map_err(|error| unless_quantified(error, text))
    }

    pub(super) fn parse_line(&mut self, text: &str) -> Result<LabelledLine<usize>> {
        parse_line(text, &self.reader()).map_err(|error| unless_quantified(error, text))
    }

    /// Reads symbols that are parted by spaces or commas.
    pub fn parse_list(&mut self, text: &str) -> Result<Vec<usize>> {
        let plain = Plain::of(text);
        let (mut text, reader) = (Scanner::new(&plain.text), self.reader());
        let mut symbols = Vec::new();
        while !text.rest().is_empty() {
            symbols.push(reader.read(&mut text)?);
            text.eat(",");
        }
        Ok(symbols)
    }

    /// Adds a caution, unless it has been given already.
    pub(super) fn caution(&mut self, caution: String) {
        if self.said.insert(caution.clone()) {
            self.cautions.push(caution);
        }
    }

    /// The caution for a symbol that is asked about but was never told, unless one of the cautions
    /// that are shown names it already.
    pub fn untold(&self, symbol: usize, shown: &[String]) -> Option<String> {
        let name = &*self.names[symbol].standard;
        let mut words = shown.iter().flat_map(|caution| caution.split([' ', '"', '.']));
        (!words.any(|word| word == name))
            .then(|| format!("The knowledge base says nothing of {name}."))
    }

    fn reader(&mut self) -> Reader<'_> {
        Reader { names: RefCell::new(self), checks_names: true }
    }

    /// The symbol with this standard name, which is made if it is new.
    pub(super) fn symbol(&mut self, standard: String, spelling: &str) -> usize {
        if let Some(&known) = self.symbols.get(&*standard) {
            return known;
        }
        let (symbol, standard) = (self.names.len(), Arc::<str>::from(standard));
        let spelling = match spelling == &*standard {
            true => standard.clone(),
            false => spelling.split_whitespace().collect::<String>().into(),
        };
        self.symbols.insert(standard.clone(), symbol);
        self.names.push(SymbolName { spelling, standard });
        self.look_for_misspelling(symbol);
        symbol
    }

    fn look_for_misspelling(&mut self, symbol: usize) {
        let (name, mut hash) = (&*self.names[symbol].standard, FxHasher::default());
        outline(name).for_each(|letter| hash.write_u32(letter.into()));
        let twin = *self.outlines.entry(hash.finish()).or_insert(symbol);
        if twin != symbol && outline(name).eq(outline(&self.names[twin].standard)) {
            let twin = &self.names[twin].standard;
            let alike = match twin.is_ascii() == name.is_ascii() {
                true => "",
                false => " One has a letter that only looks like the other's.",
            };
            self.cautions.push(format!("{twin} and {name} are two different symbols.{alike}"));
        }
        self.cautions.extend(match name {
            "T" => Some("T is read as a symbol. For the constant, write true.".to_owned()),
            "F" => Some("F is read as a symbol. For the constant, write false.".to_owned()),
            _ => name.strip_prefix('Ø').map(|rest| {
                format!("\"{name}\" is read as one symbol. For \"not\", write ~{rest}.")
            }),
        });
        let mut run_together: Vec<usize> = self.halves.remove(name).into_iter().collect();
        let halves = halves_of(name);
        if halves.iter().any(|half| self.symbols.contains_key(&**half)) {
            run_together.push(symbol);
        } else {
            self.halves.extend(halves.into_iter().map(|half| (half, symbol)));
        }
        for whole in run_together {
            let whole = &self.names[whole].standard;
            let meant = halves_of(whole);
            let caution = format!(
                "\"{whole}\" is read as one symbol. For \"or\", write {}.",
                meant.join(" | ")
            );
            self.cautions.push(caution);
            meant.iter().for_each(|half| _ = self.halves.remove(half));
        }
    }
}

/// Gives the error of a text that could not be read, or says that its quantifiers are the cause.
fn unless_quantified(error: Error, text: &str) -> Error {
    let cause = "these sentences are propositional, and first-order proving is not offered. A \
                 quantifier is read only about a cave: in a question about a game, or in its laws";
    if has_quantifier(text) { error.reworded(|_| cause.to_owned()) } else { error }
}

/// What is left of a name without its case and its punctuation, so that `p12` is like `P1,2`.
fn outline(name: &str) -> impl Iterator<Item = char> {
    let (name, time) = name.split_at(name.find('^').unwrap_or(name.len()));
    // With more digits than two, the comma tells `P1,12` from `P11,2`.
    let needs_comma = name.bytes().filter(u8::is_ascii_digit).count() > 2;
    let kept = name.chars().filter(move |&next| next != '_' && (next != ',' || needs_comma));
    let plain = |letter: char| {
        if letter.is_ascii() {
            return letter.to_ascii_lowercase();
        }
        let mut pairs = LOOKALIKES[0].chars().zip(LOOKALIKES[1].chars());
        let latin = pairs.find(|pair| pair.0 == letter).map_or(letter, |(_, latin)| latin);
        latin.to_lowercase().next().unwrap_or(latin)
    };
    kept.map(plain).chain(time.chars())
}

/// The names that `AvB` would join if its `v` meant "or". Of other names there are none.
fn halves_of(name: &str) -> Vec<String> {
    let read = |half| read_name(&mut Scanner::new(half)).ok();
    let halves = name.contains(['v', 'V']).then(|| name.split(['v', 'V']).map(read).collect());
    halves.flatten().unwrap_or_default()
}

impl std::ops::Deref for Names {
    type Target = [SymbolName];

    fn deref(&self) -> &[SymbolName] {
        &self.names
    }
}

struct Reader<'a> {
    names: RefCell<&'a mut Names>,
    /// Whether a new name is refused if it looks like a sentence whose signs have lost their font.
    checks_names: bool,
}

impl Vocabulary for Reader<'_> {
    type Symbol = usize;

    /// A program may well write all of "at most one wumpus" as one sentence.
    const LONGEST: usize = 1_000_000;

    fn has_name(&self, _: &str) -> bool {
        true
    }

    fn read(&self, text: &mut Scanner) -> Result<usize> {
        let start = *text;
        let (mut names, plain) = (self.names.borrow_mut(), text.plain_name());
        // Most names have been read before, and need not be taken apart again.
        if let Some((plain, &known)) =
            plain.and_then(|plain| Some((plain, names.symbols.get(plain)?)))
        {
            text.advance(plain.len());
            return Ok(known);
        }
        let standard = read_name(text)?;
        if let Some(&known) = names.symbols.get(&*standard) {
            names.symbols.extend(
                plain
                    .filter(|&plain| plain == text.since(start))
                    .map(|plain| (plain.into(), known)),
            );
            return Ok(known);
        }
        if self.checks_names {
            check_name(&standard, |name| names.symbols.contains_key(name))?;
        }
        let is_time = start.follows('^')
            && standard.split(|next: char| !next.is_alphabetic()).next() == Some("t");
        if is_time {
            let caution = "\"^t\" is read as \"and t\". A time is a number, as in L1,2^3.";
            names.cautions.push(caution.to_owned());
        }
        Ok(names.symbol(standard, text.since(start)))
    }
}
