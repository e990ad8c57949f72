//! `new` and `convert`: printing a cave.

use anyhow::Result;
use clap::{Args, ValueEnum};
use wumpus::{
    cave::{Cave, Thing},
    formats::{cave_file, link, uci, wsu},
    play::fair,
};

use crate::{
    say,
    source::{DealOptions, Source, fresh_seed},
    tell,
};

#[derive(Args)]
pub struct New {
    #[command(flatten)]
    deal: DealOptions,
}

impl New {
    pub fn run(self) -> Result<()> {
        let cave = fair::deal(&self.deal.deal(fresh_seed()?)?)?;
        say!("{}", cave_file::write(&cave).trim_end());
        Ok(())
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Cave,
    Link,
    Uci,
    Wsu,
}

#[derive(Args)]
pub struct Convert {
    #[arg(long)]
    to: Format,
    /// Where the page is served, for a link
    #[arg(long, value_name = "URL", default_value = LOCAL_PAGE)]
    base: String,
    #[command(flatten)]
    source: Source,
}

/// Where `npm start` serves the page.
pub const LOCAL_PAGE: &str = "http://127.0.0.1:8080/";

impl Convert {
    pub fn run(self) -> Result<()> {
        let (game, viewpoint) = self.source.given()?;
        match self.to {
            Format::Cave => say!("{}", cave_file::write(game.cave()).trim_end()),
            Format::Uci => write_foreign(game.cave(), uci::write)?,
            Format::Wsu => write_wsu(game.cave())?,
            Format::Link => say!("{}{}", self.base, link::write(&game.record(viewpoint))),
        }
        Ok(())
    }
}

fn write_wsu(cave: &Cave) -> Result<()> {
    write_foreign(cave, wsu::write)?;
    if cave.has(Thing::Gold, cave.start(0).square) {
        tell!("warning: the gold is on [1,1], and WSU's own simulator refuses such a file");
    }
    Ok(())
}

/// These formats hold a board and no rules, so any rule that changes on the way gets a warning.
fn write_foreign(cave: &Cave, write: fn(&Cave) -> Result<String, wumpus::Error>) -> Result<()> {
    let text = write(cave)?;
    for ((key, was), (_, now)) in cave.rules.entries().zip(cave_file::read(&text)?.rules.entries())
    {
        if key != "seed" && was != now {
            tell!(
                "warning: this format has no place for \"{key}: {was}\", and is read back as \
                 \"{key}: {now}\""
            );
        }
    }
    say!("{}", text.trim_end());
    Ok(())
}
