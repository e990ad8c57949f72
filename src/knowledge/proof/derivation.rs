//! Orders a claim's evidence into the steps that a teacher would take: what each percept says,
//! then elimination and counting, forwards, keeping only what the claim uses.

use rustc_hash::FxHashMap;

use super::is_entailed;
use crate::{
    cave::{Pits, Thing},
    engine::Briefing,
    knowledge::{Clause, Evidence, Formula, Literal},
};

/// More steps of one kind than this are told as one.
const CROWD: usize = 2;
/// In clauses. A longer claim is not spelt out.
const LONGEST_CLAIM: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub struct ProofStep {
    pub basis: Basis,
    /// The earlier steps that it rests on.
    pub uses: Vec<usize>,
    /// What it establishes, as far as the proof needs.
    pub gives: Vec<Clause>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Basis {
    Evidence(Vec<Evidence>),
    /// All but one of a clause's options are ruled out.
    OnlyOption,
    /// All of the thing is found, so it is nowhere else.
    AllFound(Thing),
    /// The last of the thing must explain a percept, so it is nowhere else.
    LastOne(Thing),
    /// The only one of the thing is on the one square common to the first so many steps used.
    Shared(Thing, usize),
    /// Only as many squares are left as there are things.
    Elimination(Thing),
    WallIsEmpty,
    /// If the claim were false, the breezes would need more pits than there are.
    TooManyPits,
    /// Every cave that fits the steps before makes the claim true.
    Cases,
    /// The claim is the steps before, taken together.
    Together,
}

pub fn derive(claim: &Formula, evidence: &[Evidence], briefing: &Briefing) -> Vec<ProofStep> {
    let clauses = claim.clauses(true, LONGEST_CLAIM);
    let mut trace =
        Trace::new(evidence, briefing, clauses.iter().flatten().flatten().copied().collect());
    let units = clauses.filter(|clauses| clauses.iter().all(|clause| clause.len() == 1));
    let goals: Option<Vec<Literal>> = units.map(|units| units.iter().map(|unit| unit[0]).collect());
    let reached = |trace: &Trace| {
        goals.as_ref().is_some_and(|goals| goals.iter().all(|goal| trace.known.contains_key(goal)))
    };
    while goals.is_some() && !reached(&trace) && trace.advance() {}
    let Some(goals) = goals else {
        trace.take_cases(Basis::Cases, []);
        return trace.steps_to_last(claim);
    };
    for &goal in &goals {
        if !trace.known.contains_key(&goal) {
            let counts = goal.thing == Thing::Pit && more_pits_would_do(goal, evidence, briefing);
            trace.take_cases(if counts { Basis::TooManyPits } else { Basis::Cases }, [goal]);
        }
    }
    match goals[..] {
        [goal] if !matches!(trace.nodes[trace.known[&goal]].step.basis, Basis::Evidence(_)) => {
            trace.nodes.truncate(trace.known[&goal] + 1)
        }
        _ => _ = trace.add(Basis::Together, goals, Vec::new(), []),
    }
    trace.steps_to_last(claim)
}

/// Whether the goal holds only because there are so few pits.
fn more_pits_would_do(goal: Literal, evidence: &[Evidence], briefing: &Briefing) -> bool {
    let Some(count) = briefing.count(Thing::Pit) else { return false };
    (count + 1..briefing.size.area()).take(4).any(|more| {
        Ok(false)
            == is_entailed(
                &Formula::from(goal),
                evidence,
                &Briefing { pits: Pits::Exactly(more), ..*briefing },
            )
    })
}

struct Node {
    step: ProofStep,
    /// The known literals and the clauses that it rests on.
    premises: Vec<Literal>,
    clauses: Vec<usize>,
}

struct Trace<'a> {
    briefing: &'a Briefing,
    /// The literals of the claim.
    claimed: Vec<Literal>,
    nodes: Vec<Node>,
    /// Each literal that is known, with the node that first gave it.
    known: FxHashMap<Literal, usize>,
    /// The keys of `known`, in the order they came.
    order: Vec<Literal>,
    /// With the node of their evidence.
    clauses: Vec<(Clause, usize)>,
}

impl<'a> Trace<'a> {
    fn new(evidence: &[Evidence], briefing: &'a Briefing, claimed: Vec<Literal>) -> Self {
        let mut trace = Self {
            briefing,
            claimed,
            nodes: Vec::new(),
            known: FxHashMap::default(),
            order: Vec::new(),
            clauses: Vec::new(),
        };
        for group in grouped(evidence) {
            let clauses = clauses_of(&group, briefing);
            let (units, longer): (Vec<Clause>, Vec<Clause>) =
                clauses.into_iter().partition(|clause| clause.len() == 1);
            let node = trace.nodes.len();
            trace.add(
                Basis::Evidence(group),
                Vec::new(),
                Vec::new(),
                units.iter().map(|unit| unit[0]),
            );
            trace.clauses.extend(longer.into_iter().map(|clause| (clause, node)));
        }
        trace
    }

