//! Asks the SAT solver whether a sentence is true in every game, and what some sentences leave out.

use rustc_hash::FxHashSet;

use super::{AxiomTopic, pattern::Pattern, symbols::Symbols, truth::Truth};
use crate::{
    error::Result,
    game::{formats::Record, kinds::classic},
    logic::{Names, Notation, Sentence, SentenceSolver},
    reasoning::first_order::FirstOrder,
    textbook::axioms,
    world::{
        cave::{Rules, Setup, Thing},
        engine::{Action, Move},
        grid::{Facing, Pose, Square},
    },
};

pub struct Checker<'a> {
    pub truth: Truth,
    symbols: &'a Symbols,
    topics: Vec<Vec<Sentence<usize>>>,
    physics: Vec<Sentence<usize>>,
    /// A solver that holds all the true axioms, so each of its models is a possible game.
    pub games: SentenceSolver,
    /// Most students word most axioms as the book does, and those need no search.
    axioms: FxHashSet<Pattern<usize>>,
}

/// True sentences of a student's.
pub struct Said<'s> {
    sentences: Vec<&'s Sentence<usize>>,
    patterns: FxHashSet<Pattern<usize>>,
}

impl<'s> FromIterator<&'s Sentence<usize>> for Said<'s> {
    fn from_iter<I: IntoIterator<Item = &'s Sentence<usize>>>(sentences: I) -> Self {
        let sentences = Vec::from_iter(sentences);
        Self { patterns: sentences.iter().copied().map(Pattern::exact).collect(), sentences }
    }
}

/// The first thing that some sentences fail to say.
pub struct Gap {
    /// The steps that it takes to show.
    pub steps: usize,
    /// What the sentences allow, and no game has.
    pub allows: String,
}

/// Where a first-order sentence fails.
pub struct Breach {
    /// It is one of the sentences that it spells out, and is false in some game.
    pub instance: Sentence<usize>,
    /// No game with fewer actions than this breaks it.
    pub steps: usize,
}

impl<'a> Checker<'a> {
    pub fn new(truth: Truth, symbols: &'a Symbols) -> Result<Self> {
        let (mut names, mut meanings) = (Names::default(), Vec::new());
        let mut read = |text: String| -> Result<Vec<_>> {
            let sentences = names.parse_lines(&text)?;
            meanings
                .extend(names[meanings.len()..].iter().map(|name| known(symbols, &name.standard)));
            let meaning = |&at: &usize| Sentence::Symbol(meanings[at]);
            Ok(sentences.iter().map(|(sentence, _)| sentence.substitute(&meaning)).collect())
        };
        let topics: Vec<_> = AxiomTopic::ALL
            .iter()
            .map(|&topic| read(truth.axioms_of(topic)))
            .collect::<Result<_>>()?;
        let (physics, rest) = (read(truth.physics())?, read(truth.rest_of_the_game())?);
        let games = topics.iter().chain([&physics, &rest]).flatten().cloned().collect();
        let axioms = topics.iter().flatten().map(Pattern::exact).collect();
        Ok(Self { truth, symbols, topics, physics, games, axioms })
    }

    pub fn is_true(&mut self, sentence: &Sentence<usize>) -> Result<bool> {
        Ok(self.axioms.contains(&Pattern::exact(sentence))
            || !self.games.has_model_with(&!sentence.clone())?)
    }

    /// Finds where a first-order sentence fails in the shortest game, if it fails in any.
    pub fn breach(&mut self, law: &FirstOrder) -> Result<Option<Breach>> {
        let Some(instance) = self.first_false(self.symbols.spell_out(law, self.truth.steps)?)?
        else {
            return Ok(None);
        };
        let steps = self.symbols.steps_of(&instance);
        // An instance that speaks of many times, as one with ∃t does, may fail in a shorter game too.
        let first = self.symbols.first_time(&instance).unwrap_or(0);
        for steps in (0..steps).filter(|_| first + 1 < steps) {
            if let Some(instance) =
                self.first_false(self.symbols.spell_out(law, steps).unwrap_or_default())?
            {
                return Ok(Some(Breach { instance, steps }));
            }
        }
        Ok(Some(Breach { instance, steps }))
    }

    fn first_false(&mut self, sentences: Vec<Sentence<usize>>) -> Result<Option<Sentence<usize>>> {
        for sentence in sentences {
            if !self.is_true(&sentence)? {
                return Ok(Some(sentence));
            }
        }
        Ok(None)
    }

