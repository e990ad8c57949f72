use super::{Gamble, Shot};
use crate::{
    engine::{Action, Move, Sight},
    grid::{Route, Square},
    solver::{classic::Valuation, duel::Analysis},
};

/// An agent's next move, and why.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub choice: Move,
    pub reason: Reason,
    /// The squares that it means to enter, in order.
    pub path: Vec<Square>,
}

impl Decision {
    pub fn now(choice: impl Into<Move>, reason: Reason) -> Self {
        Self { choice: choice.into(), reason, path: Vec::new() }
    }

    /// The route's first motion, or the last action if the route is already walked.
    pub fn along(route: Route, last: Action, reason: Reason) -> Self {
        let choice = route.motions.first().map_or(last.into(), |&motion| motion.into());
        Self { choice, reason, path: route.squares }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    Random,
    /// Gold is proved to lie on the square.
    Fetch(Square),
    /// The square is the nearest of so many that are unvisited and safe.
    Explore {
        square: Square,
        choices: usize,
    },
    Shoot(Box<Shot>),
    Gamble(Box<Gamble>),
    /// A friendly supmuw may be on the square, which is so many actions out of the way home.
    Food {
        square: Square,
        detour: usize,
        certain: bool,
    },
    Leave(Leaving),
    /// No safe way leads to the exit.
    Stranded,
    Solved(Box<Valuation>),
    /// A duellist is sporting when it races on against its own search.
    Search {
        analysis: Box<Analysis>,
        sporting: bool,
    },
    /// Each move of a chase with its chance of winning.
    Hunt {
        sight: Sight,
        moves: Vec<(Square, f64)>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Leaving {
    HasAllGold,
    NothingSafe,
    /// Even this, the best gamble, is expected to lose.
    BadOdds(Box<Gamble>),
    OutOfTime,
}
