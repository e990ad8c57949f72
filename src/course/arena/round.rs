//! One fixture of a contest, played by every agent. `bench`, `grade` and the page differ only in who
//! drives the rounds: threads, a student's process, or the page's worker.

use super::{Contest, Fixture, GameResult, GuestGame, Mistakes};
use crate::{error::Result, reasoning::agents::Agent};

/// Holds one game of a contest, and each agent's result in it.
pub struct Round<'a> {
    contest: &'a Contest,
    pub fixture: Fixture,
    /// One for each agent, in the order of the standings.
    pub results: Vec<GameResult>,
}

impl<'a> Round<'a> {
    /// Lets these built-in agents play the contest's game with this index.
    pub fn play(contest: &'a Contest, index: u64, agents: &[Agent]) -> Result<Self> {
        let fixture = contest.fixture(index)?;
        let results = agents.iter().map(|&agent| contest.play(&fixture, agent));
        Ok(Self { contest, results: results.collect::<Result<_>>()?, fixture })
    }

    /// Starts this round's game for a user's own agent.
    pub fn guest_game(&self) -> Result<GuestGame> {
        self.contest.guest_game(&self.fixture)
    }

    /// Inserts the result of a user's agent, at that agent's place among all the agents.
    pub fn enter(&mut self, place: usize, result: GameResult) {
        let mistakes = Mistakes::of(&self.fixture.cave, self.fixture.seat, &result.moves);
        self.results
            .insert(place, self.contest.judged(&self.fixture, GameResult { mistakes, ..result }));
    }
}
