//! The rules of one cave, and the table of the settings that change them. Cave files, links, flags,
//! the page's form and the help are all drawn from that table.

use super::{Arrows, Chance, OwnPrices, Pits, Prices, Rulebook, Scoring, Seed};
use crate::{
    error::{Result, error, quoted, require},
    named::named_enum,
};

named_enum! {
    /// Says how far the player may move in a chase.
    pub enum Reach as "reach" {
        Neighbours = "neighbours",
        Anywhere = "anywhere",
    }
}

/// Holds all the settings of a game, apart from its board.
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
    /// The chance that a move in the slippery cave goes to one side.
    pub slip: Chance,
}

impl Rules {
    /// Makes the game's default rules.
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
            slip: Chance::percent(20),
        }
    }

    /// Returns the prices in force: the scoring's, except where the cave sets its own.
    pub fn prices(&self) -> Prices {
        self.own_prices.over(self.scoring)
    }

    /// Tests whether a chase's wumpus is hidden. By default it is hidden when the player can reach
    /// every square, since a visible wumpus would then always be caught on the first move.
    pub fn hides_wumpus(&self) -> bool {
        self.hidden.unwrap_or(self.reach == Reach::Anywhere)
    }

    /// Tests whether the player sees the whole cave.
    pub fn shows_all(&self) -> bool {
        !self.game.is_explored && !self.hides_wumpus()
    }

    /// Changes one setting, from the text that a cave file, a link or a flag gives it.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<()> {
        let game = self.game;
        let says_no_walls = setting == Setting::Walls && value.parse() == Ok(Chance::NEVER);
        require!(
            game.settings.contains(&setting) || says_no_walls,
            Invalid,
            "{game} has no setting \"{setting}\""
        );
        setting.read(self, value)?;
        require!(self.walls != Chance::ALWAYS, Invalid, "the chance of a wall must be below 1");
        self.check_prices()
    }

    /// A game without prices of its own is played by a solver, which must know the scoring.
    pub(super) fn check_prices(&self) -> Result<()> {
        let Self { game, scoring, .. } = self;
        require!(
            game.settings.contains(&Setting::Prices) || self.prices().are_like_the_books(),
            Invalid,
            "a {game} cannot be scored as \"{scoring}\""
        );
        Ok(())
    }

    /// Lists the game's settings, in the form that `set` takes. Prices and arrows are left out
    /// unless the cave has its own.
    pub fn entries(&self) -> impl Iterator<Item = (Setting, String)> {
        self.game.settings.iter().filter_map(|&setting| Some((setting, setting.write(self)?)))
    }
}

named_enum! {
    /// Names a part of the rules that a cave file, a link, a flag or the page's form can set.
    pub enum Setting as "setting" {
        Scoring = "scoring",
        Prices = "prices",
        Arrows = "arrows",
        Pits = "pits",
        Walls = "walls",
        Seed = "seed",
        Reach = "reach",
        Hidden = "hidden",
        Slip = "slip",
    }
}

/// Says how the page's form asks for a setting.
#[derive(Debug, Clone, Copy)]
pub enum Field {
    /// The form has controls of its own for it.
    Special,
    /// It is a box for a number, with this label.
    Number(&'static str),
    /// It is a menu with this label. Each option has a value and a title.
    Menu(&'static str, &'static [(&'static str, &'static str)]),
    /// It is a box that most people never unfold, with this label and this example.
    Folded(&'static str, &'static str),
}

impl Setting {
    fn read(self, rules: &mut Rules, value: &str) -> Result<()> {
        match self {
            Self::Scoring => rules.scoring = value.parse()?,
            Self::Prices => rules.own_prices = value.parse()?,
            Self::Arrows => rules.arrows = Some(value.parse()?),
            Self::Pits => rules.pits = value.parse()?,
            Self::Walls => rules.walls = value.parse()?,
            Self::Seed => rules.seed = Seed::from_text(value),
            Self::Reach => {
                rules.reach = value.to_ascii_lowercase().replace("bors", "bours").parse()?
            }
            Self::Hidden => rules.hidden = Some(yes_or_no(value)?),
            Self::Slip => rules.slip = value.parse()?,
        }
        Ok(())
    }

