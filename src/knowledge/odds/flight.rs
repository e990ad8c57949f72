//! How likely the arrow's hit or miss was, given where the creatures are.
//!
//! The arrow reaches a creature unless a wall stands before it. An unseen square is a wall with
//! chance q if it is otherwise empty, and never if it holds something. So over two unseen squares
//! a and b, with [a] for "a is empty", it gets through with chance
//!
//! ```text
//! (1 − q·[a]) (1 − q·[b])  =  1 − q·[a] − q·[b] + q²·[a][b]
//! ```
//!
//! The right side has a *term* for each set of squares taken to be empty. The odds are counted once
//! for each term, and summed with these coefficients.

use crate::{
    cave::Thing,
    grid::{Size, Square, SquareSet},
    knowledge::{Evidence, History},
};

/// Each square that is expanded doubles the terms, and each term is a pass over the board.
const MOST_EXPANDED: usize = 8;
const MOST_EXPANDED_IF_LARGE: usize = 4;
/// In squares.
const LARGEST_SMALL_BOARD: usize = 144;

/// The first creature on the arrow's line.
#[derive(Clone, Copy)]
pub struct Target {
    pub creature: Thing,
    /// Its square's index in the line.
    pub place: usize,
}

/// Before any shot it is a miss over no squares, which says nothing.
pub struct Flight {
    size: Size,
    /// Nearest first, up to the first wall that is known.
    pub line: Vec<Square>,
    killed: Option<Thing>,
    wall_chance: f64,
    /// The places on the line that may be walls, and that are treated exactly.
    expanded: Vec<usize>,
    /// The further ones. These are taken to be empty, which makes the odds estimates.
    estimated: Vec<usize>,
}

/// The squares that one term takes to be empty.
pub struct Empties {
    pub squares: SquareSet,
    count: usize,
    /// The furthest of their places on the line.
    furthest: Option<usize>,
}

impl Flight {
    /// With no unseen walls yet.
    pub fn of(history: &History) -> Self {
        let (size, mut line, mut killed) = (history.size(), Vec::new(), None);
        for &evidence in &history.evidence {
            if let Evidence::Shot { from, killed: victim } = evidence {
                line.extend(from.line(size).take_while(|&square| !history.walls.contains(square)));
                killed = victim;
            }
        }
        let wall_chance = history.briefing.walls.value();
        Self { size, line, killed, wall_chance, expanded: Vec::new(), estimated: Vec::new() }
    }

    /// Allows for walls on the unvisited squares before this place. Each term costs a count of the
    /// pits, so expanding is only `affordable` if that count is quick.
    pub fn allow_walls_before(&mut self, end: usize, history: &History, affordable: bool) {
        let most = match self.size.area() {
            _ if !affordable => 0,
            ..=LARGEST_SMALL_BOARD => MOST_EXPANDED,
            _ => MOST_EXPANDED_IF_LARGE,
        };
        let mut unseen = (0..end).filter(|&place| !history.visited.contains(self.line[place]));
        self.expanded = unseen.by_ref().take(most).collect();
        self.estimated = unseen.collect();
    }

    pub fn is_exact(&self) -> bool {
        self.estimated.is_empty()
    }

    /// Every subset of the expanded squares, the empty one first.
    pub fn terms(&self) -> impl Iterator<Item = Empties> {
        (0..1_usize << self.expanded.len()).map(|subset| {
            let chosen = (0..self.expanded.len()).filter(|bit| subset >> bit & 1 == 1);
            let places = chosen.map(|bit| self.expanded[bit]);
            Empties {
                squares: SquareSet::of(self.size, places.clone().map(|place| self.line[place])),
                count: places.clone().count(),
                furthest: places.max(),
            }
        })
    }

    /// This term's coefficient in the chance of what was heard: a scream, a bellow or nothing.
    pub fn coefficient(&self, target: Option<Target>, empties: &Empties) -> f64 {
        // A certainty is the sum whose first term is 1, and whose others are 0.
        let certain = f64::from(empties.count == 0);
        match (self.killed, target) {
            (None, None) => certain,
            (None, Some(target)) => certain - self.reaches(target, empties),
            (Some(killed), Some(target)) if killed == target.creature => {
                self.reaches(target, empties)
            }
            (Some(_), _) => 0.0,
        }
    }

    /// This term's coefficient in the chance that no wall stands before the target.
    fn reaches(&self, target: Target, empties: &Empties) -> f64 {
        if empties.furthest.is_some_and(|furthest| furthest >= target.place) {
            return 0.0;
        }
        let estimated = self.estimated.iter().filter(|&&place| place < target.place).count();
        (-self.wall_chance).powi(empties.count as i32)
            * (1.0 - self.wall_chance).powi(estimated as i32)
    }
}
