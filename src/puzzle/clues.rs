//! What the percepts and the count say of one kind of danger.
//!
//! Each warning needs a danger on one of its squares, so the dangers are a hitting set of the
//! warnings. The count proves something only when no smaller set would do.

use smallvec::SmallVec;

use super::bits::{Bits, each};

type Suspects = SmallVec<[Bits; 24]>;

pub struct Dangers {
    /// The squares that no percept rules out.
    pub suspects: Bits,
    /// For each warning, the suspects that could have caused it.
    pub warnings: Suspects,
    /// How many there are, if that is told.
    pub count: Option<usize>,
}

impl Dangers {
    /// The suspects that cannot hold one, because too few would be left for the other warnings.
    pub fn counted_out(&self) -> Bits {
        let Some(count) = self.count else { return 0 };
        let Some(others) = count.checked_sub(1) else { return self.suspects };
        if can_explain(&self.warnings, others) {
            return 0;
        }
        let warned_of = self.warnings.iter().fold(0, |all, warning| all | warning);
        let is_out = |&square: &Bits| !can_explain(&unexplained(&self.warnings, square), others);
        self.suspects & !warned_of | each(warned_of).filter(is_out).sum::<Bits>()
    }

    /// Whether the square holds one in every cave that fits.
    pub fn proves(&self, square: Bits) -> bool {
        let others = (self.suspects & !square).count_ones() as usize;
        let elsewhere: Suspects = self.warnings.iter().map(|warning| warning & !square).collect();
        self.count.is_some_and(|count| others < count)
            || !can_explain(&elsewhere, self.count.unwrap_or(others))
    }
}

fn unexplained(warnings: &[Bits], danger: Bits) -> Suspects {
    warnings.iter().copied().filter(|warning| warning & danger == 0).collect()
}

/// Whether at most this number of dangers can cause all of the warnings.
fn can_explain(warnings: &[Bits], dangers: usize) -> bool {
    let Some(&narrowest) = warnings.iter().min_by_key(|warning| warning.count_ones()) else {
        return true;
    };
    if least_needed(warnings) > dangers {
        return false;
    }
    let mut tried = 0;
    each(narrowest).any(|danger| {
        let mut rest = unexplained(warnings, danger);
        rest.iter_mut().for_each(|warning| *warning &= !tried);
        tried |= danger;
        can_explain(&rest, dangers - 1)
    })
}

/// Warnings that share no suspect need a danger each.
fn least_needed(warnings: &[Bits]) -> usize {
    let mut taken = 0;
    let is_apart = |&&warning: &&Bits| {
        let is_apart = warning & taken == 0;
        taken |= if is_apart { warning } else { 0 };
        is_apart
    };
    warnings.iter().filter(is_apart).count()
}
