//! The odds in words.

use super::symbols;
use crate::{
    reasoning::knowledge::{Chances, Question},
    words::percent,
    world::cave::{Chance, Pits},
};

pub fn figure(chance: f64, exact: bool) -> String {
    let is_estimate = !exact && chance > 0.0 && chance < 1.0;
    format!("{}{}", if is_estimate { "≈" } else { "" }, percent(chance))
}

/// Writes a square's probabilities of a pit, a wumpus and death.
pub fn square(chances: Chances, exact: bool) -> String {
    let [pit, wumpus, death] =
        [chances.pit, chances.wumpus, chances.death].map(|chance| figure(chance, exact));
    format!("pit {pit}, wumpus {wumpus}, death {death}.")
}

pub fn of_formula(question: &Question, chance: f64, fair: bool) -> String {
    let subject = question.subject.map_or("the formula".to_owned(), symbols::symbol);
    let deal = if fair { ", had the cave not been picked to be fair" } else { "" };
    format!("The chance that {subject} is true is {}{deal}.", percent(chance))
}

/// Writes a note on whether the probabilities are exact, and on what they leave out.
pub fn note(exact: bool, fair: bool) -> String {
    let basis = if exact {
        "Exact, given all that was sensed."
    } else {
        "Estimated (≈): there are too many cases to count them all."
    };
    let deal = if fair {
        " These are the odds of the plain deal: they leave out that this cave was picked to be \
         fair."
    } else {
        ""
    };
    format!("{basis}{deal}")
}

/// Explains how each model of the frontier's pits is weighted.
pub fn layouts(pits: Pits) -> String {
    let weight = match pits {
        Pits::Chance(chance) => {
            let rest = Chance::from_billionths(Chance::ALWAYS.billionths() - chance.billionths())
                .unwrap_or(Chance::NEVER);
            format!("{chance} for each pit times {rest} for each empty square")
        }
        Pits::Exactly(_) => "the number of ways to place the other pits".to_owned(),
    };
    format!(
        "Every way to explain the breezes. Each weighs {weight}; a square’s chance is the share \
         of those with a pit there."
    )
}

pub fn weight(weight: f64, is_count: bool) -> String {
    match weight {
        ..1e6 if is_count => format!("{weight:.0}"),
        1e-4..1.0 => format!("{weight:.5}").trim_end_matches('0').to_owned(),
        _ => format!("{weight:.2e}"),
    }
}
