//! A contest as CSV, with a row for each game of each agent.

use std::io::{Result, Write};

use super::Round;
use crate::formats::moves;

const HEADER: [&str; 5] = ["cave", "agent", "score", "outcome", "actions"];
/// A spreadsheet rounds a number of more digits.
const MOST_DIGITS: usize = 15;

pub struct GamesCsv<W: Write>(csv::Writer<W>);

impl<W: Write> GamesCsv<W> {
    pub fn new(output: W) -> Result<Self> {
        let mut writer = csv_writer(output);
        writer.write_record(HEADER)?;
        Ok(Self(writer))
    }

    /// `agents` has a name for each of the round's results.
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

    /// All that has been written.
    pub fn output(&mut self) -> Result<&W> {
        self.0.flush()?;
        Ok(self.0.get_ref())
    }
}

pub fn csv_writer<W: Write>(output: W) -> csv::Writer<W> {
    // Some spreadsheets split cells at semicolons, so text that contains one must be quoted. The
    // writer quotes any text that contains its comment character, so we make that `;`.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(output)
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula, or from changing
/// it as a number: a long seed would be rounded, and `007` would lose its zeros.
pub fn as_text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    let is_kept_exactly = text.len() <= MOST_DIGITS
        && text.parse::<u64>().is_ok_and(|whole| whole.to_string() == text);
    if is_formula || (is_number && !is_kept_exactly) { format!("'{text}") } else { text.to_owned() }
}
