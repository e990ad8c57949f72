use crate::named::named_enum;

named_enum! {
    /// A published way to count the score.
    #[non_exhaustive]
    pub enum Scoring as "scoring" {
        Book = "book",
        FirstEdition = "first-edition",
        Wumplus = "wumplus",
        Wsu = "wsu",
    }
}

/// What things cost and pay, all as positive numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prices {
    /// On top of the action's point.
    pub arrow: i32,
    /// On top of the action's point.
    pub death: i32,
    /// Otherwise gold pays on climbing out.
    pub gold_pays_on_grab: bool,
}

impl Prices {
    pub const ACTION: i32 = 1;
    pub const GOLD: i32 = 1000;
    pub const FOOD: i32 = 100;
}

impl Scoring {
    pub(crate) fn prices(self) -> Prices {
        let book = Prices { arrow: 10, death: 1000, gold_pays_on_grab: false };
        match self {
            Self::Book => book,
            Self::FirstEdition => Prices { arrow: 0, death: 10_000, ..book },
            Self::Wumplus => Prices { gold_pays_on_grab: true, ..book },
            Self::Wsu => Prices { arrow: 9, ..book },
        }
    }
}
