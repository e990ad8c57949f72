use super::fair;
use crate::{
    cave::{Effort, Seed},
    error::{Result, require},
    formats::{Draft, Record, link, presets::Preset},
    games::Descriptor,
};

/// Reads a link, a preset's name or the text of a cave file.
/// A link that names no seed is dealt from `fresh_seed`.
pub fn open(text: &str, fresh_seed: Seed) -> Result<Record> {
    if link::is_link(text) {
        return open_link(text, fresh_seed, Effort::Full);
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

/// Reads a link, with no more than this effort spent on finding a fair cave.
pub fn open_link(text: &str, fresh_seed: Seed, effort: Effort) -> Result<Record> {
    let record = link::read(text, fresh_seed, |deal| fair::deal_with(deal, effort))?;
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
