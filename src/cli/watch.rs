//! `watch`: an agent plays, step by step.

use std::{io::IsTerminal, time::Duration};

use crate::{
    Agent, Outcome,
    arena::GuestGame,
    play::Game,
    scene::{Advice, Lens},
    view::View,
};
use anyhow::{Result, ensure};
use clap::Args;

use super::{
    ascii,
    guest::{Entrant, Guest, Patience},
    replay, say,
    source::Source,
};

#[derive(Args)]
pub struct Watch {
    /// Who plays: a built-in agent or exec:COMMAND [default: the game's usual agent]
    #[arg(long)]
    agent: Option<Entrant>,
    /// In a duel, who plays second [default: the same agent]
    #[arg(long)]
    opponent: Option<Agent>,
    /// The pause between steps [default: 600 in a terminal, else 0]
    #[arg(long, value_name = "MILLISECONDS")]
    delay: Option<u64>,
    #[command(flatten)]
    patience: Patience,
    /// Print only the finished game, as `replay --json` does, with each step's reason
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

const LENS: Lens = Lens { knowledge: true, reveal: false, watching: true };

impl Watch {
    pub fn run(self) -> Result<()> {
        let (mut game, viewpoint) = self.source.open()?;
        let (descriptor, first) = (game.position().descriptor(), game.at());
        ensure!(
            self.opponent.is_none() || descriptor.rulebook.players > 1,
            "only a duel has an opponent"
        );
        let usual = Entrant::BuiltIn(viewpoint.agents[0].unwrap_or(descriptor.usual_agent()));
        let (mut reasons, mut forfeited) = (Vec::new(), None);
        match self.agent.as_ref().unwrap_or(&usual) {
            &Entrant::BuiltIn(agent) => {
                let agents = [agent, self.opponent.unwrap_or(agent)];
                agents.iter().try_for_each(|&agent| descriptor.check_agent(agent))?;
                while !game.position().outcome().is_over() {
                    let advice = game.position().advise(agents[game.position().seat()], false)?;
                    reasons.push(self.step(&mut game, advice, reasons.is_empty())?);
                }
            }
            Entrant::Program(command) => {
                ensure!(
                    first == 0,
                    "an exec: agent plays from the start, so leave the actions out"
                );
                let mut played = GuestGame::new(game.cave().clone(), None)?;
                Guest::new(command, &self.patience).play(&mut played)?;
                let result = played.result();
                for (&made, said) in result.moves.iter().zip(&played.reasons) {
                    let advice = Advice::relayed(made, said);
                    reasons.push(self.step(&mut game, advice, reasons.is_empty())?);
                }
                forfeited = result.forfeit.map(|deed| (deed, result.score));
            }
        }
        if self.json {
            let mut json = replay::to_json(&game);
            reasons
                .into_iter()
                .zip(first..)
                .for_each(|(reason, index)| json["steps"][index]["reason"] = reason.into());
            if let Some((deed, score)) = forfeited {
                (json["outcome"], json["score"], json["forfeit"]) =
                    (Outcome::Forfeit.name().into(), score.into(), deed.into());
            }
            say!("{json}");
        } else {
            let view = View::of(&game, LENS);
            let ending = forfeited.map_or(ascii::plain(&view.message), |(deed, score)| {
                format!("The agent forfeits, for a score of {score}: {deed}.")
            });
            say!("{}{ending}", ascii::screen(&view));
        }
        Ok(())
    }

    /// Shows the position and the advice, plays that, and gives its reason.
    fn step(&self, game: &mut Game, advice: Advice, is_first: bool) -> Result<String> {
        if !self.json {
            let view = View::of(game, LENS);
            if is_first {
                say!("{}\n", ascii::plain(&view.briefing));
            }
            say!("{}{}", ascii::screen(&view), ascii::advice(&advice, view.game.rulebook()));
            std::thread::sleep(Duration::from_millis(
                self.delay.unwrap_or(if std::io::stdout().is_terminal() { 600 } else { 0 }),
            ));
        }
        game.play(advice.choice)?;
        Ok(advice.reason.to_string())
    }
}
