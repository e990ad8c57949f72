//! The book's agent, when it knows nothing but a student's laws.

use std::cell::OnceCell;

use super::{LAWS, facts_in_cave, table::read_lines};
use crate::{
    course::axiom_check::{AxiomTopic, books_axioms},
    error::Result,
    game::{kinds::Exploration, play},
    logic::{Notation, Sentence, conjuncts},
    reasoning::first_order::{Domain, Fact},
    textbook::{HybridAgent, Purpose, World, axioms},
    world::{
        cave::{Cave, Seed},
        engine::{Action, Engine, Percept, Player},
        grid::{Facing, Size, SquareSet},
    },
};

/// The agent is tried in this many caves.
pub const CAVES: usize = 20;
const MOST_ACTIONS: usize = 50;

/// How the agent fares with some laws.
pub struct Trial {
    /// The number of caves from which it brings the gold home.
    pub wins: usize,
    /// The number of the cave on show, from 1. It is the first that the agent fails in, if there is one.
    pub number: usize,
    pub run: Run,
    /// If it fails there, the title of the law to blame.
    pub culprit: Option<&'static str>,
    /// If that law is false in this game, the proposition that shows it. Otherwise it is too weak.
    pub falsehood: Option<String>,
}

/// One game of the agent's.
pub struct Run {
    /// The game before each action, with the squares that the agent had proved OK, and that action.
    pub turns: Vec<(Exploration, SquareSet, Action)>,
    pub last: Exploration,
    pub ending: Ending,
}

/// Why a game of the agent's stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Died,
    /// What it was told contradicts itself.
    Inconsistent,
    /// It cannot prove where it is, or which way it faces.
    Lost,
    /// It can prove no way on to be safe.
    Stuck,
    /// It climbed out without the gold, or never came to an end.
    Misled,
}

/// For each time, the sentences that speak of no later one.
type ByTime = Vec<String>;

thread_local!(static BOOK: OnceCell<(Vec<ByTime>, Vec<Cave>)> = const { OnceCell::new() });

impl Trial {
    /// `text_of` gives what was typed for each law. A law that cannot be read counts as missing.
    pub fn of(text_of: impl Fn(AxiomTopic) -> String) -> Result<Self> {
        let (books, caves) = BOOK.with(|book| match book.get() {
            Some(known) => Ok(known.clone()),
            None => books_laws_and_caves().map(|made| book.get_or_init(|| made).clone()),
        })?;
        let spelt = LAWS.each_ref().map(|law| spell_out(&text_of(law.topic)).unwrap_or_default());
        let write =
            |sentence: &Sentence<Fact>| Notation::KEYBOARD.sentence(sentence, &Fact::to_string);
        let own: Vec<_> = spelt.iter().map(|law| by_time(law.iter().map(write))).collect();
        let mut runs = caves.iter().map(|cave| Run::of(cave, &own)).collect::<Result<Vec<_>>>()?;
        let wins = runs.iter().filter(|run| run.ending == Ending::Won).count();
        // A death teaches most.
        let first = |ending: fn(Ending) -> bool| runs.iter().position(|run| ending(run.ending));
        let index = first(|it| it == Ending::Died).or(first(|it| it != Ending::Won)).unwrap_or(0);
        let mut trial = Self {
            wins,
            number: index + 1,
            run: runs.swap_remove(index),
            culprit: None,
            falsehood: None,
        };
        if trial.run.ending == Ending::Won {
            return Ok(trial);
        }
        // The culprit is the first law with which it fails, when all later ones are the book's. A
        // false law is looked for first, unless the agent merely lacks something.
        let false_in = |law: usize| spelt[law].iter().find(|sentence| trial.run.refutes(sentence));
        let is_lacking = matches!(trial.run.ending, Ending::Lost | Ending::Stuck);
        let mut culprit = (0..LAWS.len()).find(|&law| !is_lacking && false_in(law).is_some());
        for law in 0..LAWS.len() {
            if culprit.is_none()
                && Run::of(&caves[index], &[&own[..=law], &books[law + 1..]].concat())?.ending
                    != Ending::Won
            {
                culprit = Some(law);
            }
        }
        trial.falsehood =
            culprit.and_then(false_in).map(|it| Notation::BOOK.sentence(it, &Fact::to_string));
        trial.culprit = culprit.map(|law| LAWS[law].title);
        Ok(trial)
    }
}

