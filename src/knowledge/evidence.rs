use smallvec::smallvec;

use super::{Clause, Literal};
use crate::{
    cave::Thing,
    engine::Briefing,
    grid::{Pose, Size, Square},
};

/// One thing that an explorer has learnt, and that a proof may cite.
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
    Held(Square),
    Fed(Square),
    Fell(Square),
    /// With the creatures that were alive to do it.
    Eaten {
        square: Square,
        wumpus: bool,
        supmuw: bool,
    },
    /// Walking into this square bumped.
    Wall(Square),
    Shot {
        from: Pose,
        killed: Option<Thing>,
    },
}

impl Evidence {
    /// Where it was learnt, or for a wall, what it is about.
    pub fn square(self) -> Square {
        match self {
            Self::Start(square)
            | Self::Sign { square, .. }
            | Self::Clear { square, .. }
            | Self::Held(square)
            | Self::Fed(square)
            | Self::Fell(square)
            | Self::Eaten { square, .. }
            | Self::Wall(square) => square,
            Self::Shot { from, .. } => from.square,
        }
    }

    /// The squares from which a thing gives its sign to this one.
    pub fn sources(thing: Thing, square: Square, size: Size) -> Clause {
        let yes = |near| Literal::yes(thing, near);
        match thing {
            Thing::Pit => size.beside(square).map(yes).collect(),
            Thing::Wumpus => size.on_or_beside(square).map(yes).collect(),
            Thing::Supmuw => size.on_or_around(square).map(yes).collect(),
            Thing::Gold | Thing::Wall => smallvec![yes(square)],
        }
    }

    /// Its clauses, without the things of which the cave is known to have none.
    pub fn clauses_in(self, briefing: &Briefing) -> Vec<Clause> {
        let exists = |literal: &Literal| briefing.count(literal.thing) != Some(0);
        let mut clauses = Vec::new();
        self.clauses(briefing.size, |clause| {
            if clause.iter().all(|literal| literal.present || exists(literal)) {
                clauses.push(clause.iter().copied().filter(exists).collect());
            }
        });
        clauses
    }

    /// Tells what it says about the cave: the percept, resolved with the rule that explains it.
    pub fn clauses(self, size: Size, mut tell: impl FnMut(&[Literal])) {
        use Thing::{Pit, Supmuw, Wall, Wumpus};
        let (yes, no) = (Literal::yes, Literal::no);
        let mut each = |literals: &[Literal]| literals.iter().for_each(|&literal| tell(&[literal]));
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
            Self::Eaten { square, wumpus, supmuw } => {
                let eaters = [wumpus.then_some(Wumpus), supmuw.then_some(Supmuw)];
                tell(
                    &eaters
                        .into_iter()
                        .flatten()
                        .map(|eater| yes(eater, square))
                        .collect::<Clause>(),
                );
            }
            Self::Shot { from, killed } => {
                let line: Vec<Square> = from.line(size).collect();
                match killed {
                    Some(creature) => hit(&line, creature, tell),
                    None => miss(&line, tell),
                }
            }
        }
    }
}

/// The creature is on the line, and nothing stopped the arrow before it.
fn hit(line: &[Square], creature: Thing, mut tell: impl FnMut(&[Literal])) {
    let other = if creature == Thing::Wumpus { Thing::Supmuw } else { Thing::Wumpus };
    tell(&line.iter().map(|&square| Literal::yes(creature, square)).collect::<Clause>());
    for (distance, &square) in line.iter().enumerate() {
        let elsewhere = Literal::no(creature, square);
        for &nearer in &line[..distance] {
            tell(&[elsewhere, Literal::no(Thing::Wall, nearer)]);
            tell(&[elsewhere, Literal::no(other, nearer)]);
        }
        if creature == Thing::Supmuw {
            tell(&[elsewhere, Literal::no(Thing::Wumpus, square)]);
        }
    }
}

/// A creature on the line is behind a wall.
fn miss(line: &[Square], mut tell: impl FnMut(&[Literal])) {
    for creature in [Thing::Wumpus, Thing::Supmuw] {
        for (distance, &square) in line.iter().enumerate() {
            let walls = line[..distance].iter().map(|&nearer| Literal::yes(Thing::Wall, nearer));
            tell(&std::iter::once(Literal::no(creature, square)).chain(walls).collect::<Clause>());
        }
    }
}
