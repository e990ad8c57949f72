//! One or many games that are stepped and dealt afresh, for Gymnasium. They keep no knowledge base.

use pyo3::{
    prelude::*,
    types::{PyByteArray, PyDict},
};
use wumpus::{
    Action, Outcome, Percept,
    cave::{Cave, Deal, Random, Seed, Stream, Thing},
    engine::{Engine, Environment, Move},
    formats::{Record, settings},
    play::{self, fair},
};

use crate::{
    game::Game,
    refused,
    senses::{self, Map},
    with_settings,
};

type Bytes<'py> = Bound<'py, PyByteArray>;

enum EpisodeCaves {
    Given(Box<Cave>),
    Dealt(Deal),
}

struct Episode {
    game: Environment,
    moves: Vec<Move>,
    map: Option<Map>,
    /// Gives the seeds of the caves after this one.
    seeds: Random,
}

#[pyclass]
pub struct Episodes {
    source: EpisodeCaves,
    has_map: bool,
    episodes: Vec<Episode>,
    /// For each number of an observation with the percepts, how many values it has.
    #[pyo3(get)]
    ranges: Vec<usize>,
    /// Of an observation.
    #[pyo3(get)]
    shape: Vec<usize>,
}

impl EpisodeCaves {
    fn cave(&self, seed: u64) -> PyResult<Cave> {
        match *self {
            Self::Given(ref cave) => Ok(Cave::clone(cave)),
            Self::Dealt(mut deal) => {
                deal.rules.seed = Seed(seed);
                fair::deal(&deal).map_err(refused)
            }
        }
    }
}

impl Episode {
    fn new(source: &EpisodeCaves, seed: u64, has_map: bool) -> PyResult<Self> {
        let game = Environment::new(source.cave(seed)?);
        let map = has_map.then(|| Map::new(game.cave().size(), game.player()));
        Ok(Self {
            game,
            moves: Vec::new(),
            map,
            seeds: Random::new(Seed(seed), Stream::Episodes, 0),
        })
    }

    fn deal_next(&mut self, source: &EpisodeCaves) -> PyResult<()> {
        let seed = (self.seeds.below(1 << 30) as u64) << 30 | self.seeds.below(1 << 30) as u64;
        self.game = Environment::new(source.cave(seed)?);
        self.moves.clear();
        if let Some(map) = &mut self.map {
            *map = Map::new(self.game.cave().size(), self.game.player());
        }
        Ok(())
    }

    /// The reward, and whether the game has ended by the player's doing or by the time limit.
    fn step(&mut self, action: Action) -> (f64, bool, bool) {
        let step = self.game.act(action);
        self.moves.push(step.made);
        self.map.iter_mut().for_each(|map| map.record(&step));
        let is_late = step.player.outcome == Outcome::Timeout;
        (step.reward.into(), step.player.outcome.is_over() && !is_late, is_late)
    }

    fn is_over(&self) -> bool {
        self.game.player().outcome.is_over()
    }
}

