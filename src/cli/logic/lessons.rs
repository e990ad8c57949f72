//! The methods that Learn has lessons on, as JSON and as text.

use serde_json::{Value, json};

use crate::{
    course::lessons::{Entailment, Lesson, Problem, Refutations, Searches, Stage, TruthTable},
    error::Result,
    logic::{Event, Literal, Node, Notation, Origin},
};

pub fn table(problem: &Problem) -> Result<Value> {
    let truths = TruthTable::of(problem)?;
    Ok(json!({
        "verdict": truths.verdict(),
        "symbols": problem.names.iter().map(|name| &*name.spelling).collect::<Vec<_>>(),
        "rows": truths.table.rows(),
        "models": truths.models.count(),
        "holds_in": truths.holding(),
    }))
}

pub fn cnf(problem: &Problem) -> Result<Value> {
    let (rewrites, clauses) = problem.conjunction().rewrites()?;
    let name = |&symbol: &usize| problem.names[symbol].spelling.to_string();
    let steps = rewrites.iter().map(|step| {
        json!({ "rule": step.law, "sentence": Notation::KEYBOARD.sentence(&step.whole, &name) })
    });
    let clauses = Vec::from_iter(clauses.iter().map(|clause| written(problem, clause)));
    Ok(json!({ "clauses": clauses, "steps": Vec::from_iter(steps) }))
}

pub fn resolution(problem: &Problem) -> Result<Value> {
    let refutations = Refutations::of(problem)?;
    let verdict = refutations.verdict();
    let lines = refutations.of_negation.iter().flatten().filter(|_| verdict == Entailment::Yes);
    let lines = lines.map(|line| {
        let from = match line.origin {
            Origin::Premise(_) => None,
            Origin::Resolvent(left, right) => Some([left, right]),
        };
        json!({ "clause": written(problem, &line.clause), "from": from })
    });
    Ok(json!({ "verdict": verdict, "lines": Vec::from_iter(lines) }))
}

pub fn dpll(problem: &Problem) -> Result<Value> {
    let Searches { clauses, trace, verdict } = Searches::of(problem)?;
    let nodes = trace.iter().map(|&Node { event, parent }| {
        let about = match event {
            Event::Unit(_, index) | Event::Conflict(index) => {
                Some(written(problem, &clauses[index]))
            }
            _ => None,
        };
        let set = written(problem, event.literal().as_slice()).pop();
        json!({ "step": event.name(), "literal": set, "clause": about, "parent": parent })
    });
    Ok(json!({ "verdict": verdict, "trace": Vec::from_iter(nodes) }))
}

fn written(problem: &Problem, literals: &[Literal<usize>]) -> Vec<String> {
    let one = |it: &Literal<usize>| {
        Notation::KEYBOARD.literal(it.holds, &problem.names[it.symbol].spelling)
    };
    literals.iter().map(one).collect()
}

/// What the lesson draws, and then its steps.
pub fn to_text(Lesson { knowledge, question, stage, steps, verdict, .. }: &Lesson) -> String {
    let named = knowledge.iter().map(|(name, sentence)| format!("{name}: {sentence}"));
    let mut text: Vec<String> = named.chain([format!("α: {question}\n")]).collect();
    match stage {
        Stage::Table { symbols, rows, .. } => {
            text.push(format!("{}  KB α", symbols.join(" ")));
            for row in rows {
                let cells = symbols.iter().zip(row.symbols.chars());
                let cells: String = cells
                    .map(|(name, value)| format!("{value:0$} ", name.chars().count()))
                    .collect();
                let [model, holds] =
                    [row.ruled_out_at.is_none(), row.holds].map(|is| if is { 'T' } else { 'F' });
                text.push(format!(
                    "{cells} {model}  {holds}{}",
                    if model == 'T' { "  model" } else { "" }
                ));
            }
        }
        Stage::Cnf { lines } | Stage::Resolution { lines } => {
            let numbered = lines.iter().zip(1..);
            text.extend(numbered.map(|(line, number)| {
                format!("{number:>3}. {:<36} // {}", line.text, line.source)
            }));
        }
        Stage::Dpll { clauses, .. } => {
            let numbered = clauses.iter().zip(1..);
            text.extend(
                numbered.map(|(literals, number)| format!("{number:>3}. {}", literals.join(" ∨ "))),
            );
        }
        _ => {}
    }
    text.push(String::new());
    text.extend(steps.iter().map(|step| step.words.to_string()));
    text.extend(verdict.map(|verdict| format!("\nVerdict: {verdict}")));
    text.join("\n")
}
