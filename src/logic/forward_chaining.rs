//! Forward chaining, the book's PL-FC-ENTAILS?: start from the facts, and fire each clause as soon
//! as all its premises are known. It takes time in step with the size of the knowledge base.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::DefiniteClause;

/// Records one step of forward chaining, in which a symbol is taken off the agenda and inferred.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ForwardStep {
    pub symbol: usize,
    /// The index of the clause that put it on the agenda.
    pub reason: usize,
    /// Each clause that has it as a premise, with the count of premises that are still unknown.
    /// A clause whose count is 0 puts its conclusion on the agenda.
    pub counts: SmallVec<[(usize, usize); 1]>,
}

/// Returns whether the clauses entail all the goals, and the steps. Symbols are below `symbols`.
pub fn chain_forward(
    clauses: &[DefiniteClause],
    goals: &[usize],
    symbols: usize,
) -> (bool, Vec<ForwardStep>) {
    let mut count: Vec<usize> = clauses.iter().map(|clause| clause.premises.len()).collect();
    let mut inferred = vec![false; symbols];
    // The agenda holds the clauses whose conclusions are waiting, so that each has its reason.
    let mut agenda: VecDeque<usize> =
        (0..clauses.len()).filter(|&index| count[index] == 0).collect();
    let mut premise_of = vec![SmallVec::<[usize; 2]>::new(); symbols];
    for (index, clause) in clauses.iter().enumerate() {
        clause.premises.iter().for_each(|&premise| premise_of[premise].push(index));
    }

    let mut steps = Vec::new();
    while !goals.iter().all(|&goal| inferred[goal]) {
        let Some(reason) = agenda.pop_front() else { return (false, steps) };
        let symbol = clauses[reason].conclusion;
        if std::mem::replace(&mut inferred[symbol], true) {
            continue;
        }
        let mut counts = SmallVec::new();
        for &index in &premise_of[symbol] {
            count[index] -= 1;
            counts.push((index, count[index]));
            if count[index] == 0 {
                agenda.push_back(index);
            }
        }
        steps.push(ForwardStep { symbol, reason, counts });
    }
    (true, steps)
}
