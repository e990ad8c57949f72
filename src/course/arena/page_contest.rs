//! A contest as the page holds it: game by game, with at most one agent of the user's own.

use super::{
    Caves, Contest, Fixture, GameResult, GamesCsv, Report, Round, Standings, WordedReport,
};
use crate::{
    error::{Error, Result, error},
    game::formats::Record,
    reasoning::agents::Agent,
};

const GUEST: &str = "your agent";
const GUEST_TITLE: &str = "Your agent";
const NO_BELIEFS: &str = "No belief was checked. To have its logic checked, let your agent answer \
                          with lists of squares under safe, pit and wumpus.";

/// Runs a contest in the browser, one game at a time.
pub struct PageContest {
    pub contest: Contest,
    /// A sentence for each file that was left out because an agent declines its cave.
    pub skipped: Vec<String>,
    /// The built-in agents. The guest comes after them.
    agents: Vec<Agent>,
    /// Of all the agents, as the CSV has them.
    names: Vec<String>,
    standings: Standings,
    sheet: GamesCsv<Vec<u8>>,
}

impl PageContest {
    /// Sets up the contest, and skips any given cave that cannot be played in it.
    pub fn new(
        mut caves: Caves,
        agents: Vec<Agent>,
        has_guest: bool,
        opponent: Agent,
    ) -> Result<Self> {
        let mut skipped = Vec::new();
        if let Caves::Given(given) = &mut caves {
            given.retain(|(name, cave)| {
                let alone = Caves::Given(vec![(String::new(), cave.clone())]);
                let refusal = Contest::new(alone, None, opponent)
                    .and_then(|alone| {
                        check_all(&alone, &agents, &format!("{name} is left out for every agent"))
                    })
                    .err();
                skipped.extend(refusal.iter().map(Error::to_string));
                refusal.is_none()
            });
            if let Some(first) = skipped.first().filter(|_| given.is_empty()) {
                return Err(error!(Unsupported, "no file is left to play. {first}"));
            }
        }
        let contest = Contest::new(caves, None, opponent)?;
        check_all(&contest, &agents, "these caves cannot be played")?;
        let names = agents.iter().map(|agent| agent.name()).chain(has_guest.then_some(GUEST));
        let names: Vec<String> = names.map(str::to_owned).collect();
        let standings = Standings::new(names.clone(), &contest);
        let sheet = GamesCsv::new(Vec::new()).map_err(unwritten)?;
        Ok(Self { contest, skipped, agents, names, standings, sheet })
    }

    /// Lets the built-in agents play this game, and adds the result of the user's agent, if any.
    pub fn play(&mut self, index: u64, guest: Option<GameResult>) -> Result<()> {
        let mut round = Round::play(&self.contest, index, &self.agents)?;
        guest.into_iter().for_each(|result| round.enter(self.agents.len(), result));
        self.sheet.add(&round, &self.names).map_err(unwritten)?;
        self.standings.add(&round.results);
        Ok(())
    }

    /// Returns the report that `bench --json` would print.
    pub fn report(&self, base: &str) -> Result<Report> {
        self.standings.report(&self.contest, base)
    }

    /// Puts the report into words, with the menus' names for agents and links to the worst games.
    pub fn worded(&self) -> Result<WordedReport> {
        let mut report =
            self.standings.report_with(&self.contest, "", |number, fixture, result| {
                self.record(number, fixture, result)
            })?;
        let pairs = report.differences.iter_mut();
        let compared = pairs.flat_map(|pair| [&mut pair.first, &mut pair.second]);
        for name in report.agents.iter_mut().map(|agent| &mut agent.name).chain(compared) {
            *name = name.parse().map_or(GUEST_TITLE, Agent::title).to_owned();
        }
        let mut worded = WordedReport::against(&report, report.opponent.map(Agent::title));
        // A ranking has its own order, and puts the rank before the name.
        if let Some(guest) =
            worded.agents.iter_mut().find(|agent| agent.name.ends_with(GUEST_TITLE))
            && self.contest.game().is_explored
        {
            guest.beliefs.get_or_insert_with(|| NO_BELIEFS.to_owned());
        }
        Ok(worded)
    }

    /// Returns the results so far as CSV.
    pub fn csv(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(self.sheet.output().map_err(unwritten)?).into_owned())
    }

    fn record(&self, number: usize, fixture: &Fixture, result: &GameResult) -> Record {
        let cave = fixture.cave.clone();
        let Some(&agent) = self.agents.get(number) else { return result.guest_record(cave) };
        let mut record = Record::with_moves(cave, result.moves.clone()).watched();
        record.viewpoint.agents[fixture.seat] = Some(agent);
        record.viewpoint.agents[1 - fixture.seat] = self.contest.opponent();
        record
    }
}

/// Checks that each agent can play the contest's first cave. The error begins with `outcome`, and
/// names the agent, so that the user knows which box to untick.
fn check_all(contest: &Contest, agents: &[Agent], outcome: &str) -> Result<()> {
    let cave = contest.fixture(0)?.cave;
    agents.iter().try_for_each(|&agent| {
        contest.check(agent, &cave).map_err(|error| {
            error.reworded(|cause| format!("{outcome} while {} is ticked: {cause}", agent.title()))
        })
    })
}

fn unwritten(cause: impl std::fmt::Display) -> Error {
    error!(TooLarge, "the table of games could not be written: {cause}")
}
