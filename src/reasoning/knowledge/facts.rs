use super::{CaveLiteral, Predicate};
use crate::{
    named::named_enum,
    world::{
        cave::{Setup, Thing},
        grid::{Size, Square, SquareSet},
    },
};

named_enum! {
    /// Says whether the knowledge base entails a sentence, its negation, or neither.
    pub enum Verdict as "verdict" {
        Yes = "yes",
        No = "no",
        Unknown = "unknown",
    }
}

/// A model gives every symbol a truth value: it holds the squares where each predicate is true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Model {
    things: [SquareSet; Thing::ALL.len()],
    victims: Vec<SquareSet>,
}

impl Model {
    pub fn empty(size: Size) -> Self {
        Self::everywhere(SquareSet::empty(size))
    }

    fn everywhere(squares: SquareSet) -> Self {
        Self { things: std::array::from_fn(|_| squares.clone()), victims: Vec::new() }
    }

    pub fn predicates(&self) -> impl DoubleEndedIterator<Item = Predicate> + Clone + use<> {
        Predicate::all(self.victims.len())
    }

    pub fn victims(&self) -> usize {
        self.victims.len()
    }

    /// Makes room for the symbols of one more victim, which hold on these squares.
    pub fn add_victim(&mut self, squares: SquareSet) {
        self.victims.push(squares);
    }

    pub fn clear(&mut self) {
        for what in self.predicates() {
            self[what] = SquareSet::empty(self[what].size());
        }
    }

    /// Builds the cave that the model describes, with the rules and the starts of `like`.
    pub fn cave_like(&self, like: &Setup) -> Setup {
        let mut setup = Setup::empty(like.rules, like.size());
        setup.starts = like.starts;
        Thing::ALL.iter().for_each(|&thing| *setup.all_mut(thing) |= &self[thing]);
        setup
    }

    /// Tests whether the literal is true in the model.
    pub fn satisfies(&self, literal: CaveLiteral) -> bool {
        self[literal.symbol.what].contains(literal.symbol.square) == literal.holds
    }

    pub fn assign(&mut self, literal: CaveLiteral) {
        self[literal.symbol.what].set(literal.symbol.square, literal.holds);
    }
}

impl<What: Into<Predicate>> std::ops::Index<What> for Model {
    type Output = SquareSet;

    fn index(&self, what: What) -> &SquareSet {
        match what.into() {
            Predicate::Has(thing) => &self.things[thing as usize],
            Predicate::Victim(scream) => &self.victims[usize::from(scream)],
        }
    }
}

impl<What: Into<Predicate>> std::ops::IndexMut<What> for Model {
    fn index_mut(&mut self, what: What) -> &mut SquareSet {
        match what.into() {
            Predicate::Has(thing) => &mut self.things[thing as usize],
            Predicate::Victim(scream) => &mut self.victims[usize::from(scream)],
        }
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
        Self { yes: Model::empty(size), open: Model::everywhere(SquareSet::full(size)) }
    }

    pub fn all_absent(size: Size) -> Self {
        Self { yes: Model::empty(size), open: Model::empty(size) }
    }

    pub fn size(&self) -> Size {
        self.yes[Thing::Pit].size()
    }

    /// Says whether the thing is proved to be on the square, proved not to be, or neither.
    pub fn verdict(&self, thing: Thing, square: Square) -> Verdict {
        match self.value(CaveLiteral::yes(thing, square)) {
            Some(true) => Verdict::Yes,
            Some(false) => Verdict::No,
            None => Verdict::Unknown,
        }
    }

    /// Returns the literal's truth value, if that is known.
    pub fn value(&self, literal: CaveLiteral) -> Option<bool> {
        (!self.open[literal.symbol.what].contains(literal.symbol.square))
            .then(|| self.yes.satisfies(literal))
    }

    /// Returns the squares where the thing has not been ruled out.
    pub fn maybe(&self, thing: Thing) -> SquareSet {
        &self.yes[thing] | &self.open[thing]
    }

    /// Records that a literal whose value was unknown is true.
    pub fn settle(&mut self, literal: CaveLiteral) {
        self.open[literal.symbol.what].remove(literal.symbol.square);
        self.yes.assign(literal);
    }

    /// Settles the predicate on those of the squares where it is open, and says whether there were any.
    pub fn settle_all(
        &mut self,
        what: impl Into<Predicate>,
        squares: &SquareSet,
        present: bool,
    ) -> bool {
        let what = what.into();
        let settled = squares & &self.open[what];
        self.open[what] -= &settled;
        if present {
            self.yes[what] |= &settled;
        }
        !settled.is_empty()
    }
}
