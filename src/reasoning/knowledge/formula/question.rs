//! A question that somebody asks about the cave.

use super::{Formula, Symbol, symbol::CaveSymbols};
use crate::{
    error::{Result, require},
    logic::{self, Sentence},
    reasoning::knowledge::History,
};

/// Holds a query to ASK the knowledge base, with any premises that it assumes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// What it means at this moment of the game.
    pub formula: Formula,
    /// The symbol that is asked about, if the whole question is just that one symbol.
    pub subject: Option<Symbol>,
    /// The symbols that it mentions, in order and once each.
    pub symbols: Vec<Symbol>,
    /// What stood before a ⊨, if anything did. The formula has these premises in it.
    pub premises: Option<Formula>,
}

impl Question {
    /// Makes the query that asks whether this symbol is true.
    pub fn about(symbol: Symbol, history: &History) -> Self {
        Self::new(&Sentence::Symbol(symbol), history)
    }

    /// Parses a question. It may have premises, as in `~P22 ⊨ P31`. The verdict is then the one
    /// that the knowledge base would give on the conclusion, if it had been told the premises.
    pub fn read(text: &str, history: &History) -> Result<Self> {
        let query = logic::parse_query(text, &CaveSymbols(history.size()))?;
        if query.premises.is_empty() {
            return Ok(Self::new(&query.conclusion, history));
        }
        let premises = Sentence::And(query.premises.clone());
        let given = Self::new(&premises, history).formula;
        require!(
            given.possible_cave(history)?.is_some(),
            Invalid,
            "what stands before the ⊨ contradicts what is known, so anything would follow"
        );
        let both = Self::new(&Sentence::And(vec![premises, query.conclusion.clone()]), history);
        let is_refuted = both.formula.possible_cave(history)?.is_none();
        let question =
            if is_refuted { both } else { Self::new(&query.into_implication(), history) };
        Ok(Self { premises: Some(given), ..question })
    }

    /// Returns the conjunction of the premises and the formula.
    pub fn with_premises(&self) -> Formula {
        match &self.premises {
            Some(premises) => Formula::And(vec![premises.clone(), self.formula.clone()]),
            None => self.formula.clone(),
        }
    }

    fn new(sentence: &Sentence<Symbol>, history: &History) -> Self {
        let mut symbols = Vec::new();
        for &symbol in sentence.symbols() {
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
        Self {
            formula: sentence.substitute(&|&symbol| Formula::meaning_of(symbol, history)),
            subject: lone_symbol(sentence, true),
            symbols,
            premises: None,
        }
    }
}

/// The symbol, if the sentence is one under an even number of negations.
fn lone_symbol(sentence: &Sentence<Symbol>, is_even: bool) -> Option<Symbol> {
    match sentence {
        Sentence::Symbol(symbol) if is_even => Some(*symbol),
        Sentence::Not(inner) => lone_symbol(inner, !is_even),
        _ => None,
    }
}
