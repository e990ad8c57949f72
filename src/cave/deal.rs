//! The plain deal. Stored seeds depend on the order of the draws.

use super::{Cave, GameKind, Pits, Random, Rules, Setup, Stream, Thing, yes_or_no};
use crate::{
    error::{Result, error, quoted, require},
    grid::{Facing, Pose, Size, Square},
    named::named_enum,
};

const WUMPLUS_GOLDS: usize = 3;

named_enum! {
    /// Which fair caves to ask for.
    pub enum Fairness as "difficulty" {
        Any = "any",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

impl Fairness {
    /// The choices that the game offers.
    pub fn levels(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Classic | GameKind::Wumplus => &[Self::Easy, Self::Medium, Self::Hard],
            GameKind::Duel => &[Self::Any],
            GameKind::Chase => &[],
        }
    }

    /// What the page deals unless it is asked otherwise.
    pub fn usual(game: GameKind) -> Option<Self> {
        let levels = Self::levels(game);
        levels.get(levels.len() / 2).copied()
    }
}

/// What to deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deal {
    pub rules: Rules,
    pub size: Size,
    /// `None` for the plain deal.
    pub fair: Option<Fairness>,
}

impl Deal {
    pub fn of(game: GameKind) -> Self {
        Self { rules: Rules::of(game), size: game.default_size(), fair: None }
    }

    /// Reads settings as links and flags word them.
    pub fn from_settings(settings: &[(&str, &str)]) -> Result<Self> {
        let game = settings.iter().find(|(key, _)| *key == "game");
        let mut deal = Self::of(game.map_or(Ok(GameKind::Classic), |(_, name)| name.parse())?);
        for &(key, value) in settings {
            match key {
                "game" => {}
                "size" => deal.size = value.parse()?,
                "pit-count" => deal.rules.set("pits", &Pits::parse_count(value)?.to_string())?,
                "fair" => {
                    deal.fair = match yes_or_no(value) {
                        Ok(fair) => fair.then_some(Fairness::Any),
                        Err(_) => Some(value.parse()?),
                    }
                }
                _ if Rules::KEYS.contains(&key) => deal.rules.set(key, value)?,
                _ => return Err(error!(Syntax, "there is no setting {}", quoted(key))),
            }
        }
        deal.check()?;
        Ok(deal)
    }

    fn check(&self) -> Result<()> {
        let (game, size) = (self.rules.game, self.size);
        game.check_size(size)?;
        let room = game.pit_squares(size);
        let count = self.rules.pits.count(room).unwrap_or(0);
        require!(count <= room, Invalid, "a {size} cave has room for {room} pits, not {count}");
        match (game, self.fair) {
            (GameKind::Chase, Some(_)) => Err(error!(Invalid, "a chase has no fair deal")),
            (GameKind::Duel, Some(level)) if level != Fairness::Any => {
                Err(error!(Invalid, "a fair duel has no difficulty: leave out \"{level}\""))
            }
            _ => Ok(()),
        }
    }

    /// The stream that this deal's caves come from.
    pub fn random(&self) -> Random {
        Random::new(self.rules.seed, Stream::Deal, 0)
    }

    /// The next cave of the stream, fair or not.
    pub fn draw(&self, random: &mut Random) -> Result<Cave> {
        self.check()?;
        let mut setup = Setup::empty(self.rules, self.size);
        match self.rules.game {
            GameKind::Classic | GameKind::Wumplus => fill_explore(&mut setup, random),
            GameKind::Duel => fill_duel(&mut setup, random),
            GameKind::Chase => fill_chase(&mut setup, random),
        }
        Ok(setup.validate()?)
    }
}

fn fill_explore(setup: &mut Setup, random: &mut Random) {
    let others = start_at(setup, Pose::CORNER);
    dig_pits(setup, &others, random);
    setup.all_mut(Thing::Wumpus).insert(random.pick(&others));
    if setup.rules.game == GameKind::Classic {
        setup.all_mut(Thing::Gold).insert(random.pick(&others));
        return;
    }
    setup.all_mut(Thing::Supmuw).insert(random.pick(&others));
    setup.all_mut(Thing::Gold).extend(random.pick_distinct(&others, WUMPLUS_GOLDS));
    for square in others {
        if setup.things_on(square).next().is_none() && random.happens(setup.rules.walls) {
            setup.all_mut(Thing::Wall).insert(square);
        }
    }
}

fn fill_duel(setup: &mut Setup, random: &mut Random) {
    let mut squares: Vec<Square> = setup.size().squares().collect();
    let taken = random.pick_distinct(&squares, 4);
    setup.starts = [0, 1].map(|player| Some(Pose::new(taken[player], random.pick(Facing::ALL))));
    setup.all_mut(Thing::Wumpus).insert(taken[2]);
    setup.all_mut(Thing::Gold).insert(taken[3]);
    squares.retain(|square| !taken.contains(square));
    dig_pits(setup, &squares, random);
}

fn fill_chase(setup: &mut Setup, random: &mut Random) {
    let top_left = Square::new(1, setup.size().height());
    let others = start_at(setup, Pose::new(top_left, Facing::East));
    setup.all_mut(Thing::Wumpus).insert(random.pick(&others));
}

/// Places the start, and gives every other square.
fn start_at(setup: &mut Setup, start: Pose) -> Vec<Square> {
    setup.starts[0] = Some(start);
    setup.size().squares().filter(|&square| square != start.square).collect()
}

fn dig_pits(setup: &mut Setup, squares: &[Square], random: &mut Random) {
    let told = setup.rules.pits;
    let pits = setup.all_mut(Thing::Pit);
    match told {
        Pits::Chance(chance) => {
            pits.extend(squares.iter().copied().filter(|_| random.happens(chance)))
        }
        Pits::Exactly(count) => pits.extend(random.pick_distinct(squares, count)),
    }
}
