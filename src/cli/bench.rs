//! `bench`: many games on all cores.

use std::path::PathBuf;

use crate::{
    Agent,
    agents::Sides,
    arena::{Caves, Contest, Fixture, GameResult, Standings, WordedReport},
    cave::{Cave, Seed},
    formats::Record,
    games::Descriptor,
};
use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{
    convert::LOCAL_PAGE,
    csv_file::CsvFile,
    folder,
    guest::{Entrant, Guest, Patience},
    report, say,
    source::DealOptions,
    tell,
};

/// About how many squares' worth of caves are in memory at once.
const BATCH_SQUARES: usize = 1 << 17;
/// The threads would queue at the progress bar if it heard of every game.
const PROGRESS_STEP: u64 = 16;
const FORFEITS_TOLD: usize = 10;

#[derive(Args)]
pub struct Bench {
    /// Who plays: a built-in agent or exec:COMMAND. Name several to compare them on the same caves
    #[arg(long = "agent", value_name = "AGENT", num_args = 1..)]
    agents: Vec<Entrant>,
    /// In a duel, whom they play; each cave is played twice, with the seats swapped
    #[arg(long, value_name = "AGENT", default_value_t = Agent::Expectiminimax)]
    opponent: Agent,
    /// How many games to play, on the caves of the seed (default 1), the seed plus one, and so on
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Play every cave file in this folder instead
    #[arg(long, value_name = "DIR", conflicts_with = "games")]
    caves: Option<PathBuf>,
    /// Tell agents only that each side is in this range, such as 4-7
    #[arg(long, value_name = "MIN-MAX")]
    hide_size: Option<Sides>,
    /// Deal the UCI course's mix of sizes, and hide them
    #[arg(long, conflicts_with_all = ["caves", "size", "hide_size"])]
    tournament: bool,
    /// Leave out the luck-free score, and the solving that it takes
    #[arg(long)]
    no_luck_free: bool,
    #[command(flatten)]
    patience: Patience,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write a row for each game
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Where the page is served, for the links to the worst games
    #[arg(long, value_name = "URL", default_value = LOCAL_PAGE)]
    base: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    deal: DealOptions,
}

impl Bench {
    pub fn run(mut self) -> Result<()> {
        let (deal, games) = (self.deal.deal(Seed(1)), self.games);
        let caves = match &self.caves {
            Some(path) => Caves::Given(folder::read(path, |record| self.admit(record))?),
            None if self.tournament => Caves::Tournament { deal: deal?, games },
            None => Caves::Dealt { deal: deal?, games },
        };
        let mut contest = Contest::new(caves, self.hide_size, self.opponent)?;
        contest.luck_free &= !self.no_luck_free;
        if self.agents.is_empty() {
            let is_hidden = self.tournament || self.hide_size.is_some();
            self.agents.push(Entrant::BuiltIn(if is_hidden {
                Agent::Probabilistic
            } else {
                Descriptor::of(contest.game()).usual_agent()
            }));
        }
        self.check(&contest, &contest.fixture(0)?.cave)?;
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build_global()?;
        if self.caves.is_none() && contest.games() > games {
            let even = contest.games();
            tell!("warning: each cave is played from both seats, so there will be {even} games");
        }
        let mut csv = self.csv.as_deref().map(CsvFile::prepare).transpose()?;
        let report = self.play_all(&contest, csv.as_mut())?.report(&contest, &self.base)?;
        csv.map(CsvFile::save).transpose()?;
        if self.json {
            say!("{}", serde_json::to_string(&report)?);
        } else {
            say!("{}", report::to_text(&WordedReport::of(&report)));
        }
        Ok(())
    }

    fn check(&self, contest: &Contest, cave: &Cave) -> Result<()> {
        for entrant in &self.agents {
            if let &Entrant::BuiltIn(agent) = entrant {
                contest.check(agent, cave)?;
            }
        }
        Ok(())
    }

    /// The cave of a folder's file, if these agents can play it under these options.
    fn admit(&self, record: Record) -> Result<Cave> {
        let cave = self.deal.adjust(record)?.cave;
        let alone = Caves::Given(vec![(String::new(), cave.clone())]);
        self.check(&Contest::new(alone, self.hide_size, self.opponent)?, &cave)?;
        Ok(cave)
    }

    /// Built-in agents play a batch of caves on all cores. Then each program plays those caves in
    /// order, as it may learn from them.
    fn play_all(&self, contest: &Contest, mut csv: Option<&mut CsvFile>) -> Result<Standings> {
        let names: Vec<String> = self.agents.iter().map(Entrant::name).collect();
        let mut guests = self.guests();
        let has_guests = !guests.is_empty();
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(contest.games()).with_style(style);
        let (mut standings, mut forfeits) = (Standings::new(names.clone(), contest), 0);
        let batch = BATCH_SQUARES / contest.fixture(0)?.cave.size().area();
        for first in (0..contest.games()).step_by(batch) {
            let indexes: Vec<u64> = (first..contest.games()).take(batch).collect();
            let play = |&index: &u64| {
                let played = self.play_built_in(contest, index);
                if !has_guests && (index + 1).is_multiple_of(PROGRESS_STEP) {
                    progress.inc(PROGRESS_STEP);
                }
                played
            };
            for played in indexes.par_iter().map(play).collect::<Vec<_>>() {
                let (fixture, mut results) = played?;
                for (place, guest) in &mut guests {
                    let mut game = contest.guest_game(&fixture)?;
                    guest.play(&mut game)?;
                    let result = contest.judged(&fixture, game.result());
                    if let Some(deed) = result.forfeit.as_ref().filter(|_| forfeits < FORFEITS_TOLD)
                    {
                        let (name, cave) = (&names[*place], fixture.name.escape_debug());
                        progress.suspend(|| tell!("{name} forfeits cave {cave}: {deed}"));
                        forfeits += 1;
                    }
                    results.insert(*place, result);
                }
                if let Some(csv) = &mut csv {
                    for (name, result) in names.iter().zip(&results) {
                        csv.sheet.add(&fixture.name, name, result)?;
                    }
                }
                standings.add(&results);
                if has_guests {
                    progress.inc(1);
                }
            }
        }
        progress.finish_and_clear();
        Ok(standings)
    }

    /// The programs, each with its place among all the agents.
    fn guests(&self) -> Vec<(usize, Guest)> {
        let guest = |(place, entrant): (usize, &Entrant)| match entrant {
            Entrant::Program(command) => Some((place, Guest::new(command, &self.patience))),
            Entrant::BuiltIn(_) => None,
        };
        self.agents.iter().enumerate().filter_map(guest).collect()
    }

    fn play_built_in(
        &self,
        contest: &Contest,
        index: u64,
    ) -> Result<(Fixture, Vec<GameResult>), crate::Error> {
        let fixture = contest.fixture(index)?;
        let agents = self.agents.iter().filter_map(|entrant| {
            if let &Entrant::BuiltIn(agent) = entrant { Some(agent) } else { None }
        });
        let results =
            agents.map(|agent| contest.play(&fixture, agent)).collect::<Result<_, _>>()?;
        Ok((fixture, results))
    }
}
