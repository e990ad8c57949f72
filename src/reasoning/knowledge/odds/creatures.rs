//! What an explorer would meet on each square, within one [`Case`].

use super::{Clues, cases::Case, clues::Spread};
use crate::{
    reasoning::knowledge::History,
    world::{
        cave::Pits,
        grid::{Square, SquareSet},
    },
};

pub struct Creatures {
    /// The logarithm of the total weight of the creatures' layouts that fit the case.
    pub log_weight: f64,
    /// In the order of the squares.
    pub meetings: Vec<Meeting>,
    pub exact: bool,
}

/// The chances on one square.
#[derive(Clone, Copy, Default)]
pub struct Meeting {
    /// Dead or alive.
    pub wumpus: f64,
    pub living_wumpus: f64,
    pub supmuw: f64,
    /// A living wumpus, or a living supmuw that a stench has turned wild.
    pub eaten: f64,
    /// No living creature, so that a pit there would kill.
    pub nobody: f64,
}

impl Creatures {
    /// `None` if no layout fits the case. `filled` holds the visited squares with a pit or gold.
    pub fn in_case(case: &Case, filled: &SquareSet, history: &History) -> Option<Self> {
        let (size, briefing) = (history.size(), &history.briefing);
        let homes = if briefing.supmuws == 0 { 1 } else { case.supmuw.len() };
        if homes == 0 {
            return None;
        }
        let spread = case.wumpuses.weigh(Pits::Exactly(briefing.wumpuses))?;
        let meeting = |&wumpus: &f64| Meeting {
            wumpus,
            living_wumpus: wumpus,
            supmuw: 0.0,
            eaten: wumpus,
            nobody: 1.0 - wumpus,
        };
        let mut meetings: Vec<Meeting> = spread.chances.iter().map(meeting).collect();
        for square in case.dead.iter() {
            let wumpus = meetings[size.index(square)].wumpus;
            meetings[size.index(square)] = Meeting { wumpus, nobody: 1.0, ..Meeting::default() };
        }
        let mut stenches = None;
        for square in case.supmuw.iter() {
            let meeting = &mut meetings[size.index(square)];
            meeting.supmuw = 1.0 / homes as f64;
            if history.supmuw_alive {
                let stenches = stenches.get_or_insert_with(|| {
                    Stenches::new(&case.wumpuses, &spread, briefing.wumpuses)
                });
                meeting.eaten +=
                    meeting.supmuw * (stenches.chance_on(square) - meeting.living_wumpus);
                meeting.nobody *= 1.0 - meeting.supmuw;
            }
        }
        let log_weight =
            spread.log_weight + (homes as f64).ln() + log_weight_of_bodies(case, filled, history);
        Some(Self { log_weight, meetings, exact: spread.exact })
    }
}

/// The logarithm of a correction for creatures, dead or alive, that are on visited squares.
///
/// A visited square is known not to be a wall. An empty square avoids being a wall with the chance
/// `no_wall`, but a square with a creature always does. So each such creature multiplies the case's
/// weight by 1 / `no_wall`, unless a pit or gold on its square already explains the missing wall.
fn log_weight_of_bodies(case: &Case, filled: &SquareSet, history: &History) -> f64 {
    let no_wall = 1.0 - history.briefing.walls.value();
    let bodies = ((&case.wumpuses.found | &case.supmuw) & &history.visited) - filled;
    -(bodies.len() as f64) * no_wall.ln()
}

/// Works out the chance of a stench on a square. With several wumpuses, two neighbours may both
/// hold one, so adding up the neighbours' chances would give too much.
struct Stenches<'a> {
    clues: &'a Clues,
    spread: &'a Spread,
    wumpuses: usize,
    /// The number of wumpuses whose squares are not certain.
    missing: usize,
    frontier: SquareSet,
    /// Off the frontier, the chance depends only on how many neighbours are open.
    by_open_neighbours: [Option<f64>; 6],
}

impl<'a> Stenches<'a> {
    fn new(clues: &'a Clues, spread: &'a Spread, wumpuses: usize) -> Self {
        let (certain, signs) = clues.simplified();
        let frontier = SquareSet::of(certain.size(), signs.into_iter().flatten());
        Self {
            clues,
            spread,
            wumpuses,
            missing: wumpuses - certain.len(),
            frontier,
            by_open_neighbours: [None; 6],
        }
    }

    fn chance_on(&mut self, square: Square) -> f64 {
        let size = self.frontier.size();
        let chance = |near| self.spread.chances[size.index(near)];
        let sources = size.on_or_beside(square).filter(|&near| chance(near) > 0.0);
        let (mut sum, mut likeliest, mut open) = (0.0, 0.0_f64, 0);
        for near in sources.clone() {
            (sum, likeliest, open) = (sum + chance(near), likeliest.max(chance(near)), open + 1);
        }
        if likeliest == 1.0 || open <= 1 || self.missing <= 1 || !self.spread.exact {
            return sum.min(1.0);
        }
        let count_again = || {
            let calm = self.clues.without(&SquareSet::of(size, sources.clone()));
            let calm = calm.weigh(Pits::Exactly(self.wumpuses));
            calm.map_or(1.0, |calm| {
                likeliest.max(-(calm.log_weight - self.spread.log_weight).exp_m1())
            })
        };
        if sources.clone().any(|near| self.frontier.contains(near)) {
            count_again()
        } else {
            *self.by_open_neighbours[open].get_or_insert_with(count_again)
        }
    }
}