fn action(number: i64) -> PyResult<Action> {
    let action = usize::try_from(number).ok().and_then(|index| Action::ALL.get(index));
    action.copied().ok_or_else(|| refused(format!("an action is 0 to 5, not {number}")))
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(cave: Option<&str>, options: &Bound<PyDict>, has_map: bool) -> PyResult<Self> {
        let source = match cave {
            Some(_) if !options.is_empty() => {
                return Err(refused("give a cave or the options of a deal, not both"));
            }
            Some(text) => {
                EpisodeCaves::Given(play::open(text, Seed(0)).map_err(refused)?.cave.into())
            }
            None if options.contains("seed")? => return Err(refused("give the seed to reset()")),
            None => EpisodeCaves::Dealt(with_settings(Some(options), settings::read)?),
        };
        let (game, size) = match &source {
            EpisodeCaves::Given(cave) => (cave.rules.game, cave.size()),
            EpisodeCaves::Dealt(deal) => (deal.rules.game, deal.size),
        };
        if !game.is_explored {
            return Err(refused(format!("the environment plays classic and wumplus, not {game}")));
        }
        let [width, height] = [size.width(), size.height()].map(usize::from);
        let percepts =
            if game.has(Thing::Supmuw) { Percept::ALL.len() } else { Percept::Moo as usize };
        let ranges = [vec![2; percepts], vec![width, height, 4, 2, 2]].concat();
        let shape = if has_map { vec![senses::PLANES, height, width] } else { vec![ranges.len()] };
        Ok(Self { source, has_map, episodes: Vec::new(), ranges, shape })
    }

    /// Begins a game for each seed.
    fn begin<'py>(&mut self, python: Python<'py>, seeds: Vec<u64>) -> PyResult<Bytes<'py>> {
        let begun = seeds.into_iter().map(|seed| Episode::new(&self.source, seed, self.has_map));
        self.episodes = begun.collect::<PyResult<_>>()?;
        self.observe(python)
    }

    /// Goes on to each game's next cave.
    fn deal_next<'py>(&mut self, python: Python<'py>) -> PyResult<Bytes<'py>> {
        self.episodes.iter_mut().try_for_each(|episode| episode.deal_next(&self.source))?;
        self.observe(python)
    }

    /// Steps the first game.
    fn step<'py>(
        &mut self,
        python: Python<'py>,
        number: i64,
    ) -> PyResult<(Bytes<'py>, f64, bool, bool)> {
        let episode = self.episodes.first_mut().filter(|episode| !episode.is_over());
        let episode = episode.ok_or_else(|| refused("no game is in progress: call reset()"))?;
        let (reward, terminated, truncated) = episode.step(action(number)?);
        Ok((self.observe(python)?, reward, terminated, truncated))
    }

    /// Steps every game, given a 64-bit number each. One that has ended is dealt afresh instead.
    fn step_all<'py>(&mut self, python: Python<'py>, numbers: &[u8]) -> PyResult<[Bytes<'py>; 4]> {
        let (numbers, games) = (numbers.as_chunks().0, self.episodes.len());
        if numbers.len() != games {
            return Err(refused(format!(
                "give one action for each of the {games} games in progress, not {}",
                numbers.len()
            )));
        }
        let actions = numbers.iter().map(|&bytes| action(i64::from_ne_bytes(bytes)));
        let actions: Vec<Action> = actions.collect::<PyResult<_>>()?;
        let [mut rewards, mut ended, mut late] =
            [8, 1, 1].map(|bytes| Vec::with_capacity(bytes * games));
        for (episode, action) in self.episodes.iter_mut().zip(actions) {
            let (reward, terminated, truncated) = if episode.is_over() {
                episode.deal_next(&self.source).map(|()| (0.0, false, false))?
            } else {
                episode.step(action)
            };
            rewards.extend(reward.to_ne_bytes());
            ended.push(terminated.into());
            late.push(truncated.into());
        }
        let [rewards, ended, late] =
            [rewards, ended, late].map(|bytes| PyByteArray::new(python, &bytes));
        Ok([self.observe(python)?, rewards, ended, late])
    }

    /// One of the games so far, with its knowledge base.
    fn game(&self, index: usize) -> PyResult<Game> {
        let episode = self
            .episodes
            .get(index)
            .ok_or_else(|| refused("no game is in progress: call reset()"))?;
        let record = Record::with_moves(episode.game.cave().clone(), episode.moves.clone());
        wumpus::Game::replay(&record).map(Game::of).map_err(refused)
    }
}

impl Episodes {
    fn observe<'py>(&self, python: Python<'py>) -> PyResult<Bytes<'py>> {
        let length: usize = self.shape.iter().product();
        PyByteArray::new_with(python, length * self.episodes.len(), |bytes| {
            for (episode, out) in self.episodes.iter().zip(bytes.chunks_mut(length)) {
                match &episode.map {
                    Some(map) => out.copy_from_slice(&map.bytes),
                    None => senses::write_percepts(episode.game.player(), out),
                }
            }
            Ok(())
        })
    }
}
