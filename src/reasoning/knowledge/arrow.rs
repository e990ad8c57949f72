//! What a scream, a bellow or a silence says about the squares on an arrow's line.

use super::{Background, CaveClause, CaveLiteral, Toll};
use crate::world::{
    cave::Thing,
    grid::{Pose, Square},
};

pub struct Arrow<'a> {
    background: &'a Background<'a>,
    /// The nearest square first.
    line: Vec<Square>,
    /// How many screams came before it.
    screams: usize,
    /// What may have stopped it, other than a wumpus.
    may_meet_wall: bool,
    may_meet_supmuw: bool,
}

impl<'a> Arrow<'a> {
    pub fn new(from: Pose, before: Toll, background: &'a Background<'a>) -> Self {
        let briefing = &background.briefing;
        Self {
            background,
            line: from.line(briefing.size).collect(),
            screams: before.screams.into(),
            may_meet_wall: briefing.may_have_walls(),
            may_meet_supmuw: before.supmuw_lives,
        }
    }

    /// The victim is the first living creature on the line, and no wall stands before it.
    pub fn scream(&self, mut tell: impl FnMut(&[CaveLiteral])) {
        let victim = |&square: &Square| self.background.victim(self.screams, square);
        tell(&self.line.iter().map(victim).collect::<CaveClause>());
        for (distance, &square) in self.line.iter().enumerate() {
            let elsewhere = !victim(&square);
            for &nearer in &self.line[..distance] {
                if self.may_meet_wall {
                    tell(&[elsewhere, CaveLiteral::no(Thing::Wall, nearer)]);
                }
                if self.may_meet_supmuw {
                    tell(&[elsewhere, CaveLiteral::no(Thing::Supmuw, nearer)]);
                }
            }
            if self.background.named_victims() == 0 {
                continue;
            }
            // The victim is a wumpus, and one that no earlier arrow had killed.
            tell(&[elsewhere, CaveLiteral::yes(Thing::Wumpus, square)]);
            for earlier in self.background.victims_on(square, self.screams) {
                tell(&[elsewhere, !earlier]);
            }
            // A wumpus that lived here is the victim, or else the victim is nearer.
            if let Some(mut clause) = self.no_living_wumpus(square) {
                clause.extend(self.line[..=distance].iter().map(victim));
                tell(&clause);
            }
        }
    }

    /// The supmuw is on the line, with no wall before it and no living wumpus before it or with it.
    pub fn bellow(&self, mut tell: impl FnMut(&[CaveLiteral])) {
        let supmuw = |&square: &Square| CaveLiteral::yes(Thing::Supmuw, square);
        tell(&self.line.iter().map(supmuw).collect::<CaveClause>());
        for (distance, &square) in self.line.iter().enumerate() {
            let elsewhere = !supmuw(&square);
            for &reached in &self.line[..=distance] {
                if self.may_meet_wall && reached != square {
                    tell(&[elsewhere, CaveLiteral::no(Thing::Wall, reached)]);
                }
                if let Some(mut clause) = self.no_living_wumpus(reached) {
                    clause.insert(0, elsewhere);
                    tell(&clause);
                }
            }
        }
    }

    /// The arrow hit nothing, so any living creature on its line must be behind a wall.
    pub fn silence(&self, mut tell: impl FnMut(&[CaveLiteral])) {
        let mut tell_unless_walled = |mut clause: CaveClause, distance: usize| {
            let nearer = self.line[..distance].iter().filter(|_| self.may_meet_wall);
            clause.extend(nearer.map(|&nearer| CaveLiteral::yes(Thing::Wall, nearer)));
            tell(&clause);
        };
        for (distance, &square) in self.line.iter().enumerate() {
            if let Some(clause) = self.no_living_wumpus(square) {
                tell_unless_walled(clause, distance);
            }
        }
        for (distance, &square) in self.line.iter().enumerate().filter(|_| self.may_meet_supmuw) {
            tell_unless_walled(
                CaveClause::from_slice(&[CaveLiteral::no(Thing::Supmuw, square)]),
                distance,
            );
        }
    }

    fn no_living_wumpus(&self, square: Square) -> Option<CaveClause> {
        self.background.no_living_wumpus(square, self.screams)
    }
}