    /// Names a mistake that many published axioms make, if it is what makes this sentence false in
    /// the game that was last found.
    pub fn advice_on(&self, sentence: &Sentence<usize>) -> Option<&'static str> {
        let lair =
            self.truth.world.squares().find(|&square| self.games.value(self.on("W", square)))?;
        let without_stench =
            |&symbol: &usize| symbol != self.on("S", lair) && self.games.value(symbol);
        let mentions =
            |word| sentence.symbols().into_iter().any(|&symbol| self.symbols.kind(symbol) == word);
        (mentions("W") && sentence.value(&without_stench))
            .then_some("The wumpus’s own square stinks too, and not only those beside it.")
    }

    /// Says what the first axiom of the topic allows, within so many steps, if that does not follow
    /// from these sentences and the true axioms of the other topics.
    pub fn gap(&self, topic: AxiomTopic, steps: usize, said: &Said) -> Result<Option<Gap>> {
        Ok(self.open_axiom(topic, steps, said)?.map(|(axiom, solver)| Gap {
            steps: self.symbols.steps_of(axiom),
            allows: self.values_against(axiom, &solver),
        }))
    }

    /// Makes a solver of these sentences, with all that is true apart from this topic.
    pub fn solver_beside(&self, topic: AxiomTopic, said: &Said) -> SentenceSolver {
        let others = AxiomTopic::ALL
            .iter()
            .filter(|&&other| other != topic)
            .flat_map(|&other| self.axioms_of(other));
        others.chain(&self.physics).chain(said.sentences.iter().copied()).cloned().collect()
    }

    pub fn axioms_of(&self, topic: AxiomTopic) -> &[Sentence<usize>] {
        &self.topics[topic as usize]
    }

    /// Gives that axiom, and a solver that holds a model in which it is false.
    pub fn open_axiom(
        &self,
        topic: AxiomTopic,
        steps: usize,
        said: &Said,
    ) -> Result<Option<(&Sentence<usize>, SentenceSolver)>> {
        let own = &self.topics[topic as usize];
        let is_open = |axiom: &&Sentence<usize>| {
            self.symbols.steps_of(axiom) <= steps && !said.patterns.contains(&Pattern::exact(axiom))
        };
        let open: Vec<_> = own.iter().filter(is_open).collect();
        if open.is_empty() {
            return Ok(None);
        }
        let mut solver = self.solver_beside(topic, said);
        // In order, so that the example is of the first time at which something is missing.
        for axiom in open {
            if solver.has_model_with(&!axiom.clone())? {
                return Ok(Some((axiom, solver)));
            }
        }
        Ok(None)
    }

    /// The first `steps` actions of a game in which the sentence is false, and the values that make
    /// it so. If it is to be `simple`, the game has no pit that could be left out.
    pub fn game_against(
        &mut self,
        sentence: &Sentence<usize>,
        steps: usize,
        simple: bool,
    ) -> Result<(Record, String)> {
        let no_pits = if simple { self.no_pits() } else { Vec::new() };
        self.games.find_model_preferring(!sentence.clone(), no_pits)?;
        Ok((self.game_found(steps)?, self.values_against(sentence, &self.games)))
    }

    /// Where the explorer is at this time in the game that was last found, which way it faces and
    /// what it does: `L2,1^3 & FacingWest^3 & Forward^3`.
    pub fn move_found(&self, time: usize) -> String {
        let squares = self.truth.world.squares().map(|Square { x, y }| format!("L{x},{y}"));
        let facings = Facing::ALL.iter().map(|&facing| axioms::facing_symbol(facing).to_owned());
        let actions = Action::ALL.iter().map(|&action| axioms::action_symbol(action).to_owned());
        let names = squares.chain(facings).chain(actions).map(|stem| format!("{stem}^{time}"));
        Vec::from_iter(names.filter(|name| self.games.value(known(self.symbols, name)))).join(" & ")
    }

    pub fn no_pits(&self) -> Vec<Sentence<usize>> {
        self.truth.world.squares().map(|square| !Sentence::Symbol(self.on("P", square))).collect()
    }

    /// Writes a few of the model's values that are enough to make the sentence false.
    fn values_against(&self, sentence: &Sentence<usize>, model: &SentenceSolver) -> String {
        let literal = |symbol: usize| {
            Notation::KEYBOARD.literal(model.value(symbol), &self.symbols.name(symbol))
        };
        Vec::from_iter(symbols_against(sentence, model).into_iter().map(literal)).join(" & ")
    }

    /// The cave and the first actions of the model that was last found.
    fn game_found(&self, steps: usize) -> Result<Record> {
        let world = self.truth.world;
        let mut setup = Setup::empty(Rules::of(&classic::RULEBOOK), world.size);
        setup.starts[0] = Some(Pose::CORNER);
        for (thing, name) in [(Thing::Pit, "P"), (Thing::Wumpus, "W"), (Thing::Gold, "Gold")] {
            for square in world.squares() {
                setup.all_mut(thing).set(square, self.games.value(self.on(name, square)));
            }
        }
        let mut moves = Vec::new();
        for t in 0..steps {
            for &action in Action::ALL {
                let name = format!("{}^{t}", axioms::action_symbol(action));
                let is_taken = self.games.value(known(self.symbols, &name));
                moves.extend(is_taken.then_some(Move::Act(action)));
            }
        }
        Ok(Record::with_moves(setup.validate()?, moves))
    }

    fn on(&self, word: &str, Square { x, y }: Square) -> usize {
        known(self.symbols, &format!("{word}{x},{y}"))
    }
}

fn known(symbols: &Symbols, name: &str) -> usize {
    symbols.named(name).expect("the true axioms use only the symbols of the game")
}

/// Picks a few symbols whose values in the model are enough to make the sentence false.
pub fn symbols_against(sentence: &Sentence<usize>, model: &SentenceSolver) -> Vec<usize> {
    /// The work below grows with the square of a sentence's size.
    const LARGEST: usize = 2000;
    let mut needed: Vec<usize> = sentence.symbols().into_iter().copied().collect();
    needed.sort_unstable();
    needed.dedup();
    if sentence.size() > LARGEST {
        return Vec::new();
    }
    for spare in needed.clone() {
        let value = |symbol: &usize| {
            (*symbol != spare && needed.contains(symbol)).then(|| model.value(*symbol))
        };
        if sentence.value_so_far(&value) == Ok(false) {
            needed.retain(|&symbol| symbol != spare);
        }
    }
    needed
}
