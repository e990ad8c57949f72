//! The answer to a claim that is not proved: a cave in which it is false.

use super::Claim;
use crate::{
    error::{Result, error},
    reasoning::knowledge::{Atom, CaveLiteral, Formula, History, Model, Question},
    world::cave::Thing,
};

pub struct Slip {
    /// It fits every percept.
    pub cave: Model,
    /// The thing that would kill the player on the square in that cave. For a shot it is always the
    /// wumpus, which that cave does not have on the square.
    pub thing: Thing,
    /// Whether every cave that fits is like that, so that the claim could not even be lucky.
    pub is_certain: bool,
}

impl Slip {
    pub fn of(Claim { square, shoots }: Claim, history: &History) -> Result<Self> {
        let there = |thing| Formula::from(CaveLiteral::yes(thing, square));
        let is_victim =
            history.screams.iter().any(|shot| shot.ahead(history.size()) == Some(square));
        let mut flaws = match (shoots, history.supmuw_alive) {
            (true, _) => vec![(Thing::Wumpus, !there(Thing::Wumpus))],
            (false, false) => vec![(Thing::Pit, there(Thing::Pit))],
            (false, true) => {
                let stench = Question::about(Atom::Sign(Thing::Wumpus).at(square), history).formula;
                vec![
                    (Thing::Pit, Formula::And(vec![there(Thing::Pit), !there(Thing::Supmuw)])),
                    (Thing::Supmuw, Formula::And(vec![there(Thing::Supmuw), stench])),
                ]
            }
        };
        if !shoots && !is_victim {
            flaws.insert(1, (Thing::Wumpus, there(Thing::Wumpus)));
        }
        let mut slips = Vec::new();
        for (thing, flaw) in flaws {
            if let Some(cave) = flaw.possible_cave(history)? {
                let is_certain = (!flaw).possible_cave(history)?.is_none();
                slips.push(Self { cave, thing, is_certain });
            }
        }
        let plainest = slips.into_iter().min_by_key(|slip| !slip.is_certain);
        plainest.ok_or_else(|| error!(Invalid, "that claim is proved"))
    }
}