    /// Writes this setting's value in the rules, or gives `None` if the other settings imply it.
    pub fn write(self, rules: &Rules) -> Option<String> {
        Some(match self {
            Self::Scoring => rules.scoring.to_string(),
            Self::Prices if rules.own_prices.is_empty() => return None,
            Self::Prices => rules.own_prices.to_string(),
            Self::Arrows => rules.arrows?.to_string(),
            Self::Pits => rules.pits.to_string(),
            Self::Walls => rules.walls.to_string(),
            Self::Seed => rules.seed.to_string(),
            Self::Reach => rules.reach.to_string(),
            Self::Hidden => if rules.hides_wumpus() { "yes" } else { "no" }.to_owned(),
            Self::Slip => rules.slip.to_string(),
        })
    }

    /// Gives the tag under which a packed link holds its text. A new setting takes the next number,
    /// and keeps it for good. Those with none are packed as numbers, in `packed.rs`.
    pub fn tag(self) -> Option<u8> {
        match self {
            Self::Scoring | Self::Pits | Self::Walls | Self::Seed | Self::Reach | Self::Hidden => {
                None
            }
            Self::Arrows => Some(22),
            Self::Prices => Some(23),
            Self::Slip => Some(24),
        }
    }

    /// Says how the page's form asks for this setting.
    pub fn field(self) -> Field {
        match self {
            Self::Scoring => Field::Menu(
                "Scoring",
                &[
                    ("book", "The book’s"),
                    ("first-edition", "First edition"),
                    ("wumplus", "Wumplus"),
                    ("wsu", "WSU"),
                    ("hcmus", "HCMUS"),
                ],
            ),
            Self::Prices => Field::Folded("Prices", "such as gold 5000, action -10"),
            Self::Arrows => Field::Folded("Arrows", "one a wumpus, or 5, or unlimited"),
            Self::Pits | Self::Seed => Field::Special,
            Self::Walls => Field::Number("Chance of a wall"),
            Self::Slip => Field::Number("Chance of a slip"),
            Self::Reach => Field::Menu(
                "Reach",
                &[("neighbours", "The eight neighbours"), ("anywhere", "Anywhere")],
            ),
            Self::Hidden => Field::Menu(
                "Wumpus",
                &[("", "As usual for the reach"), ("no", "In sight"), ("yes", "Hidden")],
            ),
        }
    }

    /// Gives the name of its flag's value, and the flag's line in the help. A flag whose value is
    /// `yes|no` may stand alone, and then means yes.
    pub fn flag(self) -> (&'static str, &'static str) {
        match self {
            Self::Scoring => {
                ("SCORING", "book, first-edition, wumplus, wsu or hcmus [default: the game's own]")
            }
            Self::Prices => (
                "PRICES",
                "Changes to the scoring, such as \"gold 5000, action -10\": any of move, action, \
                 arrow, gold, death and escape",
            ),
            Self::Arrows => {
                ("N|unlimited", "How many arrows [default: one for each wumpus, and at least one]")
            }
            Self::Pits => (
                "P",
                "Each square's chance of a pit [default: 0.2; in wumplus 0.08; in slippery 0.12]",
            ),
            Self::Walls => (
                "P",
                "Each empty square's chance of a wall [default: in wumplus 0.12; in slippery 0.15]",
            ),
            Self::Seed => ("SEED", "Any text: the same seed gives the same game"),
            Self::Reach => {
                ("REACH", "In a chase, how far the player moves: neighbours or anywhere")
            }
            Self::Hidden => ("yes|no", "In a chase, hide the wumpus until the end"),
            Self::Slip => {
                ("P", "In slippery, the chance that a move goes to one side [default: 0.2]")
            }
        }
    }
}

/// Reads yes or no from text. Empty text means yes.
pub fn yes_or_no(text: &str) -> Result<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "yes" | "y" | "true" | "on" | "1" => Ok(true),
        "no" | "n" | "false" | "off" | "0" => Ok(false),
        _ => Err(error!(Syntax, "{} is neither yes nor no", quoted(text))),
    }
}
