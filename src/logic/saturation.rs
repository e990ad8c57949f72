//! Resolution as the book's PL-RESOLUTION has it: resolve every pair of clauses, round after round,
//! until the empty clause appears or a round brings nothing new.
//!
//! It derives far more than a proof needs. `resolution.rs` finds short proofs.

use rustc_hash::FxHashSet;

use super::{Clause, Line, Origin, TooHard, clashes, resolve};

/// Records the clauses that PL-RESOLUTION derives, round by round.
#[derive(Debug, Clone, PartialEq)]
pub struct Saturation {
    /// The premises, each with its index, and then the resolvents in the order they were found.
    pub lines: Vec<Line<usize, usize>>,
    /// For each round, how many lines there were at its end.
    pub rounds: Vec<usize>,
}

impl Saturation {
    /// Runs resolution on the premises, and fails if that takes more than `most_lines` lines.
    pub fn of(premises: &[Clause<usize>], most_lines: usize) -> Result<Self, TooHard> {
        let line = |(index, clause): (usize, &Clause<usize>)| Line {
            clause: clause.clone(),
            origin: Origin::Premise(index),
        };
        let mut work =
            Self { lines: premises.iter().enumerate().map(line).collect(), rounds: Vec::new() };
        let mut known: FxHashSet<_> = premises.iter().map(sorted).collect();
        // Two lines that are both older than the last round have been resolved already.
        let mut fresh = 0..work.lines.len();
        while !fresh.is_empty() && !known.contains(&Clause::new()) {
            for (left, right) in
                fresh.clone().flat_map(|right| (0..right).map(move |left| (left, right)))
            {
                let Some(clause) = resolvent(&work.lines[left].clause, &work.lines[right].clause)
                else {
                    continue;
                };
                let is_empty = clause.is_empty();
                if known.insert(sorted(&clause)) {
                    work.lines.push(Line { clause, origin: Origin::Resolvent(left, right) });
                }
                if is_empty {
                    break;
                } else if work.lines.len() > most_lines {
                    return Err(TooHard);
                }
            }
            fresh = fresh.end..work.lines.len();
            work.rounds.push(work.lines.len());
        }
        Ok(work)
    }
}

/// Two clauses that clash on several symbols give only tautologies, which say nothing.
fn resolvent(left: &Clause<usize>, right: &Clause<usize>) -> Option<Clause<usize>> {
    let [pivot] = clashes(left, right)[..] else { return None };
    Some(resolve(left, right, pivot.symbol))
}

fn sorted(clause: &Clause<usize>) -> Clause<usize> {
    let mut literals = clause.clone();
    literals.sort_unstable();
    literals
}
