//! WalkSAT, flip by flip: a search for a model of the knowledge base and the question together.

use super::{
    Problem, Stage,
    script::{Script, StageAndVerdict},
};
use crate::{
    game::narrate::Said,
    logic::{Literal, walksat},
    words::counted,
    world::cave::{Random, Seed, Stream},
};

const MOST_FLIPS: usize = 30;
/// A link names a step, so the same sentences always take the same walk.
const SEED: Seed = Seed(1);
const ALGORITHM: &[&str] = &[
    "Give each symbol a random value. Then repeat:",
    " If every clause is true, that is a model.",
    " Else pick a false clause, and toss a coin.",
    " Heads: flip any of its symbols.",
    " Tails: flip the one that leaves most clauses true.",
    "After many flips, give up.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    // The values are in the figure, so no board need repeat them.
    (script.algorithm, script.sketch) = (ALGORITHM, None);
    let clauses: Vec<_> = problem.premises(true)?.into_iter().map(|(clause, _)| clause).collect();
    let mut random = Random::new(SEED, Stream::Agent, 0);
    let walk = walksat(&clauses, problem.names.len(), MOST_FLIPS, &mut |limit| random.below(limit));
    let literal = |(symbol, &holds)| Literal { symbol, holds };
    let mut values: Vec<_> = walk.start.iter().enumerate().map(literal).collect();
    let mut frames = Vec::new();
    let mut say = |line, words, values: &[Literal<usize>], lit: Option<usize>| {
        script.line = line;
        script.point(words, [], lit.into_iter().collect());
        frames.push(problem.show_literals(values));
    };

    let is_false = |clause: &&Vec<_>| !clause.iter().any(|literal| values.contains(literal));
    let rest = format!(
        " WalkSAT looks for a model of the knowledge base and α. These random values fail {} of the {}.",
        clauses.iter().filter(is_false).count(),
        counted(clauses.len(), "clause")
    );
    say(0, Said::new("Start anywhere.", rest), &values, None);
    for flip in &walk.flips {
        let rest =
            " It is picked at random from the false ones. Flipping any of its symbols mends it.";
        say(
            2,
            Said::new(format!("Clause {} is false.", flip.clause + 1), rest),
            &values,
            Some(flip.clause),
        );
        values[flip.symbol] = !values[flip.symbol];
        let (line, toss, why) = match flip.is_random {
            true => (3, "Heads", "It is picked blindly, which may lead out of a dead end."),
            false => (4, "Tails", "No other flip in this clause leaves more clauses true."),
        };
        let lead = format!("{toss}: flip {}.", problem.name(flip.symbol));
        let rest = format!(" {why} That leaves {}.", counted(flip.false_clauses, "false clause"));
        say(line, Said::new(lead, rest), &values, Some(flip.clause));
    }
    let flips = counted(walk.flips.len(), "flip");
    let (line, lead, rest) = match walk.model {
        Some(_) => (
            1,
            format!("A model, after {flips}."),
            " So α can be true. That does not show that it must be.",
        ),
        None => (
            5,
            format!("No model, after {flips}."),
            " There may be none, or the walk was unlucky. WalkSAT can never tell which.",
        ),
    };
    say(line, Said::new(lead, rest), &values, None);
    let clauses = clauses.iter().map(|clause| problem.show_literals(clause)).collect();
    Ok((Stage::Walk { clauses, frames }, None))
}
