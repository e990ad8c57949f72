//! Makes a puzzle of a given depth. Deep caves are too rare to find at random, so this uses hill
//! climbing with random restarts. Each step moves a danger or two, and is kept unless the depth
//! plus the number of kinds of idea has fallen.
//!
//! A date or a link gives only a depth and a seed, so a change here would change the puzzle that it
//! opens. Golden tests guard against that.

use super::{
    Depth, Idea,
    bits::{Bits, Grid, pick},
    thinker::Thinker,
    under_puzzle_rules,
};
use crate::{
    error::{Result, error},
    game::kinds::classic,
    world::{
        cave::{Cave, Date, Random, Rules, Seed, Setup, Stream, Thing},
        grid::{Facing, Pose, Size},
    },
};

/// The greatest depth that can be asked for.
pub const DEEPEST: usize = 12;
/// From Monday to Sunday.
const DEPTH_BY_WEEKDAY: [usize; 7] = [3, 4, 5, 6, 7, 8, 10];
const MOVES_A_CLIMB: usize = 1500;
/// Far more than any puzzle has needed.
const MOST_CLIMBS: usize = 1000;

/// What a puzzle is to be like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub side: u8,
    pub pits: usize,
    pub wumpuses: usize,
    pub depth: usize,
    /// At least this number of kinds of idea.
    pub kinds: usize,
}

#[derive(Clone, Copy)]
struct Layout {
    start: Bits,
    pits: Bits,
    wumpuses: Bits,
}

impl Layout {
    /// The squares that a player reaches who never counts the pits.
    fn reach_uncounted(self, grid: Grid) -> Bits {
        let mut thinker = Thinker::new(grid, self.start, self.pits, self.wumpuses);
        thinker.pits = None;
        thinker.roam();
        while thinker.think().is_some() {}
        thinker.visited
    }
}

impl Goal {
    pub fn of_date(date: Date) -> Self {
        Self::of_depth(DEPTH_BY_WEEKDAY[date.weekday()])
    }

    /// For a depth from 1 to [`DEEPEST`].
    pub fn of_depth(depth: usize) -> Self {
        let (side, pits, wumpuses, kinds) = match depth {
            ..=2 => (4, 2, 1, depth),
            3..=4 => (5, 3, 1, 2),
            5 => (6, 4, 1, 3),
            6 => (6, 4, 2, 3),
            7 => (6, 5, 2, 4),
            8..=9 => (7, 6, 2, 4),
            _ => (8, 8, 3, 4),
        };
        Self { side, pits, wumpuses, depth, kinds }
    }

    pub fn cave(&self, seed: Seed) -> Result<Cave> {
        let grid = Grid::new(Size::of_side(self.side));
        let random = &mut Random::new(seed, Stream::Puzzle, self.depth);
        let found = (0..MOST_CLIMBS).find_map(|_| self.climb(grid, random));
        let (layout, gold) =
            found.ok_or_else(|| error!(TooHard, "no puzzle of depth {} turned up", self.depth))?;
        let mut setup = Setup::empty(Rules::of(&classic::RULEBOOK), grid.size);
        setup.starts[0] = grid.squares(layout.start).next().map(|at| Pose::new(at, Facing::East));
        for (thing, squares) in
            [(Thing::Pit, layout.pits), (Thing::Wumpus, layout.wumpuses), (Thing::Gold, gold)]
        {
            setup.all_mut(thing).extend(grid.squares(squares));
        }
        under_puzzle_rules(&setup)
    }

    /// A layout that meets the goal, and its gold, which lies in what the last thought opens.
    fn climb(&self, grid: Grid, random: &mut Random) -> Option<(Layout, Bits)> {
        let mut layout = Layout { start: pick(grid.all, random), pits: 0, wumpuses: 0 };
        self.fill(&mut layout, grid, random);
        let mut best = 0;
        for _ in 0..MOVES_A_CLIMB {
            let mut moved = layout;
            for _ in 0..=random.below(2) {
                let lifted = pick(moved.pits | moved.wumpuses, random);
                (moved.pits, moved.wumpuses) = (moved.pits & !lifted, moved.wumpuses & !lifted);
            }
            self.fill(&mut moved, grid, random);
            let (depth, opened_last) = self.play(moved, grid);
            let merit = depth.len() + depth.kinds().count().min(self.kinds);
            if merit == self.depth + self.kinds {
                // A player might shoot a way through and never count the pits. The gold must lie
                // where such a player cannot reach it.
                let bypassed =
                    if depth.contains(&Idea::Pits) { moved.reach_uncounted(grid) } else { 0 };
                if let hidden @ 1.. = opened_last & !bypassed {
                    return Some((moved, pick(hidden, random)));
                }
            }
            if merit >= best {
                (layout, best) = (moved, merit);
            }
        }
        None
    }

    /// Puts each missing danger on an empty square that is not beside the start.
    fn fill(&self, layout: &mut Layout, grid: Grid, random: &mut Random) {
        let mut room =
            grid.all & !(layout.start | grid.beside(layout.start) | layout.pits | layout.wumpuses);
        for (placed, count) in
            [(&mut layout.pits, self.pits), (&mut layout.wumpuses, self.wumpuses)]
        {
            while (placed.count_ones() as usize) < count {
                let square = pick(room, random);
                *placed |= square;
                room &= !square;
            }
        }
    }

    /// The thoughts up to the goal's depth, and the squares that the last of them opened.
    fn play(&self, Layout { start, pits, wumpuses }: Layout, grid: Grid) -> (Depth, Bits) {
        let mut thinker = Thinker::new(grid, start, pits, wumpuses);
        let (mut depth, mut opened) = (Depth::default(), 0);
        thinker.roam();
        while depth.len() < self.depth {
            let before = thinker.visited;
            let Some(idea) = thinker.think() else {
                break;
            };
            depth.0.push(idea);
            opened = thinker.visited & !before;
        }
        (depth, opened)
    }
}
