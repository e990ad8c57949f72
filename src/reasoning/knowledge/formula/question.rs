//! A question that somebody asks about the cave.

use rustc_hash::FxHashSet;

use super::{Atom, Formula, Symbol, symbol::CaveSymbols};
use crate::{
    error::{Result, require},
    logic::{self, Query, Sentence},
    reasoning::{
        first_order::{Domain, Fact, FirstOrder},
        knowledge::History,
    },
    world::grid::Size,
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
        let query = match logic::parse_query(text, &CaveSymbols(history.size())) {
            Err(_) if logic::looks_first_order(text) => spelt_out(text, history.size())?,
            read => read?,
        };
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
        let (mut symbols, mut seen) = (Vec::new(), FxHashSet::default());
        sentence
            .for_each_symbol(&mut |&symbol| symbols.extend(seen.insert(symbol).then_some(symbol)));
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

/// Reads a first-order question as the propositions that it spells out over the cave's squares.
fn spelt_out(text: &str, size: Size) -> Result<Query<Symbol>> {
    let symbol = |fact: &Fact| {
        let word = if fact.word == "Gold" { "G" } else { fact.word };
        let atom =
            Atom::named(word).expect("every predicate of the present is a symbol of the game");
        Sentence::Symbol(atom.at(fact.square.expect("every predicate of the present has a square")))
    };
    let spell = |it: &FirstOrder| Ok(it.spelt_out(Domain { size, steps: 0 })?.substitute(&symbol));
    let (premises, conclusion) = FirstOrder::read_question(text)?;
    Ok(Query {
        premises: premises.iter().map(spell).collect::<Result<_>>()?,
        conclusion: spell(&conclusion)?,
    })
}
