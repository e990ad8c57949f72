//! What the percepts and the count say of one kind of danger.
//!
//! A *warning* is a breeze or a stench, and its *suspects* are the squares that could have caused
//! it. Each warning needs a danger on one of its suspects. Knowing the number of dangers rules a
//! square out when a danger there would leave too few to explain the other warnings.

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

    /// Sets of suspects that share no square, each with the fewest dangers that it must hold to
    /// explain the warnings. Those numbers add up to the fewest that explain them all.
    pub fn groups(&self) -> Vec<(Bits, usize)> {
        let (mut rest, mut groups) = (self.warnings.clone(), Vec::new());
        while let Some(mut part) = rest.first().copied() {
            while let Some(more) =
                rest.iter().find(|&&other| other & part != 0 && other & !part != 0)
            {
                part |= more;
            }
            let warnings: Suspects =
                rest.iter().copied().filter(|warning| warning & part != 0).collect();
            rest.retain(|warning| *warning & part == 0 && *warning != 0);
            let needed = (0..).find(|&dangers| can_explain(&warnings, dangers)).unwrap_or(0);
            // Warnings that share no suspect make the plainest picture, where there are enough.
            match apart(&warnings, needed, 0) {
                Some(each) => groups.extend(each.into_iter().map(|warning| (warning, 1))),
                None => groups.push((part, needed)),
            }
        }
        groups
    }

    /// What is left to explain if the square holds one.
    pub fn with_one_on(&self, square: Bits) -> Self {
        let count = self.count.map(|count| count.saturating_sub(1));
        Self {
            suspects: self.suspects & !square,
            warnings: unexplained(&self.warnings, square),
            count,
        }
    }

    /// What there is to explain if the square holds none.
    pub fn with_none_on(&self, square: Bits) -> Self {
        let warnings = self.warnings.iter().map(|warning| warning & !square).collect();
        Self { suspects: self.suspects & !square, warnings, count: self.count }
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

/// A lower bound on the number of dangers: it greedily picks warnings that share no suspect, since
/// each of those needs a danger of its own.
fn least_needed(warnings: &[Bits]) -> usize {
    let mut taken = 0;
    let is_apart = |&&warning: &&Bits| {
        let is_apart = warning & taken == 0;
        taken |= if is_apart { warning } else { 0 };
        is_apart
    };
    warnings.iter().filter(is_apart).count()
}

/// Finds `count` warnings that share no suspect with one another or with `taken`, if there are so
/// many.
fn apart(warnings: &[Bits], count: usize, taken: Bits) -> Option<Vec<Bits>> {
    if count == 0 {
        return Some(Vec::new());
    }
    let mut free = warnings.iter().enumerate().filter(|(_, warning)| *warning & taken == 0);
    free.find_map(|(place, &warning)| {
        Some([vec![warning], apart(&warnings[place + 1..], count - 1, taken | warning)?].concat())
    })
}
