//! The methods that Learn has lessons on, as JSON and as text.

use serde_json::{Value, json};

use crate::{
    course::lessons::{
        Entailment, Lesson, Method, Problem, Refutations, Searches, Stage, TruthTable,
    },
    error::Result,
    logic::{Event, Line, Literal, Node, Notation, Origin, Sentence},
};

pub fn to_json(method: Method, problem: &Problem) -> Result<Value> {
    let name = |&symbol: &usize| problem.names[symbol].spelling.to_string();
    let literal = |set: &Literal<usize>| Notation::KEYBOARD.literal(set.holds, &name(&set.symbol));
    let clause = |clause: &Vec<Literal<usize>>| clause.iter().map(literal).collect::<Vec<_>>();
    let sentence = |sentence: &Sentence<usize>| Notation::KEYBOARD.sentence(sentence, &name);
    Ok(match method {
        Method::Table | Method::Worlds => {
            let truths = TruthTable::of(problem)?;
            json!({
                "verdict": truths.verdict(),
                "symbols": problem.names.iter().map(|name| &*name.spelling).collect::<Vec<_>>(),
                "rows": truths.table.rows(),
                "models": truths.models.count(),
                "holds_in": truths.holding(),
            })
        }
        Method::Cnf => {
            let (rewrites, clauses) = problem.conjunction().rewrites()?;
            let steps = rewrites
                .iter()
                .map(|step| json!({ "rule": step.law, "sentence": sentence(&step.whole) }));
            json!({ "clauses": clauses.iter().map(clause).collect::<Vec<_>>(), "steps": steps.collect::<Vec<_>>() })
        }
        Method::Resolution => {
            let refutations = Refutations::of(problem)?;
            let verdict = refutations.verdict();
            let line = |line: &Line<usize, usize>| match line.origin {
                Origin::Premise(_) => json!({ "clause": clause(&line.clause), "from": null }),
                Origin::Resolvent(left, right) => {
                    json!({ "clause": clause(&line.clause), "from": [left, right] })
                }
            };
            let lines =
                refutations.of_negation.iter().flatten().filter(|_| verdict == Entailment::Yes);
            json!({ "verdict": verdict, "lines": lines.map(line).collect::<Vec<_>>() })
        }
        Method::Dpll => {
            let Searches { clauses, trace, verdict } = Searches::of(problem)?;
            let node = |&Node { event, parent }: &Node| {
                let about = match event {
                    Event::Unit(_, index) | Event::Conflict(index) => Some(clause(&clauses[index])),
                    _ => None,
                };
                let set = event.literal().as_ref().map(literal);
                json!({ "step": event.name(), "literal": set, "clause": about, "parent": parent })
            };
            json!({ "verdict": verdict, "trace": trace.iter().map(node).collect::<Vec<_>>() })
        }
        Method::Saturation | Method::Forward | Method::Backward | Method::WalkSat => {
            unreachable!("the command runs chaining and WalkSAT by itself, and has no saturation")
        }
    })
}

/// What the lesson draws, and then its steps.
pub fn to_text(Lesson { knowledge, question, stage, steps, verdict, .. }: &Lesson) -> String {
    let named =
        knowledge.iter().zip(1..).map(|(sentence, number)| format!("R{number}: {sentence}"));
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
