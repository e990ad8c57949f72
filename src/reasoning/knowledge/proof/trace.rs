//! The record of forward chaining: each inference, and what it rests on.

use rustc_hash::FxHashMap;

use super::{
    Basis, ProofStep,
    grouping::{clauses_of, grouped},
};
use crate::reasoning::knowledge::{Background, CaveClause, CaveLiteral, Evidence};

/// What an inference rests on.
#[derive(Default)]
pub struct Grounds {
    /// Indexes of [`Trace::clauses`]. A step cites these first.
    pub clauses: Vec<usize>,
    /// Literals that are known.
    pub facts: Vec<CaveLiteral>,
}

/// A clause that is not satisfied yet.
pub struct Options {
    pub clause: usize,
    pub open: Vec<CaveLiteral>,
    /// The known literals that rule its others out.
    pub excluded_by: Vec<CaveLiteral>,
}

struct TracedFact {
    step: ProofStep,
    grounds: Grounds,
}

pub struct Trace<'a> {
    pub background: Background<'a>,
    nodes: Vec<TracedFact>,
    /// The literals that are known, in the order they came.
    pub known: Vec<CaveLiteral>,
    /// The node that first gave each of them.
    sources: FxHashMap<CaveLiteral, usize>,
    /// The evidence's clauses of two literals or more.
    pub clauses: Vec<CaveClause>,
    /// The node that gave each of those.
    clause_sources: Vec<usize>,
}

impl<'a> Trace<'a> {
    /// Starts with a node for each group of evidence.
    pub fn new(evidence: &[Evidence], background: Background<'a>) -> Self {
        let mut trace = Self {
            background,
            nodes: Vec::new(),
            known: Vec::new(),
            sources: FxHashMap::default(),
            clauses: Vec::new(),
            clause_sources: Vec::new(),
        };
        for group in grouped(evidence) {
            let (units, longer): (Vec<CaveClause>, Vec<CaveClause>) =
                clauses_of(&group, &background).into_iter().partition(|clause| clause.len() == 1);
            trace.clauses.extend(longer);
            trace.clause_sources.resize(trace.clauses.len(), trace.nodes.len());
            trace.add(Basis::Evidence(group), Grounds::default(), units.iter().map(|unit| unit[0]));
        }
        trace
    }

    /// Records an inference, and says whether any of its literals was new.
    pub fn add(
        &mut self,
        basis: Basis,
        grounds: Grounds,
        gives: impl IntoIterator<Item = CaveLiteral>,
    ) -> bool {
        let before = self.known.len();
        for literal in gives {
            if self.is_open(literal) {
                self.sources.insert(literal, self.nodes.len());
                self.known.push(literal);
            }
        }
        self.nodes.push(TracedFact {
            step: ProofStep { basis, uses: Vec::new(), gives: Vec::new() },
            grounds,
        });
        self.known.len() > before
    }

    pub fn knows(&self, literal: CaveLiteral) -> bool {
        self.sources.contains_key(&literal)
    }

    pub fn is_open(&self, literal: CaveLiteral) -> bool {
        !self.knows(literal) && !self.knows(!literal)
    }

    /// `None` if the clause is satisfied.
    pub fn options(&self, clause: usize) -> Option<Options> {
        let (open, closed): (Vec<CaveLiteral>, Vec<CaveLiteral>) =
            self.clauses[clause].iter().partition(|&&literal| self.is_open(literal));
        let is_satisfied = closed.iter().any(|&literal| self.knows(literal));
        let excluded_by = closed.into_iter().map(|literal| !literal).collect();
        (!is_satisfied).then_some(Options { clause, open, excluded_by })
    }

    pub fn unsatisfied(&self) -> impl Iterator<Item = Options> {
        (0..self.clauses.len()).filter_map(|clause| self.options(clause))
    }

    /// Drops all that came after the inference that gave the literal. It says `false`, and drops
    /// nothing, if the literal is plain evidence.
    pub fn end_with(&mut self, literal: CaveLiteral) -> bool {
        let node = self.sources[&literal];
        let is_inferred = !matches!(self.nodes[node].step.basis, Basis::Evidence(_));
        if is_inferred {
            self.nodes.truncate(node + 1);
        }
        is_inferred
    }

    /// The evidence and the inferences that lead to the last one, which gives the conclusion.
    pub fn into_steps(mut self, conclusion: Vec<CaveClause>) -> Vec<ProofStep> {
        let last = self.nodes.len() - 1;
        self.nodes[last].step.gives = conclusion;
        // Going backwards, a node is needed once a later one has asked something of it.
        for node in (0..=last).rev() {
            let step = &mut self.nodes[node].step;
            if let (Basis::Evidence(group), true) = (&step.basis, step.gives.is_empty()) {
                step.gives = clauses_of(group, &self.background);
            }
            if node == last || !step.gives.is_empty() {
                self.ask_for_grounds(node);
            }
        }
        let mut numbers = vec![0; last + 1];
        let mut steps: Vec<ProofStep> = Vec::new();
        for (node, TracedFact { mut step, .. }) in self.nodes.into_iter().enumerate() {
            if node == last || !step.gives.is_empty() {
                step.uses.iter_mut().for_each(|used| *used = numbers[*used]);
                step.uses.dedup();
                match steps.last_mut().filter(|before| node != last && before.is_like(&step)) {
                    Some(before) => before.gives.extend(step.gives),
                    None => steps.push(step),
                }
                numbers[node] = steps.len() - 1;
            }
        }
        steps
    }

    /// Adds each clause and fact that this node rests on to the `gives` of the earlier node that
    /// established it, and adds that earlier node to this one's `uses`.
    fn ask_for_grounds(&mut self, node: usize) {
        let Grounds { clauses, facts } = std::mem::take(&mut self.nodes[node].grounds);
        let clauses =
            clauses.iter().map(|&index| (self.clauses[index].clone(), self.clause_sources[index]));
        let facts = facts.iter().map(|fact| (CaveClause::from_slice(&[*fact]), self.sources[fact]));
        for (clause, source) in clauses.chain(facts) {
            if !self.nodes[source].step.gives.contains(&clause) {
                self.nodes[source].step.gives.push(clause);
            }
            if !self.nodes[node].step.uses.contains(&source) {
                self.nodes[node].step.uses.push(source);
            }
        }
    }
}
