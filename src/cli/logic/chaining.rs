//! Forward and backward chaining. There may be millions of steps, so each is written as it comes.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use serde_json::{Value, json};

use crate::{
    course::lessons::Chaining,
    logic::{Notation, chain_backward, chain_forward},
};

pub fn forward(chaining: &Chaining, as_json: bool) -> Result<()> {
    let names = &chaining.problem.names;
    let (is_proved, steps) = chain_forward(&chaining.clauses, &chaining.goals, names.len());
    let json = steps.iter().map(|step| {
        json!({ "symbol": *names[step.symbol].spelling, "clause": written(chaining, step.reason) })
    });
    let lines = steps.iter().map(|step| chaining.describe_forward(step).to_string());
    write(is_proved, as_json, json, lines)
}

pub fn backward(chaining: &Chaining, as_json: bool) -> Result<()> {
    let names = &chaining.problem.names;
    let (is_proved, steps) = chain_backward(&chaining.clauses, &chaining.goals, names.len())?;
    let json = steps.iter().map(|step| {
        json!({
            "step": step.event,
            "symbol": *names[step.goal].spelling,
            "clause": step.clause.map(|clause| written(chaining, clause)),
            "depth": step.depth,
        })
    });
    let lines = steps.iter().map(|step| {
        format!("{}{}", "  ".repeat(step.depth.min(20)), chaining.describe_backward(step))
    });
    write(is_proved, as_json, json, lines)
}

fn written(Chaining { problem, clauses, .. }: &Chaining, clause: usize) -> String {
    let name = |&symbol: &usize| problem.names[symbol].spelling.to_string();
    Notation::KEYBOARD.sentence(&clauses[clause].to_sentence(), &name)
}

/// Only the form that is asked for is ever made.
fn write(
    is_proved: bool,
    as_json: bool,
    json: impl Iterator<Item = Value>,
    mut lines: impl Iterator<Item = String>,
) -> Result<()> {
    let (mut out, verdict) = (BufWriter::new(stdout().lock()), Chaining::verdict(is_proved));
    if as_json {
        write!(out, r#"{{"verdict":"{verdict}","steps":["#)?;
        for (place, step) in json.enumerate() {
            write!(out, "{}{step}", if place == 0 { "" } else { "," })?;
        }
        writeln!(out, "]}}")?;
    } else {
        lines.try_for_each(|line| writeln!(out, "{line}"))?;
        writeln!(out, "\nVerdict: {verdict}")?;
    }
    Ok(out.flush()?)
}
