//! What the player knows, and how each percept changes that.

use super::board::{Geometry, Poses, SQUARES, SquareIndex, Squares, bits, only, poses_on};
use crate::{
    reasoning::knowledge::{Evidence, History},
    world::{cave::Thing, grid::SquareSet},
};

/// The player's belief state: everything in the percept history that matters for future play,
/// except the player's pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub visited: Squares,
    pub breezy: Squares,
    /// Where the living wumpus may be, each as likely as the next. Empty once it is dead.
    pub lairs: Squares,
    /// Whether there is an arrow, and something to shoot.
    pub armed: bool,
    pub gold: Gold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gold {
    /// On any unvisited square, each as likely as the next.
    Hidden,
    /// Seen on the square with this index, and left there.
    Lying(u8),
    Carried,
}

/// One outcome of entering a new square: either a stench or no stench.
#[derive(Clone, Copy)]
pub struct Smell {
    /// The chance of surviving the wumpus and having this outcome.
    pub chance: f64,
    /// Where the wumpus may be after that.
    pub lairs: Squares,
}

impl State {
    /// Before the first percept.
    pub fn outside(board: &Geometry, has_wumpus: bool, has_arrow: bool) -> Self {
        let armed = has_wumpus && has_arrow;
        let lairs = if has_wumpus { board.all & !only(board.exit) } else { 0 };
        Self { visited: 0, breezy: 0, lairs, armed, gold: Gold::Hidden }
    }

    pub fn of(history: &History) -> Self {
        let size = history.size();
        let mut lairs = if history.wumpus_alive() {
            history.lairs(Thing::Wumpus)
        } else {
            SquareSet::empty(size)
        };
        for &evidence in &history.evidence {
            if let Evidence::Shot { from, .. } = evidence {
                lairs -= &SquareSet::of(size, from.line(size));
            }
        }
        let lying = history.glitters.first().map(|square| Gold::Lying(size.index(square) as u8));
        Self {
            visited: bits(&history.visited),
            breezy: bits(&history.breezes),
            lairs: bits(&lairs),
            armed: history.player.has_arrow() && history.wumpus_alive(),
            gold: lying.unwrap_or(if history.player.gold > 0 {
                Gold::Carried
            } else {
                Gold::Hidden
            }),
        }
    }

    /// The ways into new squares. A *door* is the pose in which such a step ends.
    pub fn doors(self, board: &Geometry) -> Poses {
        let inside = poses_on(self.visited);
        board.forward(inside) & !inside
    }

    /// The chance that the living wumpus is on one of these of its lairs.
    pub fn lair_chance(self, lairs: Squares) -> f64 {
        f64::from(lairs.count_ones()) / f64::from(self.lairs.count_ones().max(1))
    }

    pub fn wumpus_chance(self, square: SquareIndex) -> f64 {
        if self.lairs & only(square) == 0 { 0.0 } else { self.lair_chance(only(square)) }
    }

    /// The chance that the gold is on any one new square.
    pub fn gold_chance(self, board: &Geometry) -> f64 {
        let new_squares = (board.all & !self.visited).count_ones();
        if self.gold == Gold::Hidden { 1.0 / f64::from(new_squares.max(1)) } else { 0.0 }
    }

    /// The two outcomes of entering this new square: first a stench, then no stench. If no wumpus
    /// is alive, a stench tells nothing, so the first outcome gets all the probability.
    pub fn smells(self, board: &Geometry, square: SquareIndex) -> [Smell; 2] {
        if self.lairs == 0 {
            return [1.0, 0.0].map(|chance| Smell { chance, lairs: 0 });
        }
        let near = self.lairs & board.beside[square];
        let far = self.lairs & !near & !only(square);
        [near, far].map(|lairs| Smell { chance: self.lair_chance(lairs), lairs })
    }

    pub fn after_entering(self, square: SquareIndex, is_breezy: bool, lairs: Squares) -> Self {
        let breezy = if is_breezy { self.breezy | only(square) } else { self.breezy };
        Self { visited: self.visited | only(square), breezy, lairs, ..self }
    }

    /// The arrow flew over this line, and hit nothing.
    pub fn after_miss(self, line: Squares) -> Self {
        Self { lairs: self.lairs & !line, armed: false, ..self }
    }

    pub fn without_wumpus(self) -> Self {
        Self { lairs: 0, armed: false, ..self }
    }

    /// All the fields, side by side in one number.
    pub fn key(self) -> u64 {
        let gold = match self.gold {
            Gold::Lying(square) => u64::from(square),
            Gold::Hidden => SQUARES as u64,
            Gold::Carried => SQUARES as u64 + 1,
        };
        u64::from(self.visited)
            | u64::from(self.breezy) << SQUARES
            | u64::from(self.lairs) << (2 * SQUARES)
            | u64::from(self.armed) << (3 * SQUARES)
            | gold << (3 * SQUARES + 1)
    }
}
