//! Separates out the clauses of the form "the thing is on one of these squares", where the total
//! number of that thing is known. They are grouped into parts of the frontier, whose smallest
//! covers can answer many questions without the SAT solver.

use super::Theory;
use crate::{
    reasoning::knowledge::{
        CaveClause, CaveLiteral,
        frontier::{Covers, OneOf, Part, Sweep},
    },
    world::cave::Thing,
};

/// What it costs to make a sweep, in a budget's steps.
const STEPS_A_BRANCH: usize = 4;
const STEPS_A_SQUARE: usize = 60;

/// The open clauses of a theory.
#[derive(Debug, Clone)]
pub struct Split {
    /// The clauses of the form "the thing is on one of these squares", grouped into parts. A thing
    /// is included only if its total is known and at least two are still to be found.
    pub parts: Vec<CountedPart>,
    pub other_clauses: Vec<CaveClause>,
}

#[derive(Debug, Clone)]
pub struct CountedPart {
    pub thing: Thing,
    pub part: Part,
    /// `None` if the part is too wide to sweep.
    pub covers: Option<Covers>,
}

impl CountedPart {
    /// Whether the literal's symbol is one of the part's.
    pub fn has(&self, literal: CaveLiteral) -> bool {
        literal.symbol.what == self.thing && self.part.squares.contains(&literal.symbol.square)
    }
}

impl Split {
    pub fn of(theory: &Theory) -> Self {
        let mut split = Self { parts: Vec::new(), other_clauses: theory.clauses.clone() };
        for &thing in Thing::ALL.iter().filter(|&&thing| theory.missing(thing) > Some(1)) {
            let asking = split.other_clauses.extract_if(.., |clause| asks_for(clause, thing));
            let clauses: Vec<OneOf> = asking
                .map(|clause| clause.iter().map(|literal| literal.symbol.square).collect())
                .collect();
            for part in Part::all(&clauses, theory.facts.size()) {
                split.parts.push(CountedPart { thing, covers: Covers::of(&part, thing), part });
            }
        }
        split
    }

    pub fn parts_of(&self, thing: Thing) -> impl Iterator<Item = &CountedPart> + Clone {
        self.parts.iter().filter(move |part| part.thing == thing)
    }

    /// The fewest of the thing that satisfy its parts. A part too wide to sweep counts as one.
    pub fn fewest(&self, thing: Thing) -> usize {
        let fewest = |part: &CountedPart| part.covers.as_ref().map_or(1, |c| c.smallest().len());
        self.parts_of(thing).map(fewest).sum()
    }

    /// The work that it took to make.
    pub fn steps(&self) -> usize {
        let steps = |CountedPart { part, covers, .. }: &CountedPart| {
            let branches = covers.as_ref().map_or(2 * Sweep::MOST_STATES, Covers::steps);
            branches * STEPS_A_BRANCH + part.squares.len() * STEPS_A_SQUARE
        };
        self.parts.iter().map(steps).sum()
    }
}

/// Whether the clause says only that the thing is on one of some squares.
pub fn asks_for(clause: &CaveClause, thing: Thing) -> bool {
    clause.iter().all(|literal| literal.symbol.what == thing && literal.holds)
}
