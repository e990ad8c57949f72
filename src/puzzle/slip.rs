//! The answer to a claim that is not proved: a cave in which it is false.

use super::Claim;
use crate::{
    cave::Thing,
    error::{Result, error},
    knowledge::{CaveLiteral, Formula, History, Model},
};

pub struct Slip {
    /// It fits every percept.
    pub cave: Model,
    /// What lies on the square in that cave; for a shot, the wumpus that does not.
    pub thing: Thing,
    /// Whether every cave that fits is like that, so that the claim could not even be lucky.
    pub is_certain: bool,
}

impl Slip {
    pub fn of(Claim { square, shoots }: Claim, history: &History) -> Result<Self> {
        let is_victim =
            history.screams.iter().any(|shot| shot.ahead(history.size()) == Some(square));
        let things: &[Thing] = match (shoots, is_victim) {
            (true, _) => &[Thing::Wumpus],
            (_, true) => &[Thing::Pit],
            _ => &[Thing::Pit, Thing::Wumpus],
        };
        let mut slips = Vec::new();
        for &thing in things {
            let flaw = Formula::from(CaveLiteral::new(thing, square, !shoots));
            if let Some(cave) = flaw.possible_cave(history)? {
                let is_certain = (!flaw).possible_cave(history)?.is_none();
                slips.push(Self { cave, thing, is_certain });
            }
        }
        let plainest = slips.into_iter().min_by_key(|slip| !slip.is_certain);
        plainest.ok_or_else(|| error!(Invalid, "that claim is proved"))
    }
}
