//! A resolution refutation, read off a small DPLL search.
//!
//! The search assumes one literal after another, until a clause is false. When both sides of a
//! split have ended so, their two clauses resolve on the split's symbol, and the resolvent is false
//! under the assumptions before the split. At the top nothing is assumed, so that clause is empty.

use super::{Clause, Literal, TooHard};

/// Limits how far the search may go, and how large a refutation may be.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub splits: usize,
    pub premises: usize,
    pub lines: usize,
}

/// Holds one line of a refutation over symbols `S`. `R` is the caller's reason for a premise.
#[derive(Debug, Clone, PartialEq)]
pub struct Line<S, R> {
    pub clause: Clause<S>,
    pub origin: Origin<R>,
}

/// Says whether a line of a refutation is a premise or the resolvent of two earlier lines.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin<R> {
    Premise(R),
    /// Of the two earlier lines with these indexes.
    Resolvent(usize, usize),
}

/// Finds a resolution refutation: the premises that are needed, then the resolvents down to the
/// empty clause. It gives `None` if the premises have a model.
///
/// Some rules, such as "exactly three of these hold", have too many clauses to list. `broken_rule`
/// is shown the assumed literals, and returns a clause of such a rule if they make one false.
pub fn refute<S: Copy + Eq, R: Copy>(
    premises: Vec<Line<S, R>>,
    broken_rule: BrokenRule<S, R>,
    limits: Limits,
) -> Result<Option<Vec<Line<S, R>>>, TooHard> {
    let mut refuter = Refuter {
        listed: premises.len(),
        lines: premises,
        broken_rule,
        assumed: vec![],
        splits_left: limits.splits,
    };
    match refuter.false_line() {
        Some(empty) => leading_to(empty, &refuter.lines, limits).map(Some).ok_or(TooHard),
        None if refuter.splits_left == 0 => Err(TooHard),
        None => Ok(None),
    }
}

type BrokenRule<'a, S, R> = &'a dyn Fn(&[Literal<S>]) -> Option<Line<S, R>>;

struct Refuter<'a, S, R> {
    lines: Vec<Line<S, R>>,
    /// How many of the lines are the premises that were listed at the start.
    listed: usize,
    broken_rule: BrokenRule<'a, S, R>,
    assumed: Vec<Literal<S>>,
    splits_left: usize,
}

impl<S: Copy + Eq, R> Refuter<'_, S, R> {
    /// Finds or derives a line that the present assumptions make false, and returns its index.
    fn false_line(&mut self) -> Option<usize> {
        let tightest = self.tightest_premise();
        let open = tightest.and_then(|premise| self.open_literals(premise).next());
        if tightest.is_some() && open.is_none() {
            return tightest;
        }
        if let Some(broken) = (self.broken_rule)(&self.assumed) {
            return Some(self.add(broken));
        }
        // Once the premises all hold, a rule may still fail over a symbol that they mention.
        let any_open = || (0..self.listed).find_map(|premise| self.open_literals(premise).next());
        self.split_on(open.or_else(any_open)?)
    }

    fn split_on(&mut self, literal: Literal<S>) -> Option<usize> {
        self.splits_left = self.splits_left.checked_sub(1)?;
        let mut sides = [0; 2];
        for (side, assumption) in sides.iter_mut().zip([literal, !literal]) {
            self.assumed.push(assumption);
            *side = self.false_line()?;
            self.assumed.pop();
            // A line that does not mention the assumption is false without it.
            if !self.lines[*side].clause.contains(&!assumption) {
                return Some(*side);
            }
        }
        let [left, right] = sides;
        let clause = resolve(&self.lines[left].clause, &self.lines[right].clause, literal.symbol);
        Some(self.add(Line { clause, origin: Origin::Resolvent(left, right) }))
    }

    /// Of the premises that are not true yet, the one with the fewest ways left to become so.
    fn tightest_premise(&self) -> Option<usize> {
        let is_true = |premise: usize| {
            self.lines[premise].clause.iter().any(|literal| self.assumed.contains(literal))
        };
        (0..self.listed)
            .filter(|&premise| !is_true(premise))
            .min_by_key(|&premise| self.open_literals(premise).count())
    }

    /// The line's literals whose symbols have no value yet.
    fn open_literals(&self, line: usize) -> impl Iterator<Item = Literal<S>> {
        let has_value = |symbol| self.assumed.iter().any(|assumed| assumed.symbol == symbol);
        self.lines[line].clause.iter().copied().filter(move |literal| !has_value(literal.symbol))
    }

    /// Returns the line's index. A clause that is there already is not derived twice.
    fn add(&mut self, line: Line<S, R>) -> usize {
        let same = |other: &Line<S, R>| {
            other.clause.len() == line.clause.len()
                && other.clause.iter().all(|literal| line.clause.contains(literal))
        };
        self.lines.iter().position(same).unwrap_or_else(|| {
            self.lines.push(line);
            self.lines.len() - 1
        })
    }
}

/// Returns the literals of `left` whose complements are in `right`.
pub fn clashes<S: Copy + Eq>(left: &Clause<S>, right: &Clause<S>) -> Vec<Literal<S>> {
    left.iter().copied().filter(|&literal| right.contains(&!literal)).collect()
}

/// Returns the resolvent: the literals of both clauses, once each, less the complementary pair.
pub fn resolve<S: Copy + Eq>(left: &Clause<S>, right: &Clause<S>, symbol: S) -> Clause<S> {
    let mut resolvent = Clause::new();
    for &literal in left.iter().chain(right) {
        if literal.symbol != symbol && !resolvent.contains(&literal) {
            resolvent.push(literal);
        }
    }
    resolvent
}

/// The lines that the last one rests on, premises first and numbered afresh, if they are few enough.
fn leading_to<S: Copy, R: Copy>(
    last: usize,
    lines: &[Line<S, R>],
    limits: Limits,
) -> Option<Vec<Line<S, R>>> {
    let mut needed = vec![false; last + 1];
    needed[last] = true;
    for index in (0..=last).rev() {
        if let (true, Origin::Resolvent(left, right)) = (needed[index], lines[index].origin) {
            (needed[left], needed[right]) = (true, true);
        }
    }
    let (premises, resolvents): (Vec<usize>, Vec<usize>) = (0..=last)
        .filter(|&index| needed[index])
        .partition(|&index| matches!(lines[index].origin, Origin::Premise(_)));
    if premises.len() > limits.premises || premises.len() + resolvents.len() > limits.lines {
        return None;
    }
    let mut new_index = vec![0; last + 1];
    let mut kept = Vec::new();
    for old in premises.into_iter().chain(resolvents) {
        new_index[old] = kept.len();
        let origin = match lines[old].origin {
            Origin::Resolvent(left, right) => Origin::Resolvent(new_index[left], new_index[right]),
            premise => premise,
        };
        kept.push(Line { clause: lines[old].clause.clone(), origin });
    }
    Some(kept)
}
