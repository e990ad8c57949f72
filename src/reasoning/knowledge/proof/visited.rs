//! A proof for a reader who has been told that visited squares hold nothing.

use super::{Basis, Evidence, Proof, ProofStep};
use crate::world::grid::SquareSet;

impl Proof {
    /// Leaves these squares out of every step, and drops the steps that served only to rule them
    /// out. They must be known to be empty, and the claim must be about another square.
    pub fn leave_out(&mut self, empty: &SquareSet) {
        let original = self.steps.clone();
        for step in &mut self.steps {
            for clause in &mut step.gives {
                let is_on_empty = |holds| {
                    let mut literals = clause.iter();
                    literals.any(|it| it.holds == holds && empty.contains(it.symbol.square))
                };
                if is_on_empty(false) {
                    clause.clear();
                }
                clause.retain(|literal| !empty.contains(literal.symbol.square));
            }
            step.gives.retain(|clause| !clause.is_empty());
            if let Basis::Evidence(group) = &mut step.basis {
                group.retain(|evidence| !matches!(evidence, Evidence::Clear { .. }));
            }
        }

        let count = self.steps.len();
        for index in 0..count {
            self.steps[index].uses = self.still_used_by(&self.steps[index], &original);
        }
        let mut is_kept = vec![true; count];
        for index in (0..count - 1).rev() {
            let is_needed = original.iter().all(|step| !step.uses.contains(&index))
                || (index + 1..count)
                    .any(|user| is_kept[user] && self.steps[user].uses.contains(&index));
            is_kept[index] = is_needed && !self.steps[index].gives.is_empty();
        }
        let new_index = |old: usize| is_kept[..old].iter().filter(|&&is_kept| is_kept).count();
        let mut verdicts = is_kept.iter();
        self.steps.retain(|_| verdicts.next() == Some(&true));
        for step in &mut self.steps {
            step.uses =
                step.uses.iter().filter(|&&old| is_kept[old]).map(|&old| new_index(old)).collect();
        }
        self.evidence.retain(|evidence| {
            let mut bases = self.steps.iter().map(|step| &step.basis);
            bases.any(|basis| matches!(basis, Basis::Evidence(group) if group.contains(evidence)))
        });
    }

    /// A step that reasons about lists of squares needs those lists, the steps that found a thing,
    /// and the steps that rule out a square which is still on a list.
    fn still_used_by(&self, step: &ProofStep, original: &[ProofStep]) -> Vec<usize> {
        let lists = match step.basis {
            Basis::OnlyOption => 1,
            Basis::AllNeeded { lists, .. } | Basis::Shared { lists, .. } => lists,
            _ => step.uses.len(),
        };
        let (lists, others) = step.uses.split_at(lists.min(step.uses.len()));
        let literals = |step: &usize| self.steps[*step].gives.iter().flatten();
        let is_used = |other: &&usize| {
            original[**other].gives.iter().all(|clause| matches!(clause[..], [it] if it.holds))
                || literals(other).any(|&it| lists.iter().flat_map(literals).any(|&on| on == !it))
        };
        lists.iter().chain(others.iter().filter(is_used)).copied().collect()
    }
}
