use smallvec::smallvec;

use super::{Background, CaveClause, CaveLiteral, arrow::Arrow};
use crate::world::{
    cave::Thing,
    grid::{Pose, Size, Square},
};

/// Records one thing that an explorer has learnt, which a proof may cite.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Evidence {
    /// The start holds nothing but perhaps gold.
    Start(Square),
    /// A stench, breeze, glitter or moo, named by what causes it; or the lack of one.
    Sign {
        of: Thing,
        square: Square,
        sensed: bool,
    },
    /// Standing on the square showed that the thing is not there.
    Clear {
        of: Thing,
        square: Square,
    },
    /// The explorer was not eaten on a square where the victim of an earlier scream may lie.
    Spared {
        square: Square,
        screams: u8,
    },
    Held(Square),
    Fed(Square),
    Fell(Square),
    Eaten {
        square: Square,
        before: Toll,
    },
    /// Walking into this square bumped.
    Wall(Square),
    Shot {
        from: Pose,
        killed: Option<Thing>,
        before: Toll,
    },
}

/// Who had died by some moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Toll {
    pub screams: u8,
    pub supmuw_lives: bool,
}

impl Evidence {
    /// Returns the square where the evidence was found, or for a wall, the wall's square.
    pub fn square(self) -> Square {
        match self {
            Self::Start(square)
            | Self::Sign { square, .. }
            | Self::Clear { square, .. }
            | Self::Spared { square, .. }
            | Self::Held(square)
            | Self::Fed(square)
            | Self::Fell(square)
            | Self::Eaten { square, .. }
            | Self::Wall(square) => square,
            Self::Shot { from, .. } => from.square,
        }
    }

    /// Returns the clause which says that the thing is somewhere that would cause its percept on
    /// `square`. For a pit, this is the right-hand side of the book's rule for a breeze.
    pub fn sources(thing: Thing, square: Square, size: Size) -> CaveClause {
        let yes = |near| CaveLiteral::yes(thing, near);
        match thing {
            Thing::Pit => size.beside(square).map(yes).collect(),
            Thing::Wumpus => size.on_or_beside(square).map(yes).collect(),
            Thing::Supmuw => size.on_or_around(square).map(yes).collect(),
            Thing::Gold | Thing::Wall => smallvec![yes(square)],
        }
    }

    /// Returns the evidence's clauses, leaving out the things that the cave is known to lack.
    pub fn clauses_in(self, background: &Background) -> Vec<CaveClause> {
        let exists = |literal: &CaveLiteral| background.count(literal.symbol.what) != Some(0);
        let mut clauses = Vec::new();
        self.clauses(background, |clause| {
            if clause.iter().all(|literal| literal.holds || exists(literal)) {
                clauses.push(clause.iter().copied().filter(exists).collect());
            }
        });
        clauses
    }

    /// Passes `tell` each clause that follows from the percept and the rule that explains it.
    pub fn clauses(self, background: &Background, mut tell: impl FnMut(&[CaveLiteral])) {
        use Thing::{Pit, Supmuw, Wall, Wumpus};
        let (yes, no, size) = (CaveLiteral::yes, CaveLiteral::no, background.briefing.size);
        let mut each =
            |literals: &[CaveLiteral]| literals.iter().for_each(|&literal| tell(&[literal]));
        match self {
            Self::Start(at) => each(&[no(Pit, at), no(Wumpus, at), no(Supmuw, at), no(Wall, at)]),
            Self::Sign { of, square, sensed: true } => tell(&Self::sources(of, square, size)),
            Self::Sign { of, square, .. } => {
                Self::sources(of, square, size).iter().for_each(|&source| tell(&[!source]));
            }
            Self::Clear { of, square } => each(&[no(of, square)]),
            Self::Held(at) => each(&[yes(Supmuw, at), yes(Pit, at)]),
            Self::Fed(at) => each(&[yes(Supmuw, at), no(Pit, at)]),
            Self::Fell(at) => each(&[yes(Pit, at)]),
            Self::Wall(at) => each(&[yes(Wall, at)]),
            Self::Spared { square, screams } => {
                background.no_living_wumpus(square, screams.into()).inspect(|clause| tell(clause));
            }
            Self::Eaten { square, before } => {
                // Either the supmuw ate the explorer or a living wumpus did. In CNF that is one
                // clause for each literal of "no wumpus lives here": its negation, or the supmuw.
                let supmuw = before.supmuw_lives.then(|| yes(Supmuw, square));
                match background.no_living_wumpus(square, before.screams.into()) {
                    None => tell(supmuw.as_slice()),
                    Some(ways) => {
                        for way in ways {
                            tell(&std::iter::once(!way).chain(supmuw).collect::<CaveClause>());
                        }
                    }
                }
            }
            Self::Shot { from, killed, before } => {
                let arrow = Arrow::new(from, before, background);
                match killed {
                    Some(Wumpus) => arrow.scream(tell),
                    Some(_) => arrow.bellow(tell),
                    None => arrow.silence(tell),
                }
            }
        }
    }
}
