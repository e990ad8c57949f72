//! Orders a claim's evidence into the steps that a teacher would take: what each percept says,
//! then elimination and counting, forwards, keeping only what the claim uses.

use super::{
    is_entailed,
    trace::{Grounds, Trace},
};
use crate::{
    reasoning::knowledge::{Background, CaveClause, CaveLiteral, Evidence, Formula, Predicate},
    world::{
        cave::{Pits, Thing},
        engine::Briefing,
    },
};

/// In clauses. A longer claim is not spelt out.
const LONGEST_CLAIM: usize = 16;
/// To see whether a claim depends on the number of pits or wumpuses, it is checked again with up to
/// this many larger numbers.
const LARGER_COUNTS: usize = 4;

/// Holds one step of a proof: its justification, the steps that it uses, and what it derives.
#[derive(Debug, Clone, PartialEq)]
pub struct ProofStep {
    pub basis: Basis,
    /// The earlier steps that it rests on.
    pub uses: Vec<usize>,
    /// What it establishes, as far as the proof needs.
    pub gives: Vec<CaveClause>,
}

impl ProofStep {
    /// Whether the two are better told as one.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.basis == Basis::VictimIsWumpus && self.basis == other.basis && self.uses == other.uses
    }
}

/// Names the kind of inference that justifies a step. A *list* is an earlier step which says that
/// the thing is on one of some squares. A `lists` field tells how many of the step's `uses`, from
/// the first, are lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Basis {
    Evidence(Vec<Evidence>),
    /// All but one of a clause's options are ruled out.
    OnlyOption,
    /// All of them are found, so none is anywhere else.
    AllFound(Predicate),
    /// The lists share no square, and there are as many lists as things left to find. So each list
    /// holds one, and none is anywhere else.
    AllNeeded {
        what: Predicate,
        lists: usize,
    },
    /// The only one is on the one square that is common to the lists.
    Shared {
        what: Predicate,
        lists: usize,
    },
    /// Only as many squares are left as there are things.
    Elimination(Predicate),
    WallIsEmpty,
    /// A victim lies where a wumpus is, and nowhere else.
    VictimIsWumpus,
    /// If the claim were false, the signs would need more of the thing than there are.
    TooMany(Thing),
    /// Every cave that fits the steps before makes the claim true.
    Cases,
    /// The claim is the steps before, taken together.
    Together,
}

pub fn derive(claim: &Formula, evidence: &[Evidence], background: Background) -> Vec<ProofStep> {
    let mut trace = Trace::new(evidence, background);
    let clauses = claim.clauses(true, LONGEST_CLAIM);
    let claimed: Vec<CaveLiteral> = clauses.iter().flatten().flatten().copied().collect();
    let goals = clauses.as_deref().filter(|clauses| clauses.iter().all(is_plain));
    if !goals.is_some_and(|goals| chain_to(goals, &mut trace, evidence)) {
        let grounds = all_in_play(&trace, &claimed, |_| true);
        trace.add(Basis::Cases, grounds, []);
    }
    trace.into_steps(clauses.unwrap_or_default())
}

/// Whether it is a single fact, or says that no wumpus lives on a square.
fn is_plain(goal: &CaveClause) -> bool {
    goal.iter().skip(1).all(|literal| literal.symbol.what.is_victim())
}

/// Chains forwards, and says whether the trace then ends with a step that gives all the goals.
fn chain_to(goals: &[CaveClause], trace: &mut Trace, evidence: &[Evidence]) -> bool {
    while goals.iter().any(|goal| grounds_of(goal, trace).is_none()) && trace.advance() {}
    let claimed: Vec<CaveLiteral> = goals.iter().flatten().copied().collect();
    let mut together = Grounds::default();
    for goal in goals {
        if let ([fact], None) = (&goal[..], grounds_of(goal, trace)) {
            leap_to(*fact, &claimed, trace, evidence);
        }
        let Some(grounds) = grounds_of(goal, trace) else { return false };
        together.clauses.extend(grounds.clauses);
        together.facts.extend(grounds.facts);
    }
    if !matches!(claimed[..], [only] if trace.end_with(only)) {
        trace.add(Basis::Together, together, []);
    }
    true
}

/// A known literal of the goal, or else a clause whose options all satisfy it.
fn grounds_of(goal: &CaveClause, trace: &Trace) -> Option<Grounds> {
    if let Some(&known) = goal.iter().find(|&&literal| trace.knows(literal)) {
        return Some(Grounds::of_facts(vec![known]));
    }
    let mut lists = trace.unsatisfied().filter(|_| goal.len() > 1);
    let list = lists.find(|list| list.open.iter().all(|option| goal.contains(option)))?;
    Some(Grounds { clauses: vec![list.clause], facts: list.excluded_by })
}

/// Adds one step that gives a goal which forward chaining did not reach. The step argues from the
/// number of things if the goal depends on that, and otherwise by cases.
fn leap_to(goal: CaveLiteral, claimed: &[CaveLiteral], trace: &mut Trace, evidence: &[Evidence]) {
    let thing = goal.symbol.what.thing();
    let (basis, grounds) =
        if goal.symbol.what == thing && rests_on_count(goal, evidence, trace.background) {
            (
                Basis::TooMany(thing),
                all_in_play(trace, claimed, |literal| literal.symbol.what.thing() == thing),
            )
        } else {
            (Basis::Cases, all_in_play(trace, claimed, |_| true))
        };
    trace.add(basis, grounds, [goal]);
}

/// Whether the goal holds only because there are so few pits, or so few of several wumpuses.
fn rests_on_count(goal: CaveLiteral, evidence: &[Evidence], background: Background) -> bool {
    let (told, thing) = (background.briefing, goal.symbol.what.thing());
    let Some(count) = told.count(thing) else { return false };
    let with = |more| match thing {
        Thing::Pit => Some(Briefing { pits: Pits::Exactly(more), ..told }),
        Thing::Wumpus if count > 1 => Some(Briefing { wumpuses: more, ..told }),
        _ => None,
    };
    (count + 1..told.size.area()).take(LARGER_COUNTS).filter_map(with).any(|briefing| {
        is_entailed(&goal.into(), evidence, &Background { briefing, ..background }) == Ok(false)
    })
}

/// The grounds for a step that argues by counting or by cases: each clause with a literal that
/// `bears` accepts, and the accepted facts that either place a thing or settle a symbol of those
/// clauses or of the claim.
fn all_in_play(
    trace: &Trace,
    claimed: &[CaveLiteral],
    bears: impl Fn(&CaveLiteral) -> bool,
) -> Grounds {
    let clauses: Vec<usize> = (0..trace.clauses.len())
        .filter(|&clause| trace.clauses[clause].iter().any(&bears))
        .collect();
    let mentioned = clauses.iter().flat_map(|&clause| &trace.clauses[clause]).chain(claimed);
    let settled =
        mentioned.flat_map(|&literal| [literal, !literal]).filter(|&literal| trace.knows(literal));
    let found = trace.known.iter().copied().filter(|literal| literal.holds);
    Grounds { facts: settled.chain(found).filter(&bears).collect(), clauses }
}
