//! Turns a mean score into a mark, by what the built-in agents score on the same caves.

use std::{fmt, str::FromStr};

use anyhow::Result;
use rayon::prelude::*;

use crate::{
    Action, Agent,
    course::arena::{AgentReport, Contest, Estimate, Round, Standings},
    words::decimal,
};

/// The book's hybrid agent is left out, since it takes far longer and is never the best.
const COMPARED: [Agent; 5] = [
    Agent::Expectiminimax,
    Agent::ExpectiminimaxWeak,
    Agent::Optimal,
    Agent::Probabilistic,
    Agent::Logic,
];

/// This number of games is shared out among the cores at a time.
const BATCH: usize = 256;

/// The mean scores that earn 0 and 100.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    /// Whether the luck-free score is marked, in place of the plain one.
    pub is_luck_free: bool,
}

impl Scale {
    /// From climbing out at once, or trying to, to the best of these agents.
    pub fn of(contest: &Contest, built_in: &[AgentReport]) -> Result<Self> {
        let mut total = 0.0;
        for index in 0..contest.games() {
            let mut game = contest.guest_game(&contest.fixture(index)?)?;
            game.answer(Action::Climb.name(), "");
            total += f64::from(game.result().score);
        }
        let low = total / contest.games() as f64;
        let scale = Self { low, high: low, is_luck_free: is_marked_without_luck(contest) };
        let high = built_in.iter().map(|agent| scale.score(agent).mean).fold(low, f64::max);
        // Climbing out loses a duel so heavily that any search would earn most of the mark. So the
        // weak duellist's score is put in the middle.
        let weak = built_in.iter().find(|agent| agent.name == Agent::ExpectiminimaxWeak.name());
        let middle = weak.map(|agent| agent.mean).filter(|&mean| mean < high);
        Ok(Self { low: middle.map_or(low, |middle| low.max(2.0 * middle - high)), high, ..scale })
    }

    /// Gives the score that an agent is marked on.
    pub fn score(self, agent: &AgentReport) -> Estimate {
        let &AgentReport { mean, standard_error, interval, .. } = agent;
        agent.luck_free.filter(|_| self.is_luck_free).unwrap_or(Estimate {
            mean,
            standard_error,
            interval,
        })
    }

    pub fn mark(self, mean: f64) -> f64 {
        if mean >= self.high {
            return 100.0;
        }
        to_tenths((100.0 * (mean - self.low) / (self.high - self.low)).max(0.0))
    }
}

/// In the slippery cave the luck can be taken out of every game exactly.
pub fn is_marked_without_luck(contest: &Contest) -> bool {
    contest.luck_free && !contest.game().is_explored
}

pub fn to_tenths(mark: f64) -> f64 {
    (10.0 * mark).round() / 10.0
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (decimal(self.low), decimal(self.high));
        let kind = if self.is_luck_free { "luck-free" } else { "mean" };
        write!(
            f,
            "For play, a {kind} score of {low} earns a mark of 0, and one of {high} earns 100."
        )
    }
}

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let score = |text: &str| text.trim().parse().ok().filter(|score: &f64| score.is_finite());
        match text.split_once(':').map(|(low, high)| (score(low), score(high))) {
            Some((Some(low), Some(high))) if low < high => {
                Ok(Self { low, high, is_luck_free: false })
            }
            _ => Err("give the mean scores for 0 and for 100, the lower first, such as 0:300"),
        }
    }
}

/// The results of each built-in agent that can play all the caves.
pub fn built_in_agents(contest: &Contest) -> Vec<AgentReport> {
    let mut contest = contest.clone();
    contest.luck_free = is_marked_without_luck(&contest);
    let play = |agent: Agent| -> Result<AgentReport> {
        let mut standings = Standings::new(vec![agent.to_string()], &contest);
        for first in (0..contest.games()).step_by(BATCH) {
            let batch = first..contest.games().min(first + BATCH as u64);
            let play = |index| Ok(Round::play(&contest, index, &[agent])?.results);
            for results in batch.into_par_iter().map(play).collect::<Result<Vec<_>>>()? {
                standings.add(&results);
            }
        }
        Ok(standings.report(&contest, "")?.agents.remove(0))
    };
    COMPARED.into_iter().filter_map(|agent| play(agent).ok()).collect()
}
