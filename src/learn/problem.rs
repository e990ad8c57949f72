//! A knowledge base and a question, over any symbols.

use crate::{
    error::{Place, Result, error, require},
    logic::{Clause, Literal, Names, Notation, Sentence},
    named::named_enum,
};

const MOST_SENTENCES: usize = 500;
/// In characters.
const LONGEST_KNOWLEDGE: usize = 20_000;
const MOST_CLAUSES: usize = 1000;
/// A sentence that is quoted in another is cut after this number of characters.
const LONGEST_QUOTED: usize = 90;

/// What somebody has typed.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Texts {
    /// A sentence a line, with `//` comments.
    pub kb: String,
    pub ask: String,
    /// The symbols over which possible worlds range. If there are none, some are chosen.
    pub over: String,
}

named_enum! {
    /// What a knowledge base says to a question.
    pub enum Entailment as "verdict" {
        Yes = "yes",
        No = "no",
        Unknown = "unknown",
        Inconsistent = "inconsistent",
    }
}

impl Entailment {
    /// From whether the question is true in some model, and whether it is false in some.
    pub fn of(may_hold: bool, may_fail: bool) -> Self {
        match (may_hold, may_fail) {
            (true, false) => Self::Yes,
            (false, true) => Self::No,
            (true, true) => Self::Unknown,
            (false, false) => Self::Inconsistent,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Problem {
    pub names: Names,
    pub knowledge: Vec<Sentence<usize>>,
    pub question: Sentence<usize>,
}

/// A clause, and the index of the sentence that it comes from. The question's clauses have none.
pub type Premise = (Clause<usize>, Option<usize>);

impl Problem {
    /// An error in the knowledge base has a line, and one in the question only a column.
    pub fn read(knowledge: &str, question: &str) -> Result<Self> {
        require!(
            knowledge.chars().count() <= LONGEST_KNOWLEDGE,
            TooLarge,
            "a knowledge base is at most {LONGEST_KNOWLEDGE} characters long"
        );
        let (mut names, mut sentences) = (Names::default(), Vec::new());
        for (line, number) in knowledge.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let code = line.split("//").next().unwrap_or_default();
            if !code.trim().is_empty() {
                sentences.push(names.parse(code).map_err(|error| {
                    let column = error.place().map_or(1, |place| place.column);
                    error.at(Place { line: Some(number), column })
                })?);
            }
        }
        require!(
            sentences.len() <= MOST_SENTENCES,
            TooLarge,
            "a knowledge base has at most {MOST_SENTENCES} sentences"
        );
        Ok(Self { question: names.parse(question)?, knowledge: sentences, names })
    }

    /// The clauses of the knowledge base, and of the supposition that the question has this value.
    pub fn premises(&self, supposed: bool) -> Result<Vec<Premise>> {
        let known =
            self.knowledge.iter().enumerate().map(|(index, said)| (said, true, Some(index)));
        let mut premises = Vec::new();
        for (sentence, holds, source) in known.chain([(&self.question, supposed, None)]) {
            let clauses = sentence.cnf(holds, MOST_CLAUSES);
            let clauses = clauses.filter(|clauses| premises.len() + clauses.len() <= MOST_CLAUSES);
            let too_many = || error!(TooLarge, "these sentences make over {MOST_CLAUSES} clauses");
            premises
                .extend(clauses.ok_or_else(too_many)?.into_iter().map(|clause| (clause, source)));
        }
        Ok(premises)
    }

    /// A misspelt name is a new symbol, and would quietly change the verdict.
    pub fn caution(&self) -> Option<String> {
        let names = || self.names.iter().map(|name| &name.standard);
        for (place, name) in names().enumerate() {
            if let Some(twin) = names().take(place).find(|other| other.eq_ignore_ascii_case(name)) {
                return Some(format!("{twin} and {name} are two different symbols."));
            }
        }
        let known: Vec<_> = self.knowledge.iter().flat_map(Sentence::symbols).collect();
        let stranger = self.question.symbols().into_iter().find(|symbol| !known.contains(symbol));
        let stranger = stranger.filter(|_| !known.is_empty())?;
        let name = self.name(*stranger);
        let is_meant =
            |&&symbol: &&usize| self.name(symbol).replace(',', "").eq_ignore_ascii_case(name);
        let meant = known.into_iter().find(is_meant);
        let guess = meant.map(|&symbol| format!(" Did you mean {}?", self.name(symbol)));
        Some(format!("The knowledge base says nothing of {name}.{}", guess.unwrap_or_default()))
    }

    pub fn name(&self, symbol: usize) -> &str {
        &self.names[symbol].standard
    }

    pub fn show(&self, sentence: &Sentence<usize>) -> String {
        Notation::BOOK.sentence(sentence, &|&symbol| self.name(symbol).to_owned())
    }

    pub fn show_knowledge(&self) -> Vec<String> {
        self.knowledge.iter().map(|sentence| self.show(sentence)).collect()
    }

    /// A sentence, but short enough to stand within a step's words.
    pub fn quote(&self, sentence: &Sentence<usize>) -> String {
        let shown = self.show(sentence);
        match shown.char_indices().nth(LONGEST_QUOTED) {
            Some((cut, _)) => {
                format!("{} …", shown[..cut].rsplit_once(' ').map_or("", |parts| parts.0))
            }
            None => shown,
        }
    }

    pub fn show_literal(&self, literal: Literal<usize>) -> String {
        Notation::BOOK.literal(literal.holds, self.name(literal.symbol))
    }

    pub fn show_literals(&self, literals: &[Literal<usize>]) -> Vec<String> {
        literals.iter().map(|&literal| self.show_literal(literal)).collect()
    }

    pub fn show_clause(&self, clause: &[Literal<usize>]) -> String {
        if clause.is_empty() { "□".to_owned() } else { self.show_literals(clause).join(" ∨ ") }
    }
}
