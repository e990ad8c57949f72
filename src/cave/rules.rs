use super::{Chance, Pits, Scoring, Seed};
use crate::{
    error::{Result, error, quoted, require},
    grid::{Size, Square},
    named::named_enum,
};

named_enum! {
    /// One of the games.
    #[non_exhaustive]
    pub enum GameKind as "game" {
        Classic = "classic",
        Wumplus = "wumplus",
        Duel = "duel",
        Chase = "chase",
    }
}

impl GameKind {
    pub(crate) fn default_size(self) -> Size {
        if self == Self::Wumplus { Size::of_side(10) } else { Size::BOOK }
    }

    #[doc(hidden)]
    pub fn players(self) -> usize {
        if self == Self::Duel { 2 } else { 1 }
    }

    /// How many squares the deal may put a pit on.
    pub(crate) fn pit_squares(self, size: Size) -> usize {
        size.area() - if self == Self::Duel { 4 } else { 1 }
    }

    pub(crate) fn longest_side(self) -> u8 {
        match self {
            Self::Classic | Self::Wumplus => Size::LONGEST_SIDE as u8,
            Self::Duel => 8,
            Self::Chase => 4,
        }
    }

    #[doc(hidden)]
    pub fn check_size(self, size: Size) -> Result<()> {
        require!(
            self != Self::Chase || size == Size::BOOK,
            Invalid,
            "a chase is played on 4x4, not {size}"
        );
        let longest = self.longest_side();
        require!(
            size.width().max(size.height()) <= longest,
            Invalid,
            "each side of a {self} is 2 to {longest} squares, but this one is {size}"
        );
        Ok(())
    }

    /// The numbers that players know a square by: a chase counts from 0 at the top left.
    pub(crate) fn coordinates(self, square: Square) -> Square {
        match self {
            Self::Chase => Square::new(square.x - 1, Size::BOOK.height() - square.y),
            _ => square,
        }
    }

    #[doc(hidden)]
    pub fn label(self, square: Square) -> String {
        let Square { x, y } = self.coordinates(square);
        if self == Self::Chase { format!("{x},{y}") } else { square.to_string() }
    }

    /// The opposite of [`Self::coordinates`].
    pub(crate) fn square_from_label(self, label: Square, size: Size) -> Result<Square> {
        if self != Self::Chase {
            return size.check(label);
        }
        let Square { x, y } = label;
        require!(
            x < size.width() && y < size.height(),
            Invalid,
            "{x},{y} is off the board: x and y are 0 to 3"
        );
        Ok(Square::new(x + 1, size.height() - y))
    }

    /// The keys of [`Rules::set`] that mean something in this game.
    pub(crate) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Classic | Self::Duel => &["scoring", "pits", "seed"],
            Self::Wumplus => &["scoring", "pits", "walls", "seed"],
            Self::Chase => &["reach", "hidden", "seed"],
        }
    }
}

named_enum! {
    /// How far the player moves in a chase.
    pub enum Reach as "reach" {
        Neighbours = "neighbours",
        Anywhere = "anywhere",
    }
}

/// Everything about a game but its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub game: GameKind,
    pub scoring: Scoring,
    pub pits: Pits,
    pub walls: Chance,
    pub seed: Seed,
    pub reach: Reach,
    /// Whether a chase's wumpus is out of sight. Unless it is said, the reach decides.
    pub hidden: Option<bool>,
}

impl Rules {
    pub const KEYS: &[&str] = &["scoring", "pits", "walls", "seed", "reach", "hidden"];

    /// The game's defaults.
    pub fn of(game: GameKind) -> Self {
        let (scoring, pits, walls) = match game {
            GameKind::Classic => (Scoring::Book, 20, 0),
            GameKind::Wumplus => (Scoring::Wumplus, 8, 12),
            GameKind::Duel => (Scoring::FirstEdition, 20, 0),
            GameKind::Chase => (Scoring::Book, 0, 0),
        };
        Self {
            game,
            scoring,
            pits: Pits::Chance(Chance::percent(pits)),
            walls: Chance::percent(walls),
            seed: Seed::default(),
            reach: Reach::Neighbours,
            hidden: None,
        }
    }

    /// In plain sight and within reach, the wumpus would always fall to the first move.
    pub fn hides_wumpus(&self) -> bool {
        self.hidden.unwrap_or(self.reach == Reach::Anywhere)
    }

    /// Changes one of [`Self::KEYS`], as a cave file, a link or a flag words it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let game = self.game;
        let says_no_walls = key == "walls" && value.parse() == Ok(Chance::NEVER);
        require!(
            game.keys().contains(&key) || says_no_walls,
            Invalid,
            "{game} has no setting {}",
            quoted(key)
        );
        match key {
            "scoring" => self.scoring = value.parse()?,
            "pits" => self.pits = value.parse()?,
            "walls" => self.walls = value.parse()?,
            "reach" => self.reach = value.to_ascii_lowercase().replace("bors", "bours").parse()?,
            "hidden" => self.hidden = Some(yes_or_no(value)?),
            _ => self.seed = Seed::from_text(value),
        }
        require!(self.walls != Chance::ALWAYS, Invalid, "the chance of a wall must be below 1");
        Ok(())
    }

    /// The settings that the game has, as [`Self::set`] takes them.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.game.keys().iter().map(|&key| {
            let value = match key {
                "scoring" => self.scoring.to_string(),
                "pits" => self.pits.to_string(),
                "walls" => self.walls.to_string(),
                "reach" => self.reach.to_string(),
                "hidden" => if self.hides_wumpus() { "yes" } else { "no" }.to_owned(),
                _ => self.seed.to_string(),
            };
            (key, value)
        })
    }
}

/// Reads a switch. One that is merely named is on.
pub fn yes_or_no(text: &str) -> Result<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "yes" | "y" | "true" | "on" | "1" => Ok(true),
        "no" | "n" | "false" | "off" | "0" => Ok(false),
        _ => Err(error!(Syntax, "{} is neither yes nor no", quoted(text))),
    }
}
