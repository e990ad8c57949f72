//! `convert`: printing a cave in another format.

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::{LOCAL_PAGE, say, say_aside, source::Source};
use crate::{
    game::formats::{cave_file, link, uci, wsu},
    world::cave::{Cave, Rules, Thing},
};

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
        say_aside!("warning: the gold is on [1,1], and WSU's own simulator refuses such a file");
    }
    Ok(())
}

/// These formats hold a board and no rules, so any rule that changes on the way gets a warning.
fn write_foreign(cave: &Cave, write: fn(&Cave) -> Result<String, crate::Error>) -> Result<()> {
    let text = write(cave)?;
    let kept: Vec<_> = named(&cave_file::read(&text)?.rules).collect();
    let promise = cave.fair.then(|| ("fair", "yes".to_owned()));
    let rules = named(&cave.rules).chain(promise);
    for (key, was) in rules.filter(|rule| rule.0 != "seed" && !kept.contains(rule)) {
        let fate = match kept.iter().find(|(other, _)| *other == key) {
            Some((_, now)) => format!("and is read back as \"{key}: {now}\""),
            None => "which is left out".to_owned(),
        };
        say_aside!("warning: this format has no place for \"{key}: {was}\", {fate}");
    }
    say!("{}", text.trim_end());
    Ok(())
}

fn named(rules: &Rules) -> impl Iterator<Item = (&'static str, String)> {
    rules.entries().map(|(setting, value)| (setting.name(), value))
}
