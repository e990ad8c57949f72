//! A local search that starts from the last model found. Flipping a few symbols usually gives a
//! model that also satisfies the new assumptions, which saves a call to the SAT solver. As with
//! WalkSAT, a failure does not prove that there is no model.

use super::Counts;
use crate::{
    logic::{Budget, TooHard},
    reasoning::knowledge::{CaveClause, CaveLiteral, Facts, Model, Predicate},
    world::{
        cave::Thing,
        grid::{Size, SquareSet},
    },
};
use std::{collections::BinaryHeap, mem::take};

/// The search gives up after this many flips that correct a count but break a clause. When the
/// count leaves little slack, each such flip forces another, and smallest covers find a model much
/// sooner.
const MOST_HARMFUL_RECOUNTS: usize = 8;
/// What the search's work costs, in a budget's steps.
const STEPS_A_LITERAL: usize = 4;
const SQUARES_A_STEP: usize = 64;

#[derive(Debug, Clone)]
pub struct LocalSearch {
    pub model: Model,
    /// A sorted list of pairs of a literal's number and the index of an open clause that contains
    /// it. It is used to look up the clauses of a literal.
    occurrences: Vec<(usize, usize)>,
    /// The symbols that open clauses mention.
    mentioned: Model,
    /// The symbols that the present attempt has set, and may not set again.
    pinned: Model,
    /// The literals that it has made true.
    trail: Vec<Forced>,
}

#[derive(Debug, Clone, Copy)]
struct Forced {
    literal: CaveLiteral,
    /// Whether the model had to change for it.
    flipped: bool,
}

impl LocalSearch {
    pub fn new(size: Size) -> Self {
        let empty = Model::empty(size);
        let (model, mentioned, pinned) = (empty.clone(), empty.clone(), empty);
        Self { model, occurrences: Vec::new(), mentioned, pinned, trail: Vec::new() }
    }

    pub fn add_victim(&mut self, size: Size) {
        for model in [&mut self.model, &mut self.mentioned, &mut self.pinned] {
            model.add_victim(SquareSet::empty(size));
        }
    }

    /// Tries to make the last model fit new facts and clauses.
    pub fn restart(
        &mut self,
        facts: &Facts,
        clauses: &[CaveClause],
        counts: &Counts,
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        self.occurrences.clear();
        self.mentioned.clear();
        for (index, clause) in clauses.iter().enumerate() {
            for &literal in clause {
                self.occurrences.push((literal.number(), index));
                self.mentioned.assign(literal.positive());
            }
        }
        if cfg!(feature = "small-page") {
            // The usual sort would add more than a kilobyte to the page's first load.
            self.occurrences = BinaryHeap::from(take(&mut self.occurrences)).into_sorted_vec();
        } else {
            self.occurrences.sort_unstable();
        }
        for what in facts.yes.predicates() {
            self.model[what] &= &facts.open[what];
            self.model[what] |= &facts.yes[what];
        }
        budget.spend(self.occurrences.len() * STEPS_A_LITERAL)?;
        let mut attempt =
            GreedySearch { changed: u128::MAX, ..GreedySearch::new(self, facts, clauses) };
        let found = clauses.iter().all(|clause| attempt.mend(clause)) && attempt.settle(counts);
        attempt.finish(found, budget)
    }

    /// Tries to make the model fit the assumptions too, and leaves it as it was if that fails.
    pub fn assume(
        &mut self,
        assumptions: &[CaveLiteral],
        facts: &Facts,
        clauses: &[CaveClause],
        counts: &Counts,
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        if assumptions.iter().all(|&literal| self.model.satisfies(literal)) {
            return Ok(true);
        }
        let mut attempt = GreedySearch::new(self, facts, clauses);
        let found =
            assumptions.iter().all(|&literal| attempt.force(literal)) && attempt.settle(counts);
        attempt.finish(found, budget)
    }

    /// Whether the assumptions by themselves make one of the clauses false.
    pub fn breaks_a_clause(&self, assumptions: &[CaveLiteral], clauses: &[CaveClause]) -> bool {
        let mut at_risk = assumptions.iter().flat_map(|&assumption| self.clauses_with(!assumption));
        at_risk.any(|index| clauses[index].iter().all(|&literal| assumptions.contains(&!literal)))
    }

    /// The indexes of the clauses that hold the literal.
    fn clauses_with(&self, literal: CaveLiteral) -> impl Iterator<Item = usize> {
        let mentioned = self.mentioned.satisfies(literal.positive());
        let occurrences = if mentioned { &self.occurrences[..] } else { &[] };
        let number = literal.number();
        let first = occurrences.partition_point(|&(other, _)| other < number);
        occurrences[first..]
            .iter()
            .take_while(move |(other, _)| *other == number)
            .map(|&(_, index)| index)
    }
}

/// A greedy search that flips each symbol at most once, and never goes back.
struct GreedySearch<'a> {
    search: &'a mut LocalSearch,
    facts: &'a Facts,
    clauses: &'a [CaveClause],
    /// How many flips that were made to correct a count have broken a clause.
    harmful_recounts: usize,
    /// A bit for each predicate whose count may be wrong.
    changed: u128,
    steps: usize,
}