    /// Says whether any of the literals was new.
    fn add(
        &mut self,
        basis: Basis,
        premises: Vec<Literal>,
        clauses: Vec<usize>,
        gives: impl IntoIterator<Item = Literal>,
    ) -> bool {
        let before = self.order.len();
        for literal in gives {
            if self.is_open(literal) {
                self.known.insert(literal, self.nodes.len());
                self.order.push(literal);
            }
        }
        self.nodes.push(Node {
            step: ProofStep { basis, uses: Vec::new(), gives: Vec::new() },
            premises,
            clauses,
        });
        self.order.len() > before
    }

    fn is_open(&self, literal: Literal) -> bool {
        !self.known.contains_key(&literal) && !self.known.contains_key(&!literal)
    }

    /// The open options of a clause that is not satisfied yet, and what rules the others out.
    fn options(&self, clause: usize) -> Option<(Vec<Literal>, Vec<Literal>)> {
        let clause = &self.clauses[clause].0;
        let (open, closed): (Vec<Literal>, Vec<Literal>) =
            clause.iter().partition(|&&literal| self.is_open(literal));
        (!closed.iter().any(|literal| self.known.contains_key(literal)))
            .then(|| (open, closed.into_iter().map(|literal| !literal).collect()))
    }

    /// Draws the simplest inferences that are left, and says whether there were any.
    fn advance(&mut self) -> bool {
        let mut advanced = false;
        for clause in 0..self.clauses.len() {
            if let Some((open, premises)) = self.options(clause).filter(|(open, _)| open.len() == 1)
            {
                advanced |= self.add(Basis::OnlyOption, premises, vec![clause], open);
            }
        }
        advanced || self.keep_walls_empty() || Thing::ALL.iter().any(|&thing| self.count(thing))
    }

    fn keep_walls_empty(&mut self) -> bool {
        let has_walls = self.briefing.count(Thing::Wall).is_none();
        let present: Vec<Literal> =
            self.order.iter().copied().filter(|literal| literal.present && has_walls).collect();
        present.into_iter().fold(false, |advanced, literal| {
            self.add(Basis::WallIsEmpty, vec![literal], Vec::new(), literal.excludes()) | advanced
        })
    }

    fn count(&mut self, thing: Thing) -> bool {
        let Some(count) = self.briefing.count(thing) else { return false };
        let of_thing = self.order.iter().copied().filter(|literal| literal.thing == thing);
        let (found, ruled_out): (Vec<Literal>, Vec<Literal>) =
            of_thing.partition(|literal| literal.present);
        let size = self.briefing.size;
        let everywhere =
            move |present| size.squares().map(move |square| Literal { square, thing, present });
        if found.len() == count {
            return self.add(Basis::AllFound(thing), found, Vec::new(), everywhere(false));
        }
        if size.area() - ruled_out.len() == count {
            return self.add(Basis::Elimination(thing), ruled_out, Vec::new(), everywhere(true));
        }
        if found.len() + 1 != count {
            return false;
        }
        let asks =
            |open: &[Literal]| open.iter().all(|literal| literal.thing == thing && literal.present);
        let asking: Vec<usize> = (0..self.clauses.len())
            .filter(|&clause| self.options(clause).is_some_and(|(open, _)| asks(&open)))
            .collect();
        (count == 1 && self.intersect(thing, &asking))
            || asking.into_iter().any(|clause| {
                let Some((open, mut premises)) = self.options(clause) else { return false };
                premises.extend(&found);
                self.add(
                    Basis::LastOne(thing),
                    premises,
                    vec![clause],
                    everywhere(false).filter(|&literal| !open.contains(&!literal)),
                )
            })
    }

    /// Places the only one of a thing, if just one square answers all the clauses that ask for it.
    fn intersect(&mut self, thing: Thing, clauses: &[usize]) -> bool {
        let [first, _, ..] = *clauses else { return false };
        let in_all = |literal: &&Literal| {
            clauses.iter().all(|&clause| self.clauses[clause].0.contains(literal))
        };
        let (open, closed): (Vec<Literal>, Vec<Literal>) = self.clauses[first]
            .0
            .iter()
            .filter(in_all)
            .partition(|&&literal| self.is_open(literal));
        let premises = closed.into_iter().map(|literal| !literal).collect();
        open.len() == 1
            && self.add(Basis::Shared(thing, clauses.len()), premises, clauses.to_vec(), open)
    }

