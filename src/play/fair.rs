//! Fair caves: dealing draws caves from the seed's stream until one passes.

use super::Exploration;
use crate::{
    cave::{Cave, Deal, Fairness, GameKind, Random, Thing},
    engine::Action,
    error::{Result, error, require},
    grid::{Facing, Pose, Square},
    solver::duel::{Race, TransitionModel},
};

/// How long to look, in about a microsecond each. It counts work and not time, so that a seed
/// gives the same answer everywhere; it may grow, but shrinking it would break stored seeds.
const EFFORT: usize = 1_500_000;
const EFFORT_A_VISIT: usize = 4;

/// The deal's cave: the first of its stream that is as fair as it asks.
pub fn deal(deal: &Deal) -> Result<Cave> {
    let mut random = deal.random();
    let Some(wanted) = deal.fair else { return deal.draw(&mut random) };
    let found = if deal.rules.game == GameKind::Duel {
        let mut kinds = [Race::is_close, Race::turns_on_a_shot];
        kinds.rotate_left(random.below(2));
        // The smallest boards have only one kind.
        match find(deal, &mut random, |cave| is_race(cave, &kinds[..1]))? {
            None => find(deal, &mut random, |cave| is_race(cave, &kinds[1..]))?,
            found => found,
        }
    } else {
        find(deal, &mut random, |cave| {
            let (rating, visits) = survey(cave);
            (rating.is_some_and(|rating| wanted == Fairness::Any || wanted == rating), visits)
        })?
    };
    let level = if wanted == Fairness::Any { String::new() } else { format!("{wanted} ") };
    found.ok_or_else(|| {
        error!(
            TooHard,
            "no {level}fair cave turned up on {} with pits {}: change the pits, the size or the \
             difficulty",
            deal.size,
            deal.rules.pits
        )
    })
}

/// `judge` says whether a cave will do, and how many squares it had to visit.
fn find(
    deal: &Deal,
    random: &mut Random,
    judge: impl Fn(&Cave) -> (bool, usize),
) -> Result<Option<Cave>> {
    let mut effort = 0;
    while effort < EFFORT {
        let cave = deal.draw(random)?;
        let (will_do, visits) = judge(&cave);
        if will_do {
            return Ok(Some(cave.promised_fair()));
        }
        effort += 5 + deal.size.area() / 50 + visits * EFFORT_A_VISIT;
    }
    Ok(None)
}

fn is_race(cave: &Cave, kinds: &[fn(&Race, &TransitionModel) -> bool]) -> (bool, usize) {
    let model = TransitionModel::new(cave);
    let race = Race::new(&model);
    (kinds.iter().any(|is_kind| is_kind(&race, &model)), cave.size().area())
}

pub fn check_promise(cave: &Cave) -> Result<()> {
    require!(
        !cave.fair || rate(cave).is_some(),
        Invalid,
        "the cave says \"fair: yes\", but it is not fair: remove that line"
    );
    Ok(())
}

/// The deal of caves like this one.
pub fn deal_like(cave: &Cave) -> Deal {
    Deal { rules: cave.rules, size: cave.size(), fair: rate(cave).filter(|_| cave.fair) }
}

/// How hard the cave is, if it is fair.
pub fn rate(cave: &Cave) -> Option<Fairness> {
    match cave.rules.game {
        GameKind::Classic | GameKind::Wumplus => survey(cave).0,
        GameKind::Duel => {
            is_race(cave, &[Race::is_close, Race::turns_on_a_shot]).0.then_some(Fairness::Any)
        }
        GameKind::Chase => None,
    }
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
        self.0.game.carry_to(pose);
        self.0.act(action);
    }
}
