//! Exercises: a position, and for each square of its frontier, what can be proved of it.
//!
//! Links and printed sheets name them by seed and level, so they can never change. Golden tests
//! pin them.

use crate::{
    error::{Result, error, require},
    game::{
        kinds::{Exploration, classic},
        puzzle::{Bits, Claim, Grid, Idea, Thinker, pick},
    },
    named::named_enum,
    world::{
        cave::{Pits, Random, Rules, Seed, Setup, Stream, Thing},
        engine::{Action, Engine},
        grid::{Pose, Route, Size, Square, SquareSet},
    },
};

/// The ideas that every position of each level needs, from level 1.
pub const LEVELS: [&[Idea]; 3] = [&[Idea::Cross], &[Idea::Cross, Idea::Wumpus], &[Idea::Pits]];
pub const MOST_STUDENTS: usize = 300;
const SIZE: Size = Size::of_side(5);
const PITS: usize = 3;
/// Every exercise asks about this number of squares.
const SQUARES: usize = 6;
/// Random stream 0 draws the seeds of a set, and each level has the stream of its own number.
const PRACTICE_STREAM: usize = 100;
/// Far more than any exercise has needed.
const MOST_DRAWS: usize = 1_000_000;

named_enum! {
    /// What can be proved of a square.
    pub enum Finding as "answer" {
        Safe = "safe",
        Pit = "pit",
        Wumpus = "wumpus",
        Unknown = "unknown",
    }
}

#[derive(Debug, Clone)]
pub struct Exercise {
    pub seed: Seed,
    pub exploration: Exploration,
    /// The frontier in reading order, from the top left.
    pub key: Vec<(Square, Finding)>,
}

impl Exercise {
    pub fn of(seed: Seed, level: usize) -> Result<Self> {
        let ideas = level.checked_sub(1).and_then(|index| LEVELS.get(index));
        let ideas = ideas.ok_or_else(|| error!(Invalid, "a level is 1 to {}", LEVELS.len()))?;
        let (grid, random) = (Grid::new(SIZE), &mut Random::new(seed, Stream::Exercise, level));
        for _ in 0..MOST_DRAWS {
            let (thinker, pits, wumpus) = draw(grid, random);
            if let Some(key) = key(&thinker, ideas) {
                return Ok(Self { seed, exploration: explore(&thinker, pits, wumpus)?, key });
            }
        }
        Err(error!(TooHard, "no exercise turned up for this seed"))
    }

    /// A different one for each student. A student's seed does not tell the set's.
    pub fn set(seed: Seed, level: usize, students: usize) -> Result<Vec<Self>> {
        require!(
            (1..=MOST_STUDENTS).contains(&students),
            Invalid,
            "a set is for 1 to {MOST_STUDENTS} students"
        );
        Self::draw_unlike(&[], students, level, Random::new(seed, Stream::Exercise, 0))
    }

    /// As many again, which can be checked without giving away the key to any of the set.
    pub fn for_practice(seed: Seed, level: usize, set: &[Self]) -> Result<Vec<Self>> {
        let random = Random::new(seed, Stream::Exercise, PRACTICE_STREAM);
        Self::draw_unlike(set, set.len(), level, random)
    }

    /// Six digits that tell a set from others, and that do not give its seed away.
    pub fn number_of_set(seed: Seed, level: usize) -> String {
        let mut random = Random::new(seed, Stream::Exercise, PRACTICE_STREAM + level);
        format!("{:06}", random.below(1_000_000))
    }

    /// Exercises whose keys differ from each other and from those of the others.
    fn draw_unlike(
        others: &[Self],
        count: usize,
        level: usize,
        mut random: Random,
    ) -> Result<Vec<Self>> {
        let mut drawn = Vec::<Self>::new();
        while drawn.len() < count {
            let next = Self::of(Seed(random.below(1_000_000_000) as u64), level)?;
            if others.iter().chain(&drawn).all(|earlier| earlier.key != next.key) {
                drawn.push(next);
            }
        }
        Ok(drawn)
    }
}

/// Draws a random cave and start. The explorer walks the obviously safe ground, and makes up to
/// three guesses that happen to be harmless. Gives the explorer, the pits and the wumpus.
fn draw(grid: Grid, random: &mut Random) -> (Thinker, Bits, Bits) {
    let start = pick(grid.all, random);
    let wumpus = pick(grid.all & !start, random);
    let pits =
        (0..PITS).fold(0, |pits, _| pits | pick(grid.all & !(start | wumpus | pits), random));
    let mut thinker = Thinker::new(grid, start, pits, wumpus);
    thinker.roam();
    for _ in 0..random.below(4) {
        if let harmless @ 1.. = thinker.frontier() & !(pits | wumpus) {
            thinker.visited |= pick(harmless, random);
            thinker.roam();
        }
    }
    (thinker, pits, wumpus)
}

/// The answers, if the position needs just these ideas, has one right answer for each square, and
/// has a square that is safe, one that is deadly and one that is unknown.
fn key(thinker: &Thinker, ideas: &[Idea]) -> Option<Vec<(Square, Finding)>> {
    let frontier = thinker.grid.squares(thinker.frontier());
    if frontier.clone().count() != SQUARES {
        return None;
    }
    let (mut key, mut needed) = (Vec::new(), Vec::new());
    for square in frontier {
        let safe = thinker.idea_behind(Claim { square, shoots: false });
        let [pit, wumpus] = [Thing::Pit, Thing::Wumpus].map(|thing| thinker.danger(thing, square));
        needed.extend(safe.into_iter().chain(pit.flatten()).chain(wumpus.flatten()));
        let finding = match (safe, pit, wumpus) {
            (Some(_), ..) => Finding::Safe,
            (_, Some(_), Some(_)) => return None,
            (_, Some(_), _) => Finding::Pit,
            (_, _, Some(_)) => Finding::Wumpus,
            _ => Finding::Unknown,
        };
        key.push((square, finding));
    }
    needed.sort_unstable();
    needed.dedup();
    key.sort_by_key(|(square, _)| (std::cmp::Reverse(square.y), square.x));
    let has = |wanted| key.iter().any(|&(_, finding)| finding == wanted);
    let is_varied =
        has(Finding::Safe) && has(Finding::Unknown) && (has(Finding::Pit) || has(Finding::Wumpus));
    (needed == ideas && is_varied).then_some(key)
}

/// The same position as a real game, so that the knowledge base can explain it.
fn explore(thinker: &Thinker, pits: Bits, wumpus: Bits) -> Result<Exploration> {
    let grid = thinker.grid;
    let ground = SquareSet::of(SIZE, grid.squares(thinker.visited));
    let rules = Rules { pits: Pits::Exactly(PITS), ..Rules::of(&classic::RULEBOOK) };
    let mut setup = Setup::empty(rules, SIZE);
    setup.starts[0] = ground.first().map(|square| Pose { square, ..Pose::CORNER });
    for (thing, squares) in [(Thing::Pit, pits), (Thing::Wumpus, wumpus), (Thing::Gold, wumpus)] {
        setup.all_mut(thing).extend(grid.squares(squares));
    }
    let mut game = Exploration::new(setup.validate()?);
    while let Some(route) = {
        let visited = &game.knowledge.history().visited;
        Route::shortest(game.player().pose, &ground, |square| !visited.contains(square))
    } {
        route.motions.into_iter().for_each(|motion| _ = game.act(Action::from(motion)));
    }
    Ok(game)
}
