use super::Literal;
use crate::{
    cave::{Setup, Thing},
    grid::{Size, Square, SquareSet},
    named::named_enum,
};

named_enum! {
    /// Proved, refuted, or neither.
    pub enum Verdict as "verdict" {
        Yes = "yes",
        No = "no",
        Unknown = "unknown",
    }
}

/// A truth value for every symbol: for each thing, the squares that hold it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Model([SquareSet; 5]);

impl Model {
    pub fn empty(size: Size) -> Self {
        Self(std::array::from_fn(|_| SquareSet::empty(size)))
    }

    /// The cave that it describes, under the rules and with the start of this one.
    pub fn cave_like(&self, like: &Setup) -> Setup {
        let mut setup = Setup::empty(like.rules, like.size());
        setup.starts = like.starts;
        Thing::ALL.iter().for_each(|&thing| *setup.all_mut(thing) |= &self[thing]);
        setup
    }

    pub fn satisfies(&self, literal: Literal) -> bool {
        self[literal.thing].contains(literal.square) == literal.present
    }

    pub fn assign(&mut self, literal: Literal) {
        self[literal.thing].set(literal.square, literal.present);
    }
}

impl std::ops::Index<Thing> for Model {
    type Output = SquareSet;

    fn index(&self, thing: Thing) -> &SquareSet {
        &self.0[thing as usize]
    }
}

impl std::ops::IndexMut<Thing> for Model {
    fn index_mut(&mut self, thing: Thing) -> &mut SquareSet {
        &mut self.0[thing as usize]
    }
}

/// A verdict for every symbol.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Facts {
    /// Proved to be there.
    pub yes: Model,
    /// Neither proved nor refuted. The rest is refuted.
    pub open: Model,
}

impl Facts {
    pub fn unknown(size: Size) -> Self {
        Self {
            yes: Model::empty(size),
            open: Model(std::array::from_fn(|_| SquareSet::full(size))),
        }
    }

    pub fn all_absent(size: Size) -> Self {
        Self { yes: Model::empty(size), open: Model::empty(size) }
    }

    pub fn size(&self) -> Size {
        self.yes[Thing::Pit].size()
    }

    pub fn verdict(&self, thing: Thing, square: Square) -> Verdict {
        match self.value(Literal::yes(thing, square)) {
            Some(true) => Verdict::Yes,
            Some(false) => Verdict::No,
            None => Verdict::Unknown,
        }
    }

    /// The literal's truth, if that is settled.
    pub fn value(&self, literal: Literal) -> Option<bool> {
        (!self.open[literal.thing].contains(literal.square)).then(|| self.yes.satisfies(literal))
    }

    /// The squares where the thing is not refuted.
    pub fn maybe(&self, thing: Thing) -> SquareSet {
        &self.yes[thing] | &self.open[thing]
    }

    /// Settles an open literal as true.
    pub fn settle(&mut self, literal: Literal) {
        self.open[literal.thing].remove(literal.square);
        self.yes.assign(literal);
    }

    /// Settles the thing on those of the squares where it is open, and says whether there were any.
    pub fn settle_all(&mut self, thing: Thing, squares: &SquareSet, present: bool) -> bool {
        let settled = squares & &self.open[thing];
        self.open[thing] -= &settled;
        if present {
            self.yes[thing] |= &settled;
        }
        !settled.is_empty()
    }
}
