//! The two caves that show a question to be open.

use super::phrases::{TURNS_WILD, named, statement};
use crate::{
    game::narrate::Said,
    reasoning::knowledge::{Atom, History, Model, Question, Symbol},
    words::{capitalised, listed},
    world::cave::Thing,
};

/// A title speaks of at most this many symbols.
const MOST_STATED: usize = 4;

pub fn not_proved() -> Said {
    Said::new(
        "Unknown.",
        " Not proved is not the same as false: both of these caves fit everything sensed so far.",
    )
}

/// What the question comes to in this cave. A picture of part of it may not show that, so the title
/// states the symbols, and first those that have another value in the `other` cave.
pub fn cave_title(question: &Question, cave: &Model, other: &Model, history: &History) -> String {
    let holds = question.formula.is_true_in(cave);
    let is_true = |symbol: Symbol| symbol.is_true_in(cave, history);
    match question.subject {
        Some(Symbol { atom: Atom::Thing(thing), square }) if holds => {
            format!("{} in {square}", capitalised(&named(thing, history)))
        }
        Some(Symbol { atom: Atom::Thing(thing), square }) => format!("No {thing} in {square}"),
        Some(Symbol { atom: Atom::Safe, square })
            if history.supmuw_alive
                && is_true(Atom::Thing(Thing::Supmuw).at(square))
                && is_true(Atom::Sign(Thing::Wumpus).at(square)) =>
        {
            format!("{square} is deadly: {TURNS_WILD}")
        }
        Some(symbol) => statement(symbol, holds, history),
        None => {
            let (alike, differing): (Vec<Symbol>, Vec<Symbol>) = (question.symbols.iter())
                .partition(|&&symbol| is_true(symbol) == symbol.is_true_in(other, history));
            let symbols = differing.into_iter().chain(alike);
            let mut stated: Vec<String> = symbols
                .take(MOST_STATED)
                .map(|symbol| statement(symbol, is_true(symbol), history))
                .collect();
            stated.extend((question.symbols.len() > MOST_STATED).then(|| "so on".to_owned()));
            format!("Here it is {holds}: {}", listed(stated, "and"))
        }
    }
}
