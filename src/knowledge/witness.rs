//! The model in hand. Most questions are answered by bending it a little, which shows that a
//! literal is possible without a call to the SAT solver. Failing to bend it shows nothing.

use super::{Clause, Facts, Literal, facts::Model};
use crate::{
    cave::Thing,
    grid::{Size, SquareSet},
};

#[derive(Debug, Clone)]
pub struct Witness {
    pub model: Model,
    /// Each literal of each open clause with that clause's index, sorted.
    occurrences: Vec<(Literal, usize)>,
    /// The symbols that open clauses mention.
    mentioned: Model,
    /// The symbols that the present attempt has set, and may not set again.
    pinned: Model,
    /// The literals that it has made true, with whether that changed the model.
    trail: Vec<(Literal, bool)>,
}

impl Witness {
    pub fn new(size: Size) -> Self {
        let empty = Model::empty(size);
        let (model, mentioned, pinned) = (empty.clone(), empty.clone(), empty);
        Self { model, occurrences: Vec::new(), mentioned, pinned, trail: Vec::new() }
    }

    /// Tries to make the last model fit new facts and clauses.
    pub fn refit(
        &mut self,
        facts: &Facts,
        clauses: &[Clause],
        counts: &[Option<usize>; 5],
    ) -> bool {
        self.occurrences.clear();
        self.mentioned = Model::empty(facts.size());
        for (index, clause) in clauses.iter().enumerate() {
            for &literal in clause {
                self.occurrences.push((literal, index));
                self.mentioned.assign(literal.symbol());
            }
        }
        self.occurrences.sort_unstable();
        for &thing in Thing::ALL {
            self.model[thing] &= &facts.open[thing];
            self.model[thing] |= &facts.yes[thing];
        }
        let mut attempt = Attempt { witness: self, facts, clauses };
        let mended = clauses.iter().all(|clause| attempt.mend(clause)) && attempt.settle(counts);
        self.finish(mended)
    }

    /// Tries to make the model fit the assumptions too, and leaves it as it was if that fails.
    pub fn bend(
        &mut self,
        facts: &Facts,
        clauses: &[Clause],
        counts: &[Option<usize>; 5],
        assumptions: &[Literal],
    ) -> bool {
        if assumptions.iter().all(|&literal| self.model.satisfies(literal)) {
            return true;
        }
        let mut attempt = Attempt { witness: self, facts, clauses };
        let bent =
            assumptions.iter().all(|&literal| attempt.force(literal)) && attempt.settle(counts);
        self.finish(bent)
    }

    fn finish(&mut self, succeeded: bool) -> bool {
        for (literal, flipped) in self.trail.drain(..) {
            self.pinned.assign(!literal.symbol());
            if flipped && !succeeded {
                self.model.assign(!literal);
            }
        }
        succeeded
    }

    /// The indexes of the clauses that hold the literal.
    fn clauses_with(&self, literal: Literal) -> impl Iterator<Item = usize> {
        let mentioned = self.mentioned.satisfies(literal.symbol());
        let occurrences = if mentioned { &self.occurrences[..] } else { &[] };
        let first = occurrences.partition_point(|&(other, _)| other < literal);
        occurrences[first..]
            .iter()
            .take_while(move |(other, _)| *other == literal)
            .map(|&(_, index)| index)
    }
}

/// A greedy search that flips each symbol at most once, and never goes back.
struct Attempt<'a> {
    witness: &'a mut Witness,
    facts: &'a Facts,
    clauses: &'a [Clause],
}

impl Attempt<'_> {
    fn is_free(&self, literal: Literal) -> bool {
        self.facts.value(literal).is_none() && !self.witness.pinned.satisfies(literal.symbol())
    }

    /// Makes the literal true for the rest of the attempt, if it still can be.
    fn force(&mut self, literal: Literal) -> bool {
        let holds = self.witness.model.satisfies(literal);
        if !self.is_free(literal) {
            return holds;
        }
        self.witness.model.assign(literal);
        self.witness.pinned.assign(literal.symbol());
        self.witness.trail.push((literal, !holds));
        true
    }

    /// Whether making the literal true would break nothing but perhaps a count.
    fn is_harmless(&self, literal: Literal) -> bool {
        let model = &self.witness.model;
        let supported = |index: usize| {
            self.clauses[index].iter().any(|&other| other != !literal && model.satisfies(other))
        };
        literal.excludes().all(|excluded| model.satisfies(excluded))
            && self.witness.clauses_with(!literal).all(supported)
    }

    /// Forces one of the literals: a harmless one, if there is any.
    fn force_one(&mut self, choices: impl Iterator<Item = Literal> + Clone) -> bool {
        let mut free = choices.filter(|&literal| self.is_free(literal));
        let choice =
            free.clone().find(|&literal| self.is_harmless(literal)).or_else(|| free.next());
        choice.is_some_and(|literal| self.force(literal))
    }

    fn mend(&mut self, clause: &Clause) -> bool {
        clause.iter().any(|&literal| self.witness.model.satisfies(literal))
            || self.force_one(clause.iter().copied())
    }

    /// Mends what the flips so far broke, and what mending breaks in turn.
    fn settle(&mut self, counts: &[Option<usize>; 5]) -> bool {
        let mut checked = 0;
        loop {
            while let Some(&(literal, flipped)) = self.witness.trail.get(checked) {
                checked += 1;
                if flipped && !self.follow(literal) {
                    return false;
                }
            }
            let miscounted = Thing::ALL.iter().find_map(|&thing| {
                let (told, placed) = (counts[thing as usize]?, self.witness.model[thing].len());
                (placed != told).then_some((thing, placed < told))
            });
            match miscounted {
                None => return true,
                Some((thing, add)) if self.recount(thing, add) => {}
                Some(_) => return false,
            }
        }
    }

    fn follow(&mut self, flipped: Literal) -> bool {
        let clauses = self.clauses;
        let at_risk: smallvec::SmallVec<[usize; 8]> = self.witness.clauses_with(!flipped).collect();
        flipped
            .excludes()
            .all(|excluded| self.witness.model.satisfies(excluded) || self.force(excluded))
            && at_risk.into_iter().all(|index| self.mend(&clauses[index]))
    }

    /// Adds or removes one of the thing, where no clause cares if that can be done.
    fn recount(&mut self, thing: Thing, add: bool) -> bool {
        let Witness { model, mentioned, pinned, .. } = &*self.witness;
        let free = &self.facts.open[thing] - &pinned[thing];
        let squares: SquareSet = if add { free - &model[thing] } else { free & &model[thing] };
        let literal = |square| Literal { square, thing, present: add };
        let unmentioned = &squares - &mentioned[thing] - &model[Thing::Wall];
        // An empty square far from the start also makes the clearest picture of a witness.
        let empty = (&unmentioned - &model[Thing::Pit] - &model[Thing::Wumpus]).last();
        match empty.or_else(|| unmentioned.last()) {
            Some(square) => self.force(literal(square)),
            None => self.force_one(squares.iter().map(literal)),
        }
    }
}
