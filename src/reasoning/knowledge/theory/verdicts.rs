//! Decides every symbol: proved, refuted, or neither.

use super::{Theory, split::asks_for};
use crate::{
    logic::{Budget, TooHard},
    reasoning::knowledge::{CaveClause, CaveLiteral},
    world::{cave::Thing, grid::SquareSet},
};

/// A thing that is proved to be on all of some squares, or on none of them.
struct Proved {
    thing: Thing,
    squares: SquareSet,
    present: bool,
}

impl Theory {
    /// Settles every entailed literal about a pit, a wumpus or another thing. If the budget runs
    /// out, the literals settled so far are still true.
    pub fn conclude(&mut self, budget: &mut Budget) -> Result<(), TooHard> {
        self.propagate();
        let mut undecided = Vec::new();
        // Pits come last. They are the likeliest to use up the budget.
        for &thing in Thing::ALL.iter().rev() {
            if !self.facts.open[thing].is_empty() && !self.decide_by_counting(thing) {
                undecided.push(thing);
            }
        }
        let mut proved = Vec::new();
        let finished =
            undecided.into_iter().try_for_each(|thing| self.ask_each(thing, &mut proved, budget));
        for Proved { thing, squares, present } in proved {
            self.tell_all(thing, &squares, present);
        }
        self.propagate();
        finished
    }

    /// The open clauses need at least this many more of the thing.
    pub fn fewest_needed(&mut self, thing: Thing) -> usize {
        self.propagate();
        let is_asked_for = self.clauses.iter().any(|clause| asks_for(clause, thing));
        self.split().fewest(thing).max(usize::from(is_asked_for))
    }

    /// Settles what the thing's count and its smallest covers show, and says whether that is all
    /// that can be known of it.
    fn decide_by_counting(&mut self, thing: Thing) -> bool {
        let is_independent = self.is_independent(thing);
        // Counting can show more only if between 2 and `asking` things are missing. Propagation has
        // already handled fewer than 2. With more than `asking`, or with no known total, there are
        // enough to satisfy every clause wherever one of them is put.
        let asking = self.clauses.iter().filter(|clause| asks_for(clause, thing)).count();
        let Some(missing) = self.missing(thing).filter(|missing| (2..=asking).contains(missing))
        else {
            return is_independent;
        };
        let split = self.split();
        let to_spare = missing.saturating_sub(split.fewest(thing));
        let all_swept = split.parts_of(thing).all(|part| part.covers.is_some());
        let entailed: Vec<CaveLiteral> = split
            .parts_of(thing)
            .filter_map(|part| part.covers.as_ref())
            .flat_map(|covers| covers.entailed_by_at_most(covers.smallest().len() + to_spare))
            .collect();
        if to_spare == 0 {
            let mut elsewhere = self.facts.open[thing].clone();
            let frontier = split.parts_of(thing).flat_map(|counted| &counted.part.squares);
            frontier.for_each(|&square| elsewhere.set(square, false));
            self.tell_all(thing, &elsewhere, false);
        }
        entailed.into_iter().for_each(|literal| self.tell_clause(&[literal]));
        self.propagate();
        is_independent && all_swept
    }

    /// Whether the only constraints on the thing are its total and clauses of the form "it is on
    /// one of these squares".
    fn is_independent(&self, thing: Thing) -> bool {
        let bears_on_it = |literal: &CaveLiteral| {
            let may_exclude_it = literal.symbol.what == Thing::Wall
                && literal.holds
                && self.facts.open[thing].contains(literal.symbol.square);
            literal.symbol.what == thing || may_exclude_it
        };
        let is_plain =
            |clause: &CaveClause| asks_for(clause, thing) || !clause.iter().any(bears_on_it);
        // A wall would exclude whatever else its square must hold.
        thing != Thing::Wall && self.clauses.iter().all(is_plain)
    }

    /// Asks about each open symbol of the thing.
    fn ask_each(
        &mut self,
        thing: Thing,
        proved: &mut Vec<Proved>,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        if !self.is_satisfiable_with(&[], budget)? {
            return Ok(());
        }
        let touched = self.touched();
        let classes = self.untouched_classes(&touched);
        let alone = touched.iter().map(|square| (square, None));
        let together = classes.iter().filter_map(|class| Some((class.first()?, Some(class))));
        for (square, class) in alone.chain(together) {
            if !self.facts.open[thing].contains(square) {
                continue;
            }
            // The last model shows that the symbol can have this value, so only this value can be
            // entailed.
            let present = self.search.model[thing].contains(square);
            if self.entails(CaveLiteral::new(thing, square, present), budget)? {
                let squares =
                    class.cloned().unwrap_or_else(|| SquareSet::of(touched.size(), [square]));
                proved.push(Proved { thing, squares, present });
            }
        }
        Ok(())
    }

    /// Groups the squares that no clause mentions by which of their symbols are still unknown.
    /// Swapping two squares of a group turns any model into another model, so it is enough to ask
    /// about one square of each group.
    fn untouched_classes(&self, touched: &SquareSet) -> Vec<SquareSet> {
        let open = &self.facts.open;
        let any_open = Thing::ALL
            .iter()
            .fold(SquareSet::empty(touched.size()), |any, &thing| any | &open[thing]);
        let mut rest = any_open - touched;
        let mut classes = Vec::new();
        while let Some(square) = rest.first() {
            let class = Thing::ALL.iter().fold(rest.clone(), |class, &thing| {
                if open[thing].contains(square) {
                    class & &open[thing]
                } else {
                    class - &open[thing]
                }
            });
            rest -= &class;
            classes.push(class);
        }
        classes
    }
}
