//! `replay`: a game's steps, as a table or as JSON.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use wumpus::{
    formats::moves,
    game::Step,
    play::Session,
    view::{Lens, LogRow, View},
};

use crate::{ascii, say, source::Source};

#[derive(Args)]
pub struct Replay {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let (session, _) = self.source.given()?;
        if self.json {
            say!("{}", to_json(&session));
            return Ok(());
        }
        for index in 0..session.at() {
            say!("{}", ascii::log_row(&LogRow::of(&session, index)));
        }
        let view = View::of(&session, Lens::default());
        if view.outcome.is_over() {
            say!("{}", view.message);
        }
        say!("Outcome: {}. Score: {}.", view.outcome, session.position().score());
        Ok(())
    }
}

pub fn to_json(session: &Session) -> Value {
    let position = session.position();
    json!({
        "score": position.score(),
        "outcome": position.outcome(),
        "actions": moves::write(&session.moves()[..session.at()]),
        "steps": session.steps().iter().map(step_to_json).collect::<Vec<_>>(),
    })
}

fn step_to_json(step: &Step) -> Value {
    json!({
        "action": moves::write_one(step.made),
        "score": step.score,
        "percepts": step.player.percepts.iter().collect::<Vec<_>>(),
    })
}
