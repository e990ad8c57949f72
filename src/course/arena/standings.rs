//! The results so far, in memory that does not grow with the number of games.

use std::collections::BTreeMap;

use super::{Contest, Estimate, Fixture, Forfeit, GameResult, Mistakes, Unsound, tally::Tally};
use crate::{
    data::json_type,
    error::Result,
    game::formats::{Record, Viewpoint, link},
    reasoning::agents::Agent,
    world::{cave::Prices, engine::Outcome},
};

const WORST_KEPT: usize = 3;
const CAUSES_KEPT: usize = 12;
/// With fewer games than this, the report warns that its intervals cannot be trusted. Repeated
/// tries of a cave count as one game, since together they make only one sample.
const FEW_GAMES: usize = 30;

json_type! {
    /// Holds a contest's statistics for each agent, and the differences between agents.
    pub struct Report {
        pub agents: Vec<AgentReport>,
        /// For each pair of agents, on the same caves.
        pub differences: Vec<Difference>,
        /// Why the figures may mislead.
        pub caution: Option<String>,
        /// In a duel, whom the agents played.
        pub opponent: Option<Agent>,
    }

    /// Holds one agent's statistics over a contest.
    pub struct AgentReport {
        pub name: String,
        pub games: usize,
        pub mean: f64,
        pub standard_error: f64,
        pub interval: (f64, f64),
        pub win_rate: f64,
        /// A forfeit is scored as a death, but is not counted as one.
        pub death_rate: f64,
        pub forfeits: usize,
        /// The first few different ways in which it forfeited, each with its number of games.
        pub forfeit_causes: Vec<(String, usize)>,
        /// How many of its beliefs were checked, and how many were not written as squares.
        pub beliefs: usize,
        pub unread_beliefs: usize,
        /// In how many games it stated a belief that was not proved, and the first few of them.
        pub unsound: usize,
        pub unsound_games: Vec<UnsoundGame>,
        pub luck_free: Option<Estimate>,
        /// How many times more games the ordinary mean would need to be as precise as the luck-free
        /// mean.
        pub luck_free_saving: Option<f64>,
        /// The lowest score of each range, with its number of games.
        pub histogram: Vec<(i32, usize)>,
        /// How many scores a range spans: 100 under every named scoring.
        pub histogram_step: i32,
        pub worst: Vec<WorstGame>,
    }

    pub struct Difference {
        pub first: String,
        pub second: String,
        /// The first's score less the second's.
        pub lead: Estimate,
    }

    pub struct UnsoundGame {
        pub cave: String,
        pub belief: String,
        /// The grid of a cave that fits the agent's percepts, and in which the belief is false.
        pub counterexample: String,
        pub link: String,
    }

    pub struct WorstGame {
        pub cave: String,
        pub score: i32,
        pub outcome: Outcome,
        pub forfeit: Option<String>,
        /// Where all is seen and solved: the first move that gave points away, and the better one.
        pub mistake: Option<String>,
        pub link: String,
    }
}

/// Keeps each agent's running totals during a contest.
pub struct Standings {
    entrants: Vec<AgentTotals>,
    pairs: Vec<(usize, usize, Tally)>,
    games: usize,
    histogram_step: i32,
}

/// The power of ten that is about a tenth of a gold, or the price of ten actions if that is more.
fn histogram_step(prices: Prices) -> i32 {
    let Prices { forward, action, gold, .. } = prices;
    let step = (gold.abs() / 10).max(10 * forward.abs()).max(10 * action.abs());
    10_i32.pow(step.max(1).ilog10())
}

#[derive(Default)]
struct AgentTotals {
    name: String,
    score: Tally,
    luck_free: Tally,
    wins: usize,
    deaths: usize,
    forfeits: usize,
    forfeit_causes: Vec<(String, usize)>,
    beliefs: usize,
    unread_beliefs: usize,
    unsound: usize,
    /// With the fixture's index.
    unsound_games: Vec<(usize, Unsound, GameResult)>,
    histogram: BTreeMap<i32, usize>,
    /// With the fixture's index, worst first.
    worst: Vec<(usize, GameResult)>,
}

impl AgentTotals {
    fn note_conduct(&mut self, index: usize, result: &GameResult) {
        if let Some(Forfeit { cause, .. }) = &result.forfeit {
            self.forfeits += 1;
            match self.forfeit_causes.iter().position(|(known, _)| known == cause) {
                Some(known) => self.forfeit_causes[known].1 += 1,
                None if self.forfeit_causes.len() == CAUSES_KEPT => {}
                None => self.forfeit_causes.push((cause.to_owned(), 1)),
            }
        }
        self.beliefs += result.beliefs.checked;
        self.unread_beliefs += result.beliefs.unread;
        if let Some(belief) = result.beliefs.unsound {
            self.unsound += 1;
            if self.unsound <= WORST_KEPT {
                self.unsound_games.push((index, belief, result.clone()));
            }
        }
    }
}

impl Standings {
    /// Starts the totals of the agents with these names at zero.
    pub fn new(names: Vec<String>, contest: &Contest) -> Self {
        let tally = Tally::new(contest.games_a_cave() as usize);
        let entrant =
            |name| AgentTotals { name, score: tally, luck_free: tally, ..AgentTotals::default() };
        let pairs = (0..names.len())
            .flat_map(|second| (0..second).map(move |first| (first, second, tally)))
            .collect();
        let histogram_step = contest.prices().into_iter().map(histogram_step).max().unwrap_or(1);
        Self { entrants: names.into_iter().map(entrant).collect(), pairs, games: 0, histogram_step }
    }

