//! Resolution by the student, who picks two clauses and says what they resolve to.

use super::{
    Entailment, Problem, Refutations,
    resolution::{parents_in_words, refute, resolved, shown_premises},
    sketch::{Mention, Sketch},
    stage::Resolved,
};
use crate::{
    data::view_type,
    error::Result,
    game::{
        narrate::Said,
        scene::{Board, Label},
    },
    logic::{self, Clause, Literal, Origin},
    words::{counted, listed},
};

const MOST_RESOLVENTS: usize = 200;

/// Holds a student's resolution step: the indexes of two lines, and the literals that are kept.
#[derive(Debug, Clone, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Try {
    pub pair: (usize, usize),
    pub kept: Vec<String>,
}

view_type! {
    /// Holds what is shown of a resolution proof that a student makes step by step.
    pub struct ByHand {
        /// The pairs that have been resolved, in order. They are all that need be kept.
        pub done: Vec<(usize, usize)>,
        pub knowledge: Vec<(String, String)>,
        pub question: String,
        pub lines: Vec<HandLine>,
        pub board: Option<Board>,
        pub words: Said,
        /// Which of the given pairs had to be left out, if any did.
        pub caution: Option<String>,
        /// Whether the try was right, if there was one.
        pub is_right: Option<bool>,
        pub is_won: bool,
        /// Two lines that are worth resolving next.
        pub hint: Option<HandHint>,
    }

    pub struct HandLine {
        pub literals: Vec<String>,
        pub source: String,
        pub step: Option<Resolved>,
        pub labels: Vec<Label>,
    }

    pub struct HandHint {
        pub pair: (usize, usize),
        /// The first names the lines, and the second gives their resolvent.
        pub words: Vec<Said>,
    }
}

struct HandProof<'a> {
    problem: &'a Problem,
    clauses: Vec<Clause<usize>>,
    done: Vec<(usize, usize)>,
}

impl ByHand {
    /// Replays the resolution steps in `done`, and then judges the step in `tried`.
    pub fn of(problem: &Problem, done: &[(usize, usize)], tried: Option<&Try>) -> Result<Self> {
        let verdict = Refutations::of(problem)?.verdict();
        let supposed = verdict == Entailment::No;
        let premises = problem.premises(supposed)?;
        let clauses = premises.iter().map(|(clause, _)| clause.clone()).collect();
        let mut sheet = HandProof { problem, clauses, done: Vec::new() };
        let caution = sheet.replay(done).or_else(|| problem.caution());
        let judged = tried.map(|tried| sheet.resolve(tried.pair, Some(&tried.kept)));
        let is_won = sheet.clauses.iter().any(Vec::is_empty);
        let is_right = judged.as_ref().map(Result::is_ok);
        let words = match judged {
            _ if is_won => victory(verdict),
            Some(Err(words)) => words,
            _ => match sheet.done.last() {
                Some(&pair) => sheet.praise(pair),
                None => task(verdict),
            },
        };

        let sketch = Sketch::of(problem);
        let sources =
            shown_premises(problem, &premises, supposed).into_iter().map(|line| line.source);
        let sources =
            sources.chain(sheet.done.iter().map(|&(left, right)| parents_in_words(left, right)));
        let line = |(index, (clause, source)): (usize, (&Clause<usize>, String))| HandLine {
            step: index.checked_sub(premises.len()).map(|made| {
                let (left, right) = sheet.done[made];
                resolved(problem, [left, right].map(|line| (line, &sheet.clauses[line])))
            }),
            literals: problem.show_literals(clause),
            source,
            labels: sketch
                .iter()
                .flat_map(|sketch| sketch.labels(Mention::in_clause(clause)))
                .collect(),
        };
        let lines = sheet.clauses.iter().zip(sources).enumerate().map(line).collect();
        let (knowledge, board) = (problem.show_knowledge(), sketch.map(|sketch| sketch.board(&[])));
        Ok(Self {
            hint: sheet.hint(),
            done: sheet.done,
            knowledge,
            question: problem.show(&problem.question),
            lines,
            board,
            words,
            caution,
            is_right,
            is_won,
        })
    }
}

