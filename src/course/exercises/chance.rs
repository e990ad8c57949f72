//! The question that asks for the chance of a pit.

use super::{
    Correction, Task, TaskView,
    symmetry::{SIDE, symmetry},
    task::Typed,
};
use crate::{
    course::lessons::PitQuestion,
    error::Result,
    game::narrate::Said,
    world::{
        cave::{Random, Seed, Stream},
        grid::{Size, SquareSet},
    },
};

const MARKS: usize = 4;
/// How many percentage points an answer may be off by, to allow for rounding in the working.
const TOLERANCE: f64 = 1.0;

/// Asks for the chance of a pit. Three breezes on a diagonal border four unvisited squares, and
/// eight ways of putting pits on those squares fit the breezes.
pub fn draw(seed: Seed) -> Result<Box<dyn Task>> {
    let random = &mut Random::new(seed, Stream::Exercise, 0);
    let (at, size) = (symmetry(random), Size::of_side(SIDE));
    let breezes = SquareSet::of(size, [(3, 1), (2, 2), (1, 3)].map(&at));
    Ok(Box::new(PitQuestion {
        visited: &breezes | &SquareSet::of(size, [(1, 1), (2, 1), (1, 2)].map(&at)),
        breezes,
        square: at((4, 1)),
        chance: (10 + random.below(41)) as f64 / 100.0,
    }))
}

impl Task for PitQuestion {
    fn topic(&self) -> &'static str {
        "The chance of a pit"
    }

    fn worth(&self) -> usize {
        MARKS
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        let is_near = |given: f64| (given - 100.0 * self.answer()).abs() <= TOLERANCE;
        Ok(if per_cent(answer).is_some_and(is_near) { MARKS } else { 0 })
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        let is_finished = per_cent(answer).is_some();
        let typed = Typed {
            words: format!(
                "Each square had a pit with the chance {}, whatever the others had. The board \
                 shows what was sensed on each visited square. What is the chance of a pit in {} \
                 now, to the nearest per cent?",
                self.chance, self.square
            ),
            board: Some(self.board(&SquareSet::empty(self.visited.size()))),
            square: Some(self.square),
            label: "The chance, in per cent".to_owned(),
            is_number: true,
            problem: (!is_finished && !answer.trim().is_empty())
                .then(|| "Write a number from 0 to 100, such as 42.".to_owned()),
            ..Typed::default()
        };
        Ok((typed.into(), is_finished))
    }

    fn correct(&self, _: &str) -> Result<Correction> {
        let notes = vec![
            Said::new(
                format!("The chance is {:.1}%.", 100.0 * self.answer()),
                format!(" That is {}.", self.ratio()),
            ),
            Said::new("The frontier’s models with the pit weigh", format!(" {}.", self.sum(true))),
            Said::new("Those without it weigh", format!(" {}.", self.sum(false))),
        ];
        Ok(Correction { notes, ..Correction::default() })
    }
}

/// Reads `31`, `31%`, `31,5` or `0.31` as a percentage. A number below 1 with no `%` is taken for a
/// fraction, which is safe because no right answer is as low as 1%.
fn per_cent(answer: &str) -> Option<f64> {
    let number: f64 = answer.trim().trim_end_matches('%').trim().replace(',', ".").parse().ok()?;
    let is_fraction = number < 1.0 && !answer.contains('%');
    Some(if is_fraction { 100.0 * number } else { number })
        .filter(|given| (0.0..=100.0).contains(given))
}
