//! Where a command's cave comes from: the CAVE argument, or the deal options.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::{deal_options::DealOptions, say_aside};
use crate::{
    game::{
        formats::{
            Record, Viewpoint, link, moves,
            presets::{PRESETS, Preset},
            text,
        },
        play::{self, Game, fair},
    },
    world::cave::Seed,
};

/// A cave, and a position in it.
#[derive(Args)]
pub struct Source {
    /// A file, - for standard input, a preset or a link; without it, a cave is dealt
    pub cave: Option<String>,
    /// The moves so far, such as FLFG, in place of any that a link or preset holds
    #[arg(long)]
    pub actions: Option<String>,
    #[command(flatten)]
    pub deal: DealOptions,
}

impl Source {
    fn record(&self) -> Result<Record> {
        let mut record = match &self.cave {
            Some(cave) => self.deal.adjust(read(cave)?)?,
            None => Record::of(fair::deal(&self.deal.deal(fresh_seed()?)?)?),
        };
        if let Some(actions) = &self.actions {
            record.moves = moves::read(actions, &record.cave)?;
            record.at = record.moves.len();
        }
        Ok(record)
    }

    pub fn open(&self) -> Result<(Game, Viewpoint)> {
        let record = self.record()?;
        let game = Game::replay(&record)?;
        let (played, given) = (game.moves().len(), record.moves.len());
        if played < given {
            say_aside!(
                "warning: the game ended at action {played}; the {} after it were left out",
                given - played
            );
        }
        Ok((game, record.viewpoint))
    }

    /// Opens the game, but insists on a cave or a seed. Some commands are useless on a random cave,
    /// since the user could not open that cave again.
    pub fn given(&self) -> Result<(Game, Viewpoint)> {
        if self.cave.is_none() && !self.deal.has_seed() {
            bail!(
                "give a CAVE (a file, -, a preset such as book, or a link), or --seed to deal one"
            );
        }
        self.open()
    }
}

/// Short enough to read out to a class.
pub fn fresh_seed() -> Result<Seed> {
    let random = getrandom::u64()
        .map_err(|cause| anyhow::anyhow!("no random seed is to be had ({cause}): give --seed"))?;
    Ok(Seed(random % 1_000_000_000))
}

fn read(cave: &str) -> Result<Record> {
    if cave == "-" {
        return reported("standard input", read_stream(std::io::stdin()));
    }
    let path = Path::new(cave);
    if !path.is_file() && (link::is_link(cave) || Preset::named(cave).is_ok()) {
        return Ok(play::open(cave, fresh_seed()?)?);
    }
    if !path.exists() {
        let presets: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
        bail!(
            "{cave}: no such file; it is not a link either, nor a preset ({})",
            presets.join(", ")
        );
    }
    reported(cave, read_file(path))
}

/// Tells a file's warnings, or puts its name on its error.
fn reported(name: &str, read: Result<Record>) -> Result<Record> {
    let record = read.with_context(|| name.to_owned())?;
    for warning in &record.warnings {
        say_aside!("warning: {}: {warning}", name.escape_debug());
    }
    Ok(record)
}

pub fn read_file(path: &Path) -> Result<Record> {
    read_stream(File::open(path)?)
}

fn read_stream(stream: impl Read) -> Result<Record> {
    let mut bytes = Vec::new();
    stream.take(text::LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    let (text, seed) = (text::decode(&bytes)?, fresh_seed()?);
    let mut record = play::open(&text, seed)?;
    // A file is expected to hold the same cave every time.
    if link::is_link(&text) && record.cave.rules.seed == seed {
        record.warnings.push(format!(
            "its link names no seed, so every run deals another cave: add &seed={seed} to keep \
             this one"
        ));
    }
    Ok(record)
}
