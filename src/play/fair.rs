//! Fair caves: dealing draws caves from the seed's stream until one passes.

use super::Exploration;
use crate::{
    cave::{Cave, Deal, Fairness, Thing},
    error::{Result, error},
    game::Action,
    grid::{Facing, Pose, Square},
};

/// How long to look, in about a microsecond each. It counts work and not time, so that a seed
/// gives the same answer everywhere; it may grow, but shrinking it would break stored seeds.
const EFFORT: usize = 1_500_000;
const EFFORT_A_VISIT: usize = 4;

/// The deal's cave: the first of its stream that is as fair as it asks.
pub fn deal(deal: &Deal) -> Result<Cave> {
    let mut random = deal.random();
    let Some(wanted) = deal.fair else { return deal.draw(&mut random) };
    let (mut effort, mut tries) = (0, 0);
    while effort < EFFORT {
        let cave = deal.draw(&mut random)?;
        let (rating, visits) = rate_with_effort(&cave);
        if rating.is_some_and(|rating| wanted == Fairness::Any || wanted == rating) {
            return Ok(cave.promised_fair());
        }
        effort += 5 + deal.size.area() / 50 + visits * EFFORT_A_VISIT;
        tries += 1;
    }
    let level = if wanted == Fairness::Any { String::new() } else { format!("{wanted} ") };
    Err(error!(
        "no {level}fair cave turned up in {tries} deals of {} with pits {}: change the pits, the size or the difficulty",
        deal.size, deal.rules.pits
    ))
}

/// The deal of caves like this one.
pub fn deal_like(cave: &Cave) -> Deal {
    Deal { rules: cave.rules, size: cave.size(), fair: rate(cave).filter(|_| cave.fair) }
}

/// How hard the cave is, if it is fair.
pub fn rate(cave: &Cave) -> Option<Fairness> {
    rate_with_effort(cave).0
}

fn rate_with_effort(cave: &Cave) -> (Option<Fairness>, usize) {
    let lost = |gold| cave.has(Thing::Pit, gold) && cave.supmuw() != Some(gold);
    if cave.all(Thing::Gold).iter().any(lost) {
        return (None, 0);
    }
    let mut survey = Survey(Exploration::new(cave.clone()));
    let rating = [Fairness::Easy, Fairness::Medium, Fairness::Hard].into_iter().find(|&level| {
        (level != Fairness::Hard || survey.kill_wumpus())
            && survey.finds_all_gold(level == Fairness::Easy)
    });
    (rating, survey.0.knowledge.journal().visited.len())
}

/// An explorer who walks for free.
struct Survey(Exploration);

impl Survey {
    fn finds_all_gold(&mut self, only_from_calm: bool) -> bool {
        loop {
            let (journal, known) = (self.0.knowledge.journal(), self.0.knowledge.conclusions());
            if journal.glitters.len() == journal.briefing.golds {
                return true;
            }
            let unvisited = &known.safe - &journal.visited;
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
        let journal = self.0.knowledge.journal();
        Facing::ALL.iter().find_map(|&facing| {
            let from = Pose::new(square, facing.left().left()).ahead(journal.size())?;
            let calm = !journal.breezes.contains(from) && !journal.stenches.contains(from);
            (journal.visited.contains(from) && (calm || !only_from_calm))
                .then_some(Pose::new(from, facing))
        })
    }

    fn act_from(&mut self, pose: Pose, action: Action) {
        self.0.game.carry_to(pose);
        self.0.act(action);
    }
}
