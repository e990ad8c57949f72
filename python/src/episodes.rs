//! One or many games that are stepped and dealt afresh, for Gymnasium. They keep no knowledge base.

use pyo3::{
    prelude::*,
    types::{PyByteArray, PyDict, PyString},
};
use wumpus::{
    Action, ErrorKind, Facing, Outcome, Percept,
    game::{
        formats::{Record, settings},
        kinds::Position,
        play::{self, fair},
    },
    world::{
        cave::{Arrows, Cave, Deal, Random, Seed, Stream, Thing},
        engine::{Engine, Environment, Move, Player, Slippery, Step},
    },
};

use crate::{
    game::Game,
    invalid, refusal, refused,
    senses::{self, Map},
    with_settings,
};

/// The observation, the reward, whether the game ended or was cut short, and its outcome.
type Stepped<'py, 'a> = (Bound<'py, PyAny>, f64, bool, bool, &'a Py<PyString>);

type Bytes<'py> = Bound<'py, PyByteArray>;
/// All that it takes to play an episode again: its first seed, how many caves have followed that
/// one, and the numbers of its actions.
type Saved = (u64, u64, Vec<u8>);

enum EpisodeCaves {
    Given(Box<Cave>),
    Dealt(Deal),
}

/// The two engines are called directly, as a step must be quick.
enum World {
    Explored(Environment),
    Slippery(Slippery),
}

impl World {
    fn new(cave: Cave) -> Self {
        if cave.rules.game.is_explored {
            Self::Explored(Environment::new(cave))
        } else {
            Self::Slippery(Slippery::new(cave))
        }
    }

    fn cave(&self) -> &Cave {
        match self {
            Self::Explored(game) => game.cave(),
            Self::Slippery(game) => game.cave(),
        }
    }

    fn player(&self) -> &Player {
        match self {
            Self::Explored(game) => game.player(),
            Self::Slippery(game) => game.player(),
        }
    }

    /// The number of the player's square, which is the slippery cave's observation.
    fn state(&self) -> usize {
        self.cave().size().index(self.player().pose.square)
    }

    /// Makes the move with this number, in a game that is not over.
    fn act(&mut self, action: u8) -> Step {
        match self {
            Self::Explored(game) => game.act(Action::ALL[usize::from(action)]),
            Self::Slippery(game) => game
                .play(Move::Head(Facing::ALL[usize::from(action)]))
                .expect("the game is not over"),
        }
    }
}

struct Episode {
    game: World,
    /// The numbers of its actions so far.
    actions: Vec<u8>,
    first_seed: u64,
    caves_since: u64,
    map: Option<Map>,
    /// Gives the seeds of the caves after this one.
    seeds: Random,
}

#[pyclass(module = "wumpus_world._native")]
pub struct Episodes {
    source: EpisodeCaves,
    has_map: bool,
    /// After this number of steps an episode is truncated, if its game lasts that long.
    most_steps: usize,
    episodes: Vec<Episode>,
    /// The names of the outcomes, by their numbers.
    #[pyo3(get)]
    outcomes: Vec<Py<PyString>>,
    /// The largest value in each plane of a map.
    #[pyo3(get)]
    highest: Vec<usize>,
    /// For each number of an observation with the percepts, how many values it has.
    #[pyo3(get)]
    ranges: Vec<usize>,
    /// The number of actions.
    #[pyo3(get)]
    actions: u8,
    /// Of an observation.
    #[pyo3(get)]
    shape: Vec<usize>,
}

impl EpisodeCaves {
    fn cave(&self, seed: u64) -> PyResult<Cave> {
        match *self {
            Self::Given(ref cave) if cave.rules.game.is_explored => Ok(Cave::clone(cave)),
            // Each episode slips in its own way.
            Self::Given(ref cave) => Ok(Cave::clone(cave).with_seed(Seed(seed))),
            Self::Dealt(mut deal) => {
                deal.rules.seed = Seed(seed);
                fair::deal(&deal).map_err(refused)
            }
        }
    }
}

impl Episode {
    /// The episode of the cave that comes this number of caves after that of the seed.
    fn new(
        source: &EpisodeCaves,
        first_seed: u64,
        caves_since: u64,
        has_map: bool,
    ) -> PyResult<Self> {
        let mut seeds = Random::new(Seed(first_seed), Stream::Episodes, 0);
        let seed = (0..caves_since).fold(first_seed, |_, _| next_seed(&mut seeds));
        let game = World::new(source.cave(seed)?);
        let map = has_map.then(|| Map::new(game.cave().size(), game.player()));
        Ok(Self { game, actions: Vec::new(), first_seed, caves_since, map, seeds })
    }

