//! Entailment by resolution: suppose the opposite, and derive the empty clause.

use super::{
    Entailment, Problem, Stage,
    problem::Premise,
    script::{Script, StageAndVerdict, headline},
    sketch::Mention,
    stage::{Resolved, ShownLine},
};
use crate::{
    error::{Result, error},
    game::narrate::Said,
    logic::{self, Clause, Limits, Line, Origin},
    words::counted,
};

const LIMITS: Limits = Limits { splits: 3000, premises: usize::MAX, lines: usize::MAX };

/// The clauses that are needed, each premise with its index among all the clauses.
pub type Refutation = Vec<Line<usize, usize>>;

/// Finds a resolution refutation of the clauses, or gives `None` if they have a model.
pub fn refute<'a>(clauses: impl Iterator<Item = &'a Clause<usize>>) -> Result<Option<Refutation>> {
    let line = |(index, clause): (usize, &Clause<usize>)| Line {
        clause: clause.clone(),
        origin: Origin::Premise(index),
    };
    logic::refute(clauses.enumerate().map(line).collect(), &|_| None, LIMITS)
        .map_err(|_| error!(TooHard, "resolution would take over {} steps", LIMITS.splits))
}

/// Holds the refutations of KB ∧ ¬α and of KB ∧ α, where they exist.
pub struct Refutations {
    /// Of the knowledge base with ¬α, which proves α.
    pub of_negation: Option<Refutation>,
    pub of_question: Option<Refutation>,
}

impl Refutations {
    /// Tries to refute KB ∧ ¬α and KB ∧ α by resolution, where α is the question.
    pub fn of(problem: &Problem) -> Result<Self> {
        let supposing = |value| refute(problem.premises(value)?.iter().map(|(clause, _)| clause));
        Ok(Self { of_negation: supposing(false)?, of_question: supposing(true)? })
    }

    /// Returns the verdict that follows from which refutations were found.
    pub fn verdict(&self) -> Entailment {
        Entailment::of(self.of_question.is_none(), self.of_negation.is_none())
    }
}

/// The premises as lines: the knowledge base's at the first step, and the supposition's at the next.
pub fn shown_premises(problem: &Problem, premises: &[Premise], supposed: bool) -> Vec<ShownLine> {
    let line = |(clause, source): &Premise| {
        let supposition = if supposed { "supposing α" } else { "supposing ¬α" };
        ShownLine {
            text: problem.show_clause(clause),
            source: source
                .map_or(supposition.to_owned(), |index| format!("from {}", problem.label(index))),
            at: usize::from(source.is_none()),
            step: None,
        }
    };
    premises.iter().map(line).collect()
}

/// From two lines, each with its index.
pub fn resolved(problem: &Problem, [left, right]: [(usize, &Clause<usize>); 2]) -> Resolved {
    let cancelled = logic::clashes(left.1, right.1).into_iter().flat_map(|pivot| [pivot, !pivot]);
    Resolved {
        parents: (left.0, right.0),
        cancelled: problem.show_literals(&cancelled.collect::<Vec<_>>()),
    }
}

pub fn parents_in_words(left: usize, right: usize) -> String {
    format!("{} with {}", left.min(right) + 1, left.max(right) + 1)
}

const ALGORITHM: &[&str] = &[
    "Put KB into clauses.",
    "Add those of ¬α. Then repeat:",
    " Resolve two clauses.",
    " If the result is empty, KB entails α.",
    " If nothing is new, it does not.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    script.algorithm = ALGORITHM;
    let refutations = Refutations::of(problem)?;
    let verdict = refutations.verdict();
    let supposed = verdict == Entailment::No;
    let premises = problem.premises(supposed)?;
    let mut lines = shown_premises(problem, &premises, supposed);
    let known = premises.iter().filter(|(_, source)| source.is_some()).count();
    let rest = format!(
        " It is rewritten as {}. A clause joins literals by ∨, and a literal is a symbol with or without a ¬.",
        counted(known, "clause")
    );
    script.say(Said::new("Start from the knowledge base.", rest), []);
    script.line = 1;
    let question = problem.quote(&problem.question);
    let rest = if supposed {
        format!(
            " α is {question}, and supposing ¬α leads nowhere, so suppose α and look for a contradiction."
        )
    } else {
        format!(" α is {question}, so add the clauses of ¬α and look for a contradiction.")
    };
    let supposition =
        premises[known..].iter().flat_map(|(clause, _)| clause).map(|&literal| literal.into());
    script.point(
        Said::new("Suppose the opposite.", rest),
        supposition,
        (known..lines.len()).collect(),
    );

    let refutation = if supposed { refutations.of_question } else { refutations.of_negation };
    let refutation = refutation.unwrap_or_default();
    // For each line of the refutation, its place among the lines on show.
    let mut places = Vec::new();
    script.line = 2;
    for Line { clause, origin } in &refutation {
        let (left, right) = match *origin {
            Origin::Resolvent(left, right) => (left, right),
            Origin::Premise(index) => {
                places.push(index);
                continue;
            }
        };
        let (left, right) =
            if places[left] < places[right] { (left, right) } else { (right, left) };
        let pivot = logic::clashes(&refutation[left].clause, &refutation[right].clause)[0];
        let outcome = match clause.len() {
            0 => "nothing is left: this is the empty clause, □".to_owned(),
            _ => format!("the rest remains: {}", problem.show_clause(clause)),
        };
        let rest = format!(
            " One has {} and the other {}, so those cancel, and {outcome}.",
            problem.show_literal(pivot),
            problem.show_literal(!pivot)
        );
        let step =
            resolved(problem, [left, right].map(|line| (places[line], &refutation[line].clause)));
        let (left, right) = (places[left], places[right]);
        let source = parents_in_words(left, right);
        let mentions = Mention::in_clause(clause);
        let at = script.point(
            Said::new(format!("Resolve {source}."), rest),
            mentions,
            vec![left, right, lines.len()],
        );
        places.push(lines.len());
        lines.push(ShownLine { text: problem.show_clause(clause), source, at, step: Some(step) });
    }
    script.line = if verdict == Entailment::Unknown { 4 } else { 3 };
    let why = match verdict {
        Entailment::Yes => " The empty clause has no way to be true, so supposing ¬α was wrong.",
        Entailment::No => " The empty clause has no way to be true, so supposing α was wrong.",
        Entailment::Unknown => {
            " Neither supposing ¬α nor supposing α ever leads to the empty clause, since the \
             knowledge base can be true either way."
        }
        Entailment::Inconsistent => {
            " Supposing α gives the empty clause too, so the sentences contradict each other."
        }
    };
    script.point(
        Said::new(headline(verdict), why),
        Mention::at_verdict(&problem.question, verdict),
        places.last().copied().into_iter().collect(),
    );
    Ok((Stage::Resolution { lines }, Some(verdict)))
}
