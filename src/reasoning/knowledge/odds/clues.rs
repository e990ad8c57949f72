//! The odds of the pits, or of the wumpuses, going by their signs. The frontier falls into
//! independent parts, each counted by a [`Chain`].

use super::{chain::Chain, sampling, weight::Weight};
use crate::{
    reasoning::knowledge::{
        Evidence, History,
        frontier::{OneOf, Part},
    },
    world::{
        cave::{Pits, Thing},
        engine::Outcome,
        grid::{Square, SquareSet},
    },
};

/// What is known of where the pits are, or the wumpuses.
#[derive(Debug, Clone)]
pub struct Clues {
    pub of: Thing,
    /// Where one may or may not be.
    pub open: SquareSet,
    /// Where one is.
    pub found: SquareSet,
    /// Where its sign was sensed.
    pub signs: SquareSet,
}

/// How a thing is spread over the layouts that fit its clues.
#[derive(Debug, Clone)]
pub struct Spread {
    /// For each square of the board.
    pub chances: Vec<f64>,
    /// The logarithm of the probability of the clues. If the number of things is known, it is off
    /// by a constant, which cancels when two such weights are compared.
    pub log_weight: f64,
    pub exact: bool,
}

impl Clues {
    pub fn of_pits(history: &History) -> Self {
        let (size, player) = (history.size(), history.player);
        let mut open = history.unexplored();
        // Being eaten hides whether there was a pit too.
        open.set(player.pose.square, history.was_eaten_on(player.pose.square));
        for calm in (&history.visited - &history.breezes).iter() {
            size.beside(calm).for_each(|near| open.set(near, false));
        }
        let fell = (player.outcome == Outcome::Fell).then_some(player.pose.square);
        let found = SquareSet::of(size, history.guarded_pit().into_iter().chain(fell));
        Self { of: Thing::Pit, open, found, signs: history.breezes.clone() }
    }

    /// What is known of the wumpuses, leaving out the evidence that depends on where arrows
    /// stopped.
    pub fn of_wumpuses(history: &History) -> Self {
        let size = history.size();
        let mut open = SquareSet::full(size) - &history.walls;
        for &evidence in &history.evidence {
            match evidence {
                Evidence::Start(square) | Evidence::Clear { of: Thing::Wumpus, square } => {
                    open.set(square, false)
                }
                Evidence::Sign { of: Thing::Wumpus, square, sensed: false } => {
                    size.on_or_beside(square).for_each(|near| open.set(near, false))
                }
                _ => {}
            }
        }
        Self {
            of: Thing::Wumpus,
            open,
            found: SquareSet::empty(size),
            signs: history.stenches.clone(),
        }
    }

    /// What is known before the first percept.
    pub fn none(of: Thing, history: &History) -> Self {
        let (mut open, none) = (SquareSet::full(history.size()), SquareSet::empty(history.size()));
        open.remove(history.briefing.start.square);
        Self { of, open, found: none.clone(), signs: none }
    }

    /// With these squares taken to have none.
    pub fn without(&self, squares: &SquareSet) -> Self {
        Self { open: &self.open - squares, ..self.clone() }
    }

    /// Takes it that the square has one, or has none. Says `false` if that cannot be.
    pub fn assume(&mut self, square: Square, present: bool) -> bool {
        if self.open.remove(square) && present {
            self.found.insert(square);
        }
        self.found.contains(square) == present
    }

    /// Returns the squares that certainly hold the thing, and a clause for each sign that those
    /// squares do not explain.
    pub fn simplified(&self) -> (SquareSet, Vec<OneOf>) {
        let size = self.open.size();
        // A wumpus stinks on its own square too, but a pit has no breeze of its own.
        let sources =
            |square: Square| size.on_or_beside(square).skip(usize::from(self.of == Thing::Pit));
        let unexplained = self
            .signs
            .iter()
            .filter(|&square| !sources(square).any(|near| self.found.contains(near)));
        let mut signs: Vec<OneOf> = unexplained
            .map(|square| sources(square).filter(|&near| self.open.contains(near)).collect())
            .collect();
        let mut certain = self.found.clone();
        certain.extend(signs.iter().filter(|sign| sign.len() == 1).map(|sign| sign[0]));
        signs.retain(|sign| !sign.iter().any(|&square| certain.contains(square)));
        (certain, signs)
    }

    /// Weighs the layouts that fit the clues. `deal` gives the prior, as a chance for each square
    /// or as an exact number, and is used for wumpuses as well as pits. `None` if no layout fits.
    pub fn weigh(&self, deal: Pits) -> Option<Spread> {
        let size = self.open.size();
        let (certain, signs) = self.simplified();
        if signs.iter().any(OneOf::is_empty) {
            return None;
        }
        let dealt = size.area() - 1;
        let (p, missing) = match (deal.count(dealt), deal) {
            (None, Pits::Chance(chance)) => (chance.value(), None),
            // When the number is known, every layout has the same prior, so `p` cancels out of the
            // exact odds. The average density is used because it is best if they must be estimated.
            (count, _) => (
                (count? as f64 / dealt as f64).clamp(0.001, 0.999),
                Some(count?.checked_sub(certain.len())?),
            ),
        };
        let open = &self.open - &certain;
        let mut spread = Spread { chances: vec![0.0; size.area()], log_weight: 0.0, exact: true };
        spread.log_weight = certain.len() as f64 * p.ln()
            + (dealt - certain.len() - open.len()) as f64 * (1.0 - p).ln();
        certain.iter().for_each(|square| spread.chances[size.index(square)] = 1.0);
        if let Some(missing @ ..=1) = missing {
            return spread.with_last(&signs, &open, p, missing);
        }

        let parts = Part::all(&signs, size);
        if let Some(missing) = missing {
            let chains = parts.iter().map(|part| Chain::new(part, p, Some(missing)));
            if let Some(chains) = chains.collect::<Option<Vec<_>>>() {
                return spread.with_count(&chains, &open, p, missing);
            }
            spread.exact = false;
        }
        Some(spread.with_chance(&parts, &open, p))
    }
}

