//! The chance to win a chase, by value iteration.

use std::sync::OnceLock;

use crate::world::{
    cave::{Reach, Rules},
    engine::Sight,
    grid::{Size, Square},
};

const BOARD: Size = Size::BOOK;
/// The most rounds of value iteration. Each round shrinks the error by at least an eighth, so this
/// many reach the precision of an `f64`.
const SWEEPS: usize = 300;

/// Holds the probabilities of winning a chase with optimal play.
pub struct ChaseValues {
    /// The chance to win from each square, just before the wumpus jumps.
    before_jump: Vec<f64>,
}

impl ChaseValues {
    /// There are only four kinds of chase, so each is solved once.
    fn of(reach: Reach, hidden: bool) -> &'static Self {
        static SOLVED: [[OnceLock<ChaseValues>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        SOLVED[reach as usize][usize::from(hidden)].get_or_init(|| Self::solve(reach, hidden))
    }

    fn solve(reach: Reach, hidden: bool) -> Self {
        let mut chances = Self { before_jump: vec![0.0; BOARD.area()] };
        for _ in 0..SWEEPS {
            let survives = (BOARD.area() - 1) as f64 / BOARD.area() as f64;
            let next: Vec<f64> = BOARD
                .squares()
                .map(|player| survives * chances.after_jump(reach, hidden, player))
                .collect();
            if next == chances.before_jump {
                break;
            }
            chances.before_jump = next;
        }
        chances
    }

    /// Returns the table of values for the rules under which the player sees this.
    pub fn for_sight(sight: Sight) -> &'static Self {
        Self::of(sight.reach, sight.wumpus.is_none())
    }

    /// Returns the probability of winning with optimal play, averaged over the wumpus's starts.
    pub fn of_deal(rules: &Rules, start: Square) -> f64 {
        let (reach, hidden) = (rules.reach, rules.hides_wumpus());
        Self::of(reach, hidden).after_jump(reach, hidden, start)
    }

    /// Returns the probability of winning by moving to this square and then playing optimally.
    pub fn of_move(&self, sight: Sight, to: Square) -> f64 {
        let lands = match sight.wumpus {
            Some(wumpus) => f64::from(wumpus == to),
            None => 1.0 / (BOARD.area() - 1) as f64,
        };
        lands + (1.0 - lands) * self.before_jump[BOARD.index(to)]
    }

    /// Returns the probability of winning from this position with optimal play.
    pub fn of_position(&self, sight: Sight) -> f64 {
        sight.legal_moves().map(|to| self.of_move(sight, to)).fold(0.0, f64::max)
    }

    /// The chance of winning when it is the player's move, and the wumpus is equally likely to be
    /// on any square but the player's.
    fn after_jump(&self, reach: Reach, hidden: bool, player: Square) -> f64 {
        let value = |wumpus| self.of_position(Sight { reach, player, wumpus });
        if hidden {
            return value(None);
        }
        let others = BOARD.squares().filter(|&square| square != player);
        others.map(Some).map(value).sum::<f64>() / (BOARD.area() - 1) as f64
    }
}
