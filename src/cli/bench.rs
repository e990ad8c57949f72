//! `bench`: many games on all cores.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;

use super::{
    contest_options::{ContestOptions, progress_bar},
    csv_file::CsvFile,
    programs::{Entrant, Guest},
    report, say, say_aside,
};
use crate::{
    Agent,
    course::arena::{Contest, Round, Standings, WordedReport},
    game::kinds::Descriptor,
    world::cave::Cave,
};

/// About how many squares' worth of caves are in memory at once.
const BATCH_SQUARES: usize = 1 << 17;
/// The threads would queue at the progress bar if it heard of every game.
const PROGRESS_STEP: u64 = 16;
const FORFEITS_TOLD: usize = 10;

#[derive(Args)]
pub struct Bench {
    /// Who plays: a built-in agent, exec:COMMAND, uci:DIR or wsu:DIR. Name several to compare them on the same caves
    #[arg(long = "agent", value_name = "AGENT", num_args = 1..)]
    agents: Vec<Entrant>,
    /// Write a row for each game
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: ContestOptions,
}

impl Bench {
    pub fn run(mut self) -> Result<()> {
        if self.options.caves.is_none() {
            self.options.deal.suit(&self.agents);
        }
        let contest = self.options.contest(|contest, cave| self.check(contest, cave))?;
        if self.agents.is_empty() {
            self.agents.push(Entrant::BuiltIn(if self.options.hides_size() {
                Agent::Probabilistic
            } else {
                Descriptor::of(contest.game()).usual_agent()
            }));
        }
        let mut csv = self.csv.as_deref().map(CsvFile::prepare).transpose()?;
        let standings =
            self.options.threads()?.install(|| self.play_all(&contest, csv.as_mut()))?;
        let report = standings.report(&contest, &self.options.base)?;
        csv.map(CsvFile::save).transpose()?;
        if self.json {
            say!("{}", serde_json::to_string(&report)?);
        } else {
            say!("{}", report::to_text(&WordedReport::of(&report)));
        }
        Ok(())
    }

    fn check(&self, contest: &Contest, cave: &Cave) -> Result<()> {
        let mut built_in = self.agents.iter().filter_map(Entrant::built_in);
        Ok(built_in.try_for_each(|agent| contest.check(agent, cave))?)
    }

    /// Built-in agents play a batch of caves on all cores. Then each program plays those caves in
    /// order, as it may learn from them.
    fn play_all(&self, contest: &Contest, mut csv: Option<&mut CsvFile>) -> Result<Standings> {
        let names: Vec<String> = self.agents.iter().map(Entrant::name).collect();
        let mut guests = self.guests();
        let built_in: Vec<Agent> = self.agents.iter().filter_map(Entrant::built_in).collect();
        let has_guests = !guests.is_empty();
        let progress = progress_bar(contest.games(), "games")?;
        let (mut standings, mut told) = (Standings::new(names.clone(), contest), Vec::new());
        let batch = BATCH_SQUARES / contest.fixture(0)?.cave.size().area();
        for first in (0..contest.games()).step_by(batch) {
            let indexes: Vec<u64> = (first..contest.games()).take(batch).collect();
            let play = |&index: &u64| {
                let played = Round::play(contest, index, &built_in);
                if !has_guests && (index + 1).is_multiple_of(PROGRESS_STEP) {
                    progress.inc(PROGRESS_STEP);
                }
                played
            };
            for played in indexes.par_iter().map(play).collect::<Vec<_>>() {
                let mut round = played?;
                for (place, guest) in &mut guests {
                    let mut game = round.guest_game()?;
                    guest.play(&mut game)?;
                    let result = game.result();
                    if let Some(forfeit) = &result.forfeit
                        && told.len() < FORFEITS_TOLD
                        && !told.contains(&(*place, forfeit.cause.clone()))
                    {
                        let (name, cave) = (&names[*place], round.fixture.name.escape_debug());
                        progress.suspend(|| say_aside!("{name} forfeits cave {cave}: {forfeit}"));
                        told.push((*place, forfeit.cause.clone()));
                    }
                    round.enter(*place, result);
                }
                if let Some(csv) = &mut csv {
                    csv.sheet.add(&round, &names)?;
                }
                standings.add(&round.results);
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
            Entrant::Program(program) => Some((place, Guest::new(program, &self.options.patience))),
            Entrant::BuiltIn(_) => None,
        };
        self.agents.iter().enumerate().filter_map(guest).collect()
    }
}
