//! `watch`: an agent plays, step by step.

use std::{io::IsTerminal, time::Duration};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::{
    ascii,
    programs::{Entrant, Guest, Patience, Program},
    replay, say, say_aside,
    source::Source,
};
use crate::{
    Agent, Outcome,
    course::arena::{GameResult, GuestGame, unread_beliefs},
    game::{
        play::Game,
        scene::{Advice, Lens},
        view::View,
    },
    world::cave::Cave,
};

#[derive(Args)]
pub struct Watch {
    /// Who plays: a built-in agent, exec:COMMAND, uci:DIR or wsu:DIR [default: the game's usual agent]
    #[arg(long)]
    agent: Option<Entrant>,
    /// In a duel, who plays second [default: the same agent, or against your own expectiminimax]
    #[arg(long)]
    opponent: Option<Agent>,
    /// The pause between steps [default: 600 in a terminal, else 0]
    #[arg(long, value_name = "MILLISECONDS")]
    delay: Option<u64>,
    /// Let your own agent play the cave N times, and watch the last
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1000))]
    tries: u64,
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
    pub fn run(mut self) -> Result<()> {
        if self.source.cave.is_none() {
            self.source.deal.suit(self.agent.as_slice());
        }
        let (mut game, viewpoint) = self.source.open()?;
        let (descriptor, first) = (game.position().descriptor(), game.at());
        ensure!(
            self.opponent.is_none() || descriptor.rulebook.players > 1,
            "only a duel has an opponent"
        );
        let usual = Entrant::BuiltIn(viewpoint.agents[0].unwrap_or(descriptor.usual_agent()));
        let (mut reasons, mut forfeited, mut unsound) = (Vec::new(), None, None);
        let mut mistakes = None;
        match self.agent.as_ref().unwrap_or(&usual) {
            &Entrant::BuiltIn(agent) => {
                ensure!(
                    self.tries == 1,
                    "--tries is for your own agent, as {agent} learns nothing"
                );
                let agents = [agent, self.opponent.unwrap_or(agent)];
                agents.iter().try_for_each(|&agent| descriptor.check_agent(agent))?;
                while !game.position().outcome().is_over() {
                    let advice = game.position().advise(agents[game.position().seat()], false)?;
                    reasons.push(self.step(&mut game, advice, reasons.is_empty())?);
                }
            }
            Entrant::Program(program) => {
                ensure!(
                    first == 0,
                    "your own agent plays from the start, so leave the actions out"
                );
                let result = self.last_try(program, game.cave())?;
                if let Some(warning) = unread_beliefs(result.beliefs.unread) {
                    say_aside!("warning: {warning}");
                }
                if let Some(belief) = result.beliefs.unsound {
                    unsound = Some((belief, belief.counterexample(game.cave(), &result.moves)?));
                }
                for (&made, said) in result.moves.iter().zip(&result.reasons) {
                    let advice = Advice::relayed(made, said);
                    reasons.push(self.step(&mut game, advice, reasons.is_empty())?);
                }
                mistakes = result.telling_mistakes().map(ToString::to_string);
                forfeited = result.forfeit.map(|forfeit| (forfeit.to_string(), result.score));
            }
        }
        if self.json {
            let mut json = replay::to_json(&game);
            reasons
                .into_iter()
                .zip(first..)
                .for_each(|(reason, index)| json["steps"][index]["reason"] = reason.into());
            if let Some((cause, score)) = forfeited {
                (json["outcome"], json["score"], json["forfeit"]) =
                    (Outcome::Forfeit.name().into(), score.into(), cause.into());
            }
            if let Some((belief, cave)) = unsound {
                json["unsound"] = json!({
                    "move": belief.at + 1, "square": belief.square, "belief": belief.to_string(), "counterexample": cave
                });
            }
            if let Some(mistakes) = mistakes {
                json["mistake"] = mistakes.into();
            }
            say!("{json}");
        } else {
            let view = View::of(&game, LENS);
            let ending = forfeited.map_or(ascii::plain(&view.message), |(cause, score)| {
                format!("The agent forfeits, for a score of {score}: {cause}.")
            });
            say!("{}{ending}", ascii::screen(&view));
            if let Some(mistakes) = mistakes {
                say!("{mistakes}");
            }
            if let Some((belief, cave)) = unsound {
                say!(
                    "\nBut {belief}. This cave fits all that you had sensed, and says otherwise:\n{cave}"
                );
            }
        }
        Ok(())
    }

    fn last_try(&self, program: &Program, cave: &Cave) -> Result<GameResult> {
        let mut guest = Guest::new(program, &self.patience);
        let mut play = |number| {
            let mut game = GuestGame::new(cave.clone(), None)?;
            game.face(
                (cave.rules.game.players > 1)
                    .then_some(self.opponent.unwrap_or(Agent::Expectiminimax)),
                0,
            )?;
            game.try_number = number;
            guest.play(&mut game).map(|()| game.reviewed())
        };
        (1..self.tries).try_for_each(|number| play(number).map(drop))?;
        play(self.tries)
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
