//! The search problem of the lessons: to walk from the explorer to the gold, in a cave that is all seen.

use super::map::Map;
use crate::{
    error::Result,
    named::named_enum,
    textbook::search::{Problem, Strategy, search},
    world::grid::{Facing, Pose, Square},
};

named_enum! {
    /// Names a way to guess the cost from a square to the gold.
    pub enum Heuristic as "heuristic" {
        Manhattan = "manhattan",
        StraightLine = "straight-line",
        TrueCost = "true-cost",
    }
}

/// An action is a step to an adjacent square, with no turning.
#[derive(Clone)]
pub struct WayToGold<'a> {
    pub map: &'a Map,
    pub start: Square,
    pub gold: Square,
    /// What it costs to enter each square, or nothing if it is a wall or deadly.
    costs: Vec<Option<f64>>,
    /// The heuristic's guess for each square.
    pub guesses: Vec<f64>,
    /// Whether the search spreads from the gold, to find the true cost of every square.
    is_backward: bool,
}

impl<'a> WayToGold<'a> {
    /// A step costs 1, or `warned` if it enters a square with a breeze or a stench.
    pub fn new(map: &'a Map, warned: f64) -> Result<Self> {
        let cost = |square| {
            let cost = if map.is_beside("PW", square) { warned } else { 1.0 };
            (!"#PW".contains(map.at(square))).then_some(cost)
        };
        Ok(Self {
            start: map.only('>', "the explorer")?,
            gold: map.only('G', "the gold")?,
            costs: map.size.squares().map(cost).collect(),
            guesses: vec![0.0; map.size.area()],
            is_backward: false,
            map,
        })
    }

    /// Sets the heuristic, and multiplies it by a weight.
    pub fn guessing(self, heuristic: Heuristic, weight: f64) -> Self {
        let squares = self.map.size.squares();
        let straight = |Square { x, y }| {
            f64::from(x.abs_diff(self.gold.x)).hypot(y.abs_diff(self.gold.y).into())
        };
        let guesses: Vec<f64> = match heuristic {
            Heuristic::Manhattan => {
                squares.map(|square| square.distance(self.gold).into()).collect()
            }
            Heuristic::StraightLine => squares.map(straight).collect(),
            Heuristic::TrueCost => {
                self.true_costs().iter().map(|cost| cost.unwrap_or(0.0)).collect()
            }
        };
        Self { guesses: guesses.iter().map(|guess| weight * guess).collect(), ..self }
    }

    /// Gives the cost of the cheapest way from each square to the gold, if there is a way.
    pub fn true_costs(&self) -> Vec<Option<f64>> {
        let backward = Self { start: self.gold, is_backward: true, ..self.clone() };
        let (done, size) = (search(&backward, Strategy::UniformCost), self.map.size);
        let mut costs = vec![None; size.area()];
        for node in done.taken.iter().map(|&index| done.nodes[index]) {
            costs[size.index(node.state)] = Some(node.g);
        }
        costs
    }
}

impl Problem for WayToGold<'_> {
    type State = Square;
    type Action = Facing;

    fn initial(&self) -> Square {
        self.start
    }

    fn is_goal(&self, square: Square) -> bool {
        !self.is_backward && square == self.gold
    }

    fn successors(&self, square: Square) -> Vec<(Facing, Square, f64)> {
        let cost_of = |square| self.costs[self.map.size.index(square)];
        let step = |&facing: &Facing| {
            let next = Pose::new(square, facing).ahead(self.map.size)?;
            let cost = cost_of(next)?;
            Some((facing, next, if self.is_backward { cost_of(square)? } else { cost }))
        };
        Facing::ALL.iter().filter_map(step).collect()
    }

    fn heuristic(&self, square: Square) -> f64 {
        self.guesses[self.map.size.index(square)]
    }
}
