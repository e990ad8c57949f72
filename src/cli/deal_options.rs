//! The flags that say what cave to deal, or how to change the rules of a cave that is given.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::programs::Entrant;
use crate::{
    GameKind,
    game::formats::{Record, settings},
    world::cave::{Deal, Scoring, Seed, Setting},
};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Deal options")]
pub struct DealOptions {
    /// classic, wumplus, duel, chase or slippery [default: classic]
    #[arg(long)]
    pub game: Option<String>,
    /// Each side 2 to 64 [default: 4x4; in wumplus 10x10; in slippery 6x6]
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// Exactly this number of pits
    #[arg(long, value_name = "N", conflicts_with = "pits", allow_negative_numbers = true)]
    pub pit_count: Option<String>,
    /// How many wumpuses, 0 to 64 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub wumpuses: Option<String>,
    /// How many golds [default: 1; in wumplus 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub golds: Option<String>,
    /// Only a cave that needs no guess: easy, medium or hard, or any of them
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "any")]
    pub fair: Option<String>,
    #[command(flatten)]
    pub rules: RuleOptions,
}

/// A flag for each row of the table of settings.
#[derive(Default, PartialEq)]
pub struct RuleOptions(pub BTreeMap<Setting, String>);

impl Args for RuleOptions {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::ALL.iter().map(|setting| {
            let (value, help) = setting.flag();
            let flag = Arg::new(setting.name()).long(setting.name()).value_name(value).help(help);
            match value {
                "yes|no" => flag.num_args(0..=1).require_equals(true).default_missing_value("yes"),
                _ => flag.allow_negative_numbers(true),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |&setting: &Setting| Some((setting, matches.get_one(setting.name()).cloned()?));
        Ok(Self(Setting::ALL.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}

impl DealOptions {
    /// Whether a seed was given.
    pub fn has_seed(&self) -> bool {
        self.rules.0.contains_key(&Setting::Seed)
    }

    fn settings(&self) -> Vec<(&'static str, &str)> {
        let own = [
            ("game", &self.game),
            ("size", &self.size),
            ("pit-count", &self.pit_count),
            ("wumpuses", &self.wumpuses),
            ("golds", &self.golds),
            ("fair", &self.fair),
        ];
        let own = own.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?)));
        own.chain(self.rules.0.iter().map(|(key, value)| (key.name(), value.as_str()))).collect()
    }

    /// An agent for WSU's simulator is scored as it is there, unless the options say otherwise.
    pub fn suit(&mut self, agents: &[Entrant]) {
        if self.game.is_none() && agents.iter().any(Entrant::is_for_wsu) {
            self.rules.0.entry(Setting::Scoring).or_insert_with(|| Scoring::Wsu.to_string());
        }
    }

    /// The deal, from this seed if the options name none.
    pub fn deal(&self, default_seed: Seed) -> Result<Deal> {
        let mut deal = settings::read(&self.settings())?;
        if !self.has_seed() {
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
                "pit-count" => setup.rules.set(Setting::Pits, &format!("exactly {value}"))?,
                "reach" if !self.rules.0.contains_key(&Setting::Hidden) => {
                    setup.rules.hidden = None;
                    setup.rules.set(Setting::Reach, value)?;
                }
                _ => setup.rules.set(key.parse()?, value)?,
            }
            // What the explorer is told about the deal is part of what makes a cave fair.
            setup.fair &= !matches!(key, "pits" | "pit-count" | "walls" | "arrows");
        }
        Ok(Record { cave: setup.validate()?, ..record })
    }
}
