//! Each square's chances under the plain deal, by weighted model counting. No SAT call is made.
//!
//! Pits, creatures and gold are independent, but for one thing: an arrow's flight depends on unseen
//! walls, and walls stand only on empty squares. That likelihood expands into a sum over sets of
//! squares taken to be empty, and within each term the three are independent again.

mod chain;
mod creatures;
mod layouts;
mod pits;
mod sampling;
mod weight;

pub use layouts::Layouts;
pub use pits::{PitEvidence, PitOdds};

use self::creatures::Creatures;
use super::{Conclusions, Facts, History};
use crate::{
    cave::Thing,
    grid::{Size, Square, SquareSet},
};

/// Sums with terms of both signs leave this much noise where the truth is 0 or 1.
const NOISE: f64 = 1e-11;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Chances {
    pub pit: f64,
    /// Its square, dead or alive.
    pub wumpus: f64,
    pub supmuw: f64,
    /// Gold that lies there now.
    pub gold: f64,
    /// That entering the square now would kill.
    pub death: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    pub size: Size,
    /// In the order of [`Size::squares`].
    pub squares: Vec<Chances>,
    /// Otherwise the figures between 0 and 1 are estimates.
    pub exact: bool,
}

impl Odds {
    pub fn of(history: &History) -> Self {
        Self::counted(history).expect("the true cave fits the evidence").0
    }

    /// For Classic while the gold is hidden: with the logarithm of the evidence's probability,
    /// unless no cave of this size fits it.
    pub fn with_likelihood(history: &History) -> Option<(Self, f64)> {
        let (size, briefing) = (history.size(), &history.briefing);
        let (odds, mut log_weight) = Self::counted(history)?;
        if briefing.count(Thing::Pit).is_some() {
            let (none, open) = (
                SquareSet::empty(size),
                SquareSet::full(size) - &SquareSet::of(size, [briefing.start.square]),
            );
            log_weight -= PitEvidence { open, met: none.clone(), breezy: none }
                .weigh(briefing.pits)?
                .log_weight;
        }
        let dealt = (size.area() - 1) as f64;
        let gold_unfound = (size.area() - history.visited.len()) as f64 / dealt;
        Some((odds, log_weight + gold_unfound.ln() - briefing.wumpuses as f64 * dealt.ln()))
    }

    /// The mean of odds on smaller boards, by the logarithms of their weights. A square that a
    /// board lacks holds nothing.
    pub fn mixture(size: Size, parts: &[(Self, f64)]) -> Self {
        let heaviest = parts.iter().map(|&(_, log)| log).fold(f64::MIN, f64::max);
        let total: f64 = parts.iter().map(|(_, log)| (log - heaviest).exp()).sum();
        let mut squares = vec![Chances::default(); size.area()];
        for (odds, log) in parts {
            let share = (log - heaviest).exp() / total;
            for (square, chances) in odds.size.squares().zip(&odds.squares) {
                let Chances { pit, wumpus, gold, death, .. } = &mut squares[size.index(square)];
                for (sum, chance) in [
                    (pit, chances.pit),
                    (wumpus, chances.wumpus),
                    (gold, chances.gold),
                    (death, chances.death),
                ] {
                    *sum += share * chance;
                }
            }
        }
        Self { size, squares, exact: parts.iter().all(|(odds, _)| odds.exact) }
    }

    /// With the logarithm of the weight of the pits and creatures that fit.
    fn counted(history: &History) -> Option<(Self, f64)> {
        let (size, briefing) = (history.size(), &history.briefing);
        let evidence = PitEvidence::of(history);
        let plain = evidence.weigh(briefing.pits)?;
        let creatures = Creatures::of(history, plain.exact);
        let hiding_places = SquareSet::full(size) - &history.visited - &history.walls;
        let hidden_gold = briefing.golds - history.glitters.len() - history.grabbed.len();

        let (mut squares, mut total) = (vec![Chances::default(); size.area()], 0.0);
        let mut exact = plain.exact && creatures.exact;
        for empty in creatures.empty_sets() {
            let Some(term) = creatures.term(&empty) else { continue };
            let narrowed = (!(&empty & &evidence.open).is_empty())
                .then(|| evidence.without(&empty).weigh(briefing.pits));
            let Some(pits) = narrowed.as_ref().map_or(Some(&plain), Option::as_ref) else {
                continue;
            };
            let places = &hiding_places - &empty;
            if places.len() < hidden_gold {
                continue;
            }
            let misses_gold = (places.len() + 1..=hiding_places.len())
                .map(|count| 1.0 - hidden_gold as f64 / count as f64);
            let weight = (pits.log_weight - plain.log_weight).exp() * misses_gold.product::<f64>();
            let gold = hidden_gold as f64 / places.len().max(1) as f64;
            exact &= pits.exact;
            total += weight * term.total;
            for ((square, sums), &pit) in size.squares().zip(&mut squares).zip(&pits.chances) {
                let meeting = term.at(square);
                sums.pit += weight * term.total * pit;
                sums.wumpus += weight * meeting.wumpus;
                sums.supmuw += weight * meeting.supmuw;
                sums.gold += weight * term.total * if places.contains(square) { gold } else { 0.0 };
                sums.death += weight * (meeting.eaten + pit * meeting.nobody);
            }
        }
        let noise =
            if briefing.supmuws > 0 || briefing.count(Thing::Wall).is_none() { NOISE } else { 0.0 };
        for (square, chances) in size.squares().zip(&mut squares) {
            let Chances { pit, wumpus, supmuw, gold, death } = chances;
            for sum in [pit, wumpus, supmuw, gold, death] {
                let chance = *sum / total;
                *sum = if chance <= noise {
                    0.0
                } else if chance > 1.0 - NOISE {
                    1.0
                } else {
                    chance
                };
            }
            chances.gold += f64::from(history.glitters.contains(square));
        }
        (total > 0.0).then(|| (Self { size, squares, exact }, plain.log_weight + total.ln()))
    }

    pub fn at(&self, square: Square) -> Chances {
        self.squares[self.size.index(square)]
    }

    /// The odds read as verdicts: a chance of zero is safety.
    pub fn conclusions(&self, history: &History) -> Conclusions {
        let mut facts = Facts::all_absent(self.size);
        let mut safe = SquareSet::empty(self.size);
        for (square, chances) in self.size.squares().zip(&self.squares) {
            let Chances { pit, wumpus, supmuw, gold, death } = *chances;
            for (thing, chance) in [
                (Thing::Pit, pit),
                (Thing::Wumpus, wumpus),
                (Thing::Supmuw, supmuw),
                (Thing::Gold, gold),
            ] {
                if chance > 0.0 {
                    let layout = if chance == 1.0 { &mut facts.yes } else { &mut facts.open };
                    layout[thing].insert(square);
                }
            }
            safe.set(square, death == 0.0);
        }
        if history.briefing.count(Thing::Wall).is_none() {
            facts.open[Thing::Wall] =
                SquareSet::full(self.size) - &history.visited - &history.walls;
        }
        facts.yes[Thing::Wall] |= &history.walls;
        Conclusions { facts, safe: safe - &history.walls, complete: self.exact }
    }
}
