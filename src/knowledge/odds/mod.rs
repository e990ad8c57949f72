//! Each square's chances under the plain deal, by weighted model counting. No SAT call is made.
//!
//! Pits, creatures and gold are independent, but for one thing: an arrow's flight depends on unseen
//! walls, and walls stand only on empty squares. That likelihood expands into a sum over sets of
//! squares taken to be empty (`flight.rs`), and within each term the three are independent again
//! (`counting.rs`).

mod chain;
mod counting;
mod creatures;
mod flight;
mod layouts;
mod pits;
mod sampling;
mod weight;

pub use layouts::Layouts;
pub use pits::{PitEvidence, PitOdds};

use self::counting::{Counted, count};
use super::{Conclusions, Facts, History};
use crate::{
    cave::Thing,
    grid::{Size, Square, SquareSet},
};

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
        count(history).expect("the true cave fits the evidence").odds
    }

    /// For Classic while the gold is hidden: with the logarithm of the evidence's probability,
    /// unless no cave of this size fits it.
    pub fn with_likelihood(history: &History) -> Option<(Self, f64)> {
        let (size, briefing) = (history.size(), &history.briefing);
        let Counted { odds, mut log_weight } = count(history)?;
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
