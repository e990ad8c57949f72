//! WalkSAT, as JSON and as text.

use serde_json::{Map, Value, json};

use crate::{
    course::lessons::Problem,
    error::Result,
    logic::{Notation, walksat},
    words::counted,
    world::cave::{Random, Seed, Stream},
};

const MOST_FLIPS: usize = 1_000_000;
const MOST_CLAUSES: usize = 1_000_000;

/// Looks for a model of the knowledge base and the formula together.
pub fn run(problem: &Problem, seed: Seed) -> Result<(Value, String)> {
    let clauses: Vec<_> =
        problem.premises_up_to(MOST_CLAUSES, true)?.into_iter().map(|(clause, _)| clause).collect();
    let mut random = Random::new(seed, Stream::Agent, 0);
    let walk = walksat(&clauses, problem.names.len(), MOST_FLIPS, &mut |limit| random.below(limit));
    let flips = counted(walk.flips.len(), "flip");
    let Some(model) = walk.model else {
        let text = format!(
            "WalkSAT found no model in {flips}. It cannot prove that there is none, but dpll can."
        );
        return Ok((json!({ "model": null, "flips": walk.flips.len() }), text));
    };
    let values = || problem.names.iter().zip(&model);
    let named: Map<_, _> =
        values().map(|(name, &value)| (name.spelling.to_string(), value.into())).collect();
    let literals: Vec<_> =
        values().map(|(name, &value)| Notation::BOOK.literal(value, &name.standard)).collect();
    let text = format!("WalkSAT found this model after {flips}:\n{}", literals.join(" ∧ "));
    Ok((json!({ "model": named, "flips": walk.flips.len() }), text))
}
