//! `ask`: whether a formula follows from the knowledge base.

use anyhow::{Result, bail};
use clap::Args;

use super::{
    answer::{Output, to_json, to_text},
    deal_options::DealOptions,
    say,
    source::Source,
    terminal::with_caret,
};
use crate::{game::view::Explanation, reasoning::knowledge::Question};

// CAVE comes first and may be left out, so `run` works out what a lone argument is.
#[derive(Args)]
#[command(override_usage = "wumpus ask [OPTIONS] [CAVE] <FORMULA>")]
pub struct Ask {
    /// A file, - for standard input, a preset or a link; without it, --seed deals a cave
    #[arg(allow_hyphen_values = true)]
    cave: Option<String>,
    /// Such as "P22 | P31", over P, W, G, B, S, OK, M, Moo and Wall, with ~ & | => <=>
    #[arg(allow_hyphen_values = true)]
    formula: Option<String>,
    /// The moves so far, such as FLFG, in place of any that a link or preset holds
    #[arg(long)]
    actions: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    deal: DealOptions,
}

impl Ask {
    pub fn run(self) -> Result<()> {
        let (cave, formula) = match (self.cave, self.formula) {
            (cave, Some(formula)) => (cave, formula),
            (Some(formula), None) if self.deal.has_seed() => (None, formula),
            _ => bail!("give a CAVE and then a FORMULA, or --seed and a FORMULA"),
        };
        let (game, _) = Source { cave, actions: self.actions, deal: self.deal }.given()?;
        let knowledge = game.reasoner()?;
        let question = Question::read(&formula, knowledge.history())
            .map_err(|error| with_caret(&error, &formula))?;
        let answer = Explanation::of(&question, knowledge, game.cave())?;
        if self.output.json {
            say!("{}", to_json(&answer));
        } else {
            say!("{}: {}", answer.verdict, to_text(&answer, self.output.resolution));
        }
        Ok(())
    }
}
