//! Checks a student's axioms: whether each is true in every game, and whether together they say
//! enough about each topic.

mod checker;
mod judge;
mod laws;
mod length;
mod one_law;
mod pattern;
mod reading;
mod symbols;
mod truth;
mod wording;

use judge::Judge;
use laws::Laws;
pub use one_law::{Counterexample, LawChecker, books_axioms};
use reading::{Reading, UnreadLine};
use serde::Serialize;
use symbols::Symbols;
pub use truth::AxiomTopic;
use truth::Truth;

use crate::{error::Result, textbook::World, world::grid::Size};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct AxiomReport {
    pub unsound: Vec<UnsoundSentence>,
    pub topics: Vec<CheckedTopic>,
    /// From 0 to 100.
    pub mark: usize,
    #[serde(skip)]
    unread: Vec<UnreadLine>,
    #[serde(skip)]
    has_sentences: bool,
    #[serde(skip)]
    games: Games,
}

/// The games over which the sentences were judged.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Games {
    size: Size,
    steps: usize,
    /// Whether the checker chose the steps, and so continued the laws.
    are_chosen: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct UnsoundSentence {
    /// From 1.
    pub line: usize,
    /// Of a game in which it is false.
    pub link: String,
    #[serde(skip)]
    sentence: String,
    /// The values of its symbols in that game, cut down to those that make the sentence false.
    #[serde(skip)]
    values: String,
    /// A sentence that names a usual mistake, if that is the cause.
    #[serde(skip)]
    advice: Option<&'static str>,
    /// If it is true as it is written, and becomes false later.
    #[serde(skip)]
    continued: Option<Continued>,
}

#[derive(Debug, Clone, PartialEq)]
struct Continued {
    time: usize,
    /// The square, the facing and the action with which the game ends: the case that was forgotten.
    last_move: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct CheckedTopic {
    pub name: AxiomTopic,
    pub complete: bool,
    /// If it is not: something that the sentences allow, and that no game has.
    pub allows: Option<String>,
    /// The time at which that happens.
    #[serde(skip)]
    gap: Option<usize>,
    /// The last time that was judged, if its sentences could not be continued.
    #[serde(skip)]
    only_up_to: Option<usize>,
}

impl AxiomReport {
    /// The text has a sentence a line, about games of `steps` actions. Without `steps`, the games
    /// are long enough to reach every case, and a sentence that is repeated at every time of the
    /// text is continued to their end. Links begin with `page`.
    pub fn of(text: &str, size: Size, steps: Option<usize>, page: &str) -> Result<Self> {
        let file = File::read(text, size, steps)?;
        match file.reading.unread.first() {
            Some(unread) => Err(unread.error.clone()),
            None => file.judge(page),
        }
    }

    /// The same, where a line that cannot be read is left out, and costs what a false one does.
    pub fn of_readable_lines(
        text: &str,
        size: Size,
        steps: Option<usize>,
        page: &str,
    ) -> Result<Self> {
        File::read(text, size, steps)?.judge(page)
    }

    /// The mark if the unread lines were never meant as axioms, like a heading that was printed.
    pub fn mark_if_unread_lines_are_not_sentences(&self) -> usize {
        mark(&self.topics, self.unsound.is_empty())
    }
}

/// The mark is the share of topics that are complete. A false sentence usually leaves its topic
/// incomplete, so its only further penalty is that full marks are ruled out.
fn mark(topics: &[CheckedTopic], is_faultless: bool) -> usize {
    let earned = topics.iter().filter(|topic| topic.complete).count();
    100 * earned.min(topics.len() - usize::from(!is_faultless)) / topics.len()
}

/// A text that has been read, and not yet judged.
struct File {
    world: World,
    symbols: Symbols,
    reading: Reading,
    games: Games,
}

impl File {
    fn read(text: &str, size: Size, asked: Option<usize>) -> Result<Self> {
        let world = World::new(size.width(), size.height())?;
        let symbols = Symbols::of(size);
        let mut reading = Reading::of(text, &symbols);
        let steps = match asked {
            Some(steps) => length::as_asked(steps, &mut reading, &symbols)?,
            None => length::chosen(size, &mut reading, &symbols),
        };
        reading.refuse_unspelt(steps, &symbols);
        let games = Games { size, steps, are_chosen: asked.is_none() };
        Ok(Self { world, symbols, reading, games })
    }

    fn judge(self, page: &str) -> Result<AxiomReport> {
        let Self { world, symbols, reading: Reading { sentences, quantified, unread, .. }, games } =
            self;
        let has_sentences = !sentences.is_empty() || !quantified.is_empty();
        let laws = games.are_chosen.then(|| Laws::of(&sentences, &symbols));
        let truth = Truth { world, steps: games.steps };
        let mut judge = Judge::new(truth, &symbols, sentences, laws.as_ref())?;
        quantified.iter().try_for_each(|(law, line)| judge.add_quantified(law, *line))?;
        let topics = judge.topics()?;
        let unsound = judge.unsound(&topics, page)?;
        let mark = mark(&topics, unsound.is_empty() && unread.is_empty());
        Ok(AxiomReport { unsound, topics, mark, unread, has_sentences, games })
    }
}
