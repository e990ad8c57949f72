//! Choosing a shot by the squares that a hit or a miss would make safe.

use super::{Decision, Reason};
use crate::{
    cave::Thing,
    engine::Action,
    grid::{BreadthFirst, Pose, Route, SquareSet},
    knowledge::{Conclusions, History},
};

/// What an unexplored square beside an opened one is worth, against the opened one itself.
const SHARE_BEHIND: f64 = 0.3;

#[derive(Debug, Clone, PartialEq)]
pub struct Shot {
    /// The way to where it is fired.
    pub route: Route,
    pub target: Thing,
    /// Where the target may be.
    pub lairs: SquareSet,
    /// Whether it cannot miss.
    pub certain: bool,
    pub opened_by_hit: SquareSet,
    pub opened_by_miss: SquareSet,
    /// The points it is expected to bring, less the arrow and the walk.
    pub gain: f64,
}

impl Shot {
    /// The most promising shot that can open a square, if there is one.
    pub fn best(history: &History, known: &Conclusions) -> Option<Self> {
        let facts = &known.facts;
        let closed = SquareSet::full(history.size())
            - &known.safe
            - &facts.maybe(Thing::Pit)
            - &facts.yes[Thing::Wall];
        let blocked = closed.filter(|square| history.visited.borders(square));
        if !history.player.has_arrow() || blocked.is_empty() {
            return None;
        }
        let range = Range { history, known, blocked };
        let mut search = BreadthFirst::new(history.player.pose, &known.safe);
        let stands: Vec<(Pose, usize)> = search.by_ref().collect();
        let mut best: Option<Self> = None;
        for (target, bystander) in [(Thing::Wumpus, Thing::Supmuw), (Thing::Supmuw, Thing::Wumpus)]
        {
            let lairs = range.lairs(target);
            let in_the_way = range.lairs(bystander);
            let opened_by_hit = &range.blocked - &in_the_way;
            let worth_of_hit = range.worth(&opened_by_hit);
            for &(pose, walk) in &stands {
                let Some(line) = range.line_of_fire(pose, &lairs, &in_the_way) else { continue };
                let hits = (&line & &lairs).len() as f64 / lairs.len() as f64;
                let opened_by_miss = &line & &range.blocked;
                let worth = hits * worth_of_hit + (1.0 - hits) * range.worth(&opened_by_miss);
                let cost = walk as i32 + 1 - history.briefing.prices.arrow;
                let gain = worth - f64::from(cost);
                if worth > 0.0 && best.as_ref().is_none_or(|best| gain > best.gain) {
                    let (route, lairs, opened_by_hit) =
                        (search.route_to(pose), lairs.clone(), opened_by_hit.clone());
                    // Where the two share a square, it is the wumpus that is hit.
                    let shielded = target == Thing::Supmuw && !(&lairs & &in_the_way).is_empty();
                    let certain = !shielded && (&lairs - &line).is_empty();
                    best = Some(Self {
                        route,
                        target,
                        lairs,
                        certain,
                        opened_by_hit,
                        opened_by_miss,
                        gain,
                    });
                }
            }
            // This is the one shot that a fair cave may depend on.
            if best.as_ref().is_some_and(|shot| shot.certain) {
                break;
            }
        }
        best
    }

    /// The squares that an arrow from this pose is sure to reach, if any obstacle may stop it.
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
    known: &'a Conclusions,
    /// The squares within reach that only a creature keeps from being safe.
    blocked: SquareSet,
}

impl Range<'_> {
    fn lairs(&self, creature: Thing) -> SquareSet {
        if self.history.is_alive(creature) {
            self.known.facts.maybe(creature)
        } else {
            SquareSet::empty(self.history.size())
        }
    }

    /// The squares that an arrow is sure to reach, if they hold a lair and the shot is harmless.
    fn line_of_fire(
        &self,
        pose: Pose,
        lairs: &SquareSet,
        in_the_way: &SquareSet,
    ) -> Option<SquareSet> {
        let (size, facts) = (self.history.size(), &self.known.facts);
        if !pose.line(size).any(|square| lairs.contains(square)) {
            return None;
        }
        // Killing a supmuw that guards a pit could cut off the way home.
        if pose.line(size).any(|square| Some(square) == self.history.guarded_pit()) {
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
        let gold_left = self.history.briefing.golds - self.history.player.gold;
        f64::from(self.history.briefing.prices.gold) * gold_left as f64 * squares
            / hiding_places.len() as f64
    }
}
