//! The symbols of a game. They are numbered a time after another, so that moving a sentence to a
//! later time is an addition.

use rustc_hash::FxHashMap;

use super::AxiomTopic;
use crate::{
    error::Result,
    logic::{Sentence, conjuncts},
    reasoning::first_order::{Domain, Fact, FirstOrder},
    world::grid::Size,
};

/// A symbol's name without its square and its time, such as `L`.
#[derive(Clone, Copy)]
struct Word {
    text: &'static str,
    has_square: bool,
    has_time: bool,
}

const OF_A_SQUARE: [&str; 5] = ["B", "S", "P", "W", "Gold"];
const OF_A_SQUARE_AND_A_TIME: [&str; 2] = ["L", "OK"];
const FACINGS: [&str; 4] = ["FacingEast", "FacingNorth", "FacingWest", "FacingSouth"];
const FLUENTS: [&str; 3] = ["HaveArrow", "WumpusAlive", "HaveGold"];
const PERCEPTS: [&str; 5] = ["Breeze", "Stench", "Glitter", "Bump", "Scream"];
const ACTIONS: [&str; 6] = ["Forward", "TurnLeft", "TurnRight", "Grab", "Shoot", "Climb"];
/// The checker needs these to know what glitters, but they are no part of a student's task.
const PRIVATE: [&str; 2] = ["Gold", "HaveGold"];

/// A sentence belongs to the first of these topics whose symbols it has. The axioms of each topic
/// have none of the symbols above it.
const TOPICS: [(AxiomTopic, &[&str]); 6] = [
    (AxiomTopic::Ok, &["OK"]),
    (AxiomTopic::Percepts, &["Breeze", "Stench"]),
    (AxiomTopic::Location, &["L"]),
    (AxiomTopic::Facing, &FACINGS),
    (AxiomTopic::WumpusAlive, &["WumpusAlive"]),
    (AxiomTopic::Arrow, &["HaveArrow"]),
];

fn words() -> impl Iterator<Item = Word> {
    let kinds: [(&[&str], _, _); 6] = [
        (&OF_A_SQUARE, true, false),
        (&OF_A_SQUARE_AND_A_TIME, true, true),
        (&FACINGS, false, true),
        (&FLUENTS, false, true),
        (&PERCEPTS, false, true),
        (&ACTIONS, false, true),
    ];
    kinds.into_iter().flat_map(|(texts, has_square, has_time)| {
        texts.iter().map(move |&text| Word { text, has_square, has_time })
    })
}

pub struct Symbols {
    size: Size,
    /// Each name without its time. Those that have no time come first.
    stems: Vec<(String, Word)>,
    places: FxHashMap<String, usize>,
    /// The first symbol of each word.
    firsts: FxHashMap<&'static str, usize>,
    timeless: usize,
}

impl Symbols {
    pub fn of(size: Size) -> Self {
        let (mut stems, mut firsts) = (Vec::new(), FxHashMap::default());
        for word @ Word { text, has_square, .. } in words() {
            firsts.insert(text, stems.len());
            if has_square {
                stems.extend(size.squares().map(|at| (format!("{text}{},{}", at.x, at.y), word)));
            } else {
                stems.push((text.to_owned(), word));
            }
        }
        let places = stems.iter().map(|(stem, _)| stem.clone()).zip(0..).collect();
        let timeless = stems.iter().filter(|(_, word)| !word.has_time).count();
        Self { size, stems, places, firsts, timeless }
    }

    fn at_each_time(&self) -> usize {
        self.stems.len() - self.timeless
    }

    /// The symbol with this standard name.
    pub fn named(&self, name: &str) -> Option<usize> {
        let (stem, time) = match name.split_once('^') {
            Some((stem, time)) => (stem, Some(usize::from(time.parse::<u16>().ok()?))),
            None => (name, None),
        };
        let place = *self.places.get(stem)?;
        (self.stems[place].1.has_time == time.is_some())
            .then(|| place + time.unwrap_or(0) * self.at_each_time())
    }

    pub fn name(&self, symbol: usize) -> String {
        let stem = &self.stem(symbol).0;
        self.time(symbol).map_or_else(|| stem.clone(), |time| format!("{stem}^{time}"))
    }

    /// Gives the symbol of a proposition that a law spells out.
    pub fn of_fact(&self, &Fact { word, square, time }: &Fact) -> usize {
        let place = self.firsts[word] + square.map_or(0, |square| self.size.index(square));
        place + time.unwrap_or(0) * self.at_each_time()
    }

    pub fn fact(&self, symbol: usize) -> Fact {
        let (time, word) = (self.time(symbol), self.stem(symbol).1);
        let place = self.earlier(symbol, time.unwrap_or(0)) - self.firsts[word.text];
        Fact { word: word.text, square: word.has_square.then(|| self.size.square(place)), time }
    }

    /// Counts the symbols of a game of so many actions.
    pub fn count(&self, steps: usize) -> usize {
        self.timeless + (steps + 1) * self.at_each_time()
    }

    /// Gives the sentences that a law joins by "and", in a game of so many actions. Those that need
    /// the fewest actions come first.
    pub fn spell_out(&self, law: &FirstOrder, steps: usize) -> Result<Vec<Sentence<usize>>> {
        let spelt = law.spelt_out(Domain { size: self.size, steps })?;
        let mut parts = conjuncts(&spelt.substitute(&|fact| Sentence::Symbol(self.of_fact(fact))));
        parts.sort_by_cached_key(|part| self.steps_of(part));
        Ok(parts)
    }

