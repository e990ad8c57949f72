//! Checks a student's axioms: whether each is true in every game, and whether together they say
//! enough about each topic.

mod truth;
mod wording;

use serde::Serialize;
pub use truth::AxiomTopic;
use truth::Truth;

use crate::{
    cave::{Rules, Setup, Thing},
    engine::{Action, Move},
    error::{Result, error, quoted, require},
    formats::{Record, link},
    games::classic,
    grid::{Pose, Size},
    logic::{Literal, Names, Notation, NumberedSentence, Sentence, SentenceSolver, on_line},
    textbook::{World, axioms},
};

pub const USUAL_STEPS: usize = 3;
const MOST_STEPS: usize = 12;
/// Each false sentence is shown with a game in which it fails. Removing needless pits from that
/// game takes a SAT search for each square, so it is done only for this many sentences.
const MOST_SIMPLIFIED: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct AxiomReport {
    pub unsound: Vec<UnsoundSentence>,
    pub topics: Vec<CheckedTopic>,
    /// From 0 to 100.
    pub mark: usize,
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
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct CheckedTopic {
    pub name: AxiomTopic,
    pub complete: bool,
    /// If it is not: something that the sentences allow, and that no game has.
    pub allows: Option<String>,
}

struct Checker {
    truth: Truth,
    names: Names,
    /// The symbols with lower numbers than this are those of the game.
    symbols_known: usize,
    topics: Vec<Vec<Sentence<usize>>>,
    physics: Vec<Sentence<usize>>,
    /// A solver that holds all the true axioms, so each of its models is a possible game.
    games: SentenceSolver,
}

impl AxiomReport {
    /// The text has a sentence a line, about a game of `steps` actions. Links begin with `page`.
    pub fn of(text: &str, size: Size, steps: usize, page: &str) -> Result<Self> {
        let mut checker = Checker::new(size, steps)?;
        let (mut sound, mut unsound) = (Vec::new(), Vec::new());
        for (sentence, line) in checker.read(text)? {
            let denial = !sentence.clone();
            if !checker.games.has_model_with(&denial)? {
                sound.push(sentence);
                continue;
            }
            if unsound.len() < MOST_SIMPLIFIED {
                checker.leave_out_pits(denial)?;
            }
            unsound.push(UnsoundSentence {
                line,
                link: format!("{page}{}", link::write(&checker.game_found()?)),
                sentence: Notation::KEYBOARD
                    .sentence(&sentence, &|&symbol| checker.names[symbol].standard.clone()),
                values: checker.values_against(&sentence, &checker.games),
            });
        }
        let topics: Vec<_> = AxiomTopic::ALL
            .iter()
            .map(|&topic| checker.check(topic, &sound))
            .collect::<Result<_>>()?;
        // The mark is the share of topics that are complete. A false sentence usually leaves its
        // topic incomplete, so its only further penalty is that full marks are ruled out.
        let earned = topics.iter().filter(|topic| topic.complete).count();
        let earned = earned.min(topics.len() - usize::from(!unsound.is_empty()));
        Ok(Self { mark: 100 * earned / topics.len(), unsound, topics })
    }

    /// The same, where a line that cannot be read is left out, and costs what a false one does.
    /// Each such line is also given, with what is wrong with it.
    pub fn of_readable_lines(
        text: &str,
        size: Size,
        steps: usize,
        page: &str,
    ) -> Result<(Self, Vec<String>)> {
        let mut checker = Checker::new(size, steps)?;
        let (mut readable, mut unread) = (String::new(), Vec::new());
        for line in text.lines() {
            match checker.read(line) {
                Ok(_) => readable += line,
                Err(error) => unread.push(format!("{}: {}", quoted(line), error.cause())),
            }
            readable.push('\n');
        }
        let mut report = Self::of(&readable, size, steps, page)?;
        if !unread.is_empty() {
            report.mark = report.mark.min(100 - 100 / report.topics.len());
        }
        Ok((report, unread))
    }
}

impl Checker {
    fn new(size: Size, steps: usize) -> Result<Self> {
        require!(
            (1..=MOST_STEPS).contains(&steps),
            Invalid,
            "the steps are 1 to {MOST_STEPS}, and not {steps}"
        );
        let truth = Truth { world: World::new(size.width(), size.height())?, steps };
        let mut names = Names::default();
        let mut read = |text: String| -> Result<Vec<_>> {
            Ok(names.parse_lines(&text)?.into_iter().map(|(sentence, _)| sentence).collect())
        };
        let topics: Vec<_> = AxiomTopic::ALL
            .iter()
            .map(|&topic| read(truth.axioms_of(topic)))
            .collect::<Result<_>>()?;
        let (physics, rest) = (read(truth.physics())?, read(truth.rest_of_the_game())?);
        let mut games = SentenceSolver::default();
        topics.iter().chain([&physics, &rest]).flatten().for_each(|sentence| games.add(sentence));
        Ok(Self { truth, symbols_known: names.len(), names, topics, physics, games })
    }

    /// A symbol that means nothing in a game is an error, as it is most likely misspelt.
    fn read(&mut self, text: &str) -> Result<Vec<NumberedSentence>> {
        let known = self.symbols_known;
        let sentences = self.names.parse_lines(text)?;
        for (sentence, line) in &sentences {
            let is_strange =
                |&&symbol: &&usize| symbol >= known || self.names[symbol].standard.contains("Gold");
            if let Some(&symbol) = sentence.symbols().into_iter().find(is_strange) {
                let cause = wording::strange_symbol(&self.names[symbol].standard, self.truth);
                return Err(on_line(error!(Invalid, "{cause}"), *line));
            }
        }
        Ok(sentences)
    }

    fn check(&self, name: AxiomTopic, sound: &[Sentence<usize>]) -> Result<CheckedTopic> {
        let (own, mut solver) = (&self.topics[name as usize], SentenceSolver::default());
        let others = self.topics.iter().filter(|&topic| topic != own).flatten();
        others.chain(&self.physics).chain(sound).for_each(|sentence| solver.add(sentence));
        // In order, so that the example is of the first time at which something is missing.
        for axiom in own {
            if solver.has_model_with(&!axiom.clone())? {
                let allows = Some(self.values_against(axiom, &solver));
                return Ok(CheckedTopic { name, complete: false, allows });
            }
        }
        Ok(CheckedTopic { name, complete: true, allows: None })
    }

    /// A few of the model's values that are enough to make the sentence false.
    fn values_against(&self, sentence: &Sentence<usize>, model: &SentenceSolver) -> String {
        let mut needed: Vec<usize> = sentence.symbols().into_iter().copied().collect();
        needed.sort_unstable();
        needed.dedup();
        for spare in needed.clone() {
            let value = |symbol: &usize| {
                (*symbol != spare && needed.contains(symbol)).then(|| model.value(*symbol))
            };
            if sentence.value_so_far(&value) == Ok(false) {
                needed.retain(|&symbol| symbol != spare);
            }
        }
        let literal = |symbol: usize| {
            Notation::KEYBOARD.literal(model.value(symbol), &self.names[symbol].standard)
        };
        needed.into_iter().map(literal).collect::<Vec<_>>().join(" & ")
    }

    /// Finds a game in which this holds, with no pit that could be left out.
    fn leave_out_pits(&mut self, mut wanted: Sentence<usize>) -> Result<()> {
        for square in self.truth.world.squares() {
            let no_pit = Literal { symbol: self.symbol(&format!("P{square}"))?, holds: false };
            let simpler = Sentence::And(vec![wanted.clone(), no_pit.into()]);
            if self.games.has_model_with(&simpler)? {
                wanted = simpler;
            }
        }
        self.games.has_model_with(&wanted)?;
        Ok(())
    }

    /// The cave and the actions of the model that was last found.
    fn game_found(&mut self) -> Result<Record> {
        let Truth { world, steps } = self.truth;
        let mut setup = Setup::empty(Rules::of(&classic::RULEBOOK), world.size);
        setup.starts[0] = Some(Pose::CORNER);
        for (thing, name) in [(Thing::Pit, "P"), (Thing::Wumpus, "W"), (Thing::Gold, "Gold")] {
            for square in world.squares() {
                setup.all_mut(thing).set(square, self.holds(&format!("{name}{square}"))?);
            }
        }
        let mut moves = Vec::new();
        for t in 0..steps {
            for &action in Action::ALL {
                moves.extend(
                    self.holds(&format!("{}^{t}", axioms::action_symbol(action)))?
                        .then_some(Move::Act(action)),
                );
            }
        }
        Ok(Record::with_moves(setup.validate()?, moves))
    }

    fn holds(&mut self, name: &str) -> Result<bool> {
        let symbol = self.symbol(name)?;
        Ok(self.games.value(symbol))
    }

    fn symbol(&mut self, name: &str) -> Result<usize> {
        Ok(*self.names.parse(name)?.symbols()[0])
    }
}
