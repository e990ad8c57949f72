//! Routes over the squares that are known to be safe.

use super::{Decision, Leaving, Reason};
use crate::{
    reasoning::knowledge::{CaveConclusions, History},
    world::{
        cave::Thing,
        engine::Action,
        grid::{Pose, Route, SquareSet},
    },
};

pub struct Planner<'a> {
    history: &'a History,
    known: &'a CaveConclusions,
}

impl<'a> Planner<'a> {
    pub fn new(history: &'a History, known: &'a CaveConclusions) -> Self {
        Self { history, known }
    }

    /// The route with the fewest actions, turns included, from the explorer to any of the goals.
    pub fn route_to(&self, goals: &SquareSet) -> Option<Route> {
        // Without this, having no goal would cost a search of the whole board.
        if goals.is_empty() {
            return None;
        }
        Route::shortest(self.history.player.pose, &self.known.safe, |square| goals.contains(square))
    }

    /// The route from a pose to the exit. It keeps clear of squares that may be walls, unless there
    /// is no other way.
    pub fn route_home(&self, from: Pose) -> Option<Route> {
        let is_exit = |square| square == self.history.briefing.start.square;
        let surely_no_wall = &self.known.safe - &self.known.facts.open[Thing::Wall];
        Route::shortest(from, &surely_no_wall, is_exit)
            .or_else(|| Route::shortest(from, &self.known.safe, is_exit))
    }

    /// Walks to the exit and climbs out. Where a dead supmuw's pit has cut the way, it only waits.
    pub fn go_home(&self, why: Leaving) -> Decision {
        match self.route_home(self.history.player.pose) {
            Some(route) => Decision::along(route, Action::Climb, Reason::Leave(why)),
            None => Decision::now(Action::Left, Reason::Stranded),
        }
    }
}
