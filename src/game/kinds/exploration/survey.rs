//! An explorer who walks for free and never guesses, to find out what a cave allows.

use super::Exploration;
use crate::world::{
    cave::{Arrows, Cave, Fairness, Thing},
    engine::{Action, Engine},
    grid::{Facing, Pose, Square, SquareSet},
};

/// Each level allows all that the one before it does.
pub const LEVELS: [Fairness; 3] = [Fairness::Easy, Fairness::Medium, Fairness::Hard];

pub struct Survey(Exploration);

impl Survey {
    pub fn new(cave: &Cave) -> Self {
        Self(Exploration::new(cave.clone()))
    }

    pub fn visited(&self) -> &SquareSet {
        &self.0.knowledge.history().visited
    }

    /// The easiest level at which all the gold is found.
    pub fn rate(&mut self) -> Option<Fairness> {
        let briefing = self.0.knowledge.history().briefing;
        let is_short_of_arrows = briefing.arrows < Arrows::for_wumpuses(briefing.wumpuses);
        LEVELS.into_iter().find(|&level| {
            // The player cannot know which wumpus guards the gold. So a cave is fair only if there
            // are enough arrows for every wumpus that blocks the way.
            if level == Fairness::Hard && is_short_of_arrows {
                self.explore(level);
                return self.has_seen_all_gold() && self.aim().is_none();
            }
            self.explore_until(level, Self::has_seen_all_gold);
            self.has_seen_all_gold()
        })
    }

    /// Visits every square that this level can reach. The easier levels must have had their turn.
    pub fn explore(&mut self, level: Fairness) {
        self.explore_until(level, |_| false);
    }

    fn explore_until(&mut self, level: Fairness, is_done: fn(&Self) -> bool) {
        while !is_done(self) {
            let unvisited = &self.0.knowledge.conclusions().safe - self.visited();
            let approaches: Vec<Pose> =
                unvisited.iter().filter_map(|square| self.approach(square, level)).collect();
            if approaches.is_empty() {
                let may_shoot = level == Fairness::Hard && self.0.player().has_arrow();
                let Some(pose) = may_shoot.then(|| self.aim()).flatten() else { return };
                self.act_from(pose, Action::Shoot);
            }
            approaches.into_iter().for_each(|pose| self.act_from(pose, Action::Forward));
        }
    }

    fn has_seen_all_gold(&self) -> bool {
        let history = self.0.knowledge.history();
        history.glitters.len() == history.briefing.golds
    }

    /// A pose beside a proved wumpus, whose death would make its square safe.
    fn aim(&self) -> Option<Pose> {
        let known = self.0.knowledge.conclusions();
        let in_the_way =
            &known.must_live - &known.facts.maybe(Thing::Pit) - &known.facts.maybe(Thing::Supmuw);
        in_the_way.iter().find_map(|lair| self.approach(lair, Fairness::Hard))
    }

    /// A pose on a visited square that faces this one. At the easy level, that square must have
    /// given no warning.
    fn approach(&self, square: Square, level: Fairness) -> Option<Pose> {
        let history = self.0.knowledge.history();
        Facing::ALL.iter().find_map(|&facing| {
            let from = Pose::new(square, facing.left().left()).ahead(history.size())?;
            let is_calm = !history.breezes.contains(from) && !history.stenches.contains(from);
            let will_do = history.visited.contains(from) && (is_calm || level != Fairness::Easy);
            will_do.then_some(Pose::new(from, facing))
        })
    }

    fn act_from(&mut self, pose: Pose, action: Action) {
        self.0.environment.carry_to(pose);
        self.0.act(action);
    }
}
