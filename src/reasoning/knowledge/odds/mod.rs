//! The probability of a pit, a creature, gold or death on each square, given the percepts so far.
//!
//! The prior is the plain deal, which places things at random. A fair cave is picked so that it
//! needs no guess, and these odds do not take that into account. The method is weighted model
//! counting: add up the prior probabilities of the caves that fit the evidence.
//!
//! Pits, creatures and gold are dealt independently, but what an arrow hits can depend on all of
//! them. So `cases.rs` splits the evidence into cases by where each arrow stopped. Within a case,
//! `clues.rs` and `creatures.rs` count the layouts of the pits and of the creatures separately, and
//! `ground.rs` allows for unseen walls. `counting.rs` adds up the results.
//!
//! The odds are only estimates if there are too many cases, if a part of the frontier is too wide
//! to count (`sampling.rs`), or if arrows flew over too many squares that could be walls.

mod cases;
mod chain;
mod clues;
mod counting;
mod creatures;
mod formula;
mod ground;
mod layouts;
mod sampling;
mod weight;

pub use clues::Clues;
pub use layouts::Layouts;

use self::{
    cases::Cases,
    counting::{Counted, count, count_in},
};
use super::{CaveConclusions, Facts, History, Reasoner};
use crate::world::{
    cave::{Pits, Thing},
    grid::{Size, Square, SquareSet},
};

/// Holds the probability of each thing on one square, and of dying there.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Chances {
    pub pit: f64,
    /// The chance that a wumpus is on the square, dead or alive.
    pub wumpus: f64,
    pub living_wumpus: f64,
    pub supmuw: f64,
    /// Gold that lies there now.
    pub gold: f64,
    /// That entering the square now would kill.
    pub death: f64,
}

/// Holds the probabilities for every square, given the percepts so far.
#[derive(Debug, Clone, PartialEq)]
pub struct CaveOdds {
    pub size: Size,
    /// In the order of [`Size::squares`].
    pub squares: Vec<Chances>,
    /// Whether the chances are exact. If not, those strictly between 0 and 1 are estimates.
    pub exact: bool,
}

impl CaveOdds {
    pub fn of(history: &History) -> Self {
        count(history).expect("the true cave fits the evidence").odds
    }

    /// Like `of`, but if the cases are too many it reuses the reasoner's conclusions and does not
    /// draw them again.
    pub(super) fn of_reasoner(reasoner: &Reasoner) -> Self {
        let history = reasoner.history();
        let cases = Cases::exactly(history)
            .unwrap_or_else(|| Cases::as_proved(reasoner.conclusions(), history));
        count_in(history, &Clues::of_pits(history), &cases)
            .expect("the true cave fits the evidence")
            .odds
    }

    /// The odds in a Classic cave, and the logarithm of the probability of the evidence. `None` if
    /// no cave of this size fits the evidence.
    pub fn with_likelihood(history: &History) -> Option<(Self, f64)> {
        let (size, briefing) = (history.size(), &history.briefing);
        let Counted { odds, mut log_weight } = count(history)?;
        for (thing, deal) in
            [(Thing::Pit, briefing.pits), (Thing::Wumpus, Pits::Exactly(briefing.wumpuses))]
        {
            log_weight -= Clues::none(thing, history).weigh(deal)?.log_weight;
        }
        // Of all the ways to deal the gold, these put what is still unseen on unvisited squares.
        let log_ways = |squares: usize, golds: usize| -> f64 {
            (0..golds)
                .map(|placed| (squares.saturating_sub(placed) as f64 / (placed + 1) as f64).ln())
                .sum()
        };
        let unseen = history.unseen_golds();
        let fitting = log_ways(size.area() - history.visited.len(), unseen);
        Some((odds, log_weight + fitting - log_ways(size.area() - 1, briefing.golds)))
    }

    /// Returns the probability that an arrow shot now would kill a wumpus, if it is known exactly.
    pub fn of_scream(history: &History) -> Option<f64> {
        if !history.wumpus_alive() {
            return Some(0.0);
        }
        let mut after = history.clone();
        after.note_shot(Some(Thing::Wumpus));
        let pits = Clues::of_pits(history);
        let now =
            count_in(history, &pits, &Cases::exactly(history)?).filter(|now| now.odds.exact)?;
        let Some(after) = count_in(&after, &pits, &Cases::exactly(&after)?) else {
            return Some(0.0);
        };
        after.odds.exact.then(|| (after.log_weight - now.log_weight).exp().min(1.0))
    }

    /// The weighted average of the odds on several boards, none larger than `size`. Each comes with
    /// the logarithm of its weight. A square that lies outside a board counts as empty on that
    /// board.
    pub fn mixture(size: Size, parts: &[(Self, f64)]) -> Self {
        let heaviest = parts.iter().map(|&(_, log)| log).fold(f64::MIN, f64::max);
        let total: f64 = parts.iter().map(|(_, log)| (log - heaviest).exp()).sum();
        let mut squares = vec![Chances::default(); size.area()];
        for (odds, log) in parts {
            let share = (log - heaviest).exp() / total;
            for (square, chances) in odds.size.squares().zip(&odds.squares) {
                let Chances { pit, wumpus, living_wumpus, supmuw, gold, death } =
                    &mut squares[size.index(square)];
                for (sum, chance) in [
                    (pit, chances.pit),
                    (wumpus, chances.wumpus),
                    (living_wumpus, chances.living_wumpus),
                    (supmuw, chances.supmuw),
                    (gold, chances.gold),
                    (death, chances.death),
                ] {
                    *sum += share * chance;
                }
            }
        }
        Self { size, squares, exact: parts.iter().all(|(odds, _)| odds.exact) }
    }

    /// Returns the probabilities for this square.
    pub fn at(&self, square: Square) -> Chances {
        self.squares[self.size.index(square)]
    }

    /// Turns the odds into verdicts: a thing is proved where its chance is 1, and refuted where it
    /// is 0. A square is safe if the chance of death there is 0.
    pub fn conclusions(&self, history: &History) -> CaveConclusions {
        let mut facts = Facts::all_absent(self.size);
        let [mut safe, mut may_live, mut must_live] = [(); 3].map(|()| SquareSet::empty(self.size));
        for (square, chances) in self.size.squares().zip(&self.squares) {
            let Chances { pit, wumpus, living_wumpus, supmuw, gold, death } = *chances;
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
            if living_wumpus > 0.0 {
                may_live.insert(square);
                // An estimate may take a wumpus that is perhaps dead for a living one.
                must_live.set(
                    square,
                    living_wumpus == 1.0
                        && (self.exact || !history.screams.iter().any(|shot| shot.faces(square))),
                );
            }
            safe.set(square, death == 0.0);
        }
        if history.briefing.may_have_walls() {
            facts.open[Thing::Wall] = history.unexplored();
        }
        facts.yes[Thing::Wall] |= &history.walls;
        CaveConclusions {
            facts,
            may_live,
            must_live,
            safe: safe - &history.walls,
            complete: self.exact,
        }
    }
}
