//! The caves and the conditions of a contest, as `bench` and `grade` both take them.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{LOCAL_PAGE, deal_options::DealOptions, folder, programs::Patience, say_aside};
use crate::{
    Agent,
    course::arena::{Caves, Contest},
    game::formats::Record,
    reasoning::agents::Sides,
    world::cave::{Cave, Seed},
};

#[derive(Args)]
pub struct ContestOptions {
    /// How many games to play, on the caves of the seed, the seed plus one, and so on. Without --seed, bench takes 1 and grade takes a secret
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Play every cave file in this folder instead
    #[arg(long, value_name = "DIR", conflicts_with = "games")]
    pub caves: Option<PathBuf>,
    /// In a duel, whom the agents play; each cave is played twice, with the seats swapped
    #[arg(long, value_name = "AGENT", default_value_t = Agent::Expectiminimax)]
    opponent: Agent,
    /// Tell agents only that each side is in this range, such as 4-7
    #[arg(long, value_name = "MIN-MAX")]
    hide_size: Option<Sides>,
    /// Deal the UCI course's mix of sizes, and hide them
    #[arg(long, conflicts_with_all = ["caves", "size", "hide_size"])]
    tournament: bool,
    /// Play each cave N times in a row, with the same agent
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1000))]
    tries: u64,
    /// Leave out the luck-free score, and the solving that it takes
    #[arg(long)]
    no_luck_free: bool,
    #[command(flatten)]
    pub patience: Patience,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Where the page is served, for the links to the worst games
    #[arg(long, value_name = "URL", default_value = LOCAL_PAGE)]
    pub base: String,
    #[command(flatten)]
    pub deal: DealOptions,
}

impl ContestOptions {
    pub fn hides_size(&self) -> bool {
        self.tournament || self.hide_size.is_some()
    }

    /// A folder's cave that `check` refuses is left out.
    pub fn contest(&self, check: impl Fn(&Contest, &Cave) -> Result<()>) -> Result<Contest> {
        let opponent = self.opponent;
        let admit = |record: Record| {
            let cave = self.deal.adjust(record)?.cave;
            let alone = Caves::Given(vec![(String::new(), cave.clone())]);
            check(&Contest::new(alone, self.hide_size, opponent)?, &cave)?;
            Ok(cave)
        };
        let (deal, games) = (self.deal.deal(Seed(1)), self.games);
        let caves = match &self.caves {
            Some(path) => Caves::Given(folder::read(path, admit)?),
            None if self.tournament => Caves::Tournament { deal: deal?, games },
            None => Caves::Dealt { deal: deal?, games },
        };
        let mut contest = Contest::new(caves, self.hide_size, opponent)?;
        check(&contest, &contest.fixture(0)?.cave)?;
        if self.caves.is_none() && contest.games() > games {
            let even = contest.games();
            say_aside!(
                "warning: each cave is played from both seats, so there will be {even} games"
            );
        }
        contest.luck_free &= !self.no_luck_free;
        contest.tries = self.tries;
        Ok(contest)
    }

    pub fn threads(&self) -> Result<ThreadPool> {
        Ok(ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build()?)
    }
}

/// `things` is what is counted, such as "games".
pub fn progress_bar(count: u64, things: &'static str) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {eta} left")?;
    Ok(ProgressBar::new(count).with_style(style).with_message(things))
}
