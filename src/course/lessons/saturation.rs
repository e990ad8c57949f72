//! Resolution as the book gives it: every pair of clauses, round after round.

use super::{
    Entailment, Problem, Stage,
    resolution::{parents_in_words, shown_premises},
    script::{Script, StageAndVerdict, headline},
    stage::ShownLine,
};
use crate::{
    error::error,
    game::narrate::Said,
    logic::{Origin, Saturation},
    words::counted,
};

const MOST_LINES: usize = 400;
const ALGORITHM: &[&str] = &[
    "Put KB into clauses.",
    "Add those of ¬α. Then repeat:",
    " Resolve every pair of clauses.",
    " If a result is empty, KB entails α.",
    " If nothing is new, it does not.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    script.algorithm = ALGORITHM;
    let premises = problem.premises(false)?;
    let clauses: Vec<_> = premises.iter().map(|(clause, _)| clause.clone()).collect();
    let work = Saturation::of(&clauses, MOST_LINES).map_err(|_| {
        error!(
            TooLarge,
            "resolving every pair gives over {MOST_LINES} clauses here: watch the short proof"
        )
    })?;
    let mut lines = shown_premises(problem, &premises, false);
    let known = lines.iter().filter(|line| line.at == 0).count();
    let rest = format!(" It is rewritten as {}.", counted(known, "clause"));
    script.say(Said::new("Start from the knowledge base.", rest), []);
    script.line = 1;
    let rest = " A machine cannot see which pairs will matter, so it will try them all.";
    script.point(Said::new("Suppose ¬α.", rest), [], (known..lines.len()).collect());

    script.line = 2;
    for (&end, round) in work.rounds.iter().zip(1..) {
        let new = lines.len()..end;
        let rest = match new.len() {
            0 => " No pair gives a new clause.".to_owned(),
            count if work.lines[end - 1].clause.is_empty() => format!(
                " After {} the empty clause appears, so the other pairs are not tried.",
                counted(count - 1, "new clause")
            ),
            count => format!(
                " The pairs among the {} give {}. Repeats and tautologies are dropped.",
                counted(lines.len(), "clause"),
                counted(count, "new one")
            ),
        };
        let at =
            script.point(Said::new(format!("Round {round}."), rest), [], new.clone().collect());
        for line in &work.lines[new] {
            let Origin::Resolvent(left, right) = line.origin else { continue };
            let (text, source) = (problem.show_clause(&line.clause), parents_in_words(left, right));
            lines.push(ShownLine { text, source, at, step: None });
        }
    }
    let verdict = problem.verdict()?;
    let empty = work.lines.iter().position(|line| line.clause.is_empty());
    script.line = if empty.is_some() { 3 } else { 4 };
    let why = match verdict {
        Entailment::Yes => {
            " The empty clause, □, has no way to be true, so supposing ¬α was wrong."
        }
        Entailment::Inconsistent => " It gives the empty clause, □, even without ¬α.",
        Entailment::No => " The empty clause never came from ¬α, but it would come from α.",
        Entailment::Unknown => " The empty clause never came from ¬α, nor would it come from α.",
    };
    script.point(Said::new(headline(verdict), why), [], empty.into_iter().collect());
    Ok((Stage::Saturation { lines }, Some(verdict)))
}
