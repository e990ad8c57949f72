//! Forward and backward chaining, as JSON and as text.

use serde_json::{Value, json};

use crate::{
    course::lessons::{Chaining, Problem},
    error::Result,
    logic::{Notation, chain_backward, chain_forward},
};

pub fn forward(problem: &Problem) -> Result<(Value, String)> {
    let chaining = Chaining::of(problem)?;
    let (is_proved, steps) = chain_forward(&chaining.clauses, &chaining.goals, problem.names.len());
    let shown = steps.iter().map(|step| {
        let symbol = &problem.names[step.symbol].spelling;
        let json = json!({ "symbol": symbol, "clause": written(&chaining, step.reason) });
        (json, chaining.describe_forward(step).to_string())
    });
    Ok(with_verdict(is_proved, shown))
}

pub fn backward(problem: &Problem) -> Result<(Value, String)> {
    let chaining = Chaining::of(problem)?;
    let (is_proved, steps) =
        chain_backward(&chaining.clauses, &chaining.goals, problem.names.len())?;
    let shown = steps.iter().map(|step| {
        let json = json!({
            "step": step.event,
            "symbol": problem.names[step.goal].spelling,
            "clause": step.clause.map(|clause| written(&chaining, clause)),
            "depth": step.depth,
        });
        (json, format!("{}{}", "  ".repeat(step.depth.min(20)), chaining.describe_backward(step)))
    });
    Ok(with_verdict(is_proved, shown))
}

fn written(Chaining { problem, clauses, .. }: &Chaining, clause: usize) -> String {
    let name = |&symbol: &usize| problem.names[symbol].spelling.clone();
    Notation::KEYBOARD.sentence(&clauses[clause].to_sentence(), &name)
}

fn with_verdict(is_proved: bool, steps: impl Iterator<Item = (Value, String)>) -> (Value, String) {
    let (steps, lines): (Vec<Value>, Vec<String>) = steps.unzip();
    let verdict = Chaining::verdict(is_proved);
    (
        json!({ "verdict": verdict, "steps": steps }),
        format!("{}\n\nVerdict: {verdict}", lines.join("\n")),
    )
}
