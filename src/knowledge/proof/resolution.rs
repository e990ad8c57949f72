//! A resolution refutation in the book's symbols, read off a small DPLL search: each branch ends
//! in a clause that it falsifies, and the two sides of a split resolve on its symbol.

use crate::{
    cave::Thing,
    engine::Briefing,
    grid::Square,
    knowledge::{Atom, Evidence, Formula, Literal},
};

const MOST_PREMISES: usize = 40;
const MOST_LINES: usize = 120;
const MOST_SPLITS: usize = 2000;

/// A literal that may also speak of a percept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Signed {
    pub atom: Atom,
    pub square: Square,
    pub holds: bool,
}

impl Signed {
    fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl From<Literal> for Signed {
    fn from(Literal { square, thing, present }: Literal) -> Self {
        Self { atom: Atom::Thing(thing), square, holds: present }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub clause: Vec<Signed>,
    pub source: Source,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    /// The opposite of the claim.
    Assumption,
    Evidence(Evidence),
    /// The rule that ties this thing to its sign.
    SignRule(Thing),
    Count(Thing),
    WallRule,
    /// Two earlier lines.
    Resolvent(usize, usize),
}

/// The premises, then the resolvents down to the empty clause; or `None` if that would be long.
pub fn refute(claim: &Formula, evidence: &[Evidence], briefing: &Briefing) -> Option<Vec<Line>> {
    if evidence.len() > MOST_PREMISES {
        return None;
    }
    let mut lines: Vec<Line> = claim
        .clauses(false, MOST_PREMISES)?
        .iter()
        .map(|clause| line(clause, Source::Assumption))
        .collect();
    lines.extend(evidence.iter().flat_map(|&evidence| premises(evidence, briefing)));
    if briefing.count(Thing::Wall).is_none() {
        let mut squares: Vec<Square> = lines
            .iter()
            .flat_map(|line| &line.clause)
            .filter(|signed| signed.atom == Atom::Thing(Thing::Wall) && signed.holds)
            .map(|signed| signed.square)
            .collect();
        squares.sort_unstable();
        squares.dedup();
        for wall in squares.into_iter().map(|square| Literal::yes(Thing::Wall, square)) {
            lines
                .extend(wall.excludes().map(|excluded| line(&[!wall, excluded], Source::WallRule)));
        }
    }
    let mut search =
        Search { briefing, premises: lines.len(), lines, assumed: Vec::new(), splits: 0 };
    let empty = search.refute()?;
    trimmed(&search.lines, empty)
}

fn line(clause: &[Literal], source: Source) -> Line {
    Line { clause: clause.iter().copied().map(Signed::from).collect(), source }
}

/// A breeze, stench or moo becomes its own symbol and the clauses of its rule.
fn premises(evidence: Evidence, briefing: &Briefing) -> Vec<Line> {
    let clauses = evidence.clauses_in(briefing);
    match evidence {
        Evidence::Sign { of, square, sensed } if of != Thing::Gold => {
            let percept = Signed { atom: Atom::Sign(of), square, holds: sensed };
            let mut lines: Vec<Line> =
                clauses.iter().map(|clause| line(clause, Source::SignRule(of))).collect();
            lines.iter_mut().for_each(|line| line.clause.insert(0, percept.negated()));
            lines.insert(0, Line { clause: vec![percept], source: Source::Evidence(evidence) });
            lines
        }
        _ => clauses.iter().map(|clause| line(clause, Source::Evidence(evidence))).collect(),
    }
}

struct Search<'a> {
    briefing: &'a Briefing,
    lines: Vec<Line>,
    /// How many of the lines were there at the start.
    premises: usize,
    assumed: Vec<Signed>,
    splits: usize,
}

impl Search<'_> {
    /// A line that is false under the present assumptions.
    fn refute(&mut self) -> Option<usize> {
        let is_open = |signed: &&Signed| !self.assumed.contains(&signed.negated());
        let unsatisfied = self.lines[..self.premises]
            .iter()
            .enumerate()
            .filter(|(_, line)| !line.clause.iter().any(|signed| self.assumed.contains(signed)));
        let shortest =
            unsatisfied.min_by_key(|(_, line)| line.clause.iter().filter(is_open).count());
        let option =
            shortest.map(|(index, line)| (index, line.clause.iter().find(is_open).copied()));
        if let Some((falsified, None)) = option {
            return Some(falsified);
        }
        if let Some(miscount) = self.miscount() {
            return Some(self.add(miscount));
        }
        let split = option.and_then(|(_, split)| split).or_else(|| self.unassigned())?;
        self.splits += 1;
        if self.splits > MOST_SPLITS {
            return None;
        }
        let mut sides = [0; 2];
        for (side, assumption) in sides.iter_mut().zip([split, split.negated()]) {
            self.assumed.push(assumption);
            *side = self.refute()?;
            self.assumed.pop();
            if !self.lines[*side].clause.contains(&assumption.negated()) {
                return Some(*side);
            }
        }
        let mut clause: Vec<Signed> = Vec::new();
        for &signed in sides.iter().flat_map(|&side| &self.lines[side].clause) {
            if signed != split && signed != split.negated() && !clause.contains(&signed) {
                clause.push(signed);
            }
        }
        Some(self.add(Line { clause, source: Source::Resolvent(sides[0], sides[1]) }))
    }

