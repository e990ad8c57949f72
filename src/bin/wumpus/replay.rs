//! `replay`: a game's steps, as a table or as JSON.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use wumpus::{
    engine::{Effect, Step},
    formats::moves,
    play::Game,
    scene::Lens,
    view::{LogRow, View},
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
            say!("{}", ascii::plain(&view.message));
        }
        say!("Outcome: {}. Score: {}.", view.outcome, session.position().score());
        Ok(())
    }
}

pub fn to_json(session: &Game) -> Value {
    let game = session.position();
    let mut json = json!({
        "score": game.score(),
        "outcome": game.outcome(),
        "actions": moves::write(&session.moves()[..session.at()]),
        "steps": session.steps().iter().map(|step| step_to_json(step, session)).collect::<Vec<_>>(),
    });
    if let [first, second] = game.players() {
        json["scores"] = json!([first.score, second.score]);
        json["outcomes"] = json!([first.outcome, second.outcome]);
        json["winner"] = json!(game.winner().map(|seat| seat + 1));
    }
    json
}

fn step_to_json(step: &Step, session: &Game) -> Value {
    let rules = session.cave().rules;
    let mut json = json!({
        "action": step.made,
        "score": step.score,
        "percepts": step.player.percepts.iter().collect::<Vec<_>>(),
    });
    if rules.game.players > 1 {
        json["player"] = json!(step.seat + 1);
    }
    if let Effect::Jumped(to) = step.effect
        && (session.position().outcome().is_over() || !rules.hides_wumpus())
    {
        json["wumpus"] = json!(rules.game.label(to));
    }
    json
}
