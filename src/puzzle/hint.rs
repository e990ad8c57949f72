//! What a perfect player would think of next.

use super::{Claim, Idea, Solving};
use crate::{grid::SquareSet, knowledge::History};

pub struct Nudge {
    pub idea: Idea,
    pub claim: Claim,
    /// The visited squares whose percepts to think about.
    pub evidence: SquareSet,
}

impl Nudge {
    /// `None` once nothing is left to think about.
    pub fn of(solving: &Solving) -> Option<Self> {
        let (idea, squares) = solving.thinker.openings().filter(|_| !solving.is_solved())?;
        let square = solving.grid().squares(squares).min()?;
        let history @ History { visited, breezes, stenches, .. } = solving.history();
        let beside = SquareSet::of(history.size(), history.size().beside(square)) & visited;
        let warnings = match idea {
            Idea::Cross => &beside,
            Idea::Wumpus | Idea::Shot => stenches,
            Idea::Pits => breezes,
        };
        // A warning that borders no dark square has nothing more to tell.
        let dark = SquareSet::full(history.size()) - visited;
        let evidence = warnings.filter(|square| dark.borders(square));
        Some(Self { idea, claim: Claim { square, shoots: idea == Idea::Shot }, evidence })
    }
}
