//! Which games are played, and under what conditions.

use sha2::{Digest, Sha256};

use super::{GameResult, GuestGame};
use crate::{
    error::{Error, Result, quoted, require},
    game::{
        kinds::{Descriptor, GameKind, Position},
        play::fair,
    },
    reasoning::{
        agents::{Agent, Sides, UnsizedExplorer, hybrid},
        knowledge::History,
        solver::classic,
    },
    world::{
        cave::{Cave, Deal, MoveKind, Prices, Random, Rulebook, Seed, Stream, Thing},
        engine::{Briefing, Engine, Environment, Move, Outcome},
    },
};

/// Says which caves a contest is played in.
#[derive(Debug, Clone)]
pub enum Caves {
    /// Those of the deal's seed, that seed plus one, and so on.
    Dealt { deal: Deal, games: u64 },
    /// The same, in the UCI course's mix of sizes.
    Tournament { deal: Deal, games: u64 },
    /// With their names. All are of one game, or of Classic and Wumplus.
    Given(Vec<(String, Cave)>),
}

/// Describes the games that every agent in a contest must play.
#[derive(Debug, Clone)]
pub struct Contest {
    caves: Caves,
    hidden: Option<Sides>,
    /// Who has the other seat of a duel.
    opponent: Agent,
    /// Whether to work out the luck-free score.
    pub luck_free: bool,
    /// How many times in a row each cave is played.
    pub tries: u64,
    /// Whether dealt caves are named by their numbers and do not carry the deal's seeds. Any one of
    /// those would give away all the caves.
    pub hides_seeds: bool,
}

/// One game to be played by every agent.
pub struct Fixture {
    /// The file's name, or the seed.
    pub name: String,
    pub cave: Cave,
    pub seat: usize,
    /// From 1.
    pub try_number: u64,
}

impl Contest {
    /// Sets up a contest in these caves. With `hidden`, agents know only a range for the size.
    pub fn new(caves: Caves, hidden: Option<Sides>, opponent: Agent) -> Result<Self> {
        let hidden =
            if matches!(caves, Caves::Tournament { .. }) { Some(Sides::COURSE) } else { hidden };
        let mut contest =
            Self { caves, hidden, opponent, luck_free: false, tries: 1, hides_seeds: false };
        require!(contest.games() > 0, Invalid, "there is no cave to play");
        require!(
            hidden.is_none() || contest.game().can_hide_size(),
            Unsupported,
            "only classic is played with its size hidden"
        );
        let first = contest.fixture(0)?.cave;
        let is_plain = matches!(contest.caves, Caves::Dealt { deal, .. } if deal.fair.is_none());
        contest.luck_free = contest.game().moves == MoveKind::Directions
            || is_plain
                && hidden.is_none()
                && classic::check_solvable(&Briefing::of(&first)).is_ok();
        Ok(contest)
    }

