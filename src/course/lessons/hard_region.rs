//! The hard region: random sentences of three literals a clause, with more and more clauses.

use super::{Settings, Stage, script::Script};
use crate::{
    data::view_type,
    error::Result,
    game::narrate::Said,
    logic::{Clause, Event, Literal, dpll, walksat},
    world::cave::{Random, Seed, Stream},
};

const SYMBOLS: usize = 30;
const MOST_FLIPS: usize = 500;
const ALGORITHM: &[&str] = &[
    "Draw random clauses of 3 literals each.",
    "Try few clauses for each symbol,",
    "then many,",
    "and then those in between.",
    "Count the work of DPLL and of WalkSAT.",
];

view_type! {
    /// Records how DPLL and WalkSAT did on one random sentence.
    pub struct RandomTrial {
        /// Its clauses for each symbol.
        pub ratio: f64,
        pub is_satisfiable: bool,
        pub dpll_steps: usize,
        pub flips: usize,
    }
}

/// Tries a random sentence at each clause/symbol ratio from 1 to 8. Each round draws new ones.
pub fn try_random_sentences(round: usize) -> Result<Vec<RandomTrial>> {
    let mut random = Random::new(Seed(0), Stream::Agent, round);
    let symbols: Vec<_> = (0..SYMBOLS).collect();
    let trial = |halves: usize| {
        let mut clause = |_| -> Clause<usize> {
            let picked = random.pick_distinct(&symbols, 3);
            picked
                .into_iter()
                .map(|symbol| Literal { symbol, holds: random.below(2) == 1 })
                .collect()
        };
        let clauses: Vec<_> = (0..halves * SYMBOLS / 2).map(&mut clause).collect();
        let search = dpll(&clauses, SYMBOLS)?;
        Ok(RandomTrial {
            ratio: halves as f64 / 2.0,
            is_satisfiable: search.last().is_some_and(|node| node.event == Event::Model),
            dpll_steps: search.len(),
            flips: walksat(&clauses, SYMBOLS, MOST_FLIPS, &mut |limit| random.below(limit))
                .flips
                .len(),
        })
    };
    (2..=16).map(trial).collect()
}

pub fn write_steps(_: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = ALGORITHM;
    let first = format!(
        " Your browser is now drawing random ones over {SYMBOLS} symbols, and solving each. The curves settle as it goes."
    );
    let last = format!(
        " It is quick where there are many models. Where there is none it cannot know, and gives up after {MOST_FLIPS} flips."
    );
    let steps = [
        ((1.0, 8.0), "Which sentences are hard?", first.as_str()),
        (
            (1.0, 3.0),
            "Few clauses are easy.",
            " Nearly every sentence has many models, so a search soon meets one.",
        ),
        (
            (6.0, 8.0),
            "Many clauses are easy too.",
            " Hardly any sentence has a model, and DPLL meets a contradiction after a few guesses.",
        ),
        (
            (4.0, 5.0),
            "The hard ones lie between.",
            " Here about half have a model, and DPLL works hardest. With more symbols the top curve drops more sharply, near 4.3 clauses a symbol.",
        ),
        ((4.0, 8.0), "WalkSAT never proves a no.", last.as_str()),
    ];
    for (line, &(_, lead, rest)) in steps.iter().enumerate() {
        script.line = line;
        script.say(Said::new(lead, rest), []);
    }
    Ok(Stage::HardRegion { spans: steps.map(|(span, ..)| span).to_vec() })
}
