//! The facts of one game, as data. Each game's own module fills one in, so that the folders below
//! `games` need to know no game by name.

use std::{fmt, hash::Hash, ops::RangeInclusive};

use super::{Chance, Deal, Fairness, Random, Scoring, Setting, Setup, Thing};
use crate::{
    error::{Result, require},
    world::grid::{Size, Square},
};

const MOST_WUMPUSES: usize = 64;

/// Holds the fixed rules of one kind of game, and its default settings.
pub struct Rulebook {
    /// Its name in files, links and flags.
    pub name: &'static str,
    pub players: usize,
    /// Whether the player has only percepts to go by, and so a knowledge base.
    pub is_explored: bool,
    pub moves: MoveKind,
    pub numbering: Numbering,
    /// The lengths that each side of the board may have.
    pub sides: RangeInclusive<u8>,
    pub usual_size: Size,
    /// What a cave may hold.
    pub things: &'static [Thing],
    /// The things of which a cave has at most one.
    pub single_things: &'static [Thing],
    pub usual_golds: usize,
    /// What the player is after, which no cave can do without.
    pub goal: Thing,
    /// The settings that mean something in this game.
    pub settings: &'static [Setting],
    pub usual_scoring: Scoring,
    pub usual_pits: Chance,
    pub usual_walls: Chance,
    /// The chance that an arrow kills the creature that it reaches.
    pub hit_chance: Chance,
    /// The number of actions after which a player's time is up.
    pub action_limit: fn(Size) -> usize,
    /// Fills an empty setup by the plain deal. Stored seeds depend on the order of its draws.
    pub deal: fn(&Deal, &mut Setup, &mut Random),
    /// How many squares the plain deal keeps clear of pits.
    pub pit_free_squares: usize,
    /// The fair deals on offer, the easiest first.
    pub fair_levels: &'static [Fairness],
}

/// Says whether a player moves by naming an action, a square or a direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MoveKind {
    Actions,
    Squares,
    Directions,
}

/// Says how players number the squares. The code itself always numbers them as the book does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    /// From `[1,1]` at the bottom left.
    Book,
    /// From `0,0` at the top left.
    Screen { rows: u8 },
}

impl Rulebook {
    /// Tests whether this game's caves may hold the thing.
    pub fn has(&self, thing: Thing) -> bool {
        self.things.contains(&thing)
    }

    /// Returns how many of the thing a cave may hold, on a board with room for them.
    pub fn most(&self, thing: Thing) -> usize {
        match thing {
            _ if !self.has(thing) => 0,
            _ if self.single_things.contains(&thing) => 1,
            Thing::Wumpus => MOST_WUMPUSES,
            _ => usize::MAX,
        }
    }

    /// How many squares the deal may put a pit on.
    pub fn pit_squares(&self, size: Size) -> usize {
        size.area() - self.pit_free_squares
    }

    /// Returns the difficulty that the page uses by default.
    pub fn usual_fairness(&self) -> Option<Fairness> {
        self.fair_levels.get(self.fair_levels.len() / 2).copied()
    }

    /// Tests whether the size can be hidden: bumps reveal the edges only if there are no walls.
    pub fn can_hide_size(&self) -> bool {
        self.is_explored && !self.has(Thing::Wall)
    }

    /// Tests whether a player can climb out where a player starts.
    pub fn has_exits(&self) -> bool {
        self.moves == MoveKind::Actions
    }

    /// Tests whether users' own agents can play this game.
    pub fn takes_guests(&self) -> bool {
        self.moves != MoveKind::Squares
    }

    /// Tests whether the game is played on only one size of board.
    pub fn has_one_size(&self) -> bool {
        self.sides.start() == self.sides.end()
    }

    /// Fails if the game cannot be played on a board of this size.
    pub fn check_size(&self, size: Size) -> Result<()> {
        let fits = self.sides.contains(&size.width()) && self.sides.contains(&size.height());
        let (shortest, longest) = (self.sides.start(), self.sides.end());
        require!(
            fits || !self.has_one_size(),
            Invalid,
            "a {self} is played on {}, not {size}",
            self.usual_size
        );
        require!(
            fits,
            Invalid,
            "each side of a {self} is {shortest} to {longest} squares, but this one is {size}"
        );
        Ok(())
    }

    /// The square that players give the lowest numbers.
    pub fn first_square(&self) -> Square {
        match self.numbering {
            Numbering::Book => Square::new(1, 1),
            Numbering::Screen { rows } => Square::new(1, rows),
        }
    }

    /// Returns the coordinates by which this game's players know the square.
    pub fn coordinates(&self, square: Square) -> Square {
        match self.numbering {
            Numbering::Book => square,
            Numbering::Screen { rows } => Square::new(square.x - 1, rows - square.y),
        }
    }

    /// Returns the square that players know by these coordinates, or fails if it is off the board.
    pub fn square_at(&self, coordinates: Square, size: Size) -> Result<Square> {
        let Numbering::Screen { rows } = self.numbering else { return size.check(coordinates) };
        let Square { x, y } = coordinates;
        require!(
            x < size.width() && y < rows,
            Invalid,
            "{x},{y} is off the board: x and y are 0 to {}",
            rows - 1
        );
        Ok(Square::new(x + 1, rows - y))
    }

    /// Writes the square as this game's players do.
    pub fn label(&self, square: Square) -> String {
        let Square { x, y } = self.coordinates(square);
        if self.numbering == Numbering::Book { square.to_string() } else { format!("{x},{y}") }
    }
}

// A rulebook is known by its name.
impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Rulebook {}

impl Hash for Rulebook {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Display for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
