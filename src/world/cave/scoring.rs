//! What things cost and pay. A scoring is a named list of prices, and a cave may change any.

use std::{fmt, str::FromStr};

use crate::{
    error::{Error, Result, error, quoted, require},
    named::named_enum,
};

named_enum! {
    /// Names a published performance measure, which is a way to count the score.
    #[non_exhaustive]
    pub enum Scoring as "scoring" {
        Book = "book",
        FirstEdition = "first-edition",
        Wumplus = "wumplus",
        Wsu = "wsu",
        Hcmus = "hcmus",
        Slippery = "slippery",
    }
}

/// Says what each action or event adds to the score, so a cost is negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Prices {
    /// For Forward.
    #[serde(rename = "move")]
    pub forward: i32,
    /// For any other action.
    pub action: i32,
    /// On top of the action, when an arrow is fired.
    pub arrow: i32,
    /// For each gold, on grabbing it or on climbing out, as the scoring says.
    pub gold: i32,
    /// On top of the action.
    pub death: i32,
    /// On top of the action, for climbing out.
    pub escape: i32,
}

impl Prices {
    /// Returns the final score of an agent that forfeits at this score, which counts as a death.
    pub(crate) fn after_forfeit(self, score: i32) -> i32 {
        score.saturating_add(self.death)
    }

    /// These are the prices of the book's performance measure.
    pub(crate) const BOOK: Self =
        Self { forward: -1, action: -1, arrow: -10, gold: 1000, death: -1000, escape: 0 };
    /// The supmuw's food pays the same under every scoring.
    pub(crate) const FOOD: i32 = 100;

    /// Tests whether these prices differ from the book's only for the arrow and death, and both of
    /// those are costs. The exact solvers rely on that.
    pub(crate) fn are_like_the_books(self) -> bool {
        let Self { arrow, death, .. } = self;
        self == Self { arrow, death, ..Self::BOOK } && arrow <= 0 && death <= Self::BOOK.death
    }

    /// In the order of [`Price::ALL`].
    fn list(self) -> [i32; 6] {
        [self.forward, self.action, self.arrow, self.gold, self.death, self.escape]
    }
}

impl Scoring {
    /// Returns what each action or event adds to the score under this scoring.
    pub(crate) fn prices(self) -> Prices {
        match self {
            Self::Book | Self::Wumplus => Prices::BOOK,
            Self::FirstEdition => Prices { arrow: 0, death: -10_000, ..Prices::BOOK },
            Self::Wsu => Prices { arrow: -9, ..Prices::BOOK },
            Self::Slippery => Prices { forward: -40, ..Prices::BOOK },
            Self::Hcmus => Prices {
                forward: -10,
                action: 0,
                arrow: -100,
                gold: 100,
                death: -10_000,
                escape: 10,
            },
        }
    }

    /// Tests whether gold pays as soon as it is grabbed. If not, it pays on climbing out.
    pub(crate) fn pays_on_grab(self) -> bool {
        matches!(self, Self::Wumplus | Self::Hcmus)
    }
}

named_enum! {
    /// The name of one of the [`Prices`].
    pub enum Price as "price" {
        Move = "move",
        Action = "action",
        Arrow = "arrow",
        Gold = "gold",
        Death = "death",
        Escape = "escape",
    }
}

/// The prices that a cave sets for itself, written as in `gold 5000, action -10`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct OwnPrices([Option<i32>; 6]);

impl OwnPrices {
    const LARGEST: i64 = 1_000_000;

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Returns the scoring's prices, replacing those that the cave sets for itself.
    pub fn over(self, scoring: Scoring) -> Prices {
        let usual = scoring.prices().list();
        let [forward, action, arrow, gold, death, escape] =
            std::array::from_fn(|price| self.0[price].unwrap_or(usual[price]));
        Prices { forward, action, arrow, gold, death, escape }
    }

    /// Without those that the scoring has anyway.
    pub fn differing_from(self, scoring: Scoring) -> Self {
        let usual = scoring.prices().list();
        Self(std::array::from_fn(|price| self.0[price].filter(|&own| own != usual[price])))
    }
}

impl From<Prices> for OwnPrices {
    fn from(prices: Prices) -> Self {
        Self(prices.list().map(Some))
    }
}

impl fmt::Display for OwnPrices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut comma = "";
        for (price, points) in Price::ALL.iter().zip(self.0) {
            if let Some(points) = points {
                write!(f, "{comma}{price} {points}")?;
                comma = ", ";
            }
        }
        Ok(())
    }
}

impl FromStr for OwnPrices {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut own = Self::default();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let unreadable = || {
                let entry = quoted(entry);
                error!(
                    Syntax,
                    "{entry} is not a price: write a name and a whole number without commas, as in \"gold 5000, action -10\""
                )
            };
            let (name, points) = entry.split_once([' ', '\t', ':', '=']).ok_or_else(unreadable)?;
            let price: Price = name.parse()?;
            // The page and the docs print a true minus sign, and people paste from them.
            let points: i64 = points.trim().replace('−', "-").parse().map_err(|_| unreadable())?;
            require!(
                (-Self::LARGEST..=Self::LARGEST).contains(&points),
                Invalid,
                "a price is -1000000 to 1000000, but that of \"{price}\" is {points}"
            );
            let earlier = own.0[price as usize].replace(points as i32);
            require!(earlier.is_none(), Syntax, "the price \"{price}\" is given twice");
        }
        Ok(own)
    }
}
