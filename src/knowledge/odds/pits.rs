//! The pits' odds: the frontier falls into independent parts, each counted by a [`Chain`].

use smallvec::SmallVec;

use super::{chain::Chain, sampling};
use crate::{
    cave::Pits,
    engine::Outcome,
    grid::{Square, SquareSet},
    knowledge::History,
};

/// The squares of which at least one is a pit.
pub type Breeze = SmallVec<[Square; 4]>;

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
    pub fn simplified(&self) -> (SquareSet, Vec<Breeze>) {
        let size = self.open.size();
        let unexplained = self.breezy.iter().filter(|&square| !self.met.borders(square));
        let mut breezes: Vec<Breeze> = unexplained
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
        if breezes.iter().any(Breeze::is_empty) {
            return None;
        }
        let dealt = size.area() - 1;
        let (p, missing) = match (pits.count(dealt), pits) {
            (None, Pits::Chance(chance)) => (chance.value(), None),
            // Any chance gives the same odds here, and this one keeps the weights in range.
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

        let parts = independent_parts(breezes, &open);
        let counted = missing.and_then(|missing| {
            parts.iter().map(|part| Chain::new(part, p, Some(missing))).collect::<Option<Vec<_>>>()
        });
        if let (Some(chains), Some(missing)) = (counted, missing) {
            return weigh_counted(odds, &chains, &open, p, missing);
        }
        odds.exact = missing.is_none();
        open.iter().for_each(|square| odds.chances[size.index(square)] = p);
        for part in &parts {
            let set = |square, chance| odds.chances[size.index(square)] = chance;
            if let Some(chain) = Chain::new(part, p, None) {
                chain.chances(&[1.0], set);
                odds.log_weight += chain.log_scale;
            } else {
                sampling::estimate(part, p, set);
                odds.exact = false;
            }
        }
        Some(odds)
    }
}

/// Breezes that share no square with the rest of the frontier.
pub struct Part {
    /// In an order that keeps the squares of each breeze close together.
    pub squares: Vec<Square>,
    /// As indexes into `squares`.
    pub breezes: Vec<SmallVec<[usize; 4]>>,
}

fn independent_parts(breezes: Vec<Breeze>, open: &SquareSet) -> Vec<Part> {
    let size = open.size();
    let mut holders: Vec<(Square, usize)> = breezes
        .iter()
        .enumerate()
        .flat_map(|(index, breeze)| breeze.iter().map(move |&square| (square, index)))
        .collect();
    holders.sort_unstable();
    let breezes_of = |square: Square| {
        let first = holders.partition_point(|&(other, _)| other < square);
        holders[first..]
            .iter()
            .take_while(move |&&(other, _)| other == square)
            .map(|&(_, index)| index)
    };
    let sweep = |from: Square| {
        let (mut order, mut seen, mut next) = (vec![from], SquareSet::of(size, [from]), 0);
        while let Some(&square) = order.get(next) {
            order.extend(
                breezes_of(square)
                    .flat_map(|index| &breezes[index])
                    .filter(|&&linked| seen.insert(linked)),
            );
            next += 1;
        }
        order
    };
    let (mut parts, mut done, mut places) =
        (Vec::new(), SquareSet::empty(size), vec![0; size.area()]);
    for breeze in &breezes {
        if done.contains(breeze[0]) {
            continue;
        }
        // A sweep from the far end of a first one runs along the frontier, not out from its middle.
        let squares = sweep(*sweep(breeze[0]).last().unwrap_or(&breeze[0]));
        done.extend(squares.iter().copied());
        squares.iter().enumerate().for_each(|(place, &square)| places[size.index(square)] = place);
        let own = squares.iter().flat_map(|&square| {
            breezes_of(square)
                .map(|index| &breezes[index])
                .filter(move |breeze| breeze[0] == square)
        });
        let breezes = own
            .map(|breeze| breeze.iter().map(|&square| places[size.index(square)]).collect())
            .collect();
        parts.push(Part { squares, breezes });
    }
    parts
}

/// An exact count ties the parts together, through how many pits each one takes.
fn weigh_counted(
    mut odds: PitOdds,
    chains: &[Chain],
    open: &SquareSet,
    p: f64,
    missing: usize,
) -> Option<PitOdds> {
    let size = open.size();
    let far =
        open - &SquareSet::of(size, chains.iter().flat_map(|chain| chain.squares.iter().copied()));
    let (far_weights, log_scale) = binomial(far.len(), p, missing);
    odds.log_weight += log_scale + chains.iter().map(|chain| chain.log_scale).sum::<f64>();

    // The weight of everything from each part on, by the pits that earlier parts took.
    let mut later =
        vec![(0..=missing).map(|taken| far_weights[missing - taken]).collect::<Vec<f64>>()];
    for chain in chains.iter().rev() {
        let after = &later[later.len() - 1];
        let mut weights: Vec<f64> =
            (0..=missing).map(|taken| dot(chain.by_count(), &after[taken..])).collect();
        odds.log_weight += normalise(&mut weights);
        later.push(weights);
    }
    let total = later.pop()?[0];
    if total <= 0.0 || total.is_nan() {
        return None;
    }
    odds.log_weight += total.ln();

    let mut earlier = vec![1.0];
    for (chain, after) in chains.iter().zip(later.iter().rev()) {
        let own = chain.by_count();
        let outside: Vec<f64> = (0..own.len()).map(|pits| dot(&earlier, &after[pits..])).collect();
        chain.chances(&outside, |square, chance| odds.chances[size.index(square)] = chance);
        let mut next = vec![0.0; (earlier.len() + own.len() - 1).min(missing + 1)];
        for (taken, weight) in earlier.iter().enumerate() {
            next[taken..].iter_mut().zip(own).for_each(|(sum, own)| *sum += weight * own);
        }
        normalise(&mut next);
        earlier = next;
    }
    let weights = earlier
        .iter()
        .enumerate()
        .map(|(taken, weight)| (missing - taken, weight * far_weights[missing - taken]));
    let (pits, total) = weights.fold((0.0, 0.0), |(pits, total), (count, weight)| {
        (pits + count as f64 * weight, total + weight)
    });
    far.iter()
        .for_each(|square| odds.chances[size.index(square)] = pits / total / far.len() as f64);
    Some(odds)
}

/// The chances of 0 to `most` pits among so many squares, and the logarithm of their scale.
fn binomial(squares: usize, p: f64, most: usize) -> (Vec<f64>, f64) {
    let mut logs = vec![squares as f64 * (1.0 - p).ln()];
    for pits in 0..most.min(squares) {
        logs.push(logs[pits] + ((squares - pits) as f64 / (pits + 1) as f64 * p / (1.0 - p)).ln());
    }
    let scale = logs.iter().copied().fold(f64::MIN, f64::max);
    ((0..=most).map(|pits| logs.get(pits).map_or(0.0, |log| (log - scale).exp())).collect(), scale)
}

pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// Scales the weights to sum to 1, so that long products do not vanish. Gives the scale's logarithm.
pub fn normalise(weights: &mut [f64]) -> f64 {
    let sum = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight /= sum);
    sum.ln()
}
