//! Sums each square's chances over all the cases (`cases.rs`) and the terms of each case
//! (`ground.rs`). Within one term the creatures, the pits and the gold are independent, so their
//! weights multiply.

use super::{CaveOdds, Chances, Clues, cases::Cases, creatures::Creatures, ground::PitsAndWalls};
use crate::reasoning::knowledge::History;

/// A chance this close to 1 is taken to be 1, since long sums leave rounding errors of this size.
const NOISE: f64 = 1e-11;

pub struct Counted {
    pub odds: CaveOdds,
    /// The logarithm of the weight of the pits and creatures that fit.
    pub log_weight: f64,
}

/// Computes the probabilities from the history, or returns `None` if no cave fits the evidence.
pub fn count(history: &History) -> Option<Counted> {
    count_in(history, &Clues::of_pits(history), &Cases::of(history))
}

/// Like `count`, but with the given clues and cases, which may include assumptions that are not in
/// the history.
pub fn count_in(history: &History, pit_clues: &Clues, cases: &Cases) -> Option<Counted> {
    let size = history.size();
    let all_pits = pit_clues.weigh(history.briefing.pits)?;
    let ground = PitsAndWalls::new(history, pit_clues, &all_pits, &cases.unseen);
    let filled = &history.glitters | &history.grabbed | &pit_clues.found;

    // These hold weights until they are divided by the total.
    let mut squares = vec![Chances::default(); size.area()];
    let mut term_weights = vec![0.0; ground.term_count()];
    let (mut log_unit, mut exact) = (None, cases.exact && ground.exact);
    for case in &cases.all {
        let Some(creatures) = Creatures::in_case(case, &filled, history) else { continue };
        exact &= creatures.exact;
        // A case's weight may be too small for an `f64`, so each is divided by that of the first
        // case.
        let layouts = (creatures.log_weight - *log_unit.get_or_insert(creatures.log_weight)).exp();
        let mut case_weight = 0.0;
        for (index, coefficient) in ground.coefficients(case) {
            let Some(term) = ground.term(index) else { continue };
            let weight = layouts * coefficient * term.chance;
            term_weights[index] += weight;
            case_weight += weight;
            for ((sums, pit), meeting) in
                squares.iter_mut().zip(&term.pits.chances).zip(&creatures.meetings)
            {
                sums.death += weight * pit * meeting.nobody;
            }
        }
        for (sums, meeting) in squares.iter_mut().zip(&creatures.meetings) {
            sums.wumpus += case_weight * meeting.wumpus;
            sums.living_wumpus += case_weight * meeting.living_wumpus;
            sums.supmuw += case_weight * meeting.supmuw;
            sums.death += case_weight * meeting.eaten;
        }
    }
    for (index, &weight) in term_weights.iter().enumerate().filter(|(_, weight)| **weight != 0.0) {
        let term = ground.term(index)?;
        exact &= term.pits.exact;
        squares.iter_mut().zip(&term.pits.chances).for_each(|(sums, pit)| sums.pit += weight * pit);
        term.gold_places
            .iter()
            .for_each(|square| squares[size.index(square)].gold += weight * term.gold_chance);
    }

    let total: f64 = term_weights.iter().sum();
    squares.iter_mut().for_each(|sums| sums.divide_by(total));
    history.glitters.iter().for_each(|square| squares[size.index(square)].gold = 1.0);
    let log_weight = all_pits.log_weight + log_unit? + total.ln();
    (total > 0.0).then_some(Counted { odds: CaveOdds { size, squares, exact }, log_weight })
}

impl Chances {
    fn divide_by(&mut self, total: f64) {
        let Self { pit, wumpus, living_wumpus, supmuw, gold, death } = self;
        for sum in [pit, wumpus, living_wumpus, supmuw, gold, death] {
            let chance = *sum / total;
            *sum = if chance > 1.0 - NOISE { 1.0 } else { chance.max(0.0) };
        }
    }
}
