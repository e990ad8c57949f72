//! The pits and the gold, and how likely they make the walls of a [`Case`].
//!
//! An unseen square is a wall with chance q if it is otherwise empty, and never if it holds
//! something. So with [a] for "a has no pit and no gold", an arrow crosses the squares a and b and
//! stops at a wall on c with chance
//!
//! ```text
//! (1 − q·[a]) (1 − q·[b]) q·[c]  =  q·[c] − q²·[a][c] − q²·[b][c] + q³·[a][b][c]
//! ```
//!
//! The right side has a *term* for each set of squares taken to be empty. The pits and the gold are
//! counted once for each term, and summed with these coefficients.

use std::{borrow::Cow, cell::OnceCell};

use super::{Clues, cases::Case, clues::Spread};
use crate::{
    reasoning::knowledge::History,
    world::grid::{Square, SquareSet},
};

/// Each square that is expanded doubles the terms, and each term is a pass over the board.
const MOST_EXPANDED: usize = 8;
const MOST_EXPANDED_IF_LARGE: usize = 4;
/// In squares.
const LARGEST_SMALL_BOARD: usize = 144;

pub struct PitsAndWalls<'a> {
    history: &'a History,
    clues: &'a Clues,
    all_pits: &'a Spread,
    /// The unseen squares that are treated exactly. Any others are taken to be empty.
    expanded: &'a [Square],
    /// The terms, each worked out when first needed. A term's index has one bit for each expanded
    /// square, which is set if the term takes that square to be empty.
    terms: Vec<OnceCell<Option<Term<'a>>>>,
    pub exact: bool,
}

/// The pits and the gold, given that some squares are empty.
pub struct Term<'a> {
    /// The chance that those squares are empty.
    pub chance: f64,
    pub pits: Cow<'a, Spread>,
    /// Where unseen gold may lie, and its chance on each of those squares.
    pub gold_places: SquareSet,
    pub gold_chance: f64,
}

impl<'a> PitsAndWalls<'a> {
    pub fn new(
        history: &'a History,
        clues: &'a Clues,
        all_pits: &'a Spread,
        unseen: &'a [Square],
    ) -> Self {
        let most = match history.size().area() {
            // Pits that had to be sampled are too slow to count for each term.
            _ if !all_pits.exact => 0,
            ..=LARGEST_SMALL_BOARD => MOST_EXPANDED,
            _ => MOST_EXPANDED_IF_LARGE,
        };
        let expanded = &unseen[..most.min(unseen.len())];
        let terms = (0..1 << expanded.len()).map(|_| OnceCell::new()).collect();
        Self {
            history,
            clues,
            all_pits,
            expanded,
            terms,
            exact: all_pits.exact && unseen.len() <= most,
        }
    }

    pub fn term_count(&self) -> usize {
        self.terms.len()
    }

    /// The case's terms, each with its coefficient.
    pub fn coefficients(&self, case: &Case) -> impl Iterator<Item = (usize, f64)> + use<> {
        let bits = |squares: &SquareSet| -> usize {
            let places = self.expanded.iter().enumerate();
            places.map(|(place, &square)| usize::from(squares.contains(square)) << place).sum()
        };
        let (walls, crossed, q) =
            (bits(&case.walls), bits(&case.crossed), self.history.briefing.walls.value());
        let estimated = case.crossed.len() as i32 - crossed.count_ones() as i32;
        let common = q.powi(case.walls.len() as i32) * (1.0 - q).powi(estimated);
        let subsets = (0..=crossed).filter(move |subset| subset & !crossed == 0);
        subsets.map(move |subset| (walls | subset, common * (-q).powi(subset.count_ones() as i32)))
    }

    /// `None` if its squares cannot all be empty.
    pub fn term(&self, term: usize) -> Option<&Term<'a>> {
        self.terms[term].get_or_init(|| self.count(term)).as_ref()
    }

    fn count(&self, term: usize) -> Option<Term<'a>> {
        let history = self.history;
        let chosen = self.expanded.iter().enumerate().filter(|(place, _)| term >> place & 1 == 1);
        let empty = SquareSet::of(history.size(), chosen.map(|(_, &square)| square));

        let hidden = history.unseen_golds();
        let unvisited = history.unexplored();
        let gold_places = &unvisited - &empty;
        if gold_places.len() < hidden {
            return None;
        }
        // Each empty square in turn must be without gold, and leaves one square fewer to hold it.
        let avoids_one = |room: usize| 1.0 - hidden as f64 / room as f64;
        let gold_avoids: f64 = (gold_places.len() + 1..=unvisited.len()).map(avoids_one).product();

        let pits = if (&empty & &self.clues.open).is_empty() {
            Cow::Borrowed(self.all_pits)
        } else {
            Cow::Owned(self.clues.without(&empty).weigh(history.briefing.pits)?)
        };
        let chance = gold_avoids * (pits.log_weight - self.all_pits.log_weight).exp();
        let gold_chance = hidden as f64 / gold_places.len().max(1) as f64;
        Some(Term { chance, pits, gold_places, gold_chance })
    }
}
