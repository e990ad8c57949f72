//! The premises of a resolution refutation about the cave, in the book's symbols.

use crate::{
    cave::Thing,
    engine::Briefing,
    grid::Square,
    knowledge::{Atom, Evidence, Formula, Literal, Symbol},
    logic::{self, MOST_PREMISES, Origin},
};

/// A literal that may also speak of a percept.
pub type Signed = logic::Literal<Symbol>;

pub type Line = logic::Line<Symbol, Source>;

impl From<Literal> for Signed {
    fn from(Literal { square, thing, present }: Literal) -> Self {
        Self { symbol: Atom::Thing(thing).at(square), holds: present }
    }
}

/// Why a premise may be used.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    /// The opposite of the claim.
    Assumption,
    Evidence(Evidence),
    /// The rule that ties this thing to its sign.
    SignRule(Thing),
    Count(Thing),
    WallRule,
}

/// The premises, then the resolvents down to the empty clause; or `None` if that would be long.
pub fn refute(claim: &Formula, evidence: &[Evidence], briefing: &Briefing) -> Option<Vec<Line>> {
    if evidence.len() > MOST_PREMISES {
        return None;
    }
    let opposite = claim.clauses(false, MOST_PREMISES)?;
    let mut premises: Vec<Line> =
        opposite.iter().map(|clause| premise(clause, Source::Assumption)).collect();
    premises.extend(evidence.iter().flat_map(|&evidence| premises_of(evidence, briefing)));
    if briefing.count(Thing::Wall).is_none() {
        premises.extend(wall_rules(&premises));
    }
    logic::refute(premises, &|assumed| broken_count(assumed, briefing))
}

fn premise(clause: &[Literal], source: Source) -> Line {
    let clause = clause.iter().copied().map(Signed::from).collect();
    Line { clause, origin: Origin::Premise(source) }
}

/// A breeze, stench or moo becomes its own symbol and the clauses of its rule.
fn premises_of(evidence: Evidence, briefing: &Briefing) -> Vec<Line> {
    let clauses = evidence.clauses_in(briefing);
    let source = Source::Evidence(evidence);
    match evidence {
        Evidence::Sign { of, square, sensed } if of != Thing::Gold => {
            let percept = Signed { symbol: Atom::Sign(of).at(square), holds: sensed };
            let mut lines = vec![Line { clause: vec![percept], origin: Origin::Premise(source) }];
            for clause in &clauses {
                let mut rule = premise(clause, Source::SignRule(of));
                rule.clause.insert(0, !percept);
                lines.push(rule);
            }
            lines
        }
        _ => clauses.iter().map(|clause| premise(clause, source)).collect(),
    }
}

/// That a wall holds nothing, for each square where one of the premises may put a wall.
fn wall_rules(premises: &[Line]) -> Vec<Line> {
    let mut squares: Vec<Square> = premises
        .iter()
        .flat_map(|line| &line.clause)
        .filter(|literal| literal.symbol.atom == Atom::Thing(Thing::Wall) && literal.holds)
        .map(|literal| literal.symbol.square)
        .collect();
    squares.sort_unstable();
    squares.dedup();
    let rules = |wall: Literal| {
        wall.excludes().map(move |excluded| premise(&[!wall, excluded], Source::WallRule))
    };
    squares.into_iter().map(|square| Literal::yes(Thing::Wall, square)).flat_map(rules).collect()
}

/// The clause of a count that the assumptions break: too many are there, or too many are not.
fn broken_count(assumed: &[Signed], briefing: &Briefing) -> Option<Line> {
    let too_many = |thing: Thing, holds: bool| {
        let count = briefing.count(thing)?;
        let most = if holds { count } else { briefing.size.area() - count };
        let alike = assumed
            .iter()
            .filter(|literal| literal.symbol.atom == Atom::Thing(thing) && literal.holds == holds);
        let clause: Vec<Signed> = alike.take(most + 1).map(|&literal| !literal).collect();
        (clause.len() > most)
            .then_some(Line { clause, origin: Origin::Premise(Source::Count(thing)) })
    };
    Thing::ALL.iter().find_map(|&thing| too_many(thing, true).or_else(|| too_many(thing, false)))
}
