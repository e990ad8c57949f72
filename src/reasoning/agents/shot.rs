//! Choosing a shot by the squares that a hit or a miss would make safe.

use super::{Decision, Reason, costs};
use crate::{
    reasoning::knowledge::{CaveConclusions, History},
    world::{
        cave::Thing,
        engine::Action,
        grid::{BreadthFirst, Pose, Route, SquareSet},
    },
};

/// What an unexplored square beside an opened one is worth, against the opened one itself.
const SHARE_BEHIND: f64 = 0.3;
/// The assumed chance of a hit on a square where one of several wumpuses may be. Logic alone gives
/// no probability for that.
const EVEN_CHANCE: f64 = 0.5;

/// Describes a planned shot: the route to it, its target, and what a hit or a miss proves safe.
#[derive(Debug, Clone, PartialEq)]
pub struct Shot {
    /// The way to where it is fired.
    pub route: Route,
    pub target: Thing,
    /// Where the target may be. Of several wumpuses, that is the one on the nearest such square.
    pub lairs: SquareSet,
    /// Whether it cannot miss.
    pub certain: bool,
    pub opened_by_hit: SquareSet,
    pub opened_by_miss: SquareSet,
    /// The points it is expected to bring, less the arrow and the walk.
    pub gain: f64,
}

impl Shot {
    /// Finds the most promising shot that can prove a square safe, if any. While several wumpuses
    /// live, a sure shot comes first, since a fair cave may have no arrow to spare.
    pub fn best(history: &History, known: &CaveConclusions) -> Option<Self> {
        let facts = &known.facts;
        let closed = SquareSet::full(history.size())
            - &known.safe
            - &facts.maybe(Thing::Pit)
            - &facts.yes[Thing::Wall];
        let blocked = closed.filter(|square| history.visited.borders(square));
        let is_too_dear = -f64::from(history.briefing.prices.arrow) > costs::gold_left(history);
        if !history.player.has_arrow() || is_too_dear || blocked.is_empty() {
            return None;
        }
        let range = Range { history, known, blocked };
        let mut search = BreadthFirst::new(history.player.pose, &known.safe);
        let stands: Vec<(Pose, usize)> = search.by_ref().collect();
        let mut best: Option<Self> = None;
        for target in [Thing::Wumpus, Thing::Supmuw] {
            let quarry = range.quarry_of(target);
            for &(pose, walk) in &stands {
                let Some(shot) = range.shot_from(pose, walk, &quarry) else { continue };
                if best.as_ref().is_none_or(|best| range.rank(&shot) > range.rank(best)) {
                    best = Some(Self { route: search.route_to(pose), ..shot });
                }
            }
            if best.as_ref().is_some_and(|shot| shot.certain) {
                break;
            }
        }
        best
    }

    /// Returns the squares that an arrow from this pose must reach, if any obstacle may stop it.
    pub fn sure_reach(pose: Pose, obstacles: &SquareSet) -> SquareSet {
        let size = obstacles.size();
        let clear = pose.line(size).take_while(|&square| !obstacles.contains(square)).count();
        SquareSet::of(size, pose.line(size).take(clear + 1))
    }

    pub fn into_decision(self) -> Decision {
        Decision::along(self.route.clone(), Action::Shoot, Reason::Shoot(Box::new(self)))
    }
}

struct Range<'a> {
    history: &'a History,
    known: &'a CaveConclusions,
    /// The squares within reach that only a creature keeps from being safe.
    blocked: SquareSet,
}

/// What is known of one kind of creature, and of the other.
struct Quarry {
    target: Thing,
    lairs: SquareSet,
    in_the_way: SquareSet,
    /// Whether it is the last of its kind, so that its death clears all its lairs.
    is_last: bool,
}