impl HandProof<'_> {
    /// Resolves the pairs of a link. It leaves out a wrong one and whatever builds on it, and says so.
    fn replay(&mut self, pairs: &[(usize, usize)]) -> Option<String> {
        // The link numbers its lines as if none were left out.
        let mut places: Vec<Option<usize>> = (0..self.clauses.len()).map(Some).collect();
        let mut left_out = Vec::new();
        for (&(left, right), step) in pairs.iter().zip(1..) {
            let place = |line: usize| places.get(line).copied().flatten();
            let pair = place(left).zip(place(right));
            let is_right = pair.is_some_and(|pair| self.resolve(pair, None).is_ok());
            places.push(is_right.then(|| self.clauses.len() - 1));
            left_out.extend((!is_right).then_some(step));
        }
        let first: &usize = left_out.first()?;
        Some(format!(
            "Step {first} of the link’s proof gives no new clause, so this leaves out {} and keeps \
             the rest.",
            counted(left_out.len(), "step")
        ))
    }

    /// Adds the resolvent, or says what is wrong. With no literals given, they are taken to be right.
    fn resolve(&mut self, pair: (usize, usize), kept: Option<&[String]>) -> Result<(), Said> {
        let problem = self.problem;
        let (Some(left), Some(right)) = (self.clauses.get(pair.0), self.clauses.get(pair.1)) else {
            return Err(Said::new("Pick two of the clauses.", ""));
        };
        let show = |literal: Literal<usize>| problem.show_literal(literal);
        let both = |pivot: Literal<usize>| format!("{} and {}", show(pivot), show(!pivot));
        let is_kept =
            |literal: Literal<usize>| kept.is_some_and(|kept| kept.contains(&show(literal)));
        let pivot = match logic::clashes(left, right)[..] {
            [pivot] => pivot,
            [] => {
                let rest = " Two clauses resolve only if one has a symbol and the other has the same \
                            symbol with a ¬. Pick another pair.";
                return Err(Said::new("No symbol clashes: there is no complementary pair.", rest));
            }
            ref pivots @ [first, second, ..] => {
                let cancelled = pivots.iter().filter(|&&pivot| !is_kept(pivot) && !is_kept(!pivot));
                let lead = match cancelled.count() {
                    2.. => "Only one pair may cancel at a time.",
                    _ => "These two give nothing useful.",
                };
                let rest = format!(
                    " If {} cancel, then {} both stay, and such a clause is always true and tells \
                     nothing. Pick two clauses that clash on just one symbol.",
                    both(first),
                    both(second)
                );
                return Err(Said::new(lead, rest));
            }
        };
        let resolvent = logic::resolve(left, right, pivot.symbol);
        if is_kept(pivot) || is_kept(!pivot) {
            let rest = format!(" {} cancel, so keep neither of them.", both(pivot));
            return Err(Said::new("The pair that clashes must go.", rest));
        }
        let lost: Vec<_> =
            resolvent.iter().copied().filter(|&literal| !is_kept(literal)).map(show).collect();
        if kept.is_some() && !lost.is_empty() {
            let rest = format!(
                " Only {} cancel. Nothing cancels {}, so keep that too.",
                both(pivot),
                listed(lost, "or")
            );
            return Err(Said::new("Too much is gone.", rest));
        }
        let is_same = |old: &Clause<usize>| {
            old.len() == resolvent.len() && old.iter().all(|literal| resolvent.contains(literal))
        };
        if let Some(line) = self.clauses.iter().position(is_same) {
            return Err(Said::new(
                "True, but not new.",
                format!(" That is line {} already.", line + 1),
            ));
        }
        if self.done.len() == MOST_RESOLVENTS {
            return Err(Said::new(
                "The sheet is full.",
                format!(" It holds {MOST_RESOLVENTS} resolvents: press Back."),
            ));
        }
        self.clauses.push(resolvent);
        self.done.push(pair);
        Ok(())
    }

    /// Comments on the pair of lines that was resolved to make the last line.
    fn praise(&self, (left, right): (usize, usize)) -> Said {
        let pivot = logic::clashes(&self.clauses[left], &self.clauses[right])[0];
        let rest = format!(
            " {} cancel, and line {} is {}. Pick the next two clauses: new ones count too.",
            listed(self.problem.show_literals(&[pivot, !pivot]), "and"),
            self.clauses.len(),
            self.problem.show_clause(&self.clauses[self.clauses.len() - 1])
        );
        Said::new("Right.", rest)
    }

    /// The first resolvent of a refutation from the lines so far.
    fn hint(&self) -> Option<HandHint> {
        let refutation = refute(self.clauses.iter()).ok()??;
        let place = |line: usize| match refutation[line].origin {
            Origin::Premise(index) => Some(index),
            Origin::Resolvent(..) => None,
        };
        let (clause, left, right) = refutation.iter().find_map(|line| match line.origin {
            Origin::Resolvent(left, right) => Some((&line.clause, place(left)?, place(right)?)),
            Origin::Premise(_) => None,
        })?;
        let pair = (left.min(right), left.max(right));
        let pivot = logic::clashes(&self.clauses[pair.0], &self.clauses[pair.1])[0];
        let [one, other] = [pivot, !pivot].map(|literal| self.problem.show_literal(literal));
        let lead = format!("Try lines {} and {}.", pair.0 + 1, pair.1 + 1);
        let keep = match clause.len() {
            0 => "Nothing else is there, so keep nothing".to_owned(),
            _ => format!("Keep {}", listed(self.problem.show_literals(clause), "and")),
        };
        let words = vec![
            Said::new(&lead, " Which symbol has a ¬ in one of them, and none in the other?"),
            Said::new(&lead, format!(" {one} and {other} cancel. {keep}.")),
        ];
        Some(HandHint { pair, words })
    }
}

fn task(verdict: Entailment) -> Said {
    let how =
        "Pick two clauses in which one symbol clashes: it has a ¬ in one, and none in the other.";
    match verdict {
        Entailment::Unknown => Said::new(
            "α does not follow, so the empty clause is out of reach.",
            format!(" You can still practise. {how}"),
        ),
        _ => Said::new(
            "Reach the empty clause, □.",
            format!(
                " It would show that the knowledge base and the supposed {} cannot both be true. {how}",
                if verdict == Entailment::No { "α" } else { "¬α" }
            ),
        ),
    }
}

fn victory(verdict: Entailment) -> Said {
    let moral = match verdict {
        Entailment::No => "So supposing α was wrong, and the knowledge base entails ¬α.",
        Entailment::Inconsistent => "Here the knowledge base is inconsistent even by itself.",
        _ => "So supposing ¬α was wrong, and the knowledge base entails α.",
    };
    Said::new("The empty clause: you have a proof!", format!(" It has no way to be true. {moral}"))
}