    fn deal_next(&mut self, source: &EpisodeCaves) -> PyResult<()> {
        self.caves_since += 1;
        self.game = World::new(source.cave(next_seed(&mut self.seeds))?);
        self.actions.clear();
        if let Some(map) = &mut self.map {
            *map = Map::new(self.game.cave().size(), self.game.player());
        }
        Ok(())
    }

    /// The reward, and whether the episode is now terminated and whether truncated.
    // The vector environment calls this for every game, and the compiler would not inline it.
    #[inline(always)]
    fn step(&mut self, action: u8, most_steps: usize) -> (f64, bool, bool) {
        let step = self.game.act(action);
        self.actions.push(action);
        self.map.iter_mut().for_each(|map| map.record(&step));
        let is_late = step.player.outcome == Outcome::Timeout;
        let is_truncated = is_late || self.actions.len() >= most_steps;
        (step.reward.into(), step.player.outcome.is_over() && !is_late, is_truncated)
    }

    fn outcome(&self) -> Outcome {
        self.game.player().outcome
    }

    fn is_over(&self, most_steps: usize) -> bool {
        self.outcome().is_over() || self.actions.len() >= most_steps
    }
}

fn next_seed(seeds: &mut Random) -> u64 {
    (seeds.below(1 << 30) as u64) << 30 | seeds.below(1 << 30) as u64
}

fn action(number: i64, actions: u8) -> PyResult<u8> {
    let action = u8::try_from(number).ok().filter(|&action| action < actions);
    action.ok_or_else(|| invalid(format!("an action is 0 to {}, not {number}", actions - 1)))
}