    fn stem(&self, symbol: usize) -> &(String, Word) {
        &self.stems[self.earlier(symbol, self.time(symbol).unwrap_or(0))]
    }

    pub fn is_private(&self, symbol: usize) -> bool {
        PRIVATE.contains(&self.stem(symbol).1.text)
    }

    /// What is left of the symbol without its square, its way and its time.
    pub fn kind(&self, symbol: usize) -> &'static str {
        let text = self.stem(symbol).1.text;
        if FACINGS.contains(&text) { "Facing" } else { text }
    }

    pub fn time(&self, symbol: usize) -> Option<usize> {
        Some(symbol.checked_sub(self.timeless)? / self.at_each_time())
    }

    pub fn earlier(&self, symbol: usize, by: usize) -> usize {
        if symbol < self.timeless { symbol } else { symbol - by * self.at_each_time() }
    }

    pub fn later(&self, sentence: &Sentence<usize>, by: usize) -> Sentence<usize> {
        let shift = |symbol| if symbol < self.timeless { 0 } else { by * self.at_each_time() };
        sentence.substitute(&|&symbol| Sentence::Symbol(symbol + shift(symbol)))
    }

    pub fn first_time(&self, sentence: &Sentence<usize>) -> Option<usize> {
        sentence.symbols().into_iter().filter_map(|&symbol| self.time(symbol)).min()
    }

    pub fn last_time(&self, sentence: &Sentence<usize>) -> Option<usize> {
        self.time(*sentence.symbols().into_iter().max()?)
    }

    /// How many actions a game must have for the symbol to mean something in it.
    pub fn steps_to(&self, symbol: usize) -> usize {
        let is_action = ACTIONS.contains(&self.stem(symbol).1.text);
        self.time(symbol).unwrap_or(0) + usize::from(is_action)
    }

    /// The same for all the symbols of a sentence.
    pub fn steps_of(&self, sentence: &Sentence<usize>) -> usize {
        // The actions are the last symbols of their time.
        sentence.symbols().into_iter().max().map_or(0, |&last| self.steps_to(last))
    }

    /// What a sentence with a time is about.
    pub fn topic_of(&self, sentence: &Sentence<usize>) -> Option<AxiomTopic> {
        let symbols = sentence.symbols();
        let has = |words: &[&str]| symbols.iter().any(|&&at| words.contains(&self.stem(at).1.text));
        TOPICS.iter().find(|(_, words)| has(words)).map(|&(topic, _)| topic)
    }

    /// How to mend a name that is no symbol. It is the same for all names with the same mistake.
    pub fn advice(&self, name: &str) -> String {
        let (stem, has_time) = name.split_once('^').map_or((name, false), |(stem, _)| (stem, true));
        let written = stem.trim_end_matches(|last: char| !last.is_alphabetic());
        let has_square = stem.contains(',') || stem.len() >= written.len() + 2;
        let Some(word) = likely_word(written, has_square) else {
            return "The symbols are P, W, B and S with a square; L and OK with a square and a \
                    time; and with a time, FacingEast and the other ways, HaveArrow, WumpusAlive, \
                    Breeze, Stench, Glitter, Bump, Scream, Forward, TurnLeft, TurnRight, Grab, \
                    Shoot and Climb"
                .to_owned();
        };
        let (text, square) = (word.text, if word.has_square { "1,2" } else { "" });
        let example = format!("{text}{square}{}", if word.has_time { "^0" } else { "" });
        if text != written {
            format!("{written} is probably meant to be {text}, as in {example}")
        } else if word.has_square && stem.contains(',') && !self.places.contains_key(stem) {
            format!("The squares run from 1,1 to {},{}", self.size.width(), self.size.height())
        } else if word.has_time == has_time && self.places.contains_key(stem) {
            "Its time is later than any that is checked".to_owned()
        } else {
            let parts = match (word.has_square, word.has_time) {
                (true, true) => "a square and a time",
                (true, false) => "a square and no time",
                (false, _) => "a time and no square",
            };
            format!("{text} has {parts}, as in {example}")
        }
    }
}

/// The word that was most likely meant: `Scream` for `Screem`, `P` for `Pit`, `TurnLeft` for `Left`.
fn likely_word(written: &str, has_square: bool) -> Option<Word> {
    let written = written.to_lowercase().replace('_', "");
    let meant = match written.as_str() {
        "pit" => "p",
        "wumpus" => "w",
        "breeze" | "breezy" if has_square => "b",
        "stench" | "smelly" | "stenchy" if has_square => "s",
        "at" | "loc" | "location" | "agent" => "l",
        "safe" => "ok",
        other => other,
    };
    let slips = |word: &Word| {
        let text = word.text.to_lowercase();
        let slips = strsim::osa_distance(&text, meant);
        let is_part = meant.len() > 3 && (text.ends_with(meant) || meant.ends_with(&text));
        // A word of a letter or two is a slip away from too much else.
        (slips == 0 || (text.len() > 3 && (is_part || slips <= text.len() / 3))).then_some(slips)
    };
    let near = words().filter_map(|word| Some((slips(&word)?, word)));
    let nearest = near.min_by_key(|&(slips, _)| slips).map(|(_, word)| word);
    nearest.filter(|word| !PRIVATE.contains(&word.text))
}
