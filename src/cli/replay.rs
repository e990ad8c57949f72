//! `replay`: a game's steps, as a table or as JSON.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use super::{ascii, say, source::Source};
use crate::{
    game::{
        formats::moves,
        play::Game,
        scene::Lens,
        view::{LogRow, View},
    },
    world::engine::{Effect, Step},
};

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
        let (game, _) = self.source.given()?;
        if self.json {
            say!("{}", to_json(&game));
            return Ok(());
        }
        for index in 0..game.at() {
            say!("{}", ascii::log_row(&LogRow::of(&game, index)));
        }
        let view = View::of(&game, Lens::default());
        if view.outcome.is_over() {
            say!("{}", ascii::plain(&view.message));
        }
        say!("Outcome: {}. Score: {}.", view.outcome, game.position().score());
        Ok(())
    }
}

pub fn to_json(game: &Game) -> Value {
    let position = game.position();
    let mut json = json!({
        "score": position.score(),
        "outcome": position.outcome(),
        "actions": moves::write(&game.moves()[..game.at()]),
        "steps": game.steps().iter().map(|step| step_to_json(step, game)).collect::<Vec<_>>(),
    });
    if let [first, second] = position.players() {
        json["scores"] = json!([first.score, second.score]);
        json["outcomes"] = json!([first.outcome, second.outcome]);
        json["winner"] = json!(position.winner().map(|seat| seat + 1));
    }
    json
}

fn step_to_json(step: &Step, game: &Game) -> Value {
    let rules = game.cave().rules;
    let mut json = json!({
        "action": step.made,
        "score": step.score,
        "percepts": step.player.percepts.iter().collect::<Vec<_>>(),
    });
    if rules.game.players > 1 {
        json["player"] = json!(step.seat + 1);
    }
    if let Effect::Slipped(way) = step.effect {
        json["slipped"] = json!(way);
    }
    if let Effect::Jumped(to) = step.effect
        && (game.position().outcome().is_over() || !rules.hides_wumpus())
    {
        json["wumpus"] = json!(rules.game.label(to));
    }
    json
}
