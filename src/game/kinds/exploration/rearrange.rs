//! Making a drawn cave fair by moving its things. Their numbers stay as they were dealt.
//! Stored seeds depend on the order of the draws.

use super::survey::{LEVELS, Survey};
use crate::world::{
    cave::{Cave, Fairness, Judged, Random, Setup, Thing},
    grid::{Square, SquareSet},
};

/// Pits and walls this near the start are moved away, so that there is ground to explore.
const CLEARING: u8 = 2;

/// Clears the start, brings a wumpus within reach, and then hides the gold on ground that only
/// the wanted level reaches. It fails if that level reaches no ground of its own.
pub fn rearrange(cave: Cave, wanted: Fairness, random: &mut Random) -> Judged {
    let level = if wanted == Fairness::Any { Fairness::Medium } else { wanted };
    let start = cave.start(0).square;
    let mut setup = cave.into_setup();
    clear_around(start, &mut setup, random);

    let mut visits = 0;
    let mut attempt = || {
        if let Some(wumpus) = setup.all(Thing::Wumpus).first().filter(|_| level != Fairness::Easy) {
            let ground = Surveyed::of(&setup, Fairness::Medium, &mut visits)?.all;
            let lair = pick(&ground, start, random)?;
            setup.all_mut(Thing::Wumpus).remove(wumpus);
            setup.all_mut(Thing::Wumpus).insert(lair);
        }
        let reach = Surveyed::of(&setup, level, &mut visits)?;
        let mut golds = vec![pick(&reach.only_at_this_level, start, random)?];
        while golds.len() < setup.all(Thing::Gold).len() {
            golds.push(pick(&reach.all.filter(|square| !golds.contains(&square)), start, random)?);
        }
        *setup.all_mut(Thing::Gold) = SquareSet::of(setup.size(), golds);
        setup.clone().validate().ok()
    };
    let accepted = attempt();
    Judged { accepted, visits }
}

/// The ground that an explorer of one level visits.
struct Surveyed {
    all: SquareSet,
    only_at_this_level: SquareSet,
}

impl Surveyed {
    /// It adds the squares that it visited to `visits`.
    fn of(setup: &Setup, level: Fairness, visits: &mut usize) -> Option<Self> {
        let mut survey = Survey::new(&setup.clone().validate().ok()?);
        LEVELS
            .into_iter()
            .filter(|&easier| easier < level)
            .for_each(|easier| survey.explore(easier));
        let easier_ground = survey.visited().clone();
        survey.explore(level);
        let all = survey.visited().clone();
        *visits += all.len();
        Some(Self { only_at_this_level: &all - &easier_ground, all })
    }
}

/// Moves each pit and wall near the start to an empty square further off, while there is one. So it
/// does with wumpuses if there are several, since only one of them is moved later.
fn clear_around(start: Square, setup: &mut Setup, random: &mut Random) {
    let is_near = |square: Square| square.distance(start) <= CLEARING;
    let is_empty = |square| setup.things_on(square).next().is_none();
    let mut room =
        SquareSet::full(setup.size()).filter(|square| !is_near(square) && is_empty(square));
    let wumpuses = (setup.all(Thing::Wumpus).len() > 1).then_some(Thing::Wumpus);
    for thing in [Thing::Pit, Thing::Wall].into_iter().chain(wumpuses) {
        for from in setup.all(thing).filter(is_near).iter() {
            let Some(to) = pick(&room, start, random) else { return };
            room.remove(to);
            setup.all_mut(thing).remove(from);
            setup.all_mut(thing).insert(to);
        }
    }
}

/// Any of the squares but the start.
fn pick(squares: &SquareSet, start: Square, random: &mut Random) -> Option<Square> {
    let choices: Vec<Square> = squares.iter().filter(|&square| square != start).collect();
    (!choices.is_empty()).then(|| random.pick(&choices))
}
