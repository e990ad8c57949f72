//! Whether a cave can be won without a guess, and how hard that is.

use super::Exploration;
use crate::{
    cave::{Cave, Deal, Effort, Fairness, Judged, Thing},
    engine::Action,
    error::Result,
    grid::{Facing, Pose, Square},
    narrate::Said,
};

/// The first cave of the deal's stream that is as fair as is wanted.
pub fn deal_fairly(deal: &Deal, wanted: Fairness, effort: Effort) -> Result<Option<Cave>> {
    deal.draw_until(&mut deal.random(), effort, |cave| {
        let (rating, visits) = survey(cave);
        let will_do = rating.is_some_and(|rating| wanted == Fairness::Any || wanted == rating);
        Judged { will_do, visits }
    })
}

pub fn rate(cave: &Cave) -> Option<Fairness> {
    survey(cave).0
}

pub fn say_rating(rating: Option<Fairness>) -> Said {
    let (lead, rest) = match rating {
        None => ("Valid, but not fair.", " Some gold cannot be reached without a guess."),
        Some(Fairness::Easy) => {
            ("Valid and fair: easy.", " Keeping away from every warning finds the gold.")
        }
        Some(Fairness::Hard) => ("Valid and fair: hard.", " The wumpus must be found and shot."),
        Some(_) => ("Valid and fair: medium.", " It takes reasoning, but no guess and no shot."),
    };
    Said::new(lead, rest)
}

/// With the number of squares visited.
fn survey(cave: &Cave) -> (Option<Fairness>, usize) {
    let lost = |gold| cave.has(Thing::Pit, gold) && cave.supmuw() != Some(gold);
    if cave.all(Thing::Gold).iter().any(lost) {
        return (None, 0);
    }
    let mut survey = Survey(Exploration::new(cave.clone()));
    let rating = [Fairness::Easy, Fairness::Medium, Fairness::Hard].into_iter().find(|&level| {
        (level != Fairness::Hard || survey.kill_wumpus())
            && survey.finds_all_gold(level == Fairness::Easy)
    });
    (rating, survey.0.knowledge.history().visited.len())
}

/// An explorer who walks for free.
struct Survey(Exploration);

impl Survey {
    fn finds_all_gold(&mut self, only_from_calm: bool) -> bool {
        loop {
            let (history, known) = (self.0.knowledge.history(), self.0.knowledge.conclusions());
            if history.glitters.len() == history.briefing.golds {
                return true;
            }
            let unvisited = &known.safe - &history.visited;
            let doors: Vec<Pose> = unvisited
                .iter()
                .filter_map(|square| self.door_to(square, only_from_calm))
                .collect();
            if doors.is_empty() {
                return false;
            }
            doors.into_iter().for_each(|door| self.act_from(door, Action::Forward));
        }
    }

    fn kill_wumpus(&mut self) -> bool {
        let lair = self.0.knowledge.conclusions().facts.yes[Thing::Wumpus].first();
        let stand = lair.and_then(|lair| self.door_to(lair, false));
        stand.map(|stand| self.act_from(stand, Action::Shoot)).is_some()
    }

    /// A pose on a visited square that faces this one.
    fn door_to(&self, square: Square, only_from_calm: bool) -> Option<Pose> {
        let history = self.0.knowledge.history();
        Facing::ALL.iter().find_map(|&facing| {
            let from = Pose::new(square, facing.left().left()).ahead(history.size())?;
            let calm = !history.breezes.contains(from) && !history.stenches.contains(from);
            (history.visited.contains(from) && (calm || !only_from_calm))
                .then_some(Pose::new(from, facing))
        })
    }

    fn act_from(&mut self, pose: Pose, action: Action) {
        self.0.environment.carry_to(pose);
        self.0.act(action);
    }
}
