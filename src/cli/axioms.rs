//! `axioms`: checks a student's axioms.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::{LOCAL_PAGE, logic::read_sentences, say, terminal::with_caret};
use crate::{course::axiom_check::AxiomReport, world::grid::Size};

#[derive(Args)]
pub struct Axioms {
    /// The axioms, or - for standard input: a sentence a line, such as "B1,1 <=> P1,2 | P2,1"
    file: PathBuf,
    /// The size of the cave that they speak of
    #[arg(long, value_name = "WxH", default_value = "4x4")]
    size: Size,
    /// Judge just the sentences as written, over games of N actions. Without it, a sentence that is
    /// repeated at every time is continued, over games long enough to reach every case
    #[arg(long, value_name = "N")]
    steps: Option<usize>,
    /// Where the page is served, for the links
    #[arg(long, value_name = "URL", default_value = LOCAL_PAGE)]
    base: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Axioms {
    pub fn run(self) -> Result<()> {
        let file = self.file.display().to_string();
        let text = read_sentences(&self.file).context(file.clone())?;
        let with_place = |error: crate::Error| match error.place().and_then(|place| place.line) {
            Some(line) => {
                with_caret(&error, text.lines().nth(line - 1).unwrap_or("")).context(file)
            }
            None => error.into(),
        };
        let report =
            AxiomReport::of(&text, self.size, self.steps, &self.base).map_err(with_place)?;
        say!("{}", if self.json { serde_json::to_string(&report)? } else { report.to_string() });
        Ok(())
    }
}
