//! The simple inferences that a proof's numbered steps are made of.

use super::{
    Basis,
    trace::{Grounds, Options, Trace},
};
use crate::{
    reasoning::knowledge::{CaveLiteral, Predicate},
    world::cave::Thing,
};

impl Trace<'_> {
    /// Draws the simplest inferences that are left, and says whether there were any.
    pub(super) fn advance(&mut self) -> bool {
        self.take_only_options()
            || self.keep_walls_empty()
            || self.background.predicates().any(|what| self.count(what))
    }

    fn take_only_options(&mut self) -> bool {
        let mut advanced = false;
        for clause in 0..self.clauses.len() {
            if let Some(Options { open, excluded_by, .. }) =
                self.options(clause).filter(|options| options.open.len() == 1)
            {
                let is_of_a_victim = matches!(self.clauses[clause][..], [victim, wumpus] if victim.symbol.what.is_victim() && wumpus.symbol.what == Thing::Wumpus);
                let basis = if is_of_a_victim { Basis::VictimIsWumpus } else { Basis::OnlyOption };
                advanced |=
                    self.add(basis, Grounds { clauses: vec![clause], facts: excluded_by }, open);
            }
        }
        advanced
    }

    fn keep_walls_empty(&mut self) -> bool {
        let has_walls = self.background.briefing.may_have_walls();
        let present: Vec<CaveLiteral> =
            self.known.iter().copied().filter(|literal| literal.holds && has_walls).collect();
        present.into_iter().fold(false, |advanced, literal| {
            self.add(Basis::WallIsEmpty, Grounds::of_facts(vec![literal]), literal.excludes())
                | advanced
        })
    }

    fn count(&mut self, what: Predicate) -> bool {
        let Some(count) = self.background.count(what) else { return false };
        let about_it = self.known.iter().copied().filter(|literal| literal.symbol.what == what);
        let (found, ruled_out): (Vec<CaveLiteral>, Vec<CaveLiteral>) =
            about_it.partition(|literal| literal.holds);
        if found.len() == count {
            return self.add(
                Basis::AllFound(what),
                Grounds::of_facts(found),
                self.everywhere(what, false),
            );
        }
        if self.background.briefing.size.area() - ruled_out.len() == count {
            return self.add(
                Basis::Elimination(what),
                Grounds::of_facts(ruled_out),
                self.everywhere(what, true),
            );
        }
        let asks = |options: &Options| {
            options.open.iter().all(|literal| literal.symbol.what == what && literal.holds)
        };
        let asking: Vec<Options> = self.unsatisfied().filter(asks).collect();
        if count == 1 && self.intersect(what, &asking) {
            return true;
        }
        let missing = count.saturating_sub(found.len());
        (0..asking.len()).any(|first| {
            let lists = apart_from(first, &asking);
            lists.len() == missing && self.rule_out_elsewhere(what, &lists, &found)
        })
    }

    /// Rules the thing out of every square that is on none of the lists. The lists share no square
    /// and are as many as the things left to find, so they use up all of those.
    fn rule_out_elsewhere(
        &mut self,
        what: Predicate,
        lists: &[&Options],
        found: &[CaveLiteral],
    ) -> bool {
        let is_listed =
            |literal: CaveLiteral| lists.iter().any(|list| list.open.contains(&literal));
        let elsewhere: Vec<CaveLiteral> =
            self.everywhere(what, false).filter(|&literal| !is_listed(!literal)).collect();
        let grounds = Grounds {
            clauses: lists.iter().map(|list| list.clause).collect(),
            facts: lists.iter().flat_map(|list| &list.excluded_by).chain(found).copied().collect(),
        };
        self.add(Basis::AllNeeded { what, lists: lists.len() }, grounds, elsewhere)
    }

    /// Places the only one of its kind, if just one square answers all the clauses that ask for it.
    fn intersect(&mut self, what: Predicate, asking: &[Options]) -> bool {
        let [first, _, ..] = asking else { return false };
        let in_all = |literal: &&CaveLiteral| {
            asking.iter().all(|list| self.clauses[list.clause].contains(literal))
        };
        let (open, closed): (Vec<CaveLiteral>, Vec<CaveLiteral>) = self.clauses[first.clause]
            .iter()
            .filter(in_all)
            .partition(|&&literal| self.is_open(literal));
        let grounds = Grounds {
            clauses: asking.iter().map(|list| list.clause).collect(),
            facts: closed.into_iter().map(|literal| !literal).collect(),
        };
        open.len() == 1 && self.add(Basis::Shared { what, lists: asking.len() }, grounds, open)
    }

    fn everywhere(
        &self,
        what: Predicate,
        present: bool,
    ) -> impl Iterator<Item = CaveLiteral> + use<> {
        self.background
            .briefing
            .size
            .squares()
            .map(move |square| CaveLiteral::new(what, square, present))
    }
}

impl Grounds {
    pub fn of_facts(facts: Vec<CaveLiteral>) -> Self {
        Self { clauses: Vec::new(), facts }
    }
}

/// Greedily picks lists that share no square with one another, starting with the one at `first` and
/// then trying the shortest.
fn apart_from(first: usize, lists: &[Options]) -> Vec<&Options> {
    let mut others: Vec<&Options> = lists.iter().collect();
    let mut apart = vec![others.remove(first)];
    others.sort_by_key(|list| list.open.len());
    for list in others {
        if apart.iter().all(|chosen| !chosen.open.iter().any(|option| list.open.contains(option))) {
            apart.push(list);
        }
    }
    apart
}
