//! `bench`: many games on all cores.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use wumpus::{
    Agent,
    agents::Sides,
    arena::{CSV_HEADER, Caves, Contest, Fixture, GameResult, Standings, csv_row},
    cave::{Cave, Seed},
    games::{Descriptor, GameKind},
};

use crate::{
    convert::LOCAL_PAGE,
    guest::{Entrant, Guest, Patience},
    report, say,
    source::{self, DealOptions},
};

/// About how many squares' worth of caves are in memory at once.
const BATCH_SQUARES: usize = 1 << 17;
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
            Some(folder) => Caves::Given(self.read_folder(folder)?),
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
        let report = self.play_all(&contest)?.report(&contest, &self.base)?;
        say!(
            "{}",
            if self.json { serde_json::to_string(&report)? } else { report::to_text(&report) }
        );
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

    /// A file that cannot be played is reported, and the others still run.
    fn read_folder(&self, folder: &Path) -> Result<Vec<(String, Cave)>> {
        let entries = folder
            .read_dir()
            .with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let mut paths: Vec<PathBuf> =
            entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        paths.sort();
        let mut caves: Vec<(String, Cave)> = Vec::new();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let read = || {
                ensure!(path.is_file(), "it is not a file");
                let cave = self.deal.adjust(source::read_file(&path, &name)?)?.cave;
                self.check(
                    &Contest::new(
                        Caves::Given(vec![(name.clone(), cave.clone())]),
                        self.hide_size,
                        self.opponent,
                    )?,
                    &cave,
                )?;
                Ok(cave)
            };
            match (!name.starts_with('.')).then(read) {
                Some(Ok(cave)) => caves.push((name, cave)),
                Some(Err(cause)) => tell_skipped(&name, &format!("{cause:#}")),
                None => {}
            }
        }
        Ok(keep_commonest_game(caves))
    }

    fn play_all(&self, contest: &Contest) -> Result<Standings> {
        if let Some(path) = self.csv.as_ref().filter(|path| path.is_file()) {
            ensure!(
                source::read_file(path, "--csv").is_err(),
                "--csv would overwrite the cave file {}",
                path.display()
            );
        }
        let create = |path: &PathBuf| {
            File::create(path)
                .map(BufWriter::new)
                .with_context(|| format!("cannot write {}", path.display()))
        };
        let mut csv = self.csv.as_ref().map(create).transpose()?;
        csv.iter_mut().try_for_each(|csv| csv.write_all(CSV_HEADER.as_bytes()))?;
        let names: Vec<String> = self.agents.iter().map(Entrant::name).collect();
        let guest = |entrant: &Entrant| {
            if let Entrant::Program(command) = entrant {
                Some(Guest::new(command, &self.patience))
            } else {
                None
            }
        };
        let mut guests: Vec<Option<Guest>> = self.agents.iter().map(guest).collect();
        let has_guest = guests.iter().any(Option::is_some);
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(contest.games()).with_style(style);
        let (mut standings, mut forfeits) = (Standings::new(names.clone(), contest), 0);
        let batch = BATCH_SQUARES / contest.fixture(0)?.cave.size().area();
        for first in (0..contest.games()).step_by(batch) {
            let indexes: Vec<u64> = (first..contest.games()).take(batch).collect();
            let play = |&index: &u64| {
                self.play_built_in(contest, index).inspect(|_| {
                    if !has_guest && index % 16 == 15 {
                        progress.inc(16)
                    }
                })
            };
            for played in indexes.par_iter().map(play).collect::<Vec<_>>() {
                let (fixture, mut results) = played?;
                // A program plays its games in order, as it may learn from them.
                for (place, guest) in guests
                    .iter_mut()
                    .enumerate()
                    .filter_map(|(place, guest)| Some((place, guest.as_mut()?)))
                {
                    let mut game = contest.guest_game(&fixture)?;
                    guest.play(&mut game)?;
                    results.insert(place, contest.judged(&fixture, game.result()));
                    if let Some(deed) =
                        results[place].forfeit.as_ref().filter(|_| forfeits < FORFEITS_TOLD)
                    {
                        forfeits += 1;
                        progress.suspend(|| {
                            eprintln!(
                                "{} forfeits cave {}: {deed}",
                                names[place],
                                fixture.name.escape_debug()
                            )
                        });
                    }
                }
                if let Some(csv) = &mut csv {
                    names.iter().zip(&results).try_for_each(|(name, result)| {
                        csv.write_all(csv_row(&fixture.name, name, result).as_bytes())
                    })?;
                }
                standings.add(&results);
                if has_guest {
                    progress.inc(1);
                }
            }
        }
        progress.finish_and_clear();
        csv.iter_mut().try_for_each(Write::flush)?;
        Ok(standings)
    }

    fn play_built_in(
        &self,
        contest: &Contest,
        index: u64,
    ) -> Result<(Fixture, Vec<GameResult>), wumpus::Error> {
        let fixture = contest.fixture(index)?;
        let agents = self.agents.iter().filter_map(|entrant| {
            if let &Entrant::BuiltIn(agent) = entrant { Some(agent) } else { None }
        });
        let results =
            agents.map(|agent| contest.play(&fixture, agent)).collect::<Result<_, _>>()?;
        Ok((fixture, results))
    }
}

fn tell_skipped(name: &str, cause: &str) {
    eprintln!("skipped {}: {cause}", name.escape_debug());
}

/// Scores of different games cannot be averaged, though those of explored caves can.
fn keep_commonest_game(mut caves: Vec<(String, Cave)>) -> Vec<(String, Cave)> {
    let kind = |cave: &Cave| match cave.rules.game {
        game if game.is_explored => GameKind::Classic,
        game => GameKind::of(game),
    };
    let count = |game: &GameKind| caves.iter().filter(|(_, cave)| kind(cave) == *game).count();
    let kept = GameKind::ALL.iter().copied().rev().max_by_key(count);
    for (name, cave) in caves.extract_if(.., |(_, cave)| Some(kind(cave)) != kept) {
        tell_skipped(&name, &format!("it is a cave of {}, unlike most here", cave.rules.game));
    }
    caves
}