fn no_game() -> PyErr {
    refusal(ErrorKind::IllegalMove, None, "no game is in progress: call reset()".to_owned())
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        cave: Option<&str>,
        options: &Bound<PyDict>,
        has_map: bool,
        most_steps: Option<usize>,
        is_slippery: bool,
    ) -> PyResult<Self> {
        // This comes first, so that a misspelt option is named even beside a cave.
        let deal = with_settings(Some(options), settings::read)?;
        let source = match cave {
            Some(_) if !options.is_empty() => {
                return Err(invalid("give a cave or the options of a deal, not both".to_owned()));
            }
            Some(text) => {
                EpisodeCaves::Given(play::open(text, Seed(0)).map_err(refused)?.cave.into())
            }
            None if options.contains("seed")? => {
                return Err(invalid("give the seed to reset()".to_owned()));
            }
            None => EpisodeCaves::Dealt(deal),
        };
        let (game, size, arrows) = match &source {
            EpisodeCaves::Given(cave) => (cave.rules.game, cave.size(), cave.arrows()),
            EpisodeCaves::Dealt(Deal { rules, size, wumpuses, .. }) => {
                (rules.game, *size, rules.arrows.unwrap_or(Arrows::for_wumpuses(*wumpuses)))
            }
        };
        if game.is_explored == is_slippery {
            let cause = format!("Wumpus-v0 plays classic and wumplus, not {game}");
            return Err(refusal(ErrorKind::Unsupported, None, cause));
        }
        let [width, height] = [size.width(), size.height()].map(usize::from);
        let percepts =
            if game.has(Thing::Supmuw) { Percept::ALL.len() } else { Percept::Moo as usize };
        let ranges = [vec![2; percepts], vec![width, height, 4, 2, 2]].concat();
        let shape = if is_slippery {
            vec![size_of::<i64>()]
        } else if has_map {
            vec![senses::PLANES, height, width]
        } else {
            vec![ranges.len()]
        };
        let name = |outcome: &Outcome| PyString::intern(options.py(), outcome.name()).unbind();
        Ok(Self {
            source,
            has_map,
            most_steps: most_steps.unwrap_or(usize::MAX),
            episodes: Vec::new(),
            outcomes: Outcome::ALL.iter().map(name).collect(),
            highest: senses::highest(arrows),
            ranges,
            actions: if is_slippery { Facing::ALL.len() } else { Action::ALL.len() } as u8,
            shape,
        })
    }

    /// Begins the game at this place with a seed, or with none goes on to its next cave. The games
    /// are first begun in order.
    fn begin(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        let Some(seed) = seed else {
            return self.episodes.get_mut(index).ok_or_else(no_game)?.deal_next(&self.source);
        };
        let episode = Episode::new(&self.source, seed, 0, self.has_map)?;
        match self.episodes.get_mut(index) {
            Some(earlier) => *earlier = episode,
            None => self.episodes.push(episode),
        }
        Ok(())
    }

    /// Goes on to the first game's next cave.
    fn deal_next<'py>(&mut self, python: Python<'py>) -> PyResult<Bytes<'py>> {
        self.begin(0, None)?;
        self.observe(python)
    }

    fn __len__(&self) -> usize {
        self.episodes.len()
    }

    fn observe<'py>(&self, python: Python<'py>) -> PyResult<Bytes<'py>> {
        let length: usize = self.shape.iter().product();
        PyByteArray::new_with(python, length * self.episodes.len(), |bytes| {
            for (episode, out) in self.episodes.iter().zip(bytes.chunks_mut(length)) {
                match (&episode.game, &episode.map) {
                    (World::Slippery(_), _) => {
                        out.copy_from_slice(&(episode.game.state() as i64).to_ne_bytes())
                    }
                    (_, Some(map)) => out.copy_from_slice(&map.bytes),
                    (_, None) => senses::write_percepts(episode.game.player(), out),
                }
            }
            Ok(())
        })
    }

    /// Steps the first game. In the slippery cave, its observation is a plain number.
    fn step<'py>(&mut self, python: Python<'py>, number: i64) -> PyResult<Stepped<'py, '_>> {
        let episode = self.episodes.first_mut().filter(|episode| !episode.is_over(self.most_steps));
        let episode = episode.ok_or_else(no_game)?;
        let (reward, terminated, truncated) =
            episode.step(action(number, self.actions)?, self.most_steps);
        let outcome = &self.outcomes[episode.outcome() as usize];
        let seen = match episode.game {
            World::Slippery(_) => episode.game.state().into_pyobject(python)?.into_any(),
            World::Explored(_) => self.observe(python)?.into_any(),
        };
        Ok((seen, reward, terminated, truncated, outcome))
    }

    /// Steps every game, given a 64-bit number each. One that has ended is dealt afresh instead, if
    /// that is allowed. The last of the results has the numbers of the outcomes.
    fn step_all<'py>(
        &mut self,
        python: Python<'py>,
        numbers: &[u8],
        may_deal: bool,
    ) -> PyResult<[Bytes<'py>; 5]> {
        let (numbers, games, most_steps) =
            (numbers.as_chunks().0, self.episodes.len(), self.most_steps);
        if games == 0
            || (!may_deal && self.episodes.iter().any(|episode| episode.is_over(most_steps)))
        {
            return Err(no_game());
        }
        if numbers.len() != games {
            let given = numbers.len();
            return Err(invalid(format!(
                "give one action for each of the {games} games, not {given}"
            )));
        }
        let numbers = numbers.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        numbers.clone().try_for_each(|number| action(number, self.actions).map(drop))?;
        let actions = numbers.map(|number| number as u8);
        let [mut rewards, mut ended, mut late, mut outcomes] =
            [8, 1, 1, 1].map(|bytes| vec![0; bytes * games]);
        // Python cannot see Ctrl+C while we deal, and a fair cave may take long.
        let is_slow = matches!(self.source, EpisodeCaves::Dealt(Deal { fair: Some(_), .. }));
        for (index, (episode, action)) in self.episodes.iter_mut().zip(actions).enumerate() {
            if episode.is_over(most_steps) {
                episode.deal_next(&self.source)?;
                if is_slow {
                    python.check_signals()?;
                }
                continue;
            }
            let (reward, terminated, truncated) = episode.step(action, most_steps);
            rewards[8 * index..][..8].copy_from_slice(&reward.to_ne_bytes());
            (ended[index], late[index]) = (terminated.into(), truncated.into());
            outcomes[index] = episode.outcome() as u8;
        }
        let [rewards, ended, late, outcomes] =
            [rewards, ended, late, outcomes].map(|bytes| PyByteArray::new(python, &bytes));
        Ok([self.observe(python)?, rewards, ended, late, outcomes])
    }

    fn save(&self) -> Vec<Saved> {
        let save =
            |episode: &Episode| (episode.first_seed, episode.caves_since, episode.actions.clone());
        self.episodes.iter().map(save).collect()
    }

    /// Plays saved episodes again, with the options that they were saved with.
    fn restore(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        let restore = |(first_seed, caves_since, actions): Saved| {
            let mut episode = Episode::new(&self.source, first_seed, caves_since, self.has_map)?;
            for number in actions {
                episode.step(action(number.into(), self.actions)?, self.most_steps);
            }
            Ok(episode)
        };
        self.episodes = saved.into_iter().map(restore).collect::<PyResult<_>>()?;
        Ok(())
    }

    /// One of the games so far, with its knowledge base.
    fn game(&self, index: usize) -> PyResult<Game> {
        let episode = self.episodes.get(index).ok_or_else(no_game)?;
        let legal = Position::new(episode.game.cave().clone()).legal_moves();
        let moves = episode.actions.iter().map(|&action| legal[usize::from(action)]).collect();
        let record = Record::with_moves(episode.game.cave().clone(), moves);
        wumpus::Game::replay(&record).map(Game::of).map_err(refused)
    }
}
