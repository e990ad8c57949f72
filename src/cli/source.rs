//! Where a command's cave comes from: the CAVE argument, or the deal options.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::{programs::Entrant, say_aside};
use crate::{
    GameKind,
    game::{
        formats::{
            Record, Viewpoint, link, moves,
            presets::{PRESETS, Preset},
            settings, text,
        },
        play::{self, Game, fair},
    },
    world::cave::{Deal, Scoring, Seed},
};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Deal options")]
pub struct DealOptions {
    /// classic, wumplus, duel or chase [default: classic]
    #[arg(long)]
    pub game: Option<String>,
    /// Each side 2 to 64 [default: 4x4; in wumplus 10x10]
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// Each square's chance of a pit [default: 0.2; in wumplus 0.08]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub pits: Option<String>,
    /// Exactly this number of pits
    #[arg(long, value_name = "N", conflicts_with = "pits", allow_negative_numbers = true)]
    pub pit_count: Option<String>,
    /// In wumplus, each empty square's chance of a wall [default: 0.12]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub walls: Option<String>,
    /// How many wumpuses, 0 to 64 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub wumpuses: Option<String>,
    /// How many golds [default: 1; in wumplus 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub golds: Option<String>,
    /// How many arrows [default: one for each wumpus, and at least one]
    #[arg(long, value_name = "N|unlimited", allow_negative_numbers = true)]
    pub arrows: Option<String>,
    /// book, first-edition, wumplus, wsu or hcmus [default: the game's own]
    #[arg(long)]
    pub scoring: Option<String>,
    /// Changes to the scoring, such as "gold 5000, action -10": any of move, action, arrow, gold, death and escape
    #[arg(long)]
    pub prices: Option<String>,
    /// Any text: the same seed gives the same game
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Only a cave that needs no guess: easy, medium or hard, or any of them
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "any")]
    pub fair: Option<String>,
    /// In a chase, how far the player moves: neighbours or anywhere
    #[arg(long)]
    pub reach: Option<String>,
    /// In a chase, hide the wumpus until the end
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    pub hidden: Option<String>,
}

impl DealOptions {
    fn settings(&self) -> Vec<(&'static str, &str)> {
        let all = [
            ("game", &self.game),
            ("size", &self.size),
            ("pits", &self.pits),
            ("pit-count", &self.pit_count),
            ("walls", &self.walls),
            ("wumpuses", &self.wumpuses),
            ("golds", &self.golds),
            ("arrows", &self.arrows),
            ("scoring", &self.scoring),
            ("prices", &self.prices),
            ("seed", &self.seed),
            ("fair", &self.fair),
            ("reach", &self.reach),
            ("hidden", &self.hidden),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?))).collect()
    }

    /// An agent for WSU's simulator is scored as it is there, unless the options say otherwise.
    pub fn suit(&mut self, agents: &[Entrant]) {
        if self.game.is_none() && agents.iter().any(Entrant::is_for_wsu) {
            self.scoring.get_or_insert_with(|| Scoring::Wsu.to_string());
        }
    }

    /// The deal, from this seed if the options name none.
    pub fn deal(&self, default_seed: Seed) -> Result<Deal> {
        let mut deal = settings::read(&self.settings())?;
        if self.seed.is_none() {
            deal.rules.seed = default_seed;
        }
        Ok(deal)
    }

    /// Lets the options change the rules of a cave that is given whole.
    pub fn adjust(&self, record: Record) -> Result<Record> {
        let mut setup = record.cave.into_setup();
        for (key, value) in self.settings() {
            match key {
                "game" if value.parse() == Ok(GameKind::of(setup.rules.game)) => {}
                "game" | "size" | "wumpuses" | "golds" | "fair" => {
                    bail!("--{key} is for dealing a cave, so it cannot go with a CAVE")
                }
                "pit-count" => setup.rules.set("pits", &format!("exactly {value}"))?,
                "reach" if self.hidden.is_none() => {
                    setup.rules.hidden = None;
                    setup.rules.set(key, value)?;
                }
                _ => setup.rules.set(key, value)?,
            }
            // What the explorer is told about the deal is part of what makes a cave fair.
            setup.fair &= matches!(key, "game" | "scoring" | "prices" | "seed");
        }
        Ok(Record { cave: setup.validate()?, ..record })
    }
}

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
        if self.cave.is_none() && self.deal.seed.is_none() {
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
