//! `logic`: the book's methods, on any sentences.

use std::{fs::File, io::Read, path::PathBuf};

use crate::{
    formats::text,
    learn::{Entailment, Lesson, Method, Problem, Refutations, Searches, Stage, Texts, TruthTable},
    logic::{Event, Line, Literal, Node, Notation, Origin, Sentence},
};
use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::{say, terminal::with_caret};

#[derive(Args)]
pub struct Logic {
    /// How to reason
    #[arg(value_parser = ["table", "cnf", "resolution", "dpll"])]
    method: String,
    /// The question, such as "Rain => Wet", over any names; for cnf, what to convert
    #[arg(allow_hyphen_values = true)]
    formula: String,
    /// The knowledge base, or - for standard input: a sentence a line, with // comments
    #[arg(long, value_name = "FILE")]
    kb: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Logic {
    pub fn run(self) -> Result<()> {
        let method: Method = self.method.parse()?;
        let file = self.kb.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        let texts = Texts {
            kb: self.knowledge().context(file.clone())?,
            ask: self.formula,
            ..Texts::default()
        };
        let problem = Problem::read(&texts.kb, &texts.ask).map_err(|error| {
            match error.place().and_then(|place| place.line) {
                Some(line) => {
                    with_caret(&error, texts.kb.lines().nth(line - 1).unwrap_or("")).context(file)
                }
                None => with_caret(&error, &texts.ask),
            }
        })?;
        if self.json {
            say!("{}", to_json(method, &problem)?);
        } else {
            say!("{}", to_text(&Lesson::of(method, &texts)?));
        }
        Ok(())
    }

    fn knowledge(&self) -> Result<String> {
        let stream: Box<dyn Read> = match &self.kb {
            None => return Ok(String::new()),
            Some(path) if path.as_os_str() == "-" => Box::new(std::io::stdin()),
            Some(path) => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        // More than this is too long anyway, and is refused as that.
        stream.take(text::LARGEST_FILE as u64).read_to_end(&mut bytes)?;
        Ok(text::decode(&bytes)?)
    }
}

fn to_json(method: Method, problem: &Problem) -> Result<Value> {
    let name = |&symbol: &usize| problem.names[symbol].spelling.clone();
    let literal = |set: &Literal<usize>| Notation::KEYBOARD.literal(set.holds, &name(&set.symbol));
    let clause = |clause: &Vec<Literal<usize>>| clause.iter().map(literal).collect::<Vec<_>>();
    let sentence = |sentence: &Sentence<usize>| Notation::KEYBOARD.sentence(sentence, &name);
    Ok(match method {
        Method::Table | Method::Worlds => {
            let truths = TruthTable::of(problem)?;
            json!({
                "verdict": truths.verdict(),
                "symbols": problem.names.iter().map(|name| &name.spelling).collect::<Vec<_>>(),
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
    })
}

/// What the lesson draws, and then its steps.
fn to_text(Lesson { knowledge, question, stage, steps, verdict, .. }: &Lesson) -> String {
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
            text.extend(
                numbered.map(|(line, number)| {
                    format!("{number:>3}  {:<36} {}", line.text, line.source)
                }),
            );
        }
        Stage::Dpll { clauses, .. } => {
            let numbered = clauses.iter().zip(1..);
            text.extend(
                numbered.map(|(literals, number)| format!("{number:>3}  {}", literals.join(" ∨ "))),
            );
        }
        Stage::Worlds { .. } => {}
    }
    text.push(String::new());
    text.extend(steps.iter().map(|step| step.words.to_string()));
    text.extend(verdict.map(|verdict| format!("\nVerdict: {verdict}")));
    text.join("\n")
}
