//! `solve`: the exact value of a position or of a whole deal.

use anyhow::Result;
use clap::Args;
use serde_json::json;
use wumpus::{
    cave::Seed,
    formats::moves,
    narrate::{self, step},
    play::Solution,
};

use crate::{ascii, say, source::Source};

#[derive(Args)]
pub struct Solve {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let Source { cave, actions, deal } = &self.source;
        let (solution, game) = if cave.is_none() && actions.is_none() && deal.seed.is_none() {
            let deal = deal.deal(Seed::default())?;
            (Solution::of_deal(&deal)?, deal.rules.game)
        } else {
            let (session, _) = self.source.given()?;
            (Solution::of(session.position())?, session.cave().rules.game)
        };
        let Solution { value, moves: values } = solution;
        if self.json {
            let actions = values
                .iter()
                .map(|&(made, value)| json!({ "action": moves::write_one(made), "value": value }));
            say!("{}", json!({ "value": value, "actions": actions.collect::<Vec<_>>() }));
            return Ok(());
        }
        say!("{}: {value:.6}", ascii::plain(narrate::briefing::measure(game)));
        for (made, value) in values {
            say!("  {:<12} {value:>14.6}", step::order(made));
        }
        Ok(())
    }
}
