//! Backward chaining: to prove a goal, find a clause that concludes it, and prove its premises.

use super::DefiniteClause;
use crate::{
    error::{Result, require},
    named::named_enum,
};

const MOST_STEPS: usize = 100_000;
/// The most goals that may be nested, so that the recursion cannot overflow the stack.
const DEEPEST: usize = 1000;

named_enum! {
    /// Says what happens to a goal in one step of backward chaining.
    pub enum GoalEvent as "step" {
        /// A clause that concludes it is tried, so that its premises become goals.
        Try = "try",
        /// All the premises of the clause are proved.
        Proved = "proved",
        /// No clause proves it.
        Failed = "failed",
        /// It is already being proved further up, so trying it here would go round in a circle.
        Loop = "loop",
        AlreadyProved = "already proved",
        AlreadyFailed = "already failed",
    }
}

/// Records one step of backward chaining: a goal, and what happened to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BackwardStep {
    pub goal: usize,
    pub event: GoalEvent,
    /// The index of the clause that is tried, or that has proved it.
    pub clause: Option<usize>,
    /// How many goals are waiting above it.
    pub depth: usize,
}

/// Returns whether the clauses entail all the goals, and the steps. Symbols are below `symbols`.
pub fn chain_backward(
    clauses: &[DefiniteClause],
    goals: &[usize],
    symbols: usize,
) -> Result<(bool, Vec<BackwardStep>)> {
    let mut concluding = vec![Vec::new(); symbols];
    for (index, clause) in clauses.iter().enumerate() {
        concluding[clause.conclusion].push(index);
    }
    let mut search = GoalSearch {
        clauses,
        concluding: &concluding,
        status: vec![GoalStatus::Untried; symbols],
        proofs: 0,
        steps: Vec::new(),
    };
    Ok((search.prove_all(goals, 0)?, search.steps))
}

#[derive(Clone, Copy)]
enum GoalStatus {
    Untried,
    BeingProved,
    Proved,
    /// A goal may have failed only because it met a loop. So the failure is trusted only until
    /// another goal is proved, and then the goal may be tried again.
    Failed {
        proofs: usize,
    },
}

struct GoalSearch<'a> {
    clauses: &'a [DefiniteClause],
    /// For each symbol, the clauses that conclude it.
    concluding: &'a [Vec<usize>],
    status: Vec<GoalStatus>,
    /// How many goals have been proved.
    proofs: usize,
    steps: Vec<BackwardStep>,
}

impl GoalSearch<'_> {
    fn prove_all(&mut self, goals: &[usize], depth: usize) -> Result<bool> {
        for &goal in goals {
            if !self.prove(goal, depth)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn prove(&mut self, goal: usize, depth: usize) -> Result<bool> {
        require!(
            self.steps.len() < MOST_STEPS && depth < DEEPEST,
            TooHard,
            "backward chaining would take over {MOST_STEPS} steps, or go over {DEEPEST} goals \
             deep: try forward chaining"
        );
        let step = |event, clause| BackwardStep { goal, event, clause, depth };
        let known = match self.status[goal] {
            GoalStatus::Proved => Some(GoalEvent::AlreadyProved),
            GoalStatus::BeingProved => Some(GoalEvent::Loop),
            GoalStatus::Failed { proofs } if proofs == self.proofs => {
                Some(GoalEvent::AlreadyFailed)
            }
            _ => None,
        };
        if let Some(event) = known {
            self.steps.push(step(event, None));
            return Ok(event == GoalEvent::AlreadyProved);
        }
        self.status[goal] = GoalStatus::BeingProved;
        for &index in &self.concluding[goal] {
            let premises = &self.clauses[index].premises;
            self.steps.extend((!premises.is_empty()).then(|| step(GoalEvent::Try, Some(index))));
            if self.prove_all(premises, depth + 1)? {
                self.status[goal] = GoalStatus::Proved;
                self.proofs += 1;
                self.steps.push(step(GoalEvent::Proved, Some(index)));
                return Ok(true);
            }
        }
        self.status[goal] = GoalStatus::Failed { proofs: self.proofs };
        self.steps.push(step(GoalEvent::Failed, None));
        Ok(false)
    }
}
