//! `solve`: the exact value of a position or of a whole deal.

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::{say, source::Source};
use crate::{
    game::{
        kinds::{Descriptor, Position},
        narrate::step,
    },
    reasoning::solver::Solution,
    world::cave::{Deal, MoveKind, Seed},
};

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
        let (solution, game) = if cave.is_none() && actions.is_none() && !deal.has_seed() {
            let deal = deal.deal(Seed::default())?;
            (solve_deal(&deal)?, deal.rules.game)
        } else {
            let (game, _) = self.source.given()?;
            (game.position().solve()?, game.cave().rules.game)
        };
        let Solution { value, moves: values } = solution;
        if self.json {
            let actions =
                values.iter().map(|&(made, value)| json!({ "action": made, "value": value }));
            say!("{}", json!({ "value": value, "actions": actions.collect::<Vec<_>>() }));
            return Ok(());
        }
        say!("{}: {value:.6}", Descriptor::of(game).measure.title);
        for (made, value) in values {
            say!("  {:<12} {value:>14.6}", step::order(made));
        }
        Ok(())
    }
}

/// The mean over every game that the plain deal gives.
fn solve_deal(deal: &Deal) -> Result<Solution> {
    let game = deal.rules.game;
    ensure!(
        game.players == 1 && game.moves != MoveKind::Directions,
        "there are too many {game} caves to solve them all: give a cave or a seed"
    );
    ensure!(
        deal.fair.is_none(),
        "only the plain deal is solved as a whole: leave out --fair, or give a seed"
    );
    let any_start = Position::new(deal.draw(&mut deal.random())?);
    Ok(Solution { value: any_start.solvable().value_before_looking()?, moves: Vec::new() })
}
