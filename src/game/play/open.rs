use super::fair;
use crate::{
    error::{Result, error, require},
    game::{
        formats::{Draft, Record, link, presets::Preset},
        kinds::Descriptor,
        puzzle::Puzzle,
    },
    world::cave::{Deal, Effort, Seed},
};

/// Reads a link, a preset's name or the text of a cave file.
/// A link that names no seed is dealt from `fresh_seed`.
pub fn open(text: &str, fresh_seed: Seed) -> Result<Record> {
    if link::is_link(text) {
        let puzzle = |name: &str| Ok(Puzzle::named(name.parse()?)?.cave);
        return checked(link::read(text, fresh_seed, fair::deal, puzzle)?);
    }
    let name = text.trim();
    if !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-') {
        return Preset::named(name)?.record();
    }
    let draft = Draft::read(text)?;
    let cave = draft.validate()?;
    fair::check_promise(&cave)?;
    Ok(Record { warnings: draft.warnings, ..Record::of(cave) })
}

/// Reads a link, unless finding its cave is slow work. Then the error's kind is `TooHard`.
pub fn open_at_once(text: &str, fresh_seed: Seed) -> Result<Record> {
    let deal = |deal: &Deal| fair::deal_with(deal, Effort::Brief);
    checked(link::read(text, fresh_seed, deal, |_| Err(error!(TooHard, "it is a puzzle")))?)
}

fn checked(record: Record) -> Result<Record> {
    require!(
        record.viewpoint.agents[1].is_none() || record.cave.rules.game.players > 1,
        Invalid,
        "only a duel has a second agent"
    );
    for agent in record.viewpoint.agents.iter().flatten() {
        Descriptor::of(record.cave.rules.game).check_agent(*agent)?;
    }
    fair::check_promise(&record.cave)?;
    Ok(record)
}
