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
    open_with(text, fresh_seed, Effort::Full)
}

/// The same, with no more than this effort spent on finding a fair cave.
pub fn open_with(text: &str, fresh_seed: Seed, effort: Effort) -> Result<Record> {
    let name = text.trim();
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    let record = if link::is_link(text) {
        link::read(text, fresh_seed, |deal| fair::deal_with(deal, effort))?
    } else if is_name {
        Preset::named(name)?.record()?
    } else {
        let draft = Draft::read(text)?;
        let cave = draft.validate()?;
        Record { warnings: draft.warnings, ..Record::of(cave) }
    };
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
