//! Reads a file of axioms, and keeps the lines that cannot be read apart from the others.

use super::symbols::Symbols;
use crate::{
    error::{Error, error},
    logic::{Names, NumberedSentence, Sentence, on_line},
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
    /// In the order of the file.
    pub unread: Vec<UnreadLine>,
    lines: Vec<String>,
}

impl Reading {
    /// A symbol that means nothing in a game makes its line unread, as it is most likely misspelt.
    pub fn of(text: &str, symbols: &Symbols) -> Self {
        let lines = text.replace("\r\n", "\n").split(['\n', '\r']).map(str::to_owned).collect();
        let mut reading = Self { sentences: Vec::new(), unread: Vec::new(), lines };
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
                let name = &names[strange].standard;
                reading.refuse_symbol(line, name, symbols.advice(name));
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
                Err(error) => self.refuse(line, error.cause().to_owned(), error),
            }
        }
        parsed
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
