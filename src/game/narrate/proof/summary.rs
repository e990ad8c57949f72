//! What is said in place of a proof that is too long to show.

use super::{count_rule, headline::verdict, phrases::claim};
use crate::{
    game::narrate::Said,
    reasoning::knowledge::{History, PitTally, Question, Summary},
    words::{capitalised, counted},
    world::cave::Thing,
};

pub fn summary_headline(
    question: &Question,
    holds: bool,
    summary: Summary,
    history: &History,
) -> Said {
    let why = if summary.pits.is_some() {
        " That takes counting the pits, and the whole argument is too long to show."
    } else {
        " That is proved, but the argument is too long to show."
    };
    Said::new(verdict(question.subject, holds, history), why)
}

/// The outline of the argument. The last sentence is its conclusion.
pub fn summary_steps(
    question: &Question,
    holds: bool,
    summary: Summary,
    history: &History,
) -> Vec<String> {
    let mut steps = Vec::new();
    if let Some(PitTally { count, found, needed }) = summary.pits {
        steps.push(format!("{}.", capitalised(&count_rule(Thing::Pit.into(), count))));
        if found > 0 {
            steps.push(format!("What you sensed proves the squares of {}.", counted(found, "pit")));
        }
        if needed > 0 {
            let needed = counted(needed, "pit");
            steps.push(format!("The breezes that no proved pit explains need at least {needed}."));
        }
    }
    let claim = claim(question.subject, holds, history);
    let visited = counted(summary.visited, "square");
    steps.push(format!(
        "In every cave that keeps the rules and fits all that you sensed on {visited}, {claim}."
    ));
    steps
}
