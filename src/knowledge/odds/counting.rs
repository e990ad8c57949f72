//! Sums each square's chances over the terms of the arrow's flight. Within one term the pits, the
//! creatures and the gold are independent, so their weights multiply.

use super::{
    Chances, Odds, PitEvidence, PitOdds,
    creatures::{Creatures, Pairs},
};
use crate::{
    cave::Thing,
    grid::{Square, SquareSet},
    knowledge::History,
};

/// Sums with terms of both signs leave this much noise where the truth is 0 or 1.
const NOISE: f64 = 1e-11;

pub struct Counted {
    pub odds: Odds,
    /// The logarithm of the weight of the pits and creatures that fit.
    pub log_weight: f64,
}

/// `None` if no cave fits the evidence.
pub fn count(history: &History) -> Option<Counted> {
    let (size, briefing) = (history.size(), &history.briefing);
    let evidence = PitEvidence::of(history);
    let all_pits = evidence.weigh(briefing.pits)?;
    let creatures = Creatures::of(history, all_pits.exact);

    let mut sums = Sums { squares: vec![Chances::default(); size.area()], total: 0.0 };
    let mut exact = all_pits.exact && creatures.flight.is_exact();
    for empties in creatures.flight.terms() {
        let Some(pairs) = creatures.weigh(&empties) else { continue };
        let Some(gold) = HiddenGold::avoiding(&empties.squares, history) else { continue };
        // The pits need counting again only if the term keeps them off a square that was open.
        let recounted;
        let pits = if (&empties.squares & &evidence.open).is_empty() {
            &all_pits
        } else {
            recounted = evidence.without(&empties.squares).weigh(briefing.pits);
            let Some(pits) = &recounted else { continue };
            pits
        };
        exact &= pits.exact;
        let pits_avoid = (pits.log_weight - all_pits.log_weight).exp();
        sums.add(pits_avoid * gold.avoids, pits, &pairs, &gold);
    }

    let log_weight = all_pits.log_weight + sums.total.ln();
    (sums.total > 0.0)
        .then(|| Counted { odds: Odds { size, squares: sums.chances(history), exact }, log_weight })
}

/// The gold that has not been seen, within one term.
struct HiddenGold {
    /// The chance that none of it lies on the term's empty squares.
    avoids: f64,
    /// Where it may lie then, and the chance on each of those squares.
    places: SquareSet,
    chance: f64,
}

impl HiddenGold {
    /// `None` if that leaves too little room for it.
    fn avoiding(empty: &SquareSet, history: &History) -> Option<Self> {
        let hidden = history.briefing.golds - history.glitters.len() - history.grabbed.len();
        let unseen = SquareSet::full(history.size()) - &history.visited - &history.walls;
        let places = &unseen - empty;
        if places.len() < hidden {
            return None;
        }
        // Each empty square in turn must be without gold, and leaves one square fewer to hold it.
        let avoids_one = |room: usize| 1.0 - hidden as f64 / room as f64;
        let avoids = (places.len() + 1..=unseen.len()).map(avoids_one).product();
        Some(Self { avoids, chance: hidden as f64 / places.len().max(1) as f64, places })
    }

    fn chance_on(&self, square: Square) -> f64 {
        if self.places.contains(square) { self.chance } else { 0.0 }
    }
}

/// Weights, which become chances when they are divided by the total.
struct Sums {
    squares: Vec<Chances>,
    total: f64,
}

impl Sums {
    /// Adds a term. `is_empty` is the chance that its squares hold neither a pit nor gold.
    fn add(&mut self, is_empty: f64, pits: &PitOdds, creatures: &Pairs, gold: &HiddenGold) {
        let weight = is_empty * creatures.total;
        self.total += weight;
        for (index, square) in gold.places.size().squares().enumerate() {
            let (sums, pit) = (&mut self.squares[index], pits.chances[index]);
            let meeting = creatures.meeting_on(square);
            sums.pit += weight * pit;
            sums.gold += weight * gold.chance_on(square);
            sums.wumpus += is_empty * meeting.wumpus;
            sums.supmuw += is_empty * meeting.supmuw;
            sums.death += is_empty * (meeting.eaten + pit * meeting.nobody);
        }
    }

    fn chances(mut self, history: &History) -> Vec<Chances> {
        // Where nothing was subtracted, even the smallest chance is real.
        let briefing = &history.briefing;
        let has_subtracted = briefing.supmuws > 0 || briefing.count(Thing::Wall).is_none();
        let floor = if has_subtracted { NOISE } else { 0.0 };
        for (square, chances) in history.size().squares().zip(&mut self.squares) {
            let Chances { pit, wumpus, supmuw, gold, death } = chances;
            for sum in [pit, wumpus, supmuw, gold, death] {
                *sum = match *sum / self.total {
                    chance if chance <= floor => 0.0,
                    chance if chance > 1.0 - NOISE => 1.0,
                    chance => chance,
                };
            }
            chances.gold += f64::from(history.glitters.contains(square));
        }
        self.squares
    }
}
