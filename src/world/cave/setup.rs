use std::ops::Deref;

use super::{Arrows, Chance, MoveKind, Pits, Random, Rules, Seed};
use crate::{
    error::{Error, error},
    named::named_enum,
    world::grid::{Facing, Pose, Size, Square, SquareSet},
};

named_enum! {
    /// Names something that a square can hold.
    pub enum Thing as "thing" {
        Pit = "pit",
        Wumpus = "wumpus",
        Gold = "gold",
        Supmuw = "supmuw",
        Wall = "wall",
    }
}

impl Thing {
    /// Returns the thing's letter in a cave file.
    pub fn letter(self) -> char {
        ['P', 'W', 'G', 'M', '#'][self as usize]
    }

    /// Returns the thing's name in the plural.
    pub fn plural(self) -> &'static str {
        ["pits", "wumpuses", "golds", "supmuws", "walls"][self as usize]
    }

    /// Writes a count of the thing, such as "no wumpus", "1 wumpus" or "3 wumpuses".
    pub fn counted(self, count: usize) -> String {
        match count {
            0 => format!("no {self}"),
            1 => format!("1 {self}"),
            _ => format!("{count} {}", self.plural()),
        }
    }
}

/// Describes a cave that may still break the rules. Only `validate` turns it into a `Cave`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Setup {
    pub rules: Rules,
    /// Whether the player is promised a fair cave, which changes what a risk is worth.
    pub fair: bool,
    /// One for each player, where it has been placed.
    pub starts: [Option<Pose>; 2],
    things: [SquareSet; 5],
}

/// Says why a setup is not a valid cave.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Flaw {
    pub culprit: Culprit,
    pub cause: String,
}

/// Names the part of a setup that an error should point at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Culprit {
    Square(Square),
    Key(&'static str),
    Grid,
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        error!(Invalid, "{flaw}")
    }
}

fn flaw<T>(culprit: Culprit, cause: impl ToString) -> Result<T, Flaw> {
    Err(Flaw { culprit, cause: cause.to_string() })
}

impl Setup {
    /// Makes a setup with nothing on its squares and no start.
    pub fn empty(rules: Rules, size: Size) -> Self {
        let things = std::array::from_fn(|_| SquareSet::empty(size));
        Self { rules, fair: false, starts: [None; 2], things }
    }

    /// Returns the size of the board.
    pub fn size(&self) -> Size {
        self.things[0].size()
    }

    /// Returns the squares that hold the thing.
    pub fn all(&self, thing: Thing) -> &SquareSet {
        &self.things[thing as usize]
    }

    /// Returns the squares that hold the thing, so that they can be changed.
    pub fn all_mut(&mut self, thing: Thing) -> &mut SquareSet {
        &mut self.things[thing as usize]
    }

    /// Tests whether the square holds the thing.
    #[inline]
    pub fn has(&self, thing: Thing, square: Square) -> bool {
        self.all(thing).contains(square)
    }

    /// Tests whether the square has a stench, which means that a wumpus is on it or adjacent.
    pub fn smells(&self, square: Square) -> bool {
        self.has(Thing::Wumpus, square) || self.all(Thing::Wumpus).borders(square)
    }

    /// Tests whether a living supmuw would be heard on the square.
    pub fn is_in_earshot(&self, square: Square) -> bool {
        self.all(Thing::Supmuw).iter().any(|supmuw| supmuw.king_distance(square) <= 1)
    }

    /// Tests whether the square has a breeze, which means that a pit is adjacent.
    pub fn is_breezy(&self, square: Square) -> bool {
        self.all(Thing::Pit).borders(square)
    }

    /// Lists the things on the square.
    pub fn things_on(&self, square: Square) -> impl Iterator<Item = Thing> {
        Thing::ALL.iter().copied().filter(move |&thing| self.has(thing, square))
    }

    /// Tests whether a player starts on the square.
    pub fn is_start(&self, square: Square) -> bool {
        self.starts.iter().flatten().any(|start| start.square == square)
    }

    /// Places pits at random among these squares, by probability or by count as the rules say.
    pub fn dig_pits(&mut self, squares: &[Square], random: &mut Random) {
        match (self.rules.pits, self.all_mut(Thing::Pit)) {
            (Pits::Chance(chance), pits) => {
                pits.extend(squares.iter().copied().filter(|_| random.happens(chance)))
            }
            (Pits::Exactly(count), pits) => pits.extend(random.pick_distinct(squares, count)),
        }
    }

    /// Starts the first player on the game's first square, and returns all the other squares.
    pub fn start_in_corner(&mut self) -> Vec<Square> {
        let corner = self.rules.game.first_square();
        self.starts[0] = Some(Pose::new(corner, Facing::East));
        let mut others = Vec::with_capacity(self.size().area());
        self.size()
            .squares()
            .filter(|&square| square != corner)
            .for_each(|square| others.push(square));
        others
    }

    /// Turns the setup into a cave, or says which rule it breaks.
    pub fn validate(mut self) -> Result<Cave, Flaw> {
        self.rules.game.check_size(self.size()).or_else(|cause| flaw(Culprit::Grid, cause))?;
        self.check_things()?;
        self.check_starts()?;
        self.check_counts()?;
        self.rules.check_prices().or_else(|cause| flaw(Culprit::Key("scoring"), cause))?;
        // Equal caves compare equal, whether or not they spelt the default out.
        self.rules.hidden = Some(self.rules.hides_wumpus());
        self.rules.own_prices = self.rules.own_prices.differing_from(self.rules.scoring);
        self.rules.arrows = self.rules.arrows.filter(|&arrows| arrows != self.usual_arrows());
        let supmuw = self.all(Thing::Supmuw).first();
        Ok(Cave { setup: self, supmuw })
    }

