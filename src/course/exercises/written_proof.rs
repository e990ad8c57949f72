//! A proof as a student wrote it, wrong lines and all.

use std::collections::BTreeSet;

use crate::{
    course::lessons::{HandLine, Problem, Resolved, parents_in_words, shown_premises},
    error::Result,
    game::narrate::Said,
    logic::{self, Clause, Literal},
    words::listed,
};

/// A proof is worth a mark for each step of the shortest one.
pub const PROOF_MARKS: usize = 5;
/// For right steps that do not reach the empty clause.
const MOST_PART_MARKS: usize = 2;

pub struct WrittenProof<'a> {
    problem: &'a Problem,
    pub lines: Vec<HandLine>,
    clauses: Vec<Clause<usize>>,
    /// For each line, whether it is a premise or a resolvent of the two lines that it names.
    is_right: Vec<bool>,
    /// For each line, whether it and all that it rests on are right.
    is_sound: Vec<bool>,
    premises: usize,
}

impl<'a> WrittenProof<'a> {
    /// The answer's steps have `;` between them. `2-5:A ¬B` says that lines 2 and 5 give `A ∨ ¬B`.
    /// A step that names no two lines ends the proof.
    pub fn read(problem: &'a Problem, answer: &str) -> Result<Self> {
        let premises = problem.premises(false)?;
        let shown = shown_premises(problem, &premises, false).into_iter().zip(&premises);
        let lines = shown.map(|(line, (clause, _))| HandLine {
            literals: problem.show_literals(clause),
            source: line.source,
            step: None,
            labels: Vec::new(),
        });
        let mut proof = Self {
            problem,
            lines: lines.collect(),
            is_right: vec![true; premises.len()],
            is_sound: vec![true; premises.len()],
            premises: premises.len(),
            clauses: premises.into_iter().map(|(clause, _)| clause).collect(),
        };
        answer.split(';').try_for_each(|step| proof.add(step));
        Ok(proof)
    }

    /// A right step earns its mark even if it builds on a slip, but no clause earns one twice.
    pub fn marks(&self) -> usize {
        let made = self.premises..self.clauses.len();
        if made.clone().any(|line| self.is_sound[line] && self.clauses[line].is_empty()) {
            return PROOF_MARKS;
        }
        let right = made.filter(|&line| self.is_right[line]).map(|line| &self.clauses[line]);
        right.collect::<BTreeSet<_>>().len().min(MOST_PART_MARKS)
    }

    /// Each wrong step, and a proof that stops short.
    pub fn mistakes(&self) -> Vec<Said> {
        let mistake = |(index, line): (usize, &HandLine)| {
            let (left, right) = line.step.as_ref()?.parents;
            let shown = |clause: &Clause<usize>| self.problem.show_clause(clause);
            let why = match &self.resolvents(left, right)[..] {
                _ if self.is_right[index] => return None,
                [] => "do not resolve, since no symbol has a ¬ in one and none in the other"
                    .to_owned(),
                [only] => format!("give {}", shown(only)),
                several => format!(
                    "give either {}: one pair cancels, and every other literal stays",
                    listed(several.iter().map(shown), "or")
                ),
            };
            Some(Said::new(
                format!("Line {} is wrong.", index + 1),
                format!(" Lines {} and {} {why}.", left + 1, right + 1),
            ))
        };
        let mut mistakes: Vec<_> = self.lines.iter().enumerate().filter_map(mistake).collect();
        if self.marks() < PROOF_MARKS {
            mistakes.push(Said::new(
                "The proof is not complete.",
                format!(
                    " No chain of right steps reaches the empty clause. Each right step earns a \
                     mark, up to {MOST_PART_MARKS}."
                ),
            ));
        } else if !mistakes.is_empty() {
            mistakes.push(Said::new(
                "That costs no mark.",
                " The empty clause rests on right lines alone.",
            ));
        }
        mistakes
    }

    fn add(&mut self, step: &str) -> Option<()> {
        let (pair, kept) = step.split_once(':')?;
        let (left, right) = pair.split_once('-')?;
        let line = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&line| line < self.lines.len())
        };
        let (left, right) = (line(left)?, line(right)?);
        let mut clause = [&self.clauses[left][..], &self.clauses[right]].concat();
        clause.retain(|&literal| {
            kept.split(' ').any(|name| name == self.problem.show_literal(literal))
        });
        clause.sort_unstable();
        clause.dedup();
        let is_right = self.resolvents(left, right).contains(&clause);
        self.is_right.push(is_right);
        self.is_sound.push(is_right && self.is_sound[left] && self.is_sound[right]);
        self.lines.push(HandLine {
            literals: self.problem.show_literals(&clause),
            source: parents_in_words(left, right),
            // To show what cancels would be a hint.
            step: Some(Resolved { parents: (left, right), cancelled: Vec::new() }),
            labels: Vec::new(),
        });
        self.clauses.push(clause);
        Some(())
    }

    /// One for each pair that clashes, with its literals in order. Where several pairs clash, each
    /// resolvent is a tautology, which is of no use but is not wrong.
    fn resolvents(&self, left: usize, right: usize) -> Vec<Clause<usize>> {
        let (left, right) = (&self.clauses[left], &self.clauses[right]);
        // A tautology may hold the pivot with both signs, and only one of those cancels. So this
        // cannot use `logic::resolve`, which removes the symbol.
        let resolvent = |pivot: Literal<usize>| {
            let from_left = left.iter().filter(|&&literal| literal != pivot);
            let from_right = right.iter().filter(|&&literal| literal != !pivot);
            from_left.chain(from_right).copied().collect::<BTreeSet<_>>().into_iter().collect()
        };
        logic::clashes(left, right).into_iter().map(resolvent).collect()
    }
}
