//! Why a claim holds, as a player would argue it: for each danger, one reason why it is absent.

use super::{Idea, Solving, bits::Grid, clues::Dangers};
use crate::world::{
    cave::Thing,
    grid::{Square, SquareSet},
};

/// Squares that must hold at least this number of a danger between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    pub squares: SquareSet,
    pub needs: usize,
}

/// Why a pit, or a living wumpus, is not on a square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Absence {
    /// This square beside it lacks the warning.
    NoWarning(Square),
    /// The groups account for all the pits, or all the wumpuses, so none is left for this square.
    /// If there are no groups, all have been found or killed.
    Counted(Vec<Group>),
    /// The wumpus there has been shot.
    Dead,
}

/// Why the supmuw is no danger on a square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SupmuwGround {
    /// This square, one of the eight around it, has no moo.
    NoMoo(Square),
    /// The moos leave it only these other squares.
    Elsewhere(SquareSet),
    /// No wumpus is near the square, so the supmuw would be a friend there.
    Friend,
}

/// Why a square is safe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Argument {
    /// `None` if there may be a pit, and the supmuw is sure to be in it.
    pub pit: Option<Absence>,
    pub wumpus: Absence,
    /// `None` if there is no supmuw, or it has been met.
    pub supmuw: Option<SupmuwGround>,
}

/// Why a pit or a living wumpus must be on a square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Presence {
    /// The warning on this square has no other suspect.
    OnlySuspect(Square),
    /// Without the square, these groups would need more than there are.
    TooMany(Vec<Group>),
    /// There are no more dark squares than it takes to hold them all.
    NoRoom,
}

impl Argument {
    /// For a square that is proved safe.
    pub fn for_square(square: Square, solving: &Solving) -> Self {
        let history = solving.history();
        let homes = history.lairs(Thing::Supmuw);
        let is_silent =
            |near: &Square| history.visited.contains(*near) && !history.moos.contains(*near);
        let supmuw = match history.size().on_or_around(square).find(is_silent) {
            Some(silent) => SupmuwGround::NoMoo(silent),
            None if homes.contains(square) => SupmuwGround::Friend,
            None => SupmuwGround::Elsewhere(homes),
        };
        Self {
            pit: Absence::of(Thing::Pit, square, solving),
            wumpus: Absence::of(Thing::Wumpus, square, solving).expect("the square is safe"),
            supmuw: history.has_unmet_supmuw().then_some(supmuw),
        }
    }

    /// The hardest idea in it.
    pub fn idea(&self) -> Idea {
        match self {
            Self { pit: None, .. } => Idea::Bridge,
            Self { supmuw: Some(SupmuwGround::Elsewhere(_) | SupmuwGround::Friend), .. } => {
                Idea::Moo
            }
            Self { pit: Some(Absence::Counted(_)), .. } => Idea::Pits,
            Self { wumpus: Absence::Counted(_) | Absence::Dead, .. } => Idea::Wumpus,
            Self {
                pit: Some(Absence::NoWarning(one)),
                wumpus: Absence::NoWarning(other),
                supmuw: Some(_),
            } if one == other => Idea::Moo,
            _ => Idea::Cross,
        }
    }
}

impl Absence {
    fn of(thing: Thing, square: Square, solving: &Solving) -> Option<Self> {
        let history = solving.history();
        if thing == Thing::Wumpus && solving.dead.contains(square) {
            return Some(Self::Dead);
        }
        let lacks_it = |near: &Square| {
            history.visited.contains(*near) && !solving.warnings_of(thing).contains(*near)
        };
        // A square with neither warning answers for both dangers, and so makes the shortest argument.
        let is_calm =
            |near: &Square| !history.breezes.contains(*near) && !history.stenches.contains(*near);
        if let Some(near) = history.size().beside(square).filter(lacks_it).max_by_key(is_calm) {
            return Some(Self::NoWarning(near));
        }
        let (dangers, grid) = (solving.dangers(thing), Grid::new(history.size()));
        let is_counted_out = dangers.counted_out() & grid.bit(square) != 0;
        is_counted_out.then(|| Self::Counted(groups(&dangers.with_one_on(grid.bit(square)), grid)))
    }
}

impl Presence {
    /// `None` unless it is proved to be there.
    pub fn of(thing: Thing, square: Square, solving: &Solving) -> Option<Self> {
        let size = solving.history().size();
        let (dangers, grid) = (solving.dangers(thing), Grid::new(size));
        if !dangers.proves(grid.bit(square)) {
            return None;
        }
        let has_no_other = |near: &Square| {
            solving.unexplained(thing).contains(*near)
                && grid.beside(grid.bit(*near)) & dangers.suspects == grid.bit(square)
        };
        if let Some(near) = size.beside(square).find(has_no_other) {
            return Some(Self::OnlySuspect(near));
        }
        let groups = groups(&dangers.with_none_on(grid.bit(square)), grid);
        let needed: usize = groups.iter().map(|group| group.needs).sum();
        Some(if Some(needed) > dangers.count { Self::TooMany(groups) } else { Self::NoRoom })
    }
}

fn groups(dangers: &Dangers, grid: Grid) -> Vec<Group> {
    let group = |(squares, needs)| Group {
        squares: SquareSet::of(grid.size, grid.squares(squares)),
        needs,
    };
    dangers.groups().into_iter().map(group).collect()
}
