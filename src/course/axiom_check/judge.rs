//! Judges the sentences of a file, together with what its laws say of later times.

use rustc_hash::FxHashSet;

use super::{
    AxiomTopic, CheckedTopic, Continued, UnsoundSentence,
    checker::{Breach, Checker, Said},
    laws::{Evidence, Law, Laws},
    pattern::Pattern,
    symbols::Symbols,
    truth::Truth,
};
use crate::{
    error::Result,
    game::formats::link,
    logic::{Notation, NumberedSentence, Sentence, conjuncts},
    reasoning::first_order::FirstOrder,
};

/// A topic whose sentences cannot be continued must still be complete for this many steps.
const FEWEST_STEPS: usize = 3;
/// Each false sentence is shown with a game in which it fails. Removing needless pits from that
/// game takes a SAT search for each square, so it is done only for this many sentences.
const MOST_SIMPLIFIED: usize = 20;

pub struct Judge<'a> {
    checker: Checker<'a>,
    symbols: &'a Symbols,
    steps: usize,
    /// `None` if nothing is to be continued.
    laws: Option<&'a Laws>,
    sound: Vec<Sentence<usize>>,
    false_lines: Vec<NumberedSentence>,
    /// What the true first-order sentences spell out.
    spelt: Vec<Sentence<usize>>,
    /// The false first-order sentences, each with its line and its shortest false instance.
    false_quantified: Vec<(String, usize, Breach)>,
    /// The laws that are true as written, each at the first later time at which it is false.
    broken: Vec<(&'a Law, Sentence<usize>)>,
}

impl<'a> Judge<'a> {
    pub fn new(
        truth: Truth,
        symbols: &'a Symbols,
        sentences: Vec<NumberedSentence>,
        laws: Option<&'a Laws>,
    ) -> Result<Self> {
        let mut checker = Checker::new(truth, symbols)?;
        let (mut sound, mut false_lines, mut broken) = (Vec::new(), Vec::new(), Vec::new());
        for (sentence, line) in sentences {
            if checker.is_true(&sentence)? {
                sound.extend(conjuncts(&sentence));
            } else {
                false_lines.push((sentence, line));
            }
        }
        let is_false: FxHashSet<usize> = false_lines.iter().map(|&(_, line)| line).collect();
        for law in laws.iter().flat_map(|laws| &laws.laws) {
            let mut is_known_false = law.lines.values().any(|line| is_false.contains(line));
            for by in law.last() + 1 - law.first()..=truth.steps - symbols.steps_of(&law.sentence) {
                let sentence = symbols.later(&law.sentence, by);
                if checker.is_true(&sentence)? {
                    sound.push(sentence);
                } else {
                    broken.extend((!is_known_false).then_some((law, sentence)));
                    is_known_false = true;
                }
            }
        }
        Ok(Self {
            checker,
            symbols,
            steps: truth.steps,
            laws,
            sound,
            false_lines,
            broken,
            spelt: Vec::new(),
            false_quantified: Vec::new(),
        })
    }

    /// Judges a first-order sentence. It is true or false as a whole.
    pub fn add_quantified(&mut self, law: &FirstOrder, line: usize) -> Result<()> {
        match self.checker.breach(law)? {
            Some(breach) => self.false_quantified.push((law.to_string(), line, breach)),
            None => self.spelt.extend(self.symbols.spell_out(law, self.steps)?),
        }
        Ok(())
    }

    pub fn topics(&self) -> Result<Vec<CheckedTopic>> {
        let said = self.sound.iter().chain(&self.spelt).collect();
        AxiomTopic::ALL.iter().map(|&topic| self.topic(topic, &said)).collect()
    }

    fn topic(&self, name: AxiomTopic, said: &Said) -> Result<CheckedTopic> {
        let gap = self.checker.gap(name, self.steps, said)?;
        let mut topic =
            CheckedTopic { name, complete: true, allows: None, gap: None, only_up_to: None };
        let Some(gap) = gap else { return Ok(topic) };
        if let Some(laws) = self.laws {
            topic.only_up_to = self.steps_without_laws(name, laws, gap.steps)?;
        }
        if topic.only_up_to.is_none() {
            (topic.complete, topic.allows, topic.gap) = (false, Some(gap.allows), Some(gap.steps));
        }
        Ok(topic)
    }