impl Spread {
    /// Fills in the chances of the open squares when at most one thing is left to place. That one
    /// must then explain all of the remaining signs.
    fn with_last(
        mut self,
        signs: &[OneOf],
        open: &SquareSet,
        p: f64,
        missing: usize,
    ) -> Option<Self> {
        let size = open.size();
        let explains =
            |places: SquareSet, sign: &OneOf| places & &SquareSet::of(size, sign.iter().copied());
        let places = signs.iter().fold(open.clone(), explains);
        let layouts = if missing == 1 { places.len() } else { usize::from(signs.is_empty()) };
        if layouts == 0 {
            return None;
        }
        let chance = missing as f64 / layouts as f64;
        places.iter().for_each(|square| self.chances[size.index(square)] = chance);
        self.log_weight += (layouts as f64).ln()
            + missing as f64 * p.ln()
            + (open.len() - missing) as f64 * (1.0 - p).ln();
        Some(self)
    }

    /// Fills in the chances of the open squares when each holds the thing independently with the
    /// chance `p`. Each part of the frontier can then be weighed by itself.
    fn with_chance(mut self, parts: &[Part], open: &SquareSet, p: f64) -> Self {
        let size = open.size();
        open.iter().for_each(|square| self.chances[size.index(square)] = p);
        for part in parts {
            let set = |square, chance| self.chances[size.index(square)] = chance;
            if let Some(chain) = Chain::new(part, p, None) {
                let forward = chain.forward();
                chain.chances(&forward, &[Weight::ONE], set);
                self.log_weight += forward.totals()[0].ln();
            } else {
                sampling::estimate(part, p, set);
                self.exact = false;
            }
        }
        self
    }

    /// Fills in the chances of the open squares when exactly `missing` of them hold the thing. The
    /// parts are then not independent: the more one part holds, the fewer are left for the others.
    fn with_count(
        mut self,
        chains: &[Chain],
        open: &SquareSet,
        p: f64,
        missing: usize,
    ) -> Option<Self> {
        let size = open.size();
        let frontier = chains.iter().flat_map(|chain| chain.squares.iter().copied());
        let far = open - &SquareSet::of(size, frontier);

        // `later` is built from the last part backwards. Each entry gives the weight of everything
        // after one part, indexed by how many things have been placed up to there. The `far`
        // squares, which are off the frontier, come last and hold all the things that remain.
        let mut far_weights = binomial(far.len(), p, missing);
        far_weights.reverse();
        let mut later = vec![far_weights.clone()];
        for chain in chains.iter().rev() {
            let (own, after) = (chain.forward(), later.last()?);
            let weigh = |taken| Weight::dot(own.totals(), &after[taken..]);
            later.push((0..=missing).map(weigh).collect());
        }
        let total = later.pop()?[0];
        if total.is_zero() {
            return None;
        }
        self.log_weight += total.ln();

        // The weight of the parts before the current one, indexed by how many things they hold.
        let mut earlier = vec![Weight::ONE];
        for (chain, after) in chains.iter().zip(later.iter().rev()) {
            // To keep every part's forward weights from above would take too much memory.
            let own = chain.forward();
            let weigh = |count| Weight::dot(&earlier, &after[count..]);
            let outside: Vec<Weight> = (0..own.totals().len()).map(weigh).collect();
            chain.chances(&own, &outside, |square, chance| {
                self.chances[size.index(square)] = chance
            });
            earlier = convolve(&earlier, own.totals(), missing);
        }

        let far_chance = |taken: usize| (missing - taken) as f64 / far.len().max(1) as f64;
        let (mut present, mut all) = (Weight::ZERO, Weight::ZERO);
        for (taken, (&near, &far)) in earlier.iter().zip(&far_weights).enumerate() {
            present += near * far * Weight::new(far_chance(taken));
            all += near * far;
        }
        let chance = present.share_of(all);
        far.iter().for_each(|square| self.chances[size.index(square)] = chance);
        Some(self)
    }
}

/// The chances of 0 to `most` things among this number of squares.
fn binomial(squares: usize, p: f64, most: usize) -> Vec<Weight> {
    let mut chances = vec![(0..squares).fold(Weight::ONE, |none, _| none * Weight::new(1.0 - p))];
    for count in 0..most {
        let ways = squares.saturating_sub(count) as f64 / (count + 1) as f64;
        chances.push(chances[count] * Weight::new(ways * p / (1.0 - p)));
    }
    chances
}

/// The weights of 0 to `most` things in two regions together, from those of each.
fn convolve(left: &[Weight], right: &[Weight], most: usize) -> Vec<Weight> {
    let mut sums = vec![Weight::ZERO; (left.len() + right.len() - 1).min(most + 1)];
    for (count, &left) in left.iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
        sums[count..].iter_mut().zip(right).for_each(|(sum, &right)| *sum += left * right);
    }
    sums
}
