//! The premises of a resolution refutation about the cave, in the book's symbols.

use crate::{
    logic::{self, Limits, Origin},
    reasoning::knowledge::{
        Atom, Background, CaveLiteral, Evidence, Formula, Placement, Predicate, Symbol,
    },
    world::{cave::Thing, grid::Square},
};

/// A refutation is for reading, so one that passes these limits is not worth having.
const LIMITS: Limits = Limits { splits: 2000, premises: 40, lines: 120 };

/// This literal's symbol may be about a percept, as well as about where a thing is.
pub type Signed = logic::Literal<Symbol>;

/// Holds one line of a resolution refutation about the cave.
pub type ProofLine = logic::Line<Symbol, PremiseSource>;

impl From<CaveLiteral> for Signed {
    fn from(
        CaveLiteral { symbol: Placement { square, what }, holds: present }: CaveLiteral,
    ) -> Self {
        Self { symbol: Atom::from(what).at(square), holds: present }
    }
}

/// Says where a premise of a refutation comes from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PremiseSource {
    /// The opposite of the claim.
    Assumption,
    Evidence(Evidence),
    /// The rule that ties this thing to its sign.
    SignRule(Thing),
    Count(Predicate),
    WallRule,
}

/// Proves the claim by resolution refutation, or returns `None` if the proof would be long.
pub fn refute(
    claim: &Formula,
    evidence: &[Evidence],
    background: &Background,
) -> Option<Vec<ProofLine>> {
    if evidence.len() > LIMITS.premises {
        return None;
    }
    let opposite = claim.clauses(false, LIMITS.premises)?;
    let mut premises: Vec<ProofLine> =
        opposite.iter().map(|clause| premise(clause, PremiseSource::Assumption)).collect();
    premises.extend(evidence.iter().flat_map(|&evidence| premises_of(evidence, background)));
    if background.briefing.may_have_walls() {
        premises.extend(wall_rules(&premises));
    }
    logic::refute(premises, &|assumed| broken_count(assumed, background), LIMITS).ok()?
}

fn premise(clause: &[CaveLiteral], source: PremiseSource) -> ProofLine {
    let clause = clause.iter().copied().map(Signed::from).collect();
    ProofLine { clause, origin: Origin::Premise(source) }
}

/// A breeze, stench or moo becomes its own symbol and the clauses of its rule.
fn premises_of(evidence: Evidence, background: &Background) -> Vec<ProofLine> {
    let clauses = evidence.clauses_in(background);
    let source = PremiseSource::Evidence(evidence);
    match evidence {
        Evidence::Sign { of, square, sensed } if of != Thing::Gold => {
            let percept = Signed { symbol: Atom::Sign(of).at(square), holds: sensed };
            let mut lines =
                vec![ProofLine { clause: vec![percept], origin: Origin::Premise(source) }];
            for clause in &clauses {
                let mut rule = premise(clause, PremiseSource::SignRule(of));
                rule.clause.insert(0, !percept);
                lines.push(rule);
            }
            lines
        }
        _ => clauses.iter().map(|clause| premise(clause, source)).collect(),
    }
}

/// Makes the clauses which say that a wall holds nothing, wherever a premise may put a wall.
fn wall_rules(premises: &[ProofLine]) -> Vec<ProofLine> {
    let mut squares: Vec<Square> = premises
        .iter()
        .flat_map(|line| &line.clause)
        .filter(|literal| literal.symbol.atom == Atom::Thing(Thing::Wall) && literal.holds)
        .map(|literal| literal.symbol.square)
        .collect();
    squares.sort_unstable();
    squares.dedup();
    let rules = |wall: CaveLiteral| {
        wall.excludes().map(move |excluded| premise(&[!wall, excluded], PremiseSource::WallRule))
    };
    squares
        .into_iter()
        .map(|square| CaveLiteral::yes(Thing::Wall, square))
        .flat_map(rules)
        .collect()
}

/// If the assumptions contradict a known total, by putting the thing on too many squares or ruling
/// it out of too many, returns a clause of that total which they make false.
fn broken_count(assumed: &[Signed], background: &Background) -> Option<ProofLine> {
    let too_many = |what: Predicate, holds: bool| {
        let count = background.count(what)?;
        let most = if holds { count } else { background.briefing.size.area() - count };
        let alike = assumed
            .iter()
            .filter(|literal| literal.symbol.atom == what.into() && literal.holds == holds);
        let clause: Vec<Signed> = alike.take(most + 1).map(|&literal| !literal).collect();
        (clause.len() > most)
            .then_some(ProofLine { clause, origin: Origin::Premise(PremiseSource::Count(what)) })
    };
    background.predicates().find_map(|what| too_many(what, true).or_else(|| too_many(what, false)))
}
