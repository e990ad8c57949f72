//! The questions. All that are of one kind take the same reasoning, in another part of a cave.

use super::{
    Kind,
    proof::{PROOF_MARKS, WrittenProof},
};
use crate::{
    course::{
        exercises::{Exercise, Finding},
        lessons::{PitQuestion, Problem},
    },
    error::Result,
    world::{
        cave::{Random, Seed, Stream},
        grid::{Size, Square, SquareSet},
    },
};

const SIDE: u8 = 4;
pub const CHANCE_MARKS: usize = 4;
/// How many percentage points an answer may be off by, to allow for rounding in the working.
const TOLERANCE: f64 = 1.0;

pub enum Task {
    Squares(Box<Exercise>),
    Proof(Problem),
    Chance(PitQuestion),
}

impl Task {
    pub fn draw(kind: Kind, seed: Seed) -> Result<Self> {
        let random = &mut Random::new(seed, Stream::Exercise, 0);
        let squares = |level| Ok(Self::Squares(Box::new(Exercise::of(seed, level)?)));
        match kind {
            Kind::Squares1 => squares(1),
            Kind::Squares2 => squares(2),
            Kind::Squares3 => squares(3),
            Kind::Proof => Ok(Self::Proof(draw_proof(random)?)),
            Kind::Chance => Ok(Self::Chance(draw_chance(random))),
        }
    }

    pub fn worth(&self) -> usize {
        match self {
            Self::Squares(exercise) => exercise.key.len(),
            Self::Proof(_) => PROOF_MARKS,
            Self::Chance(_) => CHANCE_MARKS,
        }
    }

    pub fn mark(&self, answer: &str) -> Result<usize> {
        Ok(match self {
            Self::Squares(exercise) => {
                let pairs = exercise.key.iter().zip(findings(answer));
                pairs.filter(|&(&(_, right), given)| given == Some(right)).count()
            }
            Self::Proof(problem) => WrittenProof::read(problem, answer)?.marks(),
            Self::Chance(question) => {
                let is_near = |given: f64| (given - 100.0 * question.answer()).abs() <= TOLERANCE;
                if per_cent(answer).is_some_and(is_near) { CHANCE_MARKS } else { 0 }
            }
        })
    }
}

/// An answer for each square, for as many squares as are asked about.
pub fn findings(answer: &str) -> impl Iterator<Item = Option<Finding>> {
    answer.split(',').map(|given| given.parse().ok()).chain(std::iter::repeat(None))
}

/// Reads `31`, `31%`, `31,5` or `0.31` as a percentage. A number below 1 with no `%` is taken for a
/// fraction, which is safe because no right answer is as low as 1%.
pub fn per_cent(answer: &str) -> Option<f64> {
    let number: f64 = answer.trim().trim_end_matches('%').trim().replace(',', ".").parse().ok()?;
    let is_fraction = number < 1.0 && !answer.contains('%');
    Some(if is_fraction { 100.0 * number } else { number })
        .filter(|given| (0.0..=100.0).contains(given))
}

/// One of the eight ways to turn and mirror the cave.
fn symmetry(random: &mut Random) -> impl Fn((u8, u8)) -> Square + use<> {
    let [swaps, flips_x, flips_y] = [(); 3].map(|()| random.below(2) == 1);
    move |(x, y)| {
        let (x, y) = if swaps { (y, x) } else { (x, y) };
        let flipped = |flips, at| if flips { SIDE + 1 - at } else { at };
        Square::new(flipped(flips_x, x), flipped(flips_y, y))
    }
}

/// Asks for a proof of a pit. A breezy square has three neighbours: one is given to have no pit,
/// and a square with no breeze rules out another, so the pit must be in the third.
fn draw_proof(random: &mut Random) -> Result<Problem> {
    let (at, size) = (symmetry(random), Size::of_side(SIDE));
    let mut rule = |square: Square| {
        let beside: Vec<_> = size.beside(square).collect();
        let pits =
            random.pick_distinct(&beside, beside.len()).into_iter().map(|near| format!("P{near}"));
        format!("B{square} <=> ({})", pits.collect::<Vec<_>>().join(" | "))
    };
    let (breezy, calm) = (at((2, 1)), at((1, 2)));
    let sentences = [
        rule(breezy),
        rule(calm),
        format!("B{breezy}"),
        format!("~B{calm}"),
        format!("~P{}", at((1, 1))),
    ];
    let shuffled = random.pick_distinct(&sentences.each_ref().map(String::as_str), sentences.len());
    Problem::read(&shuffled.join("\n"), &format!("P{}", at((3, 1))))
}

/// Asks for the chance of a pit. Three breezes on a diagonal border four unvisited squares, and
/// eight ways of putting pits on those squares fit the breezes.
fn draw_chance(random: &mut Random) -> PitQuestion {
    let (at, size) = (symmetry(random), Size::of_side(SIDE));
    let breezes = SquareSet::of(size, [(3, 1), (2, 2), (1, 3)].map(&at));
    PitQuestion {
        visited: &breezes | &SquareSet::of(size, [(1, 1), (2, 1), (1, 2)].map(&at)),
        breezes,
        square: at((4, 1)),
        chance: (10 + random.below(41)) as f64 / 100.0,
    }
}
