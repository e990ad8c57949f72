//! Chooses how many actions the games have.

use rustc_hash::FxHashSet;

use super::{pattern::Pattern, reading::Reading, symbols::Symbols};
use crate::{
    error::{Result, require},
    logic::{Sentence, conjuncts},
    world::grid::Size,
};

const MOST_STEPS: usize = 12;
/// The work grows quickly with the squares times the steps, so big caves get shorter games.
const MOST_SQUARES_TIMES_STEPS: usize = 600;

/// The actions that it takes to do anything on any square, facing any way. The worst case is a walk
/// to the far corner with one turn on the way, two turns to face south, and then the action itself.
pub fn steps_for_every_case(size: Size) -> usize {
    usize::from(size.width() - 1) + usize::from(size.height() - 1) + 4
}

/// Takes the steps that were asked for. A line about a later time becomes unread.
pub fn as_asked(steps: usize, reading: &mut Reading, symbols: &Symbols) -> Result<usize> {
    require!(
        (1..=MOST_STEPS).contains(&steps),
        Invalid,
        "the steps are 1 to {MOST_STEPS}, and not {steps}"
    );
    reading.refuse_late(steps, symbols, |sentence| late_symbol(sentence, steps, symbols));
    Ok(steps)
}

/// Chooses enough steps for every case and for the file's own times, as far as that is quick. A
/// sentence about a later time is left out if it repeats an earlier one, and is otherwise unread.
pub fn chosen(size: Size, reading: &mut Reading, symbols: &Symbols) -> usize {
    let quick = (MOST_SQUARES_TIMES_STEPS / size.squares().count()).min(MOST_STEPS);
    let parts = reading.sentences.iter().flat_map(|(sentence, _)| conjuncts(sentence));
    let mut parts: Vec<_> = parts.map(|part| (symbols.steps_of(&part), part)).collect();
    parts.sort_by_key(|&(steps, _)| steps);
    let latest = parts.last().map_or(0, |&(steps, _)| steps);
    let mut steps = steps_for_every_case(size).max(latest).min(quick);
    if latest <= steps {
        return steps;
    }
    let mut patterns = FxHashSet::default();
    for (needed, part) in parts.iter().filter(|&&(needed, _)| needed <= MOST_STEPS) {
        if patterns.insert(Pattern::of(part, symbols)) {
            steps = steps.max(*needed);
        }
    }
    reading.refuse_late(steps, symbols, |sentence| {
        let is_new = |part: &_| !patterns.contains(&Pattern::of(part, symbols));
        let mut new = conjuncts(sentence).into_iter().filter(is_new);
        new.find_map(|part| late_symbol(&part, steps, symbols))
    });
    for (sentence, _) in &mut reading.sentences {
        if symbols.steps_of(sentence) > steps {
            let early =
                conjuncts(sentence).into_iter().filter(|part| symbols.steps_of(part) <= steps);
            *sentence = Sentence::And(early.collect());
        }
    }
    steps
}

fn late_symbol(sentence: &Sentence<usize>, steps: usize, symbols: &Symbols) -> Option<usize> {
    sentence.symbols().into_iter().copied().find(|&symbol| symbols.steps_to(symbol) > steps)
}