    fn usual_arrows(&self) -> Arrows {
        match self.rules.game.moves {
            MoveKind::Actions => Arrows::for_wumpuses(self.all(Thing::Wumpus).len()),
            MoveKind::Squares | MoveKind::Directions => Arrows::NONE,
        }
    }

    /// Checks a partial setup that has its starts, and in which `last` was the last thing placed.
    pub fn check_so_far(&self, last: Thing) -> Result<(), Flaw> {
        self.check_things()?;
        self.check_starts()?;
        if matches!(last, Thing::Pit | Thing::Wall) { self.check_counts() } else { Ok(()) }
    }

    fn check_things(&self) -> Result<(), Flaw> {
        let game = self.rules.game;
        for &thing in Thing::ALL.iter().filter(|&&thing| !self.all(thing).is_empty()) {
            let squares = self.all(thing);
            if let Some(square) = squares.first().filter(|_| !game.has(thing)) {
                return flaw(Culprit::Square(square), format!("the game {game} has no {thing}"));
            }
            let (count, most) = (squares.len(), game.most(thing));
            if let Some(excess) = (count > most).then(|| squares.iter().nth(most)).flatten() {
                let most = if most == 1 { format!("one {thing}") } else { thing.counted(most) };
                let cause = format!("a {game} cave has at most {most}, but this one has {count}");
                return flaw(Culprit::Square(excess), cause);
            }
            let walled = self.all(Thing::Wall).iter().find(|&wall| squares.contains(wall));
            if let Some(square) = walled.filter(|_| thing != Thing::Wall) {
                let cause = format!("a wall holds nothing, but {square} also has a {thing}");
                return flaw(Culprit::Square(square), cause);
            }
        }
        Ok(())
    }

    fn check_starts(&self) -> Result<(), Flaw> {
        let game = self.rules.game;
        for (player, start) in self.starts.iter().enumerate() {
            let Some(Pose { square, .. }) = *start else {
                match game.players {
                    1 if player == 0 => {
                        flaw(Culprit::Grid, "the cave has no start (>, ^, < or v)")?
                    }
                    2 => flaw(
                        Culprit::Grid,
                        format!("player {0} has no start (such as {0}>)", player + 1),
                    )?,
                    _ => continue,
                }
            };
            if player >= game.players {
                return flaw(
                    Culprit::Square(square),
                    format!("the game {game} has only one start"),
                );
            }
            // Only a game with Grab can begin on its gold.
            let is_barred =
                |&thing: &Thing| thing != Thing::Gold || game.moves != MoveKind::Actions;
            if let Some(thing) = self.things_on(square).find(is_barred) {
                let cause = format!("a start cannot hold a {thing}");
                return flaw(Culprit::Square(square), cause);
            }
        }
        Ok(())
    }

    fn check_counts(&self) -> Result<(), Flaw> {
        let Rules { game, pits, walls, .. } = self.rules;
        let goal = game.goal;
        if self.all(goal).is_empty() {
            return flaw(Culprit::Grid, format!("the cave has no {goal} ({})", goal.letter()));
        }
        let (told, dug) = (pits.count(game.pit_squares(self.size())), self.all(Thing::Pit).len());
        if pits == super::Pits::Chance(Chance::ALWAYS) && told != Some(dug) {
            let cause = format!(
                "\"pits: 1\" is a chance, and means a pit on every square: for a count, write \
                 \"pits: exactly {dug}\""
            );
            return flaw(Culprit::Key("pits"), cause);
        }
        if told.is_some_and(|told| told != dug) {
            return flaw(
                Culprit::Key("pits"),
                format!("the cave says \"pits: {pits}\", but it has {dug}"),
            );
        }
        if walls == Chance::NEVER && !self.all(Thing::Wall).is_empty() {
            return flaw(Culprit::Key("walls"), "the cave says \"walls: 0\", but it has walls");
        }
        Ok(())
    }
}

/// A cave is a setup that has been checked against the rules of its game.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cave {
    setup: Setup,
    supmuw: Option<Square>,
}

impl Cave {
    /// Returns the square of the first wumpus, which in a duel or a chase is the only one.
    pub fn wumpus(&self) -> Option<Square> {
        self.all(Thing::Wumpus).first()
    }

    /// Returns the arrows that each player starts with.
    pub fn arrows(&self) -> Arrows {
        self.rules.arrows.unwrap_or_else(|| self.usual_arrows())
    }

    /// Returns the supmuw's square, if the cave has a supmuw.
    pub fn supmuw(&self) -> Option<Square> {
        self.supmuw
    }

    /// Returns the pose in which this player starts. Players are counted from 0.
    pub fn start(&self, player: usize) -> Pose {
        self.starts[player].expect("each player of a valid cave has a start")
    }

    /// Tests whether the player is promised that all the gold can be had without risk.
    pub fn needs_no_guess(&self) -> bool {
        self.fair && self.rules.game.is_explored
    }

    /// Marks the cave as fair, without checking that it is.
    pub fn promised_fair(mut self) -> Self {
        self.setup.fair = true;
        self
    }

    /// Gives the same cave with other luck.
    pub fn with_seed(mut self, seed: Seed) -> Self {
        self.setup.rules.seed = seed;
        self
    }

    /// Turns the cave back into a setup, which can be edited.
    pub fn into_setup(self) -> Setup {
        self.setup
    }
}

impl Deref for Cave {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}