    /// A topic may be worded anew at each time, as when squares out of reach are left out. Then a
    /// gap after its last time is no fault, as nothing shows what would be said there. This gives
    /// that last time if it comes before the gap, and needs sentences that are not laws.
    fn steps_without_laws(
        &self,
        topic: AxiomTopic,
        laws: &Laws,
        gap: usize,
    ) -> Result<Option<usize>> {
        let symbols = self.symbols;
        let patterns: FxHashSet<_> =
            laws.laws.iter().map(|law| Pattern::of(&law.sentence, symbols)).collect();
        let is_law =
            |sentence: &&Sentence<usize>| patterns.contains(&Pattern::of(sentence, symbols));
        let others = self.sound.iter().filter(|sentence| !is_law(sentence));
        let own = others.filter(|sentence| symbols.topic_of(sentence) == Some(topic));
        let Some(latest) = own.map(|sentence| symbols.steps_of(sentence)).max() else {
            return Ok(None);
        };
        let last = latest.min(gap.saturating_sub(1));
        // Like a law, it may end a time before the file does.
        if last < FEWEST_STEPS.max(laws.end.min(latest)) || last + 1 < laws.end {
            return Ok(None);
        }
        let kept = self.sound.iter().filter(|said| symbols.steps_of(said) < last || is_law(said));
        Ok(self.checker.gap(topic, last, &kept.chain(&self.spelt).collect())?.map(|_| last))
    }

    /// The lines that are false, and then the laws that become so, with the earliest first.
    pub fn unsound(mut self, topics: &[CheckedTopic], page: &str) -> Result<Vec<UnsoundSentence>> {
        let symbols = self.symbols;
        self.broken.retain(|(law, _)| {
            let topic = law.topic.map(|topic| &topics[topic as usize]);
            match law.evidence {
                Evidence::Strong => topic.is_none_or(|topic| topic.only_up_to.is_none()),
                // It is then the likely cause of the gap, and costs nothing more than the gap does.
                Evidence::Weak => topic.is_some_and(|topic| topic.gap > Some(law.last())),
                Evidence::Against => false,
            }
        });
        self.broken.sort_by_cached_key(|(_, sentence)| symbols.steps_of(sentence));
        let written = self.false_lines.into_iter().map(|(sentence, line)| (sentence, line, false));
        let mut named = FxHashSet::default();
        let continued = (self.broken.into_iter())
            .map(|(law, sentence)| (sentence, law.lines[&law.first()], true))
            .filter(|&(_, line, _)| named.insert(line));
        let mut unsound = Vec::new();
        for (sentence, line, Breach { instance, steps }) in self.false_quantified {
            let (game, values) =
                self.checker.game_against(&instance, steps, unsound.len() < MOST_SIMPLIFIED)?;
            let (link, advice) =
                (format!("{page}{}", link::write(&game)), self.checker.advice_on(&instance));
            unsound.push(UnsoundSentence { line, link, sentence, values, advice, continued: None });
        }
        for (sentence, line, is_continued) in written.chain(continued) {
            let steps = if self.laws.is_some() { symbols.steps_of(&sentence) } else { self.steps };
            let (game, values) =
                self.checker.game_against(&sentence, steps, unsound.len() < MOST_SIMPLIFIED)?;
            let continued = symbols.last_time(&sentence).filter(|_| is_continued).map(|time| {
                Continued { time, last_move: self.checker.move_found(steps.saturating_sub(1)) }
            });
            unsound.push(UnsoundSentence {
                line,
                link: format!("{page}{}", link::write(&game)),
                sentence: Notation::KEYBOARD.sentence(&sentence, &|&symbol| symbols.name(symbol)),
                values,
                advice: self.checker.advice_on(&sentence),
                continued,
            });
        }
        Ok(unsound)
    }
}
