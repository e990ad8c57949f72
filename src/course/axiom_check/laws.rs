//! Finds the laws of a file: the sentences that it repeats up to its last time.
//!
//! A program prints its axioms for a few times, and what it would print later has to be guessed.
//! A wrong guess must cost the student nothing, so each law also says how sure the guess is.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{AxiomTopic, pattern::Pattern, symbols::Symbols};
use crate::logic::{NumberedSentence, Sentence, conjuncts};

pub struct Law {
    /// As it is first written.
    pub sentence: Sentence<usize>,
    pub topic: Option<AxiomTopic>,
    /// The lines that have it, by the last time that it names there. There is at least one.
    pub lines: BTreeMap<usize, usize>,
    pub evidence: Evidence,
}

/// How well the file shows that a sentence is meant for all later times.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// It is there at every time.
    Strong,
    /// It begins late or ends a time early, or the file has only one step.
    Weak,
    /// It is about time 0 alone, or is a plain fact about a few times. Or the same is said of other
    /// squares up to other times, as with `~L4,4^t` for each square that is still out of reach.
    Against,
}

pub struct Laws {
    pub laws: Vec<Law>,
    /// The time up to which the file was printed.
    pub end: usize,
}

impl Law {
    pub fn first(&self) -> usize {
        self.lines.keys().next().copied().unwrap_or(0)
    }

    pub fn last(&self) -> usize {
        self.lines.keys().next_back().copied().unwrap_or(0)
    }

    /// Whether it is there at its last time and at the one before.
    fn is_repeated(&self) -> bool {
        self.last().checked_sub(1).is_some_and(|before| self.lines.contains_key(&before))
    }
}

impl Laws {
    pub fn of(sentences: &[NumberedSentence], symbols: &Symbols) -> Self {
        let mut laws = each_pattern(sentences, symbols);
        let latest = laws.iter().map(Law::last).max().unwrap_or(0);
        // A lone remark about a late time does not make the file longer.
        let repeated = laws.iter().filter(|law| law.is_repeated());
        let end = repeated.map(Law::last).max().unwrap_or(latest);
        let shape = |law: &Law| Pattern::for_any_square(&law.sentence, symbols);
        let mut ends: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for law in laws.iter().filter(|law| law.last() > 0) {
            ends.entry(shape(law)).or_default().push(law.last());
        }
        // One step leaves no room to repeat a successor-state axiom. And a loop that prints the
        // percepts of time t with the moves to t + 1 ends its percepts a time early.
        laws.retain(|law| latest == 1 || (law.is_repeated() && law.last() + 1 >= end));
        for law in &mut laws {
            let (first, last) = (law.first(), law.last());
            // A sentence about an action cannot be said of the file's last time.
            let steps = symbols.steps_of(&law.sentence) + last - first;
            let is_at_every_time = symbols.first_time(&law.sentence) <= Some(1)
                && law.lines.len() == last + 1 - first
                && steps >= end;
            if last == 0 || ends[&shape(law)].iter().any(|&other| other != last) {
                law.evidence = Evidence::Against;
            } else if is_at_every_time && end > 1 {
                law.evidence = Evidence::Strong;
            } else if law.sentence.symbols().len() == 1 {
                law.evidence = Evidence::Against;
            }
        }
        Self { laws, end }
    }
}

/// Gathers the sentences that differ only in their times, in the order of the file.
fn each_pattern(sentences: &[NumberedSentence], symbols: &Symbols) -> Vec<Law> {
    let (mut laws, mut places) = (Vec::new(), FxHashMap::default());
    for (whole, line) in sentences {
        for sentence in conjuncts(whole) {
            let Some(time) = symbols.last_time(&sentence) else { continue };
            let place = *places.entry(Pattern::of(&sentence, symbols)).or_insert(laws.len());
            if place == laws.len() {
                let (topic, lines) = (symbols.topic_of(&sentence), BTreeMap::new());
                laws.push(Law {
                    sentence: sentence.clone(),
                    topic,
                    lines,
                    evidence: Evidence::Weak,
                });
            }
            let law = &mut laws[place];
            if time < law.first() {
                law.sentence = sentence;
            }
            law.lines.entry(time).or_insert(*line);
        }
    }
    laws
}
