//! `watch`: an agent plays, step by step.

use std::{io::IsTerminal, time::Duration};

use anyhow::Result;
use clap::Args;
use wumpus::{
    Agent,
    view::{Advice, Lens, View},
};

use crate::{ascii, replay, say, source::Source};

#[derive(Args)]
pub struct Watch {
    /// Who plays [default: the game's usual agent]
    #[arg(long)]
    agent: Option<Agent>,
    /// In a duel, who plays second [default: the same agent]
    #[arg(long)]
    opponent: Option<Agent>,
    /// The pause between steps [default: 600 in a terminal, else 0]
    #[arg(long, value_name = "MILLISECONDS")]
    delay: Option<u64>,
    /// Print only the finished game, as `replay --json` does, with each step's reason
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl Watch {
    pub fn run(self) -> Result<()> {
        let (mut session, viewpoint) = self.source.open()?;
        let game = session.cave().rules.game;
        let agent = self.agent.or(viewpoint.agents[0]).unwrap_or(Agent::of_game(game)[0]);
        anyhow::ensure!(
            self.opponent.is_none() || game.players() > 1,
            "only a duel has an opponent"
        );
        let agents = [agent, self.opponent.unwrap_or(agent)];
        agents.iter().try_for_each(|agent| agent.check_plays(game))?;
        let delay = self.delay.unwrap_or(if std::io::stdout().is_terminal() { 600 } else { 0 });
        let lens = Lens { knowledge: true, watching: true, ..Lens::default() };
        if !self.json {
            say!("{}\n", View::of(&session, lens).briefing);
        }
        let mut reasons = Vec::new();
        while !session.position().outcome().is_over() {
            let decision = session.position().decide(agents[session.position().seat()])?;
            let advice = Advice::of(&decision, session.position());
            if self.json {
                reasons.push((session.at(), advice.reason.to_string()));
            } else {
                say!(
                    "{}{}",
                    ascii::screen(&View::of(&session, lens)),
                    ascii::advice(&advice, game)
                );
                std::thread::sleep(Duration::from_millis(delay));
            }
            session.play(decision.choice)?;
        }
        if self.json {
            let mut game = replay::to_json(&session);
            for (index, reason) in reasons {
                game["steps"][index]["reason"] = reason.into();
            }
            say!("{game}");
        } else {
            let view = View::of(&session, lens);
            say!("{}{}", ascii::screen(&view), ascii::plain(&view.message));
        }
        Ok(())
    }
}
