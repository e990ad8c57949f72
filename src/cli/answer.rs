//! An answer of the knowledge base, as `ask` and `explain` print it.

use clap::Args;
use serde_json::{Value, json};

use crate::game::{formats::cave_file, view::Explanation};

#[derive(Args)]
pub struct Output {
    /// Also print a proof as a resolution refutation
    #[arg(long)]
    pub resolution: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn to_json(answer: &Explanation) -> Value {
    let steps =
        answer.steps.iter().map(|step| json!({ "words": step.words, "symbols": step.symbols }));
    json!({
        "verdict": answer.verdict,
        "probability": answer.probability,
        "summary": answer.headline.to_string(),
        "steps": steps.collect::<Vec<_>>(),
        "resolution": answer.refutation,
        "caves": answer.caves.iter().map(|cave| &cave.file).collect::<Vec<_>>(),
    })
}

pub fn to_text(answer: &Explanation, resolution: bool) -> String {
    let mut lines = vec![answer.headline.to_string()];
    lines.extend(answer.chance.clone());
    for step in &answer.steps {
        lines.push(format!("{:>3}  {}", step.mark, step.words));
        lines.extend((!step.symbols.is_empty()).then(|| format!("       {}", step.symbols)));
    }
    for cave in &answer.caves {
        lines.push(format!("\n{}:\n{}", cave.title, cave_file::grid_of(&cave.file).trim_end()));
    }
    if resolution && !answer.steps.is_empty() {
        lines.push(
            if answer.refutation.is_empty() {
                "\nThere is no short resolution proof to show."
            } else {
                "\nBy resolution:"
            }
            .to_owned(),
        );
        lines.extend(
            answer
                .refutation
                .iter()
                .zip(1..)
                .map(|(line, number)| format!("{number:>3}  {:<36} {}", line.clause, line.source)),
        );
    }
    lines.join("\n")
}
