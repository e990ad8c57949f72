//! `new` and `convert`: printing a cave.

use anyhow::Result;
use clap::{Args, ValueEnum};
use wumpus::{
    formats::{cave_file, link},
    play::fair,
};

use crate::{
    say,
    source::{DealOptions, Source, fresh_seed},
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
        let (session, viewpoint) = self.source.given()?;
        match self.to {
            Format::Cave => say!("{}", cave_file::write(session.cave()).trim_end()),
            Format::Link => say!("{}{}", self.base, link::write(&session.record(viewpoint))),
        }
        Ok(())
    }
}
