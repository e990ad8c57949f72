use super::{Gamble, GoldSearch, Shot};
use crate::{
    reasoning::solver::classic::Valuation,
    world::{
        engine::Action,
        grid::{Route, Square},
    },
};

/// Holds an explorer's next action, and the reason for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub action: Action,
    pub reason: Reason,
    /// The squares that it means to enter, in order.
    pub path: Vec<Square>,
}

impl Decision {
    pub fn now(action: Action, reason: Reason) -> Self {
        Self { action, reason, path: Vec::new() }
    }

    /// The route's first motion, or the last action if the route is already walked.
    pub fn along(route: Route, last: Action, reason: Reason) -> Self {
        let action = route.motions.first().map_or(last, |&motion| motion.into());
        Self { action, reason, path: route.squares }
    }
}

/// Says why an agent chose its action.
#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    /// Gold is proved to lie on the square.
    Fetch(Square),
    /// The square is the nearest of the `choices` squares that are unvisited and safe.
    Explore {
        square: Square,
        choices: usize,
    },
    Shoot(Box<Shot>),
    Gamble(Box<Gamble>),
    /// A friendly supmuw may be on the square, and going there costs `detour` points.
    Food {
        square: Square,
        detour: i32,
        certain: bool,
    },
    Leave(Leaving),
    /// No safe way leads to the exit.
    Stranded,
    Solved(Box<Valuation>),
}

/// Says why an agent is leaving the cave.
#[derive(Debug, Clone, PartialEq)]
pub enum Leaving {
    HasAllGold,
    NothingSafe,
    /// Even this, the best gamble, is expected to lose.
    BadOdds(Box<Gamble>),
    /// Even with no danger in the way, the gold that is left would not pay for the walking.
    PoorProspects(GoldSearch),
    OutOfTime,
}
