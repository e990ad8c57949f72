//! What the breezes and stenches of a puzzle say, once the dangers found so far are taken out.

use super::{Solving, bits::Grid, clues::Dangers};
use crate::world::{cave::Thing, grid::SquareSet};

impl Solving {
    /// Where a pit's, or a wumpus's, warning was sensed.
    pub fn warnings_of(&self, thing: Thing) -> &SquareSet {
        if thing == Thing::Pit { &self.history().breezes } else { &self.history().stenches }
    }

    /// The dead wumpuses, or the pit that the supmuw was found in.
    pub fn found(&self, thing: Thing) -> SquareSet {
        match thing {
            Thing::Pit => SquareSet::of(self.dead.size(), self.history().guarded_pit()),
            _ => self.dead.clone(),
        }
    }

    /// The warnings that nothing found so far explains.
    pub fn unexplained(&self, thing: Thing) -> SquareSet {
        let found = self.found(thing);
        let is_its_own = |square| thing == Thing::Wumpus && found.contains(square);
        self.warnings_of(thing).filter(|square| !found.borders(square) && !is_its_own(square))
    }

    /// What the percepts say of the pits, or the wumpuses, that are still to find.
    pub(super) fn dangers(&self, thing: Thing) -> Dangers {
        let (history, found) = (self.history(), self.found(thing));
        let grid = Grid::new(history.size());
        let cleared = grid.beside(grid.bits(&(&history.visited - self.warnings_of(thing))));
        let suspects = grid.all & !grid.bits(&(&history.visited | &found)) & !cleared;
        let unexplained = self.unexplained(thing);
        let warnings = unexplained.iter().map(|at| grid.beside(grid.bit(at)) & suspects).collect();
        Dangers {
            suspects,
            warnings,
            count: history.briefing.count(thing).map(|count| count - found.len()),
        }
    }
}