impl<'a> GreedySearch<'a> {
    fn new(search: &'a mut LocalSearch, facts: &'a Facts, clauses: &'a [CaveClause]) -> Self {
        Self { search, facts, clauses, harmful_recounts: 0, changed: 0, steps: 0 }
    }

    /// Keeps the flips if a model was found, and otherwise takes them back.
    fn finish(self, found: bool, budget: &mut Budget) -> Result<bool, TooHard> {
        let LocalSearch { model, pinned, trail, .. } = self.search;
        let steps = self.steps + trail.len() * STEPS_A_LITERAL;
        for Forced { literal, flipped } in trail.drain(..) {
            pinned.assign(!literal.positive());
            if flipped && !found {
                model.assign(!literal);
            }
        }
        budget.spend(steps).map(|()| found)
    }

    fn is_free(&self, literal: CaveLiteral) -> bool {
        self.facts.value(literal).is_none() && !self.search.pinned.satisfies(literal.positive())
    }

    /// Makes the literal true for the rest of the attempt, if it still can be.
    fn force(&mut self, literal: CaveLiteral) -> bool {
        let holds = self.search.model.satisfies(literal);
        if !self.is_free(literal) {
            return holds;
        }
        self.search.model.assign(literal);
        self.search.pinned.assign(literal.positive());
        self.changed |= 1 << literal.symbol.what.index();
        self.search.trail.push(Forced { literal, flipped: !holds });
        true
    }

    /// Whether making the literal true would break nothing but perhaps a count.
    fn is_harmless(&self, literal: CaveLiteral) -> bool {
        let model = &self.search.model;
        let supported = |index: usize| {
            self.clauses[index].iter().any(|&other| other != !literal && model.satisfies(other))
        };
        literal.excludes().all(|excluded| model.satisfies(excluded))
            && self.search.clauses_with(!literal).all(supported)
    }

    /// One of the literals that can still be forced: a harmless one, if there is any.
    fn choose(&mut self, choices: impl Iterator<Item = CaveLiteral>) -> Option<CaveLiteral> {
        let mut first_free = None;
        for literal in choices {
            self.steps += STEPS_A_LITERAL;
            if self.is_free(literal) {
                if self.is_harmless(literal) {
                    return Some(literal);
                }
                first_free.get_or_insert(literal);
            }
        }
        first_free
    }

    fn mend(&mut self, clause: &CaveClause) -> bool {
        clause.iter().any(|&literal| self.search.model.satisfies(literal))
            || self.choose(clause.iter().copied()).is_some_and(|literal| self.force(literal))
    }

    /// Mends what the flips so far broke, and what mending breaks in turn.
    fn settle(&mut self, counts: &Counts) -> bool {
        let mut checked = 0;
        loop {
            while let Some(&Forced { literal, flipped }) = self.search.trail.get(checked) {
                checked += 1;
                if flipped && !self.follow(literal) {
                    return false;
                }
            }
            self.steps += STEPS_A_LITERAL + self.facts.size().area() / SQUARES_A_STEP;
            let mut changed =
                self.facts.yes.predicates().filter(|what| self.changed >> what.index() & 1 == 1);
            let miscounted = changed.find_map(|what| {
                let (told, placed) = (counts.of(what)?, self.search.model[what].len());
                (placed != told).then_some((what, placed < told))
            });
            match miscounted {
                None => return true,
                Some((what, add)) if self.recount(what, add) => {}
                Some(_) => return false,
            }
        }
    }

    /// Mends what one flip broke.
    fn follow(&mut self, flipped: CaveLiteral) -> bool {
        let clauses = self.clauses;
        let mut at_risk: smallvec::SmallVec<[usize; 8]> =
            self.search.clauses_with(!flipped).collect();
        // A short clause leaves least choice, and what mends it often mends the longer ones too.
        let shortest = (0..at_risk.len()).min_by_key(|&place| clauses[at_risk[place]].len());
        shortest.into_iter().for_each(|place| at_risk.swap(0, place));
        flipped
            .excludes()
            .all(|excluded| self.search.model.satisfies(excluded) || self.force(excluded))
            && at_risk.into_iter().all(|index| self.mend(&clauses[index]))
    }

    /// Moves a count one nearer to its right value, by adding the thing to a square or removing it
    /// from one. It prefers a square that no clause mentions, so that no clause breaks.
    fn recount(&mut self, what: Predicate, add: bool) -> bool {
        let LocalSearch { model, mentioned, pinned, .. } = &*self.search;
        let free = &self.facts.open[what] - &pinned[what];
        let squares: SquareSet = if add { free - &model[what] } else { free & &model[what] };
        let literal = |square| CaveLiteral::new(what, square, add);
        let unmentioned = &squares - &mentioned[what] - &model[Thing::Wall];
        // An empty square far from the start also makes the clearest picture of a model.
        let empty = (&unmentioned - &model[Thing::Pit] - &model[Thing::Wumpus]).last();
        if let Some(square) = empty.or_else(|| unmentioned.last()) {
            return self.force(literal(square));
        }
        let Some(choice) = self.choose(squares.iter().map(literal)) else { return false };
        self.harmful_recounts += usize::from(!self.is_harmless(choice));
        self.harmful_recounts <= MOST_HARMFUL_RECOUNTS && self.force(choice)
    }
}
