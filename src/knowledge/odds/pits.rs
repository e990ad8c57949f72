//! The pits' odds: the frontier falls into independent parts, each counted by a [`Chain`].

use super::{chain::Chain, sampling, weight::Weight};
use crate::{
    cave::Pits,
    engine::Outcome,
    grid::SquareSet,
    knowledge::{
        History,
        frontier::{OneOf, Part},
    },
};

#[derive(Debug, Clone)]
pub struct PitEvidence {
    /// Where a pit may or may not be.
    pub open: SquareSet,
    /// Where the explorer has been in one.
    pub met: SquareSet,
    pub breezy: SquareSet,
}

#[derive(Debug, Clone)]
pub struct PitOdds {
    /// For each square of the board.
    pub chances: Vec<f64>,
    /// The logarithm of the evidence's probability; for an exact count, less a constant.
    pub log_weight: f64,
    pub exact: bool,
}

impl PitEvidence {
    pub fn of(history: &History) -> Self {
        let (size, player) = (history.size(), history.player);
        let mut open = SquareSet::full(size) - &history.visited - &history.walls;
        // Being eaten hides whether there was a pit too.
        open.set(player.pose.square, history.was_eaten_on(player.pose.square));
        for calm in (&history.visited - &history.breezes).iter() {
            size.beside(calm).for_each(|near| open.set(near, false));
        }
        Self { open, met: Self::met(history), breezy: history.breezes.clone() }
    }

    pub(super) fn met(history: &History) -> SquareSet {
        let fell = (history.player.outcome == Outcome::Fell).then_some(history.player.pose.square);
        SquareSet::of(history.size(), history.guarded_pit().into_iter().chain(fell))
    }

    /// With these squares taken to have no pit.
    pub fn without(&self, squares: &SquareSet) -> Self {
        Self { open: &self.open - squares, ..self.clone() }
    }

    /// The pits that are certain, and the breezes that they leave unexplained.
    pub fn simplified(&self) -> (SquareSet, Vec<OneOf>) {
        let size = self.open.size();
        let unexplained = self.breezy.iter().filter(|&square| !self.met.borders(square));
        let mut breezes: Vec<OneOf> = unexplained
            .map(|square| size.beside(square).filter(|&near| self.open.contains(near)).collect())
            .collect();
        let mut certain = self.met.clone();
        certain.extend(breezes.iter().filter(|breeze| breeze.len() == 1).map(|breeze| breeze[0]));
        breezes.retain(|breeze| !breeze.iter().any(|&square| certain.contains(square)));
        (certain, breezes)
    }

    /// `None` if no layout fits.
    pub fn weigh(&self, pits: Pits) -> Option<PitOdds> {
        let size = self.open.size();
        let (certain, breezes) = self.simplified();
        if breezes.iter().any(OneOf::is_empty) {
            return None;
        }
        let dealt = size.area() - 1;
        let (p, missing) = match (pits.count(dealt), pits) {
            (None, Pits::Chance(chance)) => (chance.value(), None),
            // Any chance gives the same exact odds here, and this one gives the best estimate.
            (count, _) => (
                (count? as f64 / dealt as f64).clamp(0.001, 0.999),
                Some(count?.checked_sub(certain.len())?),
            ),
        };
        let open = &self.open - &certain;
        let mut odds = PitOdds { chances: vec![0.0; size.area()], log_weight: 0.0, exact: true };
        odds.log_weight = certain.len() as f64 * p.ln()
            + (dealt - certain.len() - open.len()) as f64 * (1.0 - p).ln();
        certain.iter().for_each(|square| odds.chances[size.index(square)] = 1.0);

        let parts = Part::all(&breezes, size);
        if let Some(missing) = missing {
            let chains = parts.iter().map(|part| Chain::new(part, p, Some(missing)));
            if let Some(chains) = chains.collect::<Option<Vec<_>>>() {
                return odds.with_count(&chains, &open, p, missing);
            }
            odds.exact = false;
        }
        Some(odds.with_chance(&parts, &open, p))
    }
}

impl PitOdds {
    /// Adds the open squares when each is a pit by chance, so that no part bears on another.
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

    /// Adds the open squares when exactly `missing` of them are pits. That ties the parts
    /// together, through how many pits each one takes.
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

        // Each entry weighs all that comes after some part, by the pits taken up to there.
        // The far squares come after the last part, and take the pits that are left.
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

        // This weighs the parts so far, by the pits that they took.
        let mut earlier = vec![Weight::ONE];
        for (chain, after) in chains.iter().zip(later.iter().rev()) {
            // To keep every part's forward weights from above would take too much memory.
            let own = chain.forward();
            let weigh = |pits| Weight::dot(&earlier, &after[pits..]);
            let outside: Vec<Weight> = (0..own.totals().len()).map(weigh).collect();
            chain.chances(&own, &outside, |square, pit| self.chances[size.index(square)] = pit);
            earlier = convolve(&earlier, own.totals(), missing);
        }

        let far_chance = |taken: usize| (missing - taken) as f64 / far.len().max(1) as f64;
        let (mut with_pit, mut all) = (Weight::ZERO, Weight::ZERO);
        for (taken, (&near, &far)) in earlier.iter().zip(&far_weights).enumerate() {
            with_pit += near * far * Weight::new(far_chance(taken));
            all += near * far;
        }
        let chance = with_pit.share_of(all);
        far.iter().for_each(|square| self.chances[size.index(square)] = chance);
        Some(self)
    }
}

/// The chances of 0 to `most` pits among so many squares.
fn binomial(squares: usize, p: f64, most: usize) -> Vec<Weight> {
    let mut chances = vec![(0..squares).fold(Weight::ONE, |none, _| none * Weight::new(1.0 - p))];
    for pits in 0..most {
        let ways = squares.saturating_sub(pits) as f64 / (pits + 1) as f64;
        chances.push(chances[pits] * Weight::new(ways * p / (1.0 - p)));
    }
    chances
}

/// The weights of 0 to `most` pits in two regions together, from those of each.
fn convolve(left: &[Weight], right: &[Weight], most: usize) -> Vec<Weight> {
    let mut sums = vec![Weight::ZERO; (left.len() + right.len() - 1).min(most + 1)];
    for (pits, &left) in left.iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
        sums[pits..].iter_mut().zip(right).for_each(|(sum, &right)| *sum += left * right);
    }
    sums
}
