//! DPLL as the book has it, with a record of each thing that it does.

use super::{Clause, Literal};
use crate::error::{Result, require};

const MOST_EVENTS: usize = 2000;

/// Says what DPLL did at one node of its search tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The symbol has one sign in all the clauses that are not yet true.
    Pure(Literal<usize>),
    /// The clause with this index has no other way left to be true.
    Unit(Literal<usize>, usize),
    Guess(Literal<usize>),
    /// The opposite of the latest guess that has not been turned round yet.
    Backtrack(Literal<usize>),
    /// The clause with this index is false.
    Conflict(usize),
    /// Every clause is true.
    Model,
}

impl Event {
    /// Returns the name of this kind of event, such as "pure" or "unit".
    pub fn name(self) -> &'static str {
        match self {
            Self::Pure(_) => "pure",
            Self::Unit(..) => "unit",
            Self::Guess(_) => "guess",
            Self::Backtrack(_) => "backtrack",
            Self::Conflict(_) => "conflict",
            Self::Model => "model",
        }
    }

    /// Returns the literal that this event makes true, if there is one.
    pub fn literal(self) -> Option<Literal<usize>> {
        match self {
            Self::Pure(set) | Self::Unit(set, _) | Self::Guess(set) | Self::Backtrack(set) => {
                Some(set)
            }
            Self::Conflict(_) | Self::Model => None,
        }
    }
}

/// Records one node of DPLL's search tree.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub event: Event,
    /// The index of the node above it.
    pub parent: Option<usize>,
}

/// Runs DPLL, and returns the nodes of its search tree in the order that they were reached. The
/// last node is a model if and only if the clauses are satisfiable.
pub fn dpll(clauses: &[Clause<usize>], symbols: usize) -> Result<Vec<Node>> {
    let mut search = Search { clauses, values: vec![None; symbols], nodes: Vec::new() };
    search.below(None)?;
    Ok(search.nodes)
}

struct Search<'a> {
    clauses: &'a [Clause<usize>],
    values: Vec<Option<bool>>,
    nodes: Vec<Node>,
}

impl Search<'_> {
    /// Says whether a model was found.
    fn below(&mut self, parent: Option<usize>) -> Result<bool> {
        let event = self.next_event();
        let found = self.follow(event, parent)?;
        match event {
            Event::Guess(guess) if !found => self.follow(Event::Backtrack(!guess), parent),
            _ => Ok(found),
        }
    }

    fn follow(&mut self, event: Event, parent: Option<usize>) -> Result<bool> {
        require!(
            self.nodes.len() < MOST_EVENTS,
            TooHard,
            "DPLL would take over {MOST_EVENTS} steps"
        );
        self.nodes.push(Node { event, parent });
        let Some(Literal { symbol, holds }) = event.literal() else {
            return Ok(event == Event::Model);
        };
        self.values[symbol] = Some(holds);
        let found = self.below(Some(self.nodes.len() - 1));
        self.values[symbol] = None;
        found
    }

    fn next_event(&self) -> Event {
        let is_true = |literal: &Literal<usize>| self.values[literal.symbol] == Some(literal.holds);
        let (mut first, mut unit) = (None, None);
        // For each symbol, whether it is open somewhere as false, and as true.
        let mut signs = vec![[false; 2]; self.values.len()];
        for (index, clause) in self.clauses.iter().enumerate() {
            if clause.iter().any(is_true) {
                continue;
            }
            let open = clause.iter().filter(|literal| self.values[literal.symbol].is_none());
            let Some(&literal) = open.clone().next() else { return Event::Conflict(index) };
            first.get_or_insert(literal.symbol);
            if open.clone().count() == 1 {
                unit.get_or_insert(Event::Unit(literal, index));
            }
            open.for_each(|literal| signs[literal.symbol][usize::from(literal.holds)] = true);
        }
        let Some(symbol) = first else { return Event::Model };
        match signs.iter().position(|[as_false, as_true]| as_false != as_true) {
            Some(symbol) => Event::Pure(Literal { symbol, holds: signs[symbol][1] }),
            None => unit.unwrap_or(Event::Guess(Literal { symbol, holds: true })),
        }
    }
}