impl Range<'_> {
    fn quarry_of(&self, target: Thing) -> Quarry {
        let supmuw = self.known.facts.maybe(Thing::Supmuw).filter(|_| self.history.supmuw_alive);
        let wumpuses = self.known.may_live.clone();
        match target {
            Thing::Wumpus => Quarry {
                target,
                lairs: wumpuses,
                in_the_way: supmuw,
                is_last: self.history.living_wumpuses() == 1,
            },
            _ => Quarry { target, lairs: supmuw, in_the_way: wumpuses, is_last: true },
        }
    }

    /// The shot from a pose that is this number of actions away, if it can open a square. Its route is left empty.
    fn shot_from(&self, pose: Pose, walk: usize, quarry: &Quarry) -> Option<Shot> {
        let Quarry { target, in_the_way, .. } = quarry;
        let line = self.line_of_fire(pose, quarry)?;
        let (lairs, opened_by_hit, hits) = if quarry.is_last {
            let hits = (&line & &quarry.lairs).len() as f64 / quarry.lairs.len() as f64;
            (quarry.lairs.clone(), &self.blocked - in_the_way, hits)
        } else {
            // Whichever wumpus screams, none lives on the nearest of its lairs after that.
            let nearest = pose.line(line.size()).find(|&square| quarry.lairs.contains(square))?;
            let lairs = SquareSet::of(line.size(), [nearest]);
            let opened = (&lairs & &self.blocked) - in_the_way;
            (lairs, opened, if self.known.must_live.contains(nearest) { 1.0 } else { EVEN_CHANCE })
        };
        let opened_by_miss = &line & &self.blocked;
        let worth = hits * self.worth(&opened_by_hit) + (1.0 - hits) * self.worth(&opened_by_miss);
        let prices = self.history.briefing.prices;
        let gain =
            worth - costs::walk(walk as f64, prices) + f64::from(prices.action + prices.arrow);
        // Where the two share a square, it is the wumpus that is hit.
        let is_shielded = *target == Thing::Supmuw && !(&lairs & in_the_way).is_empty();
        let (certain, route) = (
            hits == 1.0 && !is_shielded,
            Route { motions: Vec::new(), squares: Vec::new(), end: pose },
        );
        (worth > 0.0).then_some(Shot {
            route,
            target: *target,
            lairs,
            certain,
            opened_by_hit,
            opened_by_miss,
            gain,
        })
    }

    /// The last wumpus needs no arrow kept for it, so then the gain alone decides.
    fn rank(&self, shot: &Shot) -> (bool, f64) {
        (shot.certain && self.history.living_wumpuses() > 1, shot.gain)
    }

    /// The squares that an arrow is sure to reach, if they hold a lair and the shot is harmless.
    fn line_of_fire(
        &self,
        pose: Pose,
        Quarry { lairs, in_the_way, .. }: &Quarry,
    ) -> Option<SquareSet> {
        let (size, facts) = (self.history.size(), &self.known.facts);
        if !pose.line(size).any(|square| lairs.contains(square)) {
            return None;
        }
        // Killing a supmuw that guards a pit could cut off the way home.
        let mut flight =
            pose.line(size).take_while(|&square| !self.known.must_live.contains(square));
        if flight.any(|square| Some(square) == self.history.guarded_pit()) {
            return None;
        }
        let line = Shot::sure_reach(pose, &(facts.maybe(Thing::Wall) | in_the_way));
        (!(&line & lairs).is_empty()).then_some(line)
    }

    /// The gold that opening these squares is expected to bring.
    fn worth(&self, opened: &SquareSet) -> f64 {
        let facts = &self.known.facts;
        let hiding_places = facts.maybe(Thing::Gold);
        let mut behind = SquareSet::of(
            opened.size(),
            opened.iter().flat_map(|square| opened.size().beside(square)),
        );
        behind = (behind & &hiding_places) - opened - &facts.yes[Thing::Pit];
        let squares = (opened & &hiding_places).len() as f64 + SHARE_BEHIND * behind.len() as f64;
        costs::gold_left(self.history) * squares / hiding_places.len() as f64
    }
}
