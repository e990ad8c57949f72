//! Converting to conjunctive normal form, one rewrite at a time.

use super::{
    Problem, Stage,
    script::{Script, StageAndVerdict},
    sketch::Mention,
    stage::ShownLine,
};
use crate::{
    game::narrate::Said,
    logic::{Law, Rewrite, Sentence},
    words::counted,
};

impl Problem {
    /// Returns the conjunction of the knowledge base's sentences and the question.
    pub fn conjunction(&self) -> Sentence<usize> {
        Sentence::And(self.knowledge.iter().chain([&self.question]).cloned().collect())
    }
}

const ALGORITHM: &[&str] = &[
    "Take the sentence.",
    "Eliminate ⇔ and ⊕.",
    "Eliminate ⇒.",
    "Move each ¬ inwards.",
    "Distribute ∨ over ∧.",
    "Tidy up, and read off the clauses.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    script.algorithm = ALGORITHM;
    let whole = problem.conjunction();
    let (rewrites, clauses) = whole.rewrites()?;
    let source = if problem.knowledge.is_empty() { "α" } else { "the knowledge base and α" };
    let rest = " That is an ∧ of clauses, where a clause is an ∨ of literals, and a literal is a \
                symbol or its negation.";
    let at = script.point(
        Said::new("The goal is conjunctive normal form.", rest),
        Mention::all_in(&whole),
        vec![0],
    );
    let mut lines =
        vec![ShownLine { text: problem.show(&whole), source: source.to_owned(), at, step: None }];
    for Rewrite { law, from, to, whole } in &rewrites {
        let (name, why) = describe(*law);
        script.line = match law {
            Law::Xor | Law::Iff => 1,
            Law::Implies => 2,
            Law::DoubleNegation | Law::DeMorgan => 3,
            Law::Distribute => 4,
            Law::Constant | Law::Repeat | Law::Tautology => 5,
        };
        let rest = format!(" {why}, so {} becomes {}.", problem.quote(from), problem.quote(to));
        let at = script.point(
            Said::new(format!("{name}."), rest),
            Mention::all_in(from),
            vec![lines.len()],
        );
        lines.push(ShownLine {
            text: problem.show(whole),
            source: name.to_owned(),
            at,
            step: None,
        });
    }
    script.line = 5;
    let rest = match clauses.len() {
        0 => " No clause is left, since the sentence is true in every world.".to_owned(),
        count => format!(
            " It has {}, and is true in just the same worlds as the first line.",
            counted(count, "clause")
        ),
    };
    script.point(Said::new("This is CNF.", rest), Mention::all_in(&whole), vec![lines.len() - 1]);
    Ok((Stage::Cnf { lines }, None))
}

/// Returns the law's name, and why it preserves a sentence's meaning.
fn describe(law: Law) -> (&'static str, &'static str) {
    match law {
        Law::Xor => ("Eliminate ⊕", "One side is true and one is false"),
        Law::Iff => ("Eliminate ⇔", "Each side implies the other"),
        Law::Implies => ("Eliminate ⇒", "Either its left side is false or its right side is true"),
        Law::DoubleNegation => ("Double negation", "Two ¬ cancel"),
        Law::DeMorgan => ("De Morgan’s law", "A ¬ that moves inwards swaps ∧ and ∨"),
        Law::Constant => ("Simplify", "The value of true and of false is known"),
        Law::Repeat => ("Drop a repeat", "Saying a thing twice adds nothing"),
        Law::Tautology => ("Tautology", "A symbol is always either true or false"),
        Law::Distribute => {
            ("Distribute ∨ over ∧", "The rule is that x ∨ (y ∧ z) means (x ∨ y) ∧ (x ∨ z)")
        }
    }
}
