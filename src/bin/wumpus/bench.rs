//! `bench`: many games on all cores.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use wumpus::{
    Agent,
    arena::{GameResult, Summary, Tally},
    cave::{Deal, Seed},
    formats::moves,
    play::fair,
};

use crate::{say, source::DealOptions};

/// About how many squares' worth of caves are in memory at once.
const BATCH_SQUARES: usize = 1 << 17;

#[derive(Args)]
pub struct Bench {
    /// Who plays; name several to compare them on the same caves [default: the game's usual agent]
    #[arg(long = "agent", value_name = "AGENT", num_args = 1..)]
    agents: Vec<Agent>,
    /// In a duel, whom they play; each cave is played twice, with the seats swapped
    #[arg(long, value_name = "AGENT", default_value_t = Agent::Expectiminimax)]
    opponent: Agent,
    /// How many games to play, on the caves of the seed (default 1), the seed plus one, and so on
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write a row for each game
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    deal: DealOptions,
}

impl Bench {
    pub fn run(mut self) -> Result<()> {
        let deal = self.deal.deal(Seed(1))?;
        if self.agents.is_empty() {
            self.agents.push(Agent::of_game(deal.rules.game)[0]);
        }
        self.agents.iter().try_for_each(|agent| agent.check_plays(deal.rules.game))?;
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build_global()?;
        let tallies = self.play_all(&deal)?;
        let summaries: Vec<Summary> = self
            .agents
            .iter()
            .zip(tallies)
            .map(|(agent, tally)| tally.summary(agent.name()))
            .collect();
        if self.json {
            say!("{}", json!({ "agents": summaries }));
            return Ok(());
        }
        say!(
            "{:<16} {:>10} {:>10} {:>10} {:>8} {:>8}",
            "agent",
            "games",
            "mean",
            "std error",
            "wins",
            "deaths"
        );
        for Summary { name, games, mean, standard_error, win_rate, death_rate } in summaries {
            let (wins, deaths) = (100.0 * win_rate, 100.0 * death_rate);
            say!(
                "{name:<16} {games:>10} {mean:>10.2} {standard_error:>10.2} {wins:>7.2}% {deaths:>7.2}%"
            );
        }
        Ok(())
    }

    fn play_all(&self, deal: &Deal) -> Result<Vec<Tally>> {
        let create = |path: &PathBuf| {
            csv::Writer::from_path(path).with_context(|| format!("cannot write {}", path.display()))
        };
        let mut csv = self.csv.as_ref().map(create).transpose()?;
        if let Some(csv) = &mut csv {
            csv.write_record(["cave", "agent", "score", "outcome", "actions"])?;
        }
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games).with_style(style);
        let mut tallies = vec![Tally::default(); self.agents.len()];
        let batch = BATCH_SQUARES / deal.size.area();
        for first in (0..self.games).step_by(batch) {
            let games: Vec<u64> = (first..self.games).take(batch).collect();

            let played: Vec<_> = games
                .par_iter()
                .map(|&game| self.play_one(deal, game).inspect(|_| progress.inc(1)))
                .collect();
            for (&game, results) in games.iter().zip(played) {
                for ((agent, tally), result) in self.agents.iter().zip(&mut tallies).zip(results?) {
                    tally.add(&result);
                    if let Some(csv) = &mut csv {
                        csv.serialize((
                            seat_and_seed(deal, game).1.0,
                            agent,
                            result.score,
                            result.outcome,
                            moves::write(&result.moves),
                        ))?;
                    }
                }
            }
        }
        progress.finish_and_clear();
        csv.map(|mut csv| csv.flush()).transpose()?;
        Ok(tallies)
    }

    fn play_one(&self, deal: &Deal, game: u64) -> Result<Vec<GameResult>, wumpus::Error> {
        let (seat, seed) = seat_and_seed(deal, game);
        let mut deal = *deal;
        deal.rules.seed = seed;
        let cave = fair::deal(&deal)?;
        self.agents
            .iter()
            .map(|&agent| GameResult::against(cave.clone(), agent, seat, self.opponent))
            .collect()
    }
}

fn seat_and_seed(deal: &Deal, game: u64) -> (usize, Seed) {
    let seats = deal.rules.game.players() as u64;
    ((game % seats) as usize, Seed(deal.rules.seed.0.wrapping_add(game / seats)))
}
