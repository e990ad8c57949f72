//! The frontier's consistent layouts, listed as the book draws them.

use super::Clues;
use crate::{
    reasoning::knowledge::{Evidence, History},
    world::{cave::Pits, grid::SquareSet},
};

const MOST_SQUARES: usize = 8;
const MOST_LAYOUTS: usize = 16;

/// Lists the models of the frontier's pits that fit the percepts, each with its weight.
#[derive(Debug, Clone, PartialEq)]
pub struct Layouts {
    /// The squares beside a breeze that may or may not be pits.
    pub frontier: SquareSet,
    pub certain: SquareSet,
    /// The pits on the frontier, with their weight, heaviest first. Under an exact count the
    /// weight is the number of ways to place the other pits.
    pub layouts: Vec<(SquareSet, f64)>,
}

impl Layouts {
    /// Lists every way to put pits on these squares, from none to all.
    pub fn all_on(frontier: &SquareSet) -> impl DoubleEndedIterator<Item = SquareSet> {
        (0..1_usize << frontier.len()).map(|bits| {
            let chosen = frontier.iter().zip(0..).filter(|(_, place)| bits >> place & 1 == 1);
            SquareSet::of(frontier.size(), chosen.map(|(square, _)| square))
        })
    }

    /// Gives the chance of one layout of this many pits, if each square has a pit with this chance.
    pub fn weight(chance: f64, pits: usize, frontier: &SquareSet) -> f64 {
        chance.powi(pits as i32) * (1.0 - chance).powi((frontier.len() - pits) as i32)
    }

    /// Lists the frontier's models, or returns `None` if the frontier is empty or has too many to
    /// draw. It also returns `None` if an arrow may have met an unseen wall where a pit could be,
    /// since the simple weights here would then be wrong.
    pub fn of(history: &History) -> Option<Self> {
        let (size, evidence) = (history.size(), Clues::of_pits(history));
        let (certain, breezes) = evidence.simplified();
        let frontier = SquareSet::of(size, breezes.iter().flatten().copied());
        let has_walls = history.briefing.may_have_walls();
        let is_tangled = |&learnt: &Evidence| match learnt {
            Evidence::Shot { from, .. } => {
                has_walls && from.line(size).any(|square| evidence.open.contains(square))
            }
            _ => false,
        };
        if !(1..=MOST_SQUARES).contains(&frontier.len()) || history.evidence.iter().any(is_tangled)
        {
            return None;
        }
        let far = (&evidence.open - &frontier - &certain).len();
        let weight = |pits: usize| match history.briefing.pits {
            Pits::Chance(chance) => Self::weight(chance.value(), pits, &frontier),
            Pits::Exactly(count) => {
                count.checked_sub(certain.len() + pits).map_or(0.0, |others| ways(far, others))
            }
        };
        let fits = |pits: &SquareSet| {
            breezes.iter().all(|breeze| breeze.iter().any(|&square| pits.contains(square)))
        };
        let weighed = Self::all_on(&frontier).filter(fits).map(|pits| (weight(pits.len()), pits));
        let mut layouts: Vec<_> = weighed
            .filter(|&(weight, _)| weight > 0.0)
            .map(|(weight, pits)| (pits, weight))
            .collect();
        layouts.sort_by(|left, right| right.1.total_cmp(&left.1));
        let drawable =
            layouts.len() <= MOST_LAYOUTS && layouts.iter().all(|(_, weight)| weight.is_finite());
        drawable.then_some(Self { frontier, certain, layouts })
    }
}

fn ways(squares: usize, pits: usize) -> f64 {
    (0..pits).map(|placed| squares.saturating_sub(placed) as f64 / (placed + 1) as f64).product()
}