    /// Takes the next fixture's results, one for each agent. They come in order, so sums round
    /// the same way however many threads played them.
    pub fn add(&mut self, results: &[GameResult]) {
        for (first, second, tally) in &mut self.pairs {
            tally.add(f64::from(results[*first].score) - f64::from(results[*second].score));
        }
        for (entrant, result) in self.entrants.iter_mut().zip(results) {
            entrant.score.add(result.score.into());
            result.luck_free.inspect(|&score| entrant.luck_free.add(score));
            entrant.wins += usize::from(result.won);
            entrant.deaths += usize::from(result.outcome.is_death() && result.forfeit.is_none());
            entrant.note_conduct(self.games, result);
            let lowest = result.score.saturating_sub(result.score.rem_euclid(self.histogram_step));
            *entrant.histogram.entry(lowest).or_default() += 1;
            let rank =
                entrant.worst.partition_point(|(_, worse)| worse.badness() >= result.badness());
            if rank < WORST_KEPT {
                entrant.worst.insert(rank, (self.games, result.clone()));
                entrant.worst.truncate(WORST_KEPT);
            }
        }
        self.games += 1;
    }

    /// Returns the statistics so far. The links to games begin with `base`.
    pub fn report(&self, contest: &Contest, base: &str) -> Result<Report> {
        self.report_with(contest, base, |_, fixture, result| Record {
            viewpoint: Viewpoint::default(),
            ..Record::with_moves(fixture.cave.clone(), result.moves.clone())
        })
    }

    /// Returns the statistics for users' own agents, whose links also hold the agents' reasons.
    pub fn guest_report(&self, contest: &Contest, base: &str) -> Result<Report> {
        self.report_with(contest, base, |_, fixture, result| {
            result.guest_record(fixture.cave.clone())
        })
    }

    /// Builds the report. `record` says what a worst game's link opens, given the agent's number.
    pub(super) fn report_with(
        &self,
        contest: &Contest,
        base: &str,
        record: impl Fn(usize, &Fixture, &GameResult) -> Record,
    ) -> Result<Report> {
        let worst = |number: usize, (index, result): &(usize, GameResult)| {
            let fixture = contest.fixture(*index as u64)?;
            let record = record(number, &fixture, result);
            Ok(WorstGame {
                cave: fixture.name,
                score: result.score,
                outcome: result.outcome,
                forfeit: result.forfeit.as_ref().map(Forfeit::to_string),
                mistake: result.telling_mistakes().map(Mistakes::to_string),
                link: format!(
                    "{base}{}{}",
                    link::write(&record),
                    result.telling_mistakes().map(Mistakes::link_keys).unwrap_or_default()
                ),
            })
        };
        let unsound = |(index, belief, result): &(usize, Unsound, GameResult)| {
            let Fixture { name, cave, .. } = contest.fixture(*index as u64)?;
            Ok(UnsoundGame {
                cave: name,
                belief: belief.to_string(),
                counterexample: belief.counterexample(&cave, &result.moves)?,
                link: format!(
                    "{base}{}{}",
                    link::write(&result.guest_record(cave)),
                    belief.link_keys()
                ),
            })
        };
        let agent = |(number, entrant): (usize, &AgentTotals)| {
            let Estimate { mean, standard_error, interval } = entrant.score.estimate();
            let luck_free = (!entrant.luck_free.is_empty()).then(|| entrant.luck_free.estimate());
            let rate = |count: usize| count as f64 / self.games.max(1) as f64;
            Ok(AgentReport {
                name: entrant.name.clone(),
                games: self.games,
                mean,
                standard_error,
                interval,
                win_rate: rate(entrant.wins),
                death_rate: rate(entrant.deaths),
                forfeits: entrant.forfeits,
                forfeit_causes: entrant.forfeit_causes.clone(),
                beliefs: entrant.beliefs,
                unread_beliefs: entrant.unread_beliefs,
                unsound: entrant.unsound,
                unsound_games: entrant.unsound_games.iter().map(unsound).collect::<Result<_>>()?,
                luck_free,
                luck_free_saving: luck_free
                    .filter(|free| free.standard_error > 1e-9)
                    .map(|free| (standard_error / free.standard_error).powi(2))
                    .filter(|&times| times > 1.0),
                histogram: entrant.histogram.iter().map(|(&from, &games)| (from, games)).collect(),
                histogram_step: self.histogram_step,
                worst: entrant
                    .worst
                    .iter()
                    .map(|game| worst(number, game))
                    .collect::<Result<_>>()?,
            })
        };
        let name = |index: usize| self.entrants[index].name.clone();
        let differences = self.pairs.iter().map(|&(first, second, tally)| Difference {
            first: name(first),
            second: name(second),
            lead: tally.estimate(),
        });
        Ok(Report {
            agents: self.entrants.iter().enumerate().map(agent).collect::<Result<_>>()?,
            differences: differences.collect(),
            caution: (self.games < FEW_GAMES * contest.tries as usize)
                .then(|| "These are too few games for the intervals to be trusted.".to_owned()),
            opponent: contest.opponent(),
        })
    }
}