    /// Once the clauses hold, a count may still fail over a symbol that they mention.
    fn unassigned(&self) -> Option<Signed> {
        let mentioned = self.lines[..self.premises].iter().flat_map(|line| &line.clause);
        mentioned.copied().find(|signed| {
            !self.assumed.contains(signed) && !self.assumed.contains(&signed.negated())
        })
    }

    /// The clause of a count that the assumptions break: too many are there, or too many are not.
    fn miscount(&self) -> Option<Line> {
        Thing::ALL.iter().flat_map(|&thing| [(thing, true), (thing, false)]).find_map(
            |(thing, holds)| {
                let count = self.briefing.count(thing)?;
                let most = if holds { count } else { self.briefing.size.area() - count };
                let alike = self
                    .assumed
                    .iter()
                    .filter(|signed| signed.atom == Atom::Thing(thing) && signed.holds == holds);
                let clause: Vec<Signed> =
                    alike.take(most + 1).map(|signed| signed.negated()).collect();
                (clause.len() > most).then_some(Line { clause, source: Source::Count(thing) })
            },
        )
    }

    /// A clause that is there already is not derived twice.
    fn add(&mut self, line: Line) -> usize {
        let same = |other: &Line| {
            other.clause.len() == line.clause.len()
                && other.clause.iter().all(|signed| line.clause.contains(signed))
        };
        self.lines.iter().position(same).unwrap_or_else(|| {
            self.lines.push(line);
            self.lines.len() - 1
        })
    }
}

fn trimmed(lines: &[Line], empty: usize) -> Option<Vec<Line>> {
    let mut needed = vec![false; empty + 1];
    needed[empty] = true;
    for index in (0..=empty).rev() {
        if let (true, Source::Resolvent(left, right)) = (needed[index], lines[index].source) {
            (needed[left], needed[right]) = (true, true);
        }
    }
    let (resolvents, premises): (Vec<usize>, Vec<usize>) = (0..=empty)
        .filter(|&index| needed[index])
        .partition(|&index| matches!(lines[index].source, Source::Resolvent(..)));
    let order = [&premises[..], &resolvents].concat();
    let place = |old| order.iter().position(|&index| index == old).unwrap_or(0);
    let renumber = |&index: &usize| match lines[index].source {
        Source::Resolvent(left, right) => {
            Line { source: Source::Resolvent(place(left), place(right)), ..lines[index].clone() }
        }
        _ => lines[index].clone(),
    };
    (premises.len() <= MOST_PREMISES && order.len() <= MOST_LINES)
        .then(|| order.iter().map(renumber).collect())
}
