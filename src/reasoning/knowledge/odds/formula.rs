//! The chance of a whole formula. It is split on one open symbol after another, and each way for it
//! to be true is weighed as if those symbols were evidence.

use super::{
    Clues,
    cases::{Cases, SQUARES_A_PASS},
    counting::count_in,
};
use crate::{
    logic::Budget,
    reasoning::knowledge::{CaveLiteral, Facts, Formula, History, Placement, Predicate},
    world::cave::Thing,
};

/// Each weighing takes one pass over the board for each case. To limit the time, all the passes
/// together may cover this many squares.
const MOST_SQUARES: usize = 1_000_000;

impl Formula {
    /// Returns the formula's probability, given the history and its facts, ignoring any promise of
    /// fairness. `None` if it cannot be worked out exactly, as when the formula has too many ways
    /// to be true, or depends on unseen walls or on which wumpus died.
    pub fn chance(&self, history: &History, facts: &Facts) -> Option<f64> {
        let cases =
            Some(Cases::of(history)).filter(|cases| cases.exact && cases.unseen.is_empty())?;
        let pass = (history.size().area() + SQUARES_A_PASS) * cases.all.len();
        let mut weighing =
            Weighing { history, facts, cases, pass, budget: Budget::of(MOST_SQUARES) };
        let log_total = weighing.log_weight(&[])?;
        Some(weighing.share(self, &mut Vec::new(), log_total)?.min(1.0))
    }
}

struct Weighing<'a> {
    history: &'a History,
    facts: &'a Facts,
    cases: Cases,
    pass: usize,
    budget: Budget,
}

impl Weighing<'_> {
    /// The chance that the formula and the assumptions are all true.
    fn share(
        &mut self,
        formula: &Formula,
        assumed: &mut Vec<CaveLiteral>,
        log_total: f64,
    ) -> Option<f64> {
        self.budget.spend(formula.symbols().len()).ok()?;
        let value = |literal: CaveLiteral| {
            let set = assumed.iter().find(|&&set| set == literal || set == !literal);
            set.map(|set| set.holds).or(self.facts.value(literal))
        };
        let open = match formula
            .value_so_far(&|placed| value(CaveLiteral::yes(placed.what, placed.square)))
        {
            Ok(false) => return Some(0.0),
            Ok(true) => return Some((self.log_weight(assumed)? - log_total).exp()),
            Err(placed) => CaveLiteral::yes(placed.what, placed.square),
        };
        let mut share = 0.0;
        for literal in [open, !open] {
            assumed.push(literal);
            share += self.share(formula, assumed, log_total)?;
            assumed.pop();
        }
        Some(share)
    }

    /// The logarithm of the total weight of the caves that fit the evidence and the assumptions.
    /// Each assumption must be about a symbol that the facts leave unknown.
    fn log_weight(&mut self, assumed: &[CaveLiteral]) -> Option<f64> {
        self.budget.spend(self.pass).ok()?;
        let history = self.history;
        let (mut pits, mut cases) = (Clues::of_pits(history), self.cases.clone());
        let mut golds = history.unseen_golds();
        let mut room = history.size().area() - history.visited.len() - history.walls.len();
        let mut gold_chance = 1.0;
        for &CaveLiteral { symbol: Placement { what, square }, holds: present } in assumed {
            match what {
                Predicate::Has(Thing::Pit) => _ = pits.assume(square, present),
                Predicate::Has(Thing::Wumpus) => {
                    cases.all.retain_mut(|case| case.wumpuses.assume(square, present))
                }
                Predicate::Has(Thing::Supmuw) => {
                    for case in &mut cases.all {
                        case.supmuw = case.supmuw.filter(|home| (home == square) == present);
                    }
                }
                Predicate::Has(Thing::Gold) => {
                    let ways = if present { golds } else { room.saturating_sub(golds) };
                    gold_chance *= ways as f64 / room as f64;
                    (golds, room) = (golds.saturating_sub(present.into()), room - 1);
                }
                Predicate::Has(Thing::Wall) | Predicate::Victim(_) => return None,
            }
        }
        match count_in(history, &pits, &cases) {
            Some(counted) => counted.odds.exact.then(|| counted.log_weight + gold_chance.ln()),
            None => Some(f64::NEG_INFINITY),
        }
    }
}
