//! What getting about costs under the cave's prices, and whether looking for gold still pays.

use crate::{
    reasoning::knowledge::{CaveConclusions, History},
    world::cave::{Prices, Thing},
};

/// About three in four actions of a walk are steps, and the rest are turns.
const SHARE_OF_STEPS: f64 = 0.75;
/// What searching one more square of open ground takes at best, in actions.
const ACTIONS_A_SQUARE: f64 = 1.5;

/// Returns the cost of a walk of this many actions, as a positive number.
///
/// Where walking pays, it counts as free. Otherwise the best goal would always be the furthest, and
/// an agent would turn back and forth without ever reaching one.
pub fn walk(actions: f64, prices: Prices) -> f64 {
    let price = SHARE_OF_STEPS * f64::from(prices.forward)
        + (1.0 - SHARE_OF_STEPS) * f64::from(prices.action);
    actions * (-price).max(0.0)
}

/// What the gold that is not yet in hand would pay.
pub fn gold_left(history: &History) -> f64 {
    f64::from(history.briefing.prices.gold) * history.golds_left() as f64
}

/// Estimates the reward and the cost of searching for all the gold that is left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct GoldSearch {
    pub prize: f64,
    /// What the walking is expected to cost, if nothing is in the way.
    pub cost: f64,
}

impl GoldSearch {
    /// Makes the estimate. It ignores where the explorer stands, so that the agent does not waver.
    pub fn of(history: &History, known: &CaveConclusions) -> Self {
        let golds = history.golds_left() as f64;
        // With g golds hidden at random, about g / (g + 1) of the possible squares must be searched
        // to find them all.
        let squares = known.facts.maybe(Thing::Gold).len() as f64 * golds / (golds + 1.0);
        Self {
            prize: gold_left(history),
            cost: walk(ACTIONS_A_SQUARE * squares, history.briefing.prices),
        }
    }

    /// Returns the estimated reward of the search minus its cost.
    pub fn gain(self) -> f64 {
        self.prize - self.cost
    }
}
