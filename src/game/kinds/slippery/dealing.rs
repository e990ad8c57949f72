//! Deals a slippery cave. Stored seeds depend on every draw here.

use std::collections::VecDeque;

use crate::full_wasm::needs_full_wasm;
use crate::world::{
    cave::{Deal, Pits, Random, Setup, Thing},
    engine::Slippery,
    grid::{Facing, Square},
};

/// Caves are drawn until they have this many squares between them.
const EFFORT: usize = 30_000;
/// The way on which no slip can kill is longer than the shortest way by this number of moves.
const DETOUR: std::ops::RangeInclusive<usize> = 3..=8;

/// Draws caves until one has a short, risky way and a longer, safe one. Failing that it keeps the
/// last, whose gold can be reached too.
pub fn deal(deal: &Deal, setup: &mut Setup, random: &mut Random) {
    needs_full_wasm();
    let empty = setup.clone();
    for _ in 0..EFFORT / deal.size.area() {
        *setup = empty.clone();
        draw(deal, setup, random);
        let [short, safe] = [false, true].map(|is_careful| fewest_moves(setup, is_careful));
        if short.zip(safe).is_some_and(|(short, safe)| DETOUR.contains(&(safe - short))) {
            return;
        }
    }
}

/// The first gold is in the east column, and one direct way to it is kept clear.
fn draw(deal: &Deal, setup: &mut Setup, random: &mut Random) {
    let (mut others, size) = (setup.start_in_corner(), deal.size);
    let gold = Square::new(size.width(), 1 + random.below(size.height().div_ceil(2).into()) as u8);
    let mut at = Square::new(1, 1);
    while at != gold {
        let (east, north) = (usize::from(gold.x - at.x), usize::from(gold.y - at.y));
        if random.below(east + north) < east {
            at.x += 1
        } else {
            at.y += 1
        }
        others.retain(|&square| square != at);
    }
    setup.all_mut(Thing::Gold).insert(gold);
    let pits = if let Pits::Exactly(count) = deal.rules.pits { count } else { 0 };
    for (thing, count) in
        [(Thing::Pit, pits), (Thing::Gold, deal.golds - 1), (Thing::Wumpus, deal.wumpuses)]
    {
        setup.all_mut(thing).extend(random.pick_distinct(&others, count.min(others.len())));
        others.retain(|&square| !setup.has(thing, square));
    }
    for square in others {
        let is_pit = matches!(deal.rules.pits, Pits::Chance(chance) if random.happens(chance));
        if is_pit || random.happens(deal.rules.walls) {
            setup.all_mut(if is_pit { Thing::Pit } else { Thing::Wall }).insert(square);
        }
    }
}

/// Counts the moves to a gold if none slips. A careful player makes no move whose slip could kill.
fn fewest_moves(setup: &Setup, is_careful: bool) -> Option<usize> {
    let kills =
        |from, way| Slippery::fate_on(setup, Slippery::landing(setup, from, way)).0.is_death();
    let (mut reached, mut queue) =
        (setup.all(Thing::Wall).clone(), VecDeque::from([(Square::new(1, 1), 0)]));
    while let Some((square, moves)) = queue.pop_front() {
        if setup.has(Thing::Gold, square) {
            return Some(moves);
        }
        for &way in Facing::ALL {
            let is_risky = is_careful && (kills(square, way.left()) || kills(square, way.right()));
            let next = Slippery::landing(setup, square, way);
            if !is_risky && !kills(square, way) && reached.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
