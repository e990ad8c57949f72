//! Weighing a step into danger against the gold on that square and on those it would open.

use super::{Decision, Reason, costs};
use crate::{
    reasoning::knowledge::{CaveConclusions, CaveOdds, History},
    world::{
        cave::Thing,
        engine::Action,
        grid::{BreadthFirst, Motion, Pose, Route, Square, SquareSet},
    },
};

/// Only the least deadly squares are weighed in full.
const MOST_WEIGHED: usize = 12;
/// A square less likely than this to be reached is not followed further.
const FAINT: f64 = 0.01;
/// What exploring one more square costs, in actions, the way back included.
const ACTIONS_A_SQUARE: f64 = 2.0;

/// The expected gold is multiplied by this, because surviving also allows later gambles and shots.
/// The value was tuned on the book's deal.
const LATER_CHANCES: f64 = 1.15;

/// Neighbouring squares share their dangers, so exploring gets less far than independent chances
/// would suggest. To allow for that, beyond the first square the chance of sensing no warning is
/// raised to the power 1 + DOUBT. The value was tuned on the course tournament.
const DOUBT: i32 = 2;

/// Describes a step onto a square that is not proved safe, with its risk and expected gain.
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
    /// Finds the risky step with the highest expected gain, which may still be negative.
    pub fn best(history: &History, known: &CaveConclusions, odds: &CaveOdds) -> Option<Self> {
        let mut walks = BreadthFirst::new(history.player.pose, &known.safe);
        let mut steps = risky_steps(&mut walks, history, known, odds);
        steps.sort_by(|left, right| left.death.total_cmp(&right.death));

        let stake = stake(history);
        let weighed = steps.iter().take(MOST_WEIGHED).map(|step| step.weigh(stake, history, odds));
        // Of two that gain the same, the less deadly one stays.
        let Weighed { step, golds, gain } =
            weighed.reduce(|best, next| if next.gain > best.gain { next } else { best })?;

        let mut route = walks.route_to(step.from);
        route.motions.push(Motion::Forward);
        route.squares.push(step.onto);
        route.end.square = step.onto;
        Some(Self { route, death: step.death, stake, golds, gain, exact: odds.exact })
    }

    pub fn into_decision(self) -> Decision {
        Decision::along(self.route.clone(), Action::Forward, Reason::Gamble(Box::new(self)))
    }
}

/// Dying has its price, and it loses all that is only paid at the exit.
fn stake(history: &History) -> i32 {
    let prices = history.briefing.prices;
    let unpaid =
        if history.briefing.scoring.pays_on_grab() { 0 } else { history.player.gold as i32 };
    prices.gold.saturating_mul(unpaid).saturating_add(prices.escape - prices.death)
}

/// A step from safe ground onto a square that may kill.
#[derive(Clone, Copy)]
struct RiskyStep {
    from: Pose,
    /// The actions that it takes to get there.
    walk: usize,
    onto: Square,
    death: f64,
}

struct Weighed {
    step: RiskyStep,
    golds: f64,
    gain: f64,
}

/// For each square beside the safe ground that need not kill, the nearest way onto it.
fn risky_steps(
    walks: impl Iterator<Item = (Pose, usize)>,
    history: &History,
    known: &CaveConclusions,
    odds: &CaveOdds,
) -> Vec<RiskyStep> {
    let mut passed = &known.safe | &known.facts.yes[Thing::Wall];
    let mut steps = Vec::new();
    for (from, walk) in walks {
        let Some(onto) = from.ahead(history.size()) else { continue };
        let is_new = passed.insert(onto);
        if is_new && odds.at(onto).death < 1.0 {
            steps.push(RiskyStep { from, walk, onto, death: odds.at(onto).death });
        }
    }
    steps
}

impl RiskyStep {
    /// The expected gain is what surviving wins, less what dying costs, less the walk.
    fn weigh(self, stake: i32, history: &History, odds: &CaveOdds) -> Weighed {
        let Prospects { golds, squares } = Prospects::behind(self.onto, history, odds);
        let prices = history.briefing.prices;
        let winnings =
            f64::from(prices.gold) * golds - costs::walk(ACTIONS_A_SQUARE * squares, prices);
        let survival = 1.0 - self.death;
        let gain = survival * winnings
            - self.death * f64::from(stake)
            - costs::walk(self.walk as f64, prices);
        Weighed { step: self, golds: survival * golds, gain }
    }
}

/// What a player who survives the step can expect to find and to explore, with no further risk.
struct Prospects {
    golds: f64,
    squares: f64,
}

impl Prospects {
    /// Exploring spreads from the square ring by ring, and each square counts by the chance that it
    /// is reached.
    fn behind(first: Square, history: &History, odds: &CaveOdds) -> Self {
        let mut spread = Rings::from(first, history, odds);
        let mut ring = vec![Reached { square: first, chance: 1.0 }];
        let (mut golds, mut squares) = (0.0, 0.0);
        while !ring.is_empty() {
            for reached in &ring {
                golds += reached.chance * odds.at(reached.square).gold;
                squares += reached.chance;
            }
            ring = spread.ring_after(&ring);
        }
        let gold_left = history.golds_left();
        Self { golds: (LATER_CHANCES * golds).min(gold_left as f64), squares }
    }
}

struct Reached {
    square: Square,
    chance: f64,
}

/// A square that is reached and gives no warning is *calm*, and it opens the squares beside it.
struct Rings<'a> {
    history: &'a History,
    odds: &'a CaveOdds,
    first: Square,
    /// What was known before the step, and the rings so far.
    behind: SquareSet,
    /// For each square, the chance that no neighbour has opened it.
    closed: Vec<f64>,
}

impl<'a> Rings<'a> {
    fn from(first: Square, history: &'a History, odds: &'a CaveOdds) -> Self {
        let mut behind = &history.visited | &history.walls;
        behind.insert(first);
        Self { history, odds, first, behind, closed: vec![1.0; history.size().area()] }
    }

    fn ring_after(&mut self, ring: &[Reached]) -> Vec<Reached> {
        let size = self.history.size();
        let mut opened = Vec::new();
        for &Reached { square, chance } in ring {
            let ahead = || size.beside(square).filter(|&near| !self.behind.contains(near));
            let calm: f64 = ahead().map(|near| 1.0 - self.danger(near)).product();
            let opens = chance * calm * self.discount(square, calm);
            for near in ahead() {
                let closed = &mut self.closed[size.index(near)];
                if *closed == 1.0 && calm > 0.0 {
                    opened.push(near);
                }
                *closed *= 1.0 - opens;
            }
        }
        self.behind.extend(opened.iter().copied());
        let reached = |square| Reached { square, chance: 1.0 - self.closed[size.index(square)] };
        opened.into_iter().map(reached).filter(|reached| reached.chance > FAINT).collect()
    }

    /// The chance that the square holds something whose warning would stop the exploring.
    fn danger(&self, square: Square) -> f64 {
        // With an arrow in hand, a stench is no dead end.
        let can_shoot_through =
            self.history.player.has_arrow() && self.history.briefing.supmuws == 0;
        if can_shoot_through { self.odds.at(square).pit } else { self.odds.at(square).death }
    }

    /// A factor that lowers the chance of exploring on from any square but the first. It allows for
    /// the square being a wall, and for `DOUBT`.
    fn discount(&self, square: Square, calm: f64) -> f64 {
        let no_wall = 1.0 - self.history.briefing.walls.value();
        if square == self.first { 1.0 } else { no_wall * calm.powi(DOUBT) }
    }
}