    /// Where forward steps do not get there: one step that rests on every clause still in play.
    fn take_cases(&mut self, basis: Basis, gives: impl IntoIterator<Item = Literal>) {
        let bears = |literal: &Literal| basis == Basis::Cases || literal.thing == Thing::Pit;
        let clauses: Vec<usize> = (0..self.clauses.len())
            .filter(|&clause| self.clauses[clause].0.iter().any(bears))
            .collect();
        let mentioned =
            clauses.iter().flat_map(|&clause| &self.clauses[clause].0).chain(&self.claimed);
        let settled = mentioned
            .flat_map(|&literal| [literal, !literal])
            .filter(|literal| self.known.contains_key(literal));
        let found = self.order.iter().copied().filter(|literal| literal.present);
        let premises = settled.chain(found).filter(bears).collect();
        self.add(basis, premises, clauses, gives);
    }

    /// Keeps the evidence, and the nodes that lead to the last one.
    fn steps_to_last(mut self, claim: &Formula) -> Vec<ProofStep> {
        let last = self.nodes.len() - 1;
        self.nodes[last].step.gives = claim.clauses(true, LONGEST_CLAIM).unwrap_or_default();
        for node in (0..=last).rev() {
            let Node { step, premises, clauses } = &mut self.nodes[node];
            if let (Basis::Evidence(group), true) = (&step.basis, step.gives.is_empty()) {
                step.gives = clauses_of(group, self.briefing);
            }
            if node == last || !step.gives.is_empty() {
                let premises = premises
                    .iter()
                    .map(|premise| (Clause::from_slice(&[*premise]), self.known[premise]));
                let needs: Vec<(Clause, usize)> = clauses
                    .iter()
                    .map(|&clause| self.clauses[clause].clone())
                    .chain(premises)
                    .collect();
                needs.into_iter().for_each(|(clause, source)| self.require(node, clause, source));
            }
        }
        let mut numbers = vec![0; last + 1];
        let mut steps: Vec<ProofStep> = Vec::new();
        for (node, Node { mut step, .. }) in self.nodes.into_iter().enumerate() {
            if node == last || !step.gives.is_empty() {
                numbers[node] = steps.len();
                step.uses.iter_mut().for_each(|used| *used = numbers[*used]);
                steps.push(step);
            }
        }
        steps
    }

    fn require(&mut self, node: usize, clause: Clause, source: usize) {
        if !self.nodes[source].step.gives.contains(&clause) {
            self.nodes[source].step.gives.push(clause);
        }
        if !self.nodes[node].step.uses.contains(&source) {
            self.nodes[node].step.uses.push(source);
        }
    }
}

/// What a step's evidence says, less the square itself where the explorer stood in a stench or a moo.
fn clauses_of(group: &[Evidence], briefing: &Briefing) -> Vec<Clause> {
    let mut clauses: Vec<Clause> =
        group.iter().flat_map(|evidence| evidence.clauses_in(briefing)).collect();
    if let [Evidence::Sign { sensed: true, .. }, Evidence::Clear { of, square }] = *group {
        clauses[0].retain(|literal| *literal != Literal::yes(of, square));
    }
    clauses
}

/// One step's worth of evidence each. What was sensed comes first, then what rules squares out.
fn grouped(evidence: &[Evidence]) -> Vec<Vec<Evidence>> {
    let kind = |evidence: Evidence| match evidence {
        Evidence::Sign { of, sensed: false, .. } => Some((0, of)),
        Evidence::Clear { of, .. } => Some((1, of)),
        _ => None,
    };
    let joins = |first: Evidence, other: Evidence| match (first, other) {
        (Evidence::Sign { of, square, sensed: true }, _) => other == Evidence::Clear { of, square },
        _ => {
            kind(first).is_some()
                && kind(first) == kind(other)
                && evidence.iter().filter(|&&each| kind(each) == kind(first)).count() > CROWD
        }
    };
    let mut sorted = evidence.to_vec();
    sorted.sort_by_key(|&evidence| !matches!(evidence, Evidence::Sign { sensed: true, .. }));
    let mut groups: Vec<Vec<Evidence>> = Vec::new();
    for evidence in sorted {
        match groups.iter_mut().find(|group| {
            (group.len() > 1 && kind(group[0]).is_some() && kind(group[0]) == kind(evidence))
                || joins(group[0], evidence)
        }) {
            Some(group) => group.push(evidence),
            None => groups.push(vec![evidence]),
        }
    }
    groups
}
