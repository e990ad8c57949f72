//! A proof as a student wrote it, wrong lines and all.

use super::question::PROOF_MARKS;
use crate::{
    error::Result,
    learn::{HandLine, Problem, Resolved, parents_in_words, shown_premises},
    logic::{self, Clause},
    narrate::{Said, words::counted},
};

/// For right steps that do not reach the empty clause.
const MOST_PART_MARKS: usize = 2;

pub struct WrittenProof<'a> {
    problem: &'a Problem,
    pub lines: Vec<HandLine>,
    clauses: Vec<Clause<usize>>,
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
            is_sound: vec![true; premises.len()],
            premises: premises.len(),
            clauses: premises.into_iter().map(|(clause, _)| clause).collect(),
        };
        answer.split(';').try_for_each(|step| proof.add(step));
        Ok(proof)
    }

    pub fn marks(&self) -> usize {
        let made = (self.premises..self.clauses.len()).filter(|&line| self.is_sound[line]);
        let mut new: Vec<_> = made.map(|line| &self.clauses[line]).collect();
        new.sort_unstable();
        new.dedup();
        if new.first().is_some_and(|clause| clause.is_empty()) {
            PROOF_MARKS
        } else {
            new.len().min(MOST_PART_MARKS)
        }
    }

    /// Each wrong step, and a proof that stops short.
    pub fn mistakes(&self) -> Vec<Said> {
        let mistake = |(index, line): (usize, &HandLine)| {
            let (left, right) = line.step.as_ref()?.parents;
            let why = match self.resolvent(left, right) {
                Ok(clause) if clause == self.clauses[index] => return None,
                Ok(clause) => format!("give {}", self.problem.show_clause(&clause)),
                Err(0) => "do not resolve, since no symbol has a ¬ in one and none in the other"
                    .to_owned(),
                Err(pairs) => format!(
                    "clash on {}, and only one pair may cancel at a time",
                    counted(pairs, "symbol")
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
                " No chain of right steps reaches the empty clause.",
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
        let is_right = self.resolvent(left, right).is_ok_and(|resolvent| resolvent == clause);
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

    /// Its literals in order, or else the number of pairs that clash.
    fn resolvent(&self, left: usize, right: usize) -> Result<Clause<usize>, usize> {
        let (left, right) = (&self.clauses[left], &self.clauses[right]);
        let clashes = logic::clashes(left, right);
        let [pivot] = clashes[..] else { return Err(clashes.len()) };
        let mut clause = logic::resolve(left, right, pivot.symbol);
        clause.sort_unstable();
        Ok(clause)
    }
}
