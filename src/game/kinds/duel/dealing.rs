//! The plain deal of a duel, and the fair one.

use crate::{
    error::Result,
    reasoning::solver::duel::{Race, TransitionModel},
    world::{
        cave::{Cave, Deal, Effort, Fairness, Judged, Random, Setup, Thing},
        grid::{Facing, Pose, Square},
    },
};

/// The two starts, the wumpus and the gold each take a square of their own.
pub const TAKEN_SQUARES: usize = 4;

type DuelTest = fn(&Race, &TransitionModel) -> bool;

const FAIR_KINDS: [DuelTest; 2] = [Race::is_close, Race::turns_on_a_shot];

pub fn deal(_: &Deal, setup: &mut Setup, random: &mut Random) {
    let mut squares: Vec<Square> = setup.size().squares().collect();
    let taken = random.pick_distinct(&squares, TAKEN_SQUARES);
    setup.starts = [0, 1].map(|player| Some(Pose::new(taken[player], random.pick(Facing::ALL))));
    setup.all_mut(Thing::Wumpus).insert(taken[2]);
    setup.all_mut(Thing::Gold).insert(taken[3]);
    squares.retain(|square| !taken.contains(square));
    setup.dig_pits(&squares, random);
}

/// Each kind of fair duel is as likely as the other.
pub fn deal_fairly(deal: &Deal, _: Fairness, effort: Effort) -> Result<Option<Cave>> {
    let mut random = deal.random();
    let mut kinds = FAIR_KINDS;
    kinds.rotate_left(random.below(FAIR_KINDS.len()));
    let mut find = |kind: DuelTest| {
        let judge = |cave| Judged {
            accepted: is_of(&cave, &[kind]).then_some(cave),
            visits: deal.size.area(),
        };
        deal.draw_until(&mut random, effort, judge)
    };
    match find(kinds[0])? {
        // The smallest boards have only one kind, but it takes a full search to tell.
        None if effort == Effort::Full => find(kinds[1]),
        found => Ok(found),
    }
}

pub fn rate(cave: &Cave) -> Option<Fairness> {
    is_of(cave, &FAIR_KINDS).then_some(Fairness::Any)
}

fn is_of(cave: &Cave, kinds: &[DuelTest]) -> bool {
    let model = TransitionModel::new(cave);
    let race = Race::new(&model);
    kinds.iter().any(|is_kind| is_kind(&race, &model))
}
