//! A contest as CSV, with a row for each game of each agent.

use std::io::{Result, Write};

use super::Round;
use crate::game::formats::{
    moves,
    spreadsheet::{as_text, csv_writer},
};

const HEADER: [&str; 5] = ["cave", "agent", "score", "outcome", "actions"];

/// Writes a contest's results as CSV, with a row for each game of each agent.
pub struct GamesCsv<W: Write>(csv::Writer<W>);

impl<W: Write> GamesCsv<W> {
    /// Starts the CSV by writing its header.
    pub fn new(output: W) -> Result<Self> {
        let mut writer = csv_writer(output);
        writer.write_record(HEADER)?;
        Ok(Self(writer))
    }

    /// Writes a row for each of the round's results. `agents` has a name for each result.
    pub fn add(&mut self, round: &Round, agents: &[String]) -> Result<()> {
        for (agent, result) in agents.iter().zip(&round.results) {
            self.0.write_record([
                as_text(&round.fixture.name),
                as_text(agent),
                result.score.to_string(),
                result.outcome.to_string(),
                moves::write(&result.moves),
            ])?;
        }
        Ok(())
    }

    /// Flushes the writer, and returns all that has been written.
    pub fn output(&mut self) -> Result<&W> {
        self.0.flush()?;
        Ok(self.0.get_ref())
    }
}
