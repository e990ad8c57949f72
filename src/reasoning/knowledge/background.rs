//! What gives the evidence its meaning: the briefing, and the line of each arrow that killed.
//!
//! A scream says that a wumpus died, but not which. So each scream has symbols of its own, one a
//! square, that say where its *victim* lies. Exactly one of them is true.

use super::{CaveClause, CaveLiteral, Predicate};
use crate::world::{
    cave::Thing,
    engine::Briefing,
    grid::{Pose, Square},
};

#[derive(Debug, Clone, Copy)]
pub struct Background<'a> {
    pub briefing: Briefing,
    /// Where each arrow that killed a wumpus was shot from.
    pub screams: &'a [Pose],
}

impl Background<'_> {
    /// Counts the killed wumpuses that have symbols of their own. A cave with one wumpus needs
    /// none, since the victim can only be that wumpus.
    pub fn named_victims(&self) -> usize {
        if self.briefing.wumpuses > 1 { self.screams.len() } else { 0 }
    }

    /// Lists the predicates for which this knowledge base has symbols.
    pub fn predicates(&self) -> impl Iterator<Item = Predicate> + Clone + use<> {
        Predicate::all(self.named_victims())
    }

    /// Returns the number of squares on which the predicate holds, if the player is told that.
    pub fn count(&self, what: Predicate) -> Option<usize> {
        match what {
            Predicate::Has(thing) => self.briefing.count(thing),
            Predicate::Victim(_) => Some(1),
        }
    }

    /// Returns the literal which says that the wumpus killed at this scream is on the square.
    pub fn victim(&self, scream: usize, square: Square) -> CaveLiteral {
        match self.named_victims() {
            0 => CaveLiteral::yes(Thing::Wumpus, square),
            _ => CaveLiteral::yes(Predicate::Victim(scream as u8), square),
        }
    }

    /// The victims of the first `screams` screams, where they could lie on the square.
    pub fn victims_on(&self, square: Square, screams: usize) -> impl Iterator<Item = CaveLiteral> {
        let in_line = (0..screams).filter(move |&scream| self.screams[scream].faces(square));
        in_line.map(move |scream| self.victim(scream, square))
    }

    /// The clause which says that no living wumpus was on the square after this many screams:
    /// either the square has no wumpus, or its wumpus is one of the victims. `None` if every wumpus
    /// was dead by then, so that no clause is needed.
    pub fn no_living_wumpus(&self, square: Square, screams: usize) -> Option<CaveClause> {
        let none = std::iter::once(CaveLiteral::no(Thing::Wumpus, square));
        (screams < self.briefing.wumpuses)
            .then(|| none.chain(self.victims_on(square, screams)).collect())
    }

    /// Returns a clause saying that no living wumpus is on the square, or `None` if all are dead.
    pub fn no_living_wumpus_now(&self, square: Square) -> Option<CaveClause> {
        self.no_living_wumpus(square, self.screams.len())
    }
}
