//! Weighing a step into danger against the gold on that square and on those it would open.

use super::{Decision, Reason};
use crate::{
    cave::{Prices, Thing},
    engine::Action,
    grid::{BreadthFirst, Motion, Route, Square, SquareSet},
    knowledge::{Conclusions, History, Odds},
};

/// Only the least deadly squares are weighed in full.
const MOST_WEIGHED: usize = 12;
/// A square less likely than this to be reached is not followed further.
const FAINT: f64 = 0.01;
/// What exploring one more square costs, in actions, the way back included.
const ACTIONS_A_SQUARE: f64 = 2.0;

/// Surviving also opens later gambles and shots, which add about this much. Tuned on the book's deal.
const LATER_CHANCES: f64 = 1.15;

/// Neighbouring squares share their dangers, so deeper rings open less often than they would
/// independently. Their calm counts this many times more. Tuned on the course tournament.
const DOUBT: i32 = 2;

#[derive(Debug, Clone, PartialEq)]
pub struct Gamble {
    /// It ends on the square.
    pub route: Route,
    pub death: f64,
    /// What dying would cost, with the gold that would be lost.
    pub stake: i32,
    /// The number of golds that it is expected to bring.
    pub golds: f64,
    /// The points it is expected to bring, against going home.
    pub gain: f64,
    pub exact: bool,
}

impl Gamble {
    pub fn best(history: &History, known: &Conclusions, odds: &Odds) -> Option<Self> {
        let (size, player) = (history.size(), history.player);
        let prices = history.briefing.scoring.prices();
        let stake = prices.death
            + if prices.gold_pays_on_grab { 0 } else { Prices::GOLD * player.gold as i32 };
        let mut search = BreadthFirst::new(player.pose, &known.safe);
        let mut taken = &known.safe | &known.facts.yes[Thing::Wall];
        let doors = search.by_ref().filter_map(|(pose, walk)| {
            Some((pose, walk, pose.ahead(size).filter(|&ahead| taken.insert(ahead))?))
        });
        let mut doors: Vec<_> = doors.filter(|&(.., square)| odds.at(square).death < 1.0).collect();
        doors.sort_by(|left, right| odds.at(left.2).death.total_cmp(&odds.at(right.2).death));
        let weigh = |&(pose, walk, square): &(_, usize, Square)| {
            let death = odds.at(square).death;
            let (golds, squares) = prospects(square, history, odds);
            let winnings = f64::from(Prices::GOLD) * golds - ACTIONS_A_SQUARE * squares;
            (
                pose,
                square,
                (1.0 - death) * golds,
                (1.0 - death) * winnings - death * f64::from(stake) - walk as f64,
            )
        };
        let (pose, square, golds, gain) = doors
            .iter()
            .take(MOST_WEIGHED)
            .map(weigh)
            .reduce(|best, next| if next.3 > best.3 { next } else { best })?;
        let mut route = search.route_to(pose);
        route.motions.push(Motion::Forward);
        route.squares.push(square);
        route.end.square = square;
        Some(Self { route, death: odds.at(square).death, stake, golds, gain, exact: odds.exact })
    }

    pub fn into_decision(self) -> Decision {
        Decision::along(self.route.clone(), Action::Forward, Reason::Gamble(Box::new(self)))
    }
}

/// The golds found and squares explored after surviving the step, with no further risk.
///
/// Ring by ring, a square is reached if a reached neighbour turns out to give no warning.
fn prospects(first: Square, history: &History, odds: &Odds) -> (f64, f64) {
    let size = history.size();
    let open_ground = 1.0 - history.briefing.walls.value();
    let mut seen = &history.visited | &history.walls | &SquareSet::of(size, [first]);
    let mut unopened = vec![1.0; size.area()];
    let (mut ring, mut golds, mut squares) = (vec![(first, 1.0)], 0.0, 0.0);
    while !ring.is_empty() {
        let mut next = Vec::new();
        for &(square, reached) in &ring {
            golds += reached * odds.at(square).gold;
            squares += reached;
            let ahead = || size.beside(square).filter(|&near| !seen.contains(near));
            // With an arrow in hand, a stench is no dead end.
            let danger = |near| {
                if history.player.has_arrow && history.briefing.supmuws == 0 {
                    odds.at(near).pit
                } else {
                    odds.at(near).death
                }
            };
            let calm: f64 = ahead().map(|near| 1.0 - danger(near)).product();

            let onwards = if square == first { 1.0 } else { open_ground * calm.powi(DOUBT) };
            for near in ahead() {
                if unopened[size.index(near)] == 1.0 && calm > 0.0 {
                    next.push(near);
                }
                unopened[size.index(near)] *= 1.0 - reached * calm * onwards;
            }
        }
        seen.extend(next.iter().copied());
        ring = next
            .into_iter()
            .map(|square| (square, 1.0 - unopened[size.index(square)]))
            .filter(|&(_, reached)| reached > FAINT)
            .collect();
    }
    let gold_left = history.briefing.golds - history.player.gold;
    ((LATER_CHANCES * golds).min(gold_left as f64), squares)
}
