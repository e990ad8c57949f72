//! `new`: dealing caves, to print or to keep in a folder.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::{deal_options::DealOptions, say, say_aside, source::fresh_seed};
use crate::{
    game::{formats::cave_file, play::fair},
    words::counted,
    world::cave::{Deal, Seed},
};

#[derive(Args)]
pub struct New {
    /// Write this number of caves: those of the seed, the seed plus one, and so on [default: 1]
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// The folder to write them to, which is made if need be. No file is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    deal: DealOptions,
}

impl New {
    pub fn run(self) -> Result<()> {
        let deal = self.deal.deal(fresh_seed()?)?;
        match &self.out {
            Some(folder) => write_all(deal, self.count.unwrap_or(1), folder)?,
            None => say!("{}", cave_file::write(&*fair::deal(&deal)?).trim_end()),
        }
        Ok(())
    }
}

fn write_all(first: Deal, count: u32, folder: &Path) -> Result<()> {
    let deals = (0..count).map(|number| {
        let mut deal = first;
        deal.rules.seed = Seed(first.rules.seed.0.wrapping_add(number.into()));
        (deal, folder.join(format!("{}-{}.cave", deal.rules.game, deal.rules.seed)))
    });
    if let Some((_, path)) = deals.clone().find(|(_, path)| path.symlink_metadata().is_ok()) {
        bail!(
            "{} is there already, so nothing was written: choose another folder or seed",
            path.display()
        );
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (written, (deal, path)) in deals.enumerate() {
        write_one(&deal, &path).with_context(|| {
            format!("stopped at {}, after {written} of {count} caves", path.display())
        })?;
    }
    let (caves, seed) = (counted(count as usize, "cave"), first.rules.seed);
    say_aside!("wrote {caves} to {}, from seed {seed}", folder.display());
    Ok(())
}

fn write_one(deal: &Deal, path: &Path) -> Result<()> {
    let cave = fair::deal(deal)?;
    Ok(File::create_new(path)?.write_all(cave_file::write(&cave).as_bytes())?)
}
