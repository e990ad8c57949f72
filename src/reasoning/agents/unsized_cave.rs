//! The probabilistic agent in a cave whose size it is not told.

use std::str::FromStr;

use super::{Decision, probabilistic};
use crate::{
    error::{Error, Result, error, quoted},
    reasoning::knowledge::{CaveConclusions, CaveOdds, Reasoner},
    world::{
        cave::Thing,
        engine::{Briefing, Effect, Percepts, Step},
        grid::{Facing, Size, SquareSet},
    },
};

/// Mixing over more sizes than this many a side would be slow.
const WIDEST_RANGE: u8 = 8;

/// Gives the range of lengths that each side of a cave of unknown size may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Sides {
    pub min: u8,
    pub max: u8,
}

impl Sides {
    /// The course's tournament has caves with sides of 4 to 7 squares.
    pub const COURSE: Self = Self { min: 4, max: 7 };

    /// Tests whether both the width and the height are in the range.
    pub fn allows(self, size: Size) -> bool {
        [size.width(), size.height()].iter().all(|side| (self.min..=self.max).contains(side))
    }

    /// Lists every size whose width and height are in the range.
    pub fn sizes(self) -> impl Iterator<Item = Size> {
        let sides = move || usize::from(self.min)..=usize::from(self.max);
        sides()
            .flat_map(move |width| sides().filter_map(move |height| Size::new(width, height).ok()))
    }

    /// Returns the size's relative frequency. A quarter of the course's caves are 4×4.
    pub fn weight(self, size: Size) -> usize {
        if self == Self::COURSE && size == Size::BOOK { 5 } else { 1 }
    }
}

impl FromStr for Sides {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once('-').and_then(|(min, max)| {
            Some(Self { min: min.trim().parse().ok()?, max: max.trim().parse().ok()? })
        });
        let is_valid = |&Self { min, max }: &Self| {
            2 <= min
                && min <= max
                && usize::from(max) <= Size::LONGEST_SIDE
                && max - min < WIDEST_RANGE
        };
        sides.filter(is_valid).ok_or_else(|| {
            error!(
                Syntax,
                "{} is not a range of sides: give up to {WIDEST_RANGE} lengths within 2 to 64, \
                 such as 4-7",
                quoted(text)
            )
        })
    }
}

/// This explorer is not told the cave's size. A square that is safe in the largest cave still
/// possible is safe in every smaller cave that has it. So the explorer reasons about the largest,
/// and averages the odds over all the sizes only to weigh a gamble.
pub struct UnsizedExplorer {
    /// Smallest first.
    sizes: Vec<Size>,
    sides: Sides,
    first_percepts: Percepts,
    steps: Vec<Step>,
    /// The knowledge base for the largest size that is still possible.
    knowledge: Reasoner,
    known: Option<CaveConclusions>,
    mixed: Option<CaveOdds>,
}

impl UnsizedExplorer {
    /// Makes an explorer that ignores the briefing's size, and knows only the range of the sides.
    pub fn new(briefing: Briefing, sides: Sides, first_percepts: Percepts) -> Self {
        let sizes: Vec<Size> =
            sides.sizes().filter(|size| size.contains(briefing.start.square)).collect();
        let largest = Briefing { size: sizes[sizes.len() - 1], ..briefing };
        let knowledge = Reasoner::new(largest, first_percepts);
        Self {
            sizes,
            sides,
            first_percepts,
            steps: Vec::new(),
            knowledge,
            known: None,
            mixed: None,
        }
    }

    /// Records a step, and rules out the sizes that contradict it.
    pub fn record(&mut self, step: &Step) {
        let progress = |this: &Self| (this.knowledge.history().evidence.len(), this.sizes.len());
        let (pose, before) = (step.player.pose, progress(self));
        self.sizes.retain(|&size| size.contains(pose.square));
        if step.effect == Effect::Bumped && matches!(pose.facing, Facing::East | Facing::North) {
            self.sizes.retain(|&size| pose.ahead(size).is_none());
        }
        self.steps.push(*step);
        match self.sizes[self.sizes.len() - 1] {
            largest if largest == self.knowledge.history().size() => self.knowledge.record(step),
            largest => self.knowledge = self.knowledge_in(largest),
        }
        if progress(self) != before || step.effect == Effect::Grabbed {
            (self.known, self.mixed) = (None, None);
        }
    }

    /// Chooses the next action as the probabilistic agent does, allowing for every possible size.
    pub fn decide(&mut self) -> Decision {
        let known = self.known.take().unwrap_or_else(|| self.conclude());
        let decision =
            probabilistic::plan_without_risk(&self.knowledge, &known).unwrap_or_else(|| {
                let mixed = self.mixed.take().unwrap_or_else(|| self.mix());
                let mixed = self.mixed.insert(mixed);
                probabilistic::gamble_or_go_home(self.knowledge.history(), &known, mixed)
            });
        self.known = Some(known);
        decision
    }

    /// A square that the smallest cave lacks may turn out to be rock, so it counts as a possible wall.
    fn conclude(&self) -> CaveConclusions {
        let history = self.knowledge.history();
        let mut known = CaveOdds::of(history).conclusions(history);
        known.facts.open[Thing::Wall] =
            SquareSet::full(history.size()).filter(|square| !self.sizes[0].contains(square));
        known
    }

    fn mix(&self) -> CaveOdds {
        let weighed = self.sizes.iter().filter_map(|&size| {
            let (odds, log_likelihood) =
                CaveOdds::with_likelihood(self.knowledge_in(size).history())?;
            Some((odds, log_likelihood + (self.sides.weight(size) as f64).ln()))
        });
        CaveOdds::mixture(self.knowledge.history().size(), &weighed.collect::<Vec<_>>())
    }

    fn knowledge_in(&self, size: Size) -> Reasoner {
        let briefing = Briefing { size, ..self.knowledge.history().briefing };
        let mut knowledge = Reasoner::new(briefing, self.first_percepts);
        self.steps.iter().for_each(|step| knowledge.record(step));
        knowledge
    }
}