    /// Returns the rulebook of the game that is played.
    pub fn game(&self) -> &'static Rulebook {
        match &self.caves {
            Caves::Dealt { deal, .. } | Caves::Tournament { deal, .. } => deal.rules.game,
            Caves::Given(caves) => {
                caves.first().map_or(GameKind::Classic.rulebook(), |(_, cave)| cave.rules.game)
            }
        }
    }

    /// Returns the prices of the deal, or of each cave that is given.
    pub fn prices(&self) -> Vec<Prices> {
        match &self.caves {
            Caves::Dealt { deal, .. } | Caves::Tournament { deal, .. } => vec![deal.rules.prices()],
            Caves::Given(caves) => caves.iter().map(|(_, cave)| cave.rules.prices()).collect(),
        }
    }

    /// Who has the other seat, if the game has one.
    pub fn opponent(&self) -> Option<Agent> {
        (self.game().players > 1).then_some(self.opponent)
    }

    /// Counts each agent's games. Duels come in pairs, so that the agent plays on both sides.
    pub fn games(&self) -> u64 {
        let once = match &self.caves {
            Caves::Dealt { games, .. } | Caves::Tournament { games, .. } => {
                games.checked_next_multiple_of(self.game().players as u64).unwrap_or(u64::MAX - 1)
            }
            Caves::Given(caves) => (caves.len() * self.game().players) as u64,
        };
        once.saturating_mul(self.tries)
    }

    /// How many games in a row are of one cave.
    pub(super) fn games_a_cave(&self) -> u64 {
        self.game().players as u64 * self.tries
    }

    /// Sets up the game with this index. Each duel is played twice in a row, with sides swapped.
    pub fn fixture(&self, index: u64) -> Result<Fixture> {
        let seats = self.game().players as u64;
        let (number, seat) = (index / self.games_a_cave(), (index % seats) as usize);
        let (name, cave) = match &self.caves {
            Caves::Given(caves) => caves[number as usize].clone(),
            &Caves::Dealt { mut deal, .. } | &Caves::Tournament { mut deal, .. } => {
                deal.rules.seed = Seed(deal.rules.seed.0.wrapping_add(number));
                if matches!(self.caves, Caves::Tournament { .. }) {
                    let mix = Sides::COURSE
                        .sizes()
                        .flat_map(|size| std::iter::repeat_n(size, Sides::COURSE.weight(size)));
                    deal.size = Random::new(deal.rules.seed, Stream::Size, 0)
                        .pick(&mix.collect::<Vec<_>>());
                }
                let seed = deal.rules.seed.to_string();
                let cave = fair::deal(&deal).map_err(|error| naming_cave(&seed, error))?;
                if self.hides_seeds {
                    // Where chance has a part in the play, a link needs a seed for that.
                    let luck = Sha256::digest(&seed);
                    let luck = u64::from_be_bytes(std::array::from_fn(|place| luck[place]));
                    let seed =
                        if cave.rules.game.is_explored { Seed::default() } else { Seed(luck) };
                    ((number + 1).to_string(), cave.with_seed(seed))
                } else {
                    (seed, cave)
                }
            }
        };
        self.hidden.map_or(Ok(()), |sides| check_hidden(sides, &cave))?;
        Ok(Fixture { name, cave, seat, try_number: index / seats % self.tries + 1 })
    }

    /// Fails, with the reason, if this built-in agent cannot play the cave.
    pub fn check(&self, agent: Agent, cave: &Cave) -> Result<()> {
        Descriptor::of(cave.rules.game).check_agent(agent)?;
        let copes = self.hidden.is_none() || matches!(agent, Agent::Probabilistic | Agent::Random);
        require!(
            copes,
            Unsupported,
            "{agent} declines: it reasons about a board of known size, and here the size is hidden"
        );
        match agent {
            Agent::Optimal if cave.rules.game.is_explored => {
                classic::check_solvable(&Briefing::of(cave))
            }
            Agent::Optimal => Position::new(cave.clone()).solve().map(drop),
            Agent::Hybrid => hybrid::world_of(&Briefing::of(cave)).map(drop),
            _ => Ok(()),
        }
    }

    /// Lets a built-in agent play one game of the contest.
    pub fn play(&self, fixture: &Fixture, agent: Agent) -> Result<GameResult> {
        let cave = fixture.cave.clone();
        let hidden = self.hidden.filter(|_| agent == Agent::Probabilistic);
        let result = self.check(agent, &cave).and_then(|()| match hidden {
            Some(sides) => play_unsized(cave, sides),
            None => GameResult::against(cave, agent, fixture.seat, self.opponent),
        });
        let result = result.map_err(|error| naming_cave(&fixture.name, error))?;
        Ok(self.judged(fixture, result))
    }

    /// Starts one game of the contest for a user's own agent.
    pub fn guest_game(&self, fixture: &Fixture) -> Result<GuestGame> {
        let mut game = GuestGame::new(fixture.cave.clone(), self.hidden)?;
        game.face(self.opponent(), fixture.seat)?;
        game.try_number = fixture.try_number;
        Ok(game)
    }

    /// Adds the luck-free score: the mean score of best play on this deal, less the regret of each
    /// move made. It estimates the agent's mean score with less noise than the real score does.
    pub fn judged(&self, fixture: &Fixture, result: GameResult) -> GameResult {
        if !self.luck_free {
            return result;
        }
        if !self.game().is_explored {
            // In a cave with no exact values, the plain score is all that there is.
            let luck_free = luck_free_score(&fixture.cave, &result).unwrap_or(result.score.into());
            return GameResult { luck_free: Some(luck_free), ..result };
        }
        let (briefing, mut game) =
            (Briefing::of(&fixture.cave), Environment::new(fixture.cave.clone()));
        let mut history = History::new(briefing, game.player().percepts);
        let mut regret = 0.0;
        for &made in &result.moves {
            let Move::Act(action) = made else { continue };
            regret += classic::regret(&history, action);
            history.record(&game.act(action));
        }
        // Running out of time, or forfeiting, gives away all that was still to be had.
        if !matches!(game.outcome(), Outcome::Escaped | Outcome::Fell | Outcome::Eaten) {
            regret += classic::untimed_value(&history) - f64::from(result.score);
        }
        GameResult {
            luck_free: classic::deal_value(&briefing).ok().map(|optimum| optimum - regret),
            ..result
        }
    }
}

/// Takes the luck of each move out of the score of a game in which all is seen.
fn luck_free_score(cave: &Cave, result: &GameResult) -> Result<f64> {
    let (mut position, mut luck) = (Position::new(cave.clone()), 0.0);
    let mut solution = position.solve()?;
    for &made in &result.moves {
        let expected = solution.after(made);
        position.play(made)?;
        solution = position.solve()?;
        // Running out of time is the player's doing.
        luck +=
            if position.outcome() == Outcome::Timeout { 0.0 } else { solution.value - expected };
    }
    Ok(f64::from(result.score) - luck)
}

/// Checks that a cave can be played with its size hidden. Its size must be in the range that agents
/// are told, and the smallest size in that range must have room for its wumpuses and golds.
fn check_hidden(sides: Sides, cave: &Cave) -> Result<()> {
    let Sides { min, max } = sides;
    require!(
        sides.allows(cave.size()),
        Invalid,
        "the cave is {}, but agents would be told that its sides are {min} to {max}",
        cave.size()
    );
    for thing in [Thing::Wumpus, Thing::Gold] {
        let count = cave.all(thing).len();
        require!(
            count < usize::from(min).pow(2),
            Invalid,
            "agents would be told that the cave may be {min}x{min}, which has no room for {}",
            thing.counted(count)
        );
    }
    Ok(())
}

/// One cave can end a whole contest, so the error says which.
fn naming_cave(name: &str, error: Error) -> Error {
    error.reworded(|cause| format!("cave {}: {cause}", quoted(name)))
}

fn play_unsized(cave: Cave, sides: Sides) -> Result<GameResult> {
    let (briefing, mut position, mut moves) =
        (Briefing::of(&cave), Position::new(cave), Vec::new());
    let mut explorer = UnsizedExplorer::new(briefing, sides, position.player().percepts);
    while !position.outcome().is_over() {
        let step = position.play(explorer.decide().action.into())?;
        explorer.record(&step);
        moves.push(step.made);
    }
    Ok(GameResult::of(&position, 0, moves))
}
