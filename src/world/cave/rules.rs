use super::{Arrows, Chance, OwnPrices, Pits, Prices, Rulebook, Scoring, Seed};
use crate::{
    error::{Result, error, quoted, require},
    named::named_enum,
};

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
    pub game: &'static Rulebook,
    pub scoring: Scoring,
    pub own_prices: OwnPrices,
    /// `None` for one arrow a wumpus.
    pub arrows: Option<Arrows>,
    pub pits: Pits,
    pub walls: Chance,
    pub seed: Seed,
    pub reach: Reach,
    /// Whether a chase's wumpus is out of sight. Unless it is said, the reach decides.
    pub hidden: Option<bool>,
}

impl Rules {
    pub const KEYS: &[&str] =
        &["scoring", "prices", "arrows", "pits", "walls", "seed", "reach", "hidden"];

    /// The game's defaults.
    pub fn of(game: &'static Rulebook) -> Self {
        Self {
            game,
            scoring: game.usual_scoring,
            own_prices: OwnPrices::default(),
            arrows: None,
            pits: Pits::Chance(game.usual_pits),
            walls: game.usual_walls,
            seed: Seed::default(),
            reach: Reach::Neighbours,
            hidden: None,
        }
    }

    pub fn prices(&self) -> Prices {
        self.own_prices.over(self.scoring)
    }

    /// Whether a chase's wumpus is hidden. Unless the cave says, it is hidden when the player can
    /// reach every square, since a visible one would then always be caught on the first move.
    pub fn hides_wumpus(&self) -> bool {
        self.hidden.unwrap_or(self.reach == Reach::Anywhere)
    }

    /// Changes one of [`Self::KEYS`], as a cave file, a link or a flag words it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let game = self.game;
        let says_no_walls = key == "walls" && value.parse() == Ok(Chance::NEVER);
        require!(
            game.settings.contains(&key) || says_no_walls,
            Invalid,
            "{game} has no setting {}",
            quoted(key)
        );
        match key {
            "scoring" => self.scoring = value.parse()?,
            "prices" => self.own_prices = value.parse()?,
            "arrows" => self.arrows = Some(value.parse()?),
            "pits" => self.pits = value.parse()?,
            "walls" => self.walls = value.parse()?,
            "reach" => self.reach = value.to_ascii_lowercase().replace("bors", "bours").parse()?,
            "hidden" => self.hidden = Some(yes_or_no(value)?),
            _ => self.seed = Seed::from_text(value),
        }
        require!(self.walls != Chance::ALWAYS, Invalid, "the chance of a wall must be below 1");
        self.check_prices()
    }

    /// A game without prices of its own is played by a solver, which must know the scoring.
    pub(super) fn check_prices(&self) -> Result<()> {
        let Self { game, scoring, .. } = self;
        require!(
            game.settings.contains(&"prices") || self.prices().are_like_the_books(),
            Invalid,
            "a {game} cannot be scored as \"{scoring}\""
        );
        Ok(())
    }

    /// The settings that the game has, as [`Self::set`] takes them. Prices and arrows are left out
    /// unless the cave has its own.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.game.settings.iter().filter_map(|&key| {
            let value = match key {
                "scoring" => self.scoring.to_string(),
                "prices" if self.own_prices.is_empty() => return None,
                "prices" => self.own_prices.to_string(),
                "arrows" => self.arrows?.to_string(),
                "pits" => self.pits.to_string(),
                "walls" => self.walls.to_string(),
                "reach" => self.reach.to_string(),
                "hidden" => if self.hides_wumpus() { "yes" } else { "no" }.to_owned(),
                _ => self.seed.to_string(),
            };
            Some((key, value))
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