impl Run {
    /// The agent takes no risk here, so with true laws it never dies.
    fn of(cave: &Cave, laws: &[ByTime]) -> Result<Self> {
        let (mut game, mut turns) = (Exploration::new(cave.clone()), Vec::new());
        let mut agent = HybridAgent::knowing_nothing(World::new(4, 4)?);
        let ending = loop {
            let (t, player) = (turns.len(), *game.player());
            match player.outcome {
                outcome if outcome.is_death() => break Ending::Died,
                outcome if outcome.is_over() && player.gold > 0 => break Ending::Won,
                outcome if outcome.is_over() || t == MOST_ACTIONS => break Ending::Misled,
                _ => {}
            }
            let told: String = laws.iter().map(|law| &*law[t]).collect();
            let chosen = agent
                .perceive_with(&Vec::from_iter(player.percepts.iter()), &told)
                .and_then(|()| agent.choose());
            let action = match chosen {
                Ok(_) if matches!(agent.purpose, Purpose::TakeRisk | Purpose::GiveUp) => {
                    break Ending::Stuck;
                }
                Ok(action) => action,
                Err(_) if agent.knowledge_base().model()?.is_none() => break Ending::Inconsistent,
                Err(_) => break Ending::Lost,
            };
            turns.push((
                game.clone(),
                agent.squares_proved(|square| format!("OK{square}^{t}"))?,
                action,
            ));
            agent.act(action)?;
            game.act(action);
        };
        Ok(Self { turns, last: game, ending })
    }

    /// Whether the sentence is false in this game, as far as it has gone.
    fn refutes(&self, sentence: &Sentence<Fact>) -> bool {
        sentence.value_so_far(&|fact| self.value_of(fact)) == Ok(false)
    }

    /// Gives `None` for what has not happened yet.
    fn value_of(&self, fact: &Fact) -> Option<bool> {
        let cave = self.last.cave();
        let of_cave = facts_in_cave(cave.size(), |thing, square| cave.all(thing).contains(square));
        let Some(t) = fact.time else { return Some(of_cave(fact)) };
        let turn = self.turns.get(t);
        let game = turn.map(|(game, ..)| game).or((t == self.turns.len()).then_some(&self.last))?;
        let (Player { pose, gold, percepts, .. }, is_alive) =
            (*game.player(), game.environment.wumpus_alive());
        let on = |word| of_cave(&Fact { word, ..*fact });
        let is_named = |name: &str| name.eq_ignore_ascii_case(fact.word);
        Some(match fact.word {
            "L" => fact.square == Some(pose.square),
            "OK" => !(on("P") || (on("W") && is_alive)),
            "HaveArrow" => game.player().has_arrow(),
            "HaveGold" => gold > 0,
            "WumpusAlive" => is_alive,
            _ if Facing::ALL.iter().any(|&facing| is_named(axioms::facing_symbol(facing))) => {
                is_named(axioms::facing_symbol(pose.facing))
            }
            _ if Percept::ALL.iter().any(|percept| is_named(percept.name())) => {
                percepts.iter().any(|percept| is_named(percept.name()))
            }
            _ => is_named(axioms::action_symbol(turn?.2)),
        })
    }
}

fn spell_out(text: &str) -> Result<Vec<Sentence<Fact>>> {
    let domain = Domain { size: Size::BOOK, steps: MOST_ACTIONS };
    let spelt = read_lines(text)?.iter().map(|law| law.spelt_out(domain)).collect::<Result<_>>()?;
    Ok(conjuncts(&Sentence::And(spelt)))
}

fn by_time(lines: impl Iterator<Item = String>) -> ByTime {
    let mut texts = vec![String::new(); MOST_ACTIONS + 1];
    for line in lines {
        let time =
            |rest: &str| rest.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok();
        let last: usize = line.split('^').skip(1).filter_map(time).max().unwrap_or(0);
        texts[last] += &(line + "\n");
    }
    texts
}

/// The caves are the first fair ones in which the book's own axioms bring the gold home with no
/// risk. Every other one that is tried needs the arrow.
fn books_laws_and_caves() -> Result<(Vec<ByTime>, Vec<Cave>)> {
    let world = World::new(4, 4)?;
    let books = LAWS.iter().map(|law| {
        by_time(books_axioms(law.topic, world, MOST_ACTIONS).lines().map(str::to_owned))
    });
    let (books, mut caves) = (Vec::from_iter(books), Vec::new());
    for seed in 1.. {
        let level = if seed % 2 == 0 { "hard" } else { "medium" };
        let cave = play::open(&format!("#fair={level}&seed={seed}"), Seed(0))?.cave;
        caves.extend((Run::of(&cave, &books)?.ending == Ending::Won).then_some(cave));
        if caves.len() == CAVES {
            break;
        }
    }
    Ok((books, caves))
}
