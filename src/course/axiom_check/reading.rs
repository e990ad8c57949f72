//! Reads a file of axioms, and keeps the lines that cannot be read apart from the others.

use super::symbols::Symbols;
use crate::{
    error::{Error, Result, error},
    logic::{Names, NumberedSentence, Sentence, looks_first_order, on_line},
    reasoning::first_order::{FirstOrder, Moments},
};

#[derive(Debug, Clone, PartialEq)]
pub struct UnreadLine {
    /// From 1.
    pub line: usize,
    pub text: String,
    pub error: Error,
    /// The same for all lines with the same mistake.
    pub cause: String,
}

pub struct Reading {
    pub sentences: Vec<NumberedSentence>,
    /// The first-order sentences, each with its line.
    pub quantified: Vec<(FirstOrder, usize)>,
    /// In the order of the file.
    pub unread: Vec<UnreadLine>,
    lines: Vec<String>,
}

impl Reading {
    /// A symbol that means nothing in a game makes its line unread, as it is most likely misspelt.
    pub fn of(text: &str, symbols: &Symbols) -> Self {
        let lines = text.replace("\r\n", "\n").split(['\n', '\r']).map(str::to_owned).collect();
        let mut reading =
            Self { sentences: Vec::new(), quantified: Vec::new(), unread: Vec::new(), lines };
        let mut names = Names::default();
        let parsed = names.parse_lines(text).unwrap_or_else(|_| reading.parse_each(&mut names));
        let meanings: Vec<_> = names
            .iter()
            .map(|name| symbols.named(&name.standard).filter(|&at| !symbols.is_private(at)))
            .collect();
        for (sentence, line) in parsed {
            if let Some(&strange) =
                sentence.symbols().into_iter().find(|&&at| meanings[at].is_none())
            {
                // `Pit(1,2)` reads as a symbol, but is a predicate with its arguments.
                if !matches!(reading.read_quantified(line), Some(Ok(()))) {
                    let name = &names[strange].standard;
                    reading.refuse_symbol(line, name, symbols.advice(name));
                }
            } else {
                let meaning = |&at: &usize| Sentence::Symbol(meanings[at].unwrap_or_default());
                reading.sentences.push((sentence.substitute(&meaning), line));
            }
        }
        reading
    }

    fn parse_each(&mut self, names: &mut Names) -> Vec<NumberedSentence> {
        let mut parsed = Vec::new();
        for line in 1..=self.lines.len() {
            match names.parse_lines(&self.lines[line - 1]) {
                Ok(read) => parsed.extend(read.into_iter().map(|(sentence, _)| (sentence, line))),
                Err(error) => {
                    if let Err(error) = self.read_quantified(line).unwrap_or(Err(error)) {
                        self.refuse(line, error.cause().to_owned(), error);
                    }
                }
            }
        }
        parsed
    }

    /// Gives `None` if the line was plainly not meant as a first-order sentence.
    fn read_quantified(&mut self, line: usize) -> Option<Result<()>> {
        let text = self.lines.get(line - 1).filter(|text| looks_first_order(text))?;
        Some(FirstOrder::read(text, Moments::All).map(|law| self.quantified.push((law, line))))
    }

    /// Makes each first-order line unread that cannot be spelt out for a game of `steps` actions.
    pub fn refuse_unspelt(&mut self, steps: usize, symbols: &Symbols) {
        for (law, line) in std::mem::take(&mut self.quantified) {
            match symbols.spell_out(&law, steps) {
                Ok(_) => self.quantified.push((law, line)),
                Err(error) => self.refuse(line, error.cause().to_owned(), error),
            }
        }
    }

    /// Makes each line unread in which `too_late` finds a symbol that a game of `steps` actions
    /// does not have.
    pub fn refuse_late(
        &mut self,
        steps: usize,
        symbols: &Symbols,
        too_late: impl Fn(&Sentence<usize>) -> Option<usize>,
    ) {
        for (sentence, line) in std::mem::take(&mut self.sentences) {
            match too_late(&sentence) {
                Some(symbol) => {
                    let advice = format!("Times run from 0 to {steps}, and the last has no action");
                    self.refuse_symbol(line, &symbols.name(symbol), advice);
                }
                None => self.sentences.push((sentence, line)),
            }
        }
    }

    fn refuse_symbol(&mut self, line: usize, name: &str, advice: String) {
        let error = error!(Invalid, "{name} means nothing in this game. {advice}");
        self.refuse(line, advice, error);
    }

    fn refuse(&mut self, line: usize, cause: String, error: Error) {
        let text = self.lines.get(line - 1).cloned().unwrap_or_default();
        let place = self.unread.partition_point(|unread| unread.line < line);
        self.unread.insert(place, UnreadLine { line, text, error: on_line(error, line), cause });
    }
}
